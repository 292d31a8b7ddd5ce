//! The warnings of GCC and clang. Two kinds matter to a verdict, and the others are left out of reports.

/// How the two compilers say that a function can end without returning its value. With optimisation, such a function
/// may loop or crash, although it works in a build without.
const MISSING_RETURN: [&str; 3] = [
    "no return statement in function",
    "control reaches end of non-void function",
    "does not return a value",
];

/// How they say that they have accepted a feature of a newer standard than the one that was asked for.
const NEWER_FEATURE: [&str; 5] =
    ["only available with", "is a C++1", "are a C++1", "is a C++2", "are a C++2"];

/// The oldest compiler of any judge, GCC 4.4, accepts `queue.push({row, column})` with a warning too.
const OLD_EXTENSION: &str = "initializer list";

/// The first line that warns of a missing `return`.
pub fn missing_return(messages: &str) -> Option<&str> {
    messages
        .lines()
        .filter(|line| is_warning(line))
        .find(|line| MISSING_RETURN.iter().any(|sign| line.contains(sign)))
}

/// The warnings about features that a judge's older compiler does not have, reworded as the errors that it would give.
pub fn newer_features(messages: &str) -> Option<String> {
    let is_newer = |message: &String| {
        let line: &str = message.lines().next().unwrap_or_default();
        is_warning(line)
            && NEWER_FEATURE.iter().any(|sign| line.contains(sign))
            && !line.contains(OLD_EXTENSION)
    };
    let errors: String = each_message(messages).into_iter().filter(is_newer).collect();
    (!errors.is_empty()).then(|| errors.replace(WARNING, ": error: "))
}

/// Warnings could push the error off the screen.
pub fn without_warnings(messages: &str) -> String {
    let mut all: Vec<String> = each_message(messages);
    all.retain(|message| !message.lines().next().is_some_and(is_warning));
    all.concat()
}

const WARNING: &str = ": warning: ";

fn is_warning(line: &str) -> bool {
    line.contains(WARNING) && !line.starts_with(' ')
}

/// Each warning or error, with the lines after it that quote the source or add notes.
fn each_message(messages: &str) -> Vec<String> {
    let mut all: Vec<String> = Vec::new();
    for line in messages.split_inclusive('\n') {
        let begins_one: bool = is_warning(line)
            || [": In ", "error", "undefined reference"].iter().any(|sign| line.contains(sign));
        match all.last_mut() {
            Some(message) if !begins_one || line.starts_with(' ') => message.push_str(line),
            _ => all.push(line.to_owned()),
        }
    }
    all
}
