//! The many ways to say that there is no tour.

const ALONE: [&str; 9] = ["no", "-1", "false", "[]", "[[]]", "none", "null", "nil", "nothing"];
const OUTRIGHT: [&str; 5] = ["impossible", "unsolvable", "unsatisfiable", "infeasible", "failure"];
const NEGATIONS: [&str; 10] =
    ["no", "not", "t", "cannot", "cant", "doesnt", "unable", "failed", "false", "without"];
/// The beginnings of words.
const SUBJECTS: [&str; 12] = [
    "solu", "solv", "tour", "path", "route", "exist", "possible", "found", "find", "answer", "result", "way",
];

pub fn is_denial(line: &str) -> bool {
    let Some(line) = (line.len() < 400).then(|| line.to_lowercase()) else { return false };
    // A prompt may stand before it, since piped input echoes no newline.
    let after_prompt = line.rsplit([':', '?', '>']).next().unwrap_or_default();
    let words = || line.split(|letter: char| !letter.is_alphabetic());
    ALONE.contains(&after_prompt.trim().trim_end_matches(['.', '!']))
        || words().any(|word| OUTRIGHT.contains(&word))
        || (words().any(|word| NEGATIONS.contains(&word))
            && words().any(|word| SUBJECTS.iter().any(|subject| word.starts_with(subject))))
}
