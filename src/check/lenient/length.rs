//! An answer that is only the number of moves between two squares.

use super::scan::{tokens, Lexeme};

/// A number beside one of these is the answer, even if there are others.
const UNITS: [&str; 8] = ["move", "moves", "step", "steps", "jump", "jumps", "hops", "distance"];
/// An answer of one number is short, however it is worded.
const LONGEST_TEXT: usize = 2000;

/// `None` unless just one number could be meant. Those in brackets, pairs and ranges never are.
pub fn number_of_moves(text: &str) -> Option<u64> {
    if text.len() > LONGEST_TEXT {
        return None;
    }
    let mut all: Vec<i32> = Vec::new();
    let mut with_unit: Vec<i32> = Vec::new();
    for line in text.lines() {
        let outside_brackets: Vec<&str> = line.split(['(', '[']).enumerate().map(after_closing).collect();
        let line = outside_brackets.join(" and ");
        let line: Vec<Lexeme> = tokens(&line).filter(|token| *token != Lexeme::Colon).collect();
        for (at, token) in line.iter().enumerate() {
            let (&Lexeme::Number(number), before, after) = (token, &line[..at], &line[at + 1..]) else {
                continue;
            };
            let is_in_pair = matches!(
                before,
                [.., Lexeme::Number(_)] | [.., Lexeme::Number(_), Lexeme::Comma | Lexeme::OtherMark]
            ) || matches!(
                after,
                [Lexeme::Number(_), ..] | [Lexeme::Comma | Lexeme::OtherMark, Lexeme::Number(_), ..]
            );
            if !is_in_pair {
                all.push(number);
                with_unit.extend((is_unit(before.last()) || is_unit(after.first())).then_some(number));
            }
        }
    }
    let meant = if with_unit.is_empty() { all } else { with_unit };
    let first = *meant.first()?;
    meant.iter().all(|&number| number == first).then(|| u64::try_from(first).ok()).flatten()
}

/// The lengths that an output claims beside its path, as in `You made it in 3 moves`. Other wordings do not count,
/// because `3 steps` or `length 3` may count the squares, and `tried 40 moves` the work of the search.
pub fn claimed_lengths(text: &str) -> Vec<u64> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let claim = |at: usize| match words[at..] {
        ["in" | "takes" | "took", number, unit, ..] if unit.starts_with("move") => number.parse().ok(),
        // The sentence of the exercise "Knight's Travails", with its unit left out.
        ["made", "it", "in", number, ..] => number.strip_suffix(['!', '.', ':'])?.parse().ok(),
        _ => None,
    };
    (0..words.len()).filter_map(claim).collect()
}

/// Whether an answer for a square and itself is an empty list of moves, or says "you are already there" or the like.
pub fn says_no_move_is_needed(text: &str) -> bool {
    let last_line: String = text.trim_end().lines().next_back().unwrap_or_default().to_lowercase();
    last_line == "[]"
        || last_line
            .split(|letter: char| !letter.is_alphabetic())
            .any(|word| ["already", "same"].contains(&word))
}

fn is_unit(token: Option<&Lexeme>) -> bool {
    matches!(token, Some(Lexeme::Word(word)) if UNITS.contains(&word.to_lowercase().as_str()))
}

/// Every piece but the first began with a bracket.
fn after_closing((index, piece): (usize, &str)) -> &str {
    match piece.rsplit_once([')', ']']) {
        _ if index == 0 => piece,
        Some((_, after)) => after,
        None => "",
    }
}
