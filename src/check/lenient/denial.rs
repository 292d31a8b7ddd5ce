//! The many ways to say that there is no tour.
//!
//! It takes a whole phrase that says so. A line that only holds such words does not, as in
//! `Tour found without backtracking`, `Closed: no` or `Error: input file not found`.

use crate::check::lenient::lists;
use crate::check::lenient::reading::Content;
use crate::text::lines::plain;

/// No sentence that is meant for a person is longer.
const LONGEST_LINE: usize = 400;

const ALONE: [&str; 8] = ["no", "-1", "false", "none", "null", "nil", "nothing", "not found"];
const EMPTY_LISTS: [&str; 2] = ["[]", "[[]]"];
/// These say it by themselves, or about a tour or a board.
const OUTRIGHT: [&str; 7] =
    ["impossible", "unsolvable", "unsatisfiable", "infeasible", "unreachable", "failure", "failed"];
/// `t` is what is left of "doesn't" and "can't".
const NEGATIONS: [&str; 9] = ["not", "t", "cannot", "cant", "doesnt", "couldnt", "unable", "failed", "never"];
const ANSWERS: [&str; 9] =
    ["solution", "tour", "path", "route", "answer", "result", "way", "circuit", "sequence"];
/// Words that may stand before an answer without making it another thing.
const QUALITIES: [&str; 15] = [
    "such",
    "valid",
    "possible",
    "complete",
    "full",
    "feasible",
    "legal",
    "knight",
    "knights",
    "s",
    "closed",
    "open",
    "a",
    "any",
    "hamiltonian",
];
const FINDINGS: [&str; 9] =
    ["exist", "exists", "found", "find", "possible", "available", "completed", "complete", "finish"];
const TROUBLES: [&str; 10] =
    ["error", "exception", "file", "module", "command", "warning", "panicked", "usage", "invalid", "memory"];
/// A label with one of these asks for the input, so what follows it is the answer.
const PROMPTS: [&str; 20] = [
    "enter", "input", "size", "start", "starting", "position", "row", "rows", "column", "columns", "board",
    "square", "case", "output", "n", "m", "x", "y", "r", "c",
];

pub fn has_phrase(text: &str, phrase: &str) -> bool {
    if phrase.is_empty() {
        text.trim().is_empty()
    } else {
        text.contains(&plain(phrase))
    }
}

pub fn says_none(text: &str, own_phrase: Option<&str>) -> bool {
    let lines = || {
        text.lines().filter(|line| {
            line.len() < LONGEST_LINE
                && line.contains(|letter: char| !letter.is_ascii_digit() && letter != ' ')
        })
    };
    let is_empty_list = |line: &str| EMPTY_LISTS.contains(&split_label(line).1);
    own_phrase.is_some_and(|phrase| has_phrase(text, phrase))
        || lines().any(is_denial)
        || (lines().any(is_empty_list) && !lists_squares(text))
}

fn lists_squares(text: &str) -> bool {
    let mut has_list = false;
    lists::each_reading(text, &mut |reading| {
        has_list |= matches!(reading.content, Content::List(list) if list.pairs.len() > 2)
    });
    has_list
}

/// A prompt or a label, and what follows it. Piped input echoes no newline, so they share a line.
fn split_label(line: &str) -> (&str, &str) {
    let (label, rest) = line.rsplit_once([':', '?', '>', '=']).unwrap_or(("", line));
    (label, rest.trim().trim_end_matches(['.', '!']))
}

fn words(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).collect()
}

fn is_answer(word: &str) -> bool {
    ANSWERS.contains(&word.strip_suffix('s').unwrap_or(word))
}

