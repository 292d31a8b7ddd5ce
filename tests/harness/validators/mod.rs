//! Validators replay an answer instead of comparing it. They are naive on purpose, read only the
//! plainest spelling of a puzzle, and share no code with the program.

mod clues;
mod judge;
mod puzzle;
mod route;
mod tour;

pub struct Question<'a> {
    pub input: &'a str,
    pub flags: &'a [String],
    /// `NAME.out`. It settles what a replay cannot: that there is no answer, or no shorter one.
    pub reference: Option<&'a str>,
}

impl Question<'_> {
    fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|given| given == flag)
    }

    fn value(&self, flag: &str) -> Option<&str> {
        self.flags.windows(2).find(|pair| pair[0] == flag).map(|pair| pair[1].as_str())
    }

    fn end(&self) -> Option<puzzle::Square> {
        self.value("--end")
            .map(|text| puzzle::numbers(&text.replace(',', " ")).unwrap())
            .map(|pair| (pair[0], pair[1]))
    }
}

pub fn validate(validator: &str, question: &Question, output: &str) -> Result<(), String> {
    match validator {
        "tour" => tour::validate(question, output),
        "route" => route::validate(question, output),
        "clues" => clues::validate(question, output),
        "words" => exact(&words(question.reference.unwrap_or("")), &words(output)),
        "judge" => judge::validate(question, output),
        "exact" => exact(question.reference.unwrap_or(""), output),
        _ => Err(format!("there is no validator `{validator}`")),
    }
}

/// One a line, so that spacing does not count.
fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join("\n")
}

fn exact(wanted: &str, output: &str) -> Result<(), String> {
    let (mut wanted, mut output) = (wanted.split('\n'), output.split('\n'));
    for line in 1.. {
        match (wanted.next(), output.next()) {
            (None, None) => break,
            (wanted, found) if wanted != found => {
                return Err(format!("line {line} is {found:?}, not {wanted:?}"))
            }
            _ => {}
        }
    }
    Ok(())
}

/// Whether the output says `impossible`, if it may.
fn is_rightly_impossible(reference: Option<&str>, output: &str) -> Result<bool, String> {
    match (reference.map(str::trim) == Some("impossible"), output.trim() == "impossible") {
        (false, true) => Err("it says impossible, and there is an answer".to_owned()),
        (true, false) => Err("it should say impossible".to_owned()),
        (_, says) => Ok(says),
    }
}
