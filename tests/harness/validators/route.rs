//! A route's report or list of moves. The reference says how many steps are needed.

use super::puzzle::{self, no_revisit};
use super::{is_rightly_impossible, Question};

fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.lines().find_map(|line| line.strip_prefix(name)).map(str::trim)
}

pub fn validate(question: &Question, output: &str) -> Result<(), String> {
    if is_rightly_impossible(question.reference, output)? {
        return Ok(());
    }
    let puzzle = &puzzle::read(question.input)[0];
    let route = puzzle.squares(field(output, "route:").unwrap_or(output))?;
    puzzle.walk(&route)?;
    let (steps, is_closed) = (route.len() - 1, question.has("--closed"));
    if let Some(missed) = puzzle.treasures.iter().find(|treasure| !route.contains(treasure)) {
        return Err(format!("the treasure on {missed:?} is missed"));
    }
    if question.end().or(is_closed.then_some(puzzle.start)).is_some_and(|end| end != route[steps]) {
        return Err(format!("it may not end on {:?}", route[steps]));
    }
    if question.has("--no-revisit") {
        no_revisit(&route[usize::from(is_closed)..])?;
    }
    if field(output, "steps:").is_some_and(|said| said != steps.to_string()) {
        return Err(format!("it misstates its {steps} steps"));
    }
    if field(output, "shortest:").is_some_and(|said| said != "yes") {
        return Err("it is not proven shortest".to_owned());
    }
    // Without a reference, only a route that wastes no move is known to be shortest.
    let least = puzzle.treasures.len() + usize::from(is_closed);
    match question.reference.map_or(least, |route| route.split_whitespace().count() - 1) {
        fewest if fewest == steps => Ok(()),
        fewest => Err(format!("it takes {steps} steps, and the reference {fewest}")),
    }
}