fn is_denial(line: &str) -> bool {
    let line = line.to_lowercase();
    let (label, rest) = split_label(&line);
    let label = words(label);
    let has = |list: &[&str]| label.iter().any(|word| list.contains(word));
    // In `Tour found: no` the label asks whether there is a tour. In `Closed tour: no` it asks something else.
    let asks_for_tour =
        label.iter().any(|word| is_answer(word) || word.starts_with("solv") || FINDINGS.contains(word))
            && !has(&["closed", "open", "reentrant", "entrant", "unique", "other", "more", "shortest"]);
    let takes_bare_answer = label.is_empty() || ((asks_for_tour || has(&PROMPTS)) && !has(&TROUBLES));
    // `n = -1` and `x: -1` show a variable.
    let is_variable = rest == "-1" && line.contains('=') && !asks_for_tour;
    let is_bare = ALONE.contains(&rest) || matches!(words(rest)[..], [word] if OUTRIGHT.contains(&word));
    (is_bare && takes_bare_answer && !is_variable)
        || line
            .split([':', ';', ',', '.', '!', '?', '('])
            .any(|clause| denies(&words(clause), takes_bare_answer))
}

/// Whether one clause says that there is no tour. A clause that names no tour needs `may_be_bare`.
fn denies(words: &[&str], may_be_bare: bool) -> bool {
    let is_troubled = words.iter().any(|word| TROUBLES.contains(word));
    let names_answer = words.iter().any(|word| is_answer(word))
        || words
            .windows(2)
            .any(|pair| matches!(pair, ["all" | "every", "square" | "squares" | "cell" | "cells" | "the"]));
    let is_about_tour = names_answer || (may_be_bare && !is_troubled);
    (0..words.len()).any(|at| {
        let is_negated = at > 0 && NEGATIONS.contains(&words[at - 1]);
        let following = || words[at + 1..].iter().copied();
        match words[at] {
            "no" => following().find(|word| !QUALITIES.contains(word)).is_some_and(is_answer),
            "failure" | "failed" if following().next() != Some("to") => {
                names_answer && following().next() != Some("attempts") && !words.contains(&"no")
            }
            word if OUTRIGHT[..5].contains(&word) => {
                !is_negated
                    && is_about_tour
                    && (names_answer
                        || following().next() != Some("to")
                        || following().nth(1) == Some("solve"))
            }
            word if NEGATIONS.contains(&word) => match following()
                .find(|word| !["be", "been", "to", "able", "have", "has", "a", "any"].contains(word))
            {
                Some("solve" | "solved" | "solvable" | "toured") => !is_troubled,
                Some("possible" | "exist") => is_about_tour,
                Some(verb) => {
                    names_answer
                        && (FINDINGS.contains(&verb)
                            || ["visit", "cover", "reach"].contains(&verb)
                            || (is_answer(verb) && words.contains(&"have")))
                }
                None => false,
            },
            _ => false,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::says_none;

    #[test]
    fn only_a_whole_phrase_says_that_there_is_no_tour() {
        let denials = "No solution|Solution does not exist|NO|-1|false|[]|Result: []|Error: no solution|Tour found: no|IMPOSSIBLE|\
            Size? Solution doesn't exist.|No knight's tour is possible from (0, 1).|Could not find a tour|The board cannot be solved|\
            Enter the size: No|Tour failed!|Not possible|Failed to find a solution|There is no way to visit all squares|\
            A 4x4 board does not have a tour|Knight's tour is impossible|Unable to visit all squares|Solution: None|No Circuit Tour.";
        for line in denials.split('|') {
            assert!(says_none(line, None), "{line}");
        }
        let others = "Tour found without backtracking|Closed: no|Closed tour: no|Error: input file not found|sh: 1: foo: not found|\
            Cannot find module 'x'|No such file or directory|A tour is not impossible|Found a tour with no backtracking|Assertion failed|\
            Impossible to open the file|No more solutions|The tour is not closed|Backtracked? no|options: []\n(0,0) (1,2) (2,0)|Error: -1";
        for line in others.split('|') {
            assert!(!says_none(line, None), "{line}");
        }
    }
}
