//! Finding a name among the known ones, or the one that was probably meant.

use crate::input::error::quoted;

/// The value of that name. `what` is the kind of thing named, for the message.
pub fn look_up<'a, T>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = (&'a str, T)>,
) -> Result<T, String> {
    let mut names: Vec<&str> = Vec::new();
    for (candidate, value) in known {
        if candidate == name {
            return Ok(value);
        }
        names.push(candidate);
    }
    let advice = match nearest(name, &names) {
        Some(near) => format!("did you mean `{near}`?"),
        None if names.len() <= 10 => format!("give one of {}", names.join(", ")),
        None => format!("`knight {}` lists them", if what == "problem" { "judge" } else { "--help" }),
    };
    Err(format!("no {what} is called {}; {advice}", quoted(name)))
}

/// A name that holds what was typed, or else one that a slip in every three letters would give.
fn nearest<'a>(typed: &str, names: &[&'a str]) -> Option<&'a str> {
    let typed: String = typed.trim_start_matches('-').chars().take(64).flat_map(char::to_lowercase).collect();
    let rank = |name: &str| {
        (!(typed.len() > 2 && name.contains(&typed)), edits(&typed, name.trim_start_matches('-')))
    };
    let near = names.iter().copied().min_by_key(|name| rank(name))?;
    (rank(near) <= (true, typed.len().div_ceil(3).min(typed.len().saturating_sub(1)))).then_some(near)
}

/// Levenshtein's distance.
pub fn edits(one: &str, other: &str) -> usize {
    let mut costs: Vec<usize> = (0..=other.chars().count()).collect();
    for letter in one.chars() {
        let mut diagonal = costs[0];
        costs[0] += 1;
        for (index, against) in other.chars().enumerate() {
            let cost =
                (diagonal + usize::from(letter != against)).min(costs[index].min(costs[index + 1]) + 1);
            diagonal = std::mem::replace(&mut costs[index + 1], cost);
        }
    }
    costs[costs.len() - 1]
}
