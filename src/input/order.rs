//! Reading an order of moves, as it is typed or as it stands in a program.
//!
//! Only numbers and brackets count. Two bracketed lists are the rows and the columns; anything else is pairs.

use crate::board::order::{BadOrder, MoveOrder};
use crate::board::square::{Leap, LEAPS};
use crate::text::error::InputError;

const HOW: &str = "give the eight moves in quotes, as in '2,1 1,2 -1,2 -2,1 -2,-1 -1,-2 1,-2 2,-1'";

/// A word processor's minus signs too.
const MINUS: [char; 3] = ['-', '−', '–'];
const BRACKETS: [char; 8] = ['(', ')', '[', ']', '{', '}', '<', '>'];

#[derive(Clone, Copy)]
struct Number<'a> {
    value: i32,
    /// What stands between it and the number before, less its sign.
    gap: &'a str,
}

pub fn read(text: &str) -> Result<MoveOrder, InputError> {
    let code: String = text.lines().map(without_comment).collect::<Vec<&str>>().join("\n");
    if names_columns_first(text) {
        return Err(InputError::whole("this names the columns first; put the rows first"));
    }
    // A number that is alone between brackets is the size in a declaration, as in `int moves[8][2]`.
    let groups: Vec<Vec<Number>> =
        code.split(BRACKETS).map(numbers).filter(|group| group.len() > 1).collect();
    let leaps: Vec<Leap> = match &groups[..] {
        [rows, columns] if rows.len().max(columns.len()) > 2 => of_lists(rows, columns)?,
        _ => of_pairs(&groups.concat())?,
    };
    MoveOrder::new(&leaps).map_err(|fault| explain(&fault, &leaps))
}

fn without_comment(line: &str) -> &str {
    let comment = [line.find("//"), line.find('#')].into_iter().flatten().min();
    &line[..comment.unwrap_or(line.len())]
}

fn names_columns_first(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    let is_of_rows = |word: &str| word == "dr" || word.contains("row");
    let is_of_columns = |word: &str| word == "dc" || word.contains("col");
    words.find(|word| is_of_rows(word) || is_of_columns(word)).is_some_and(|word| !is_of_rows(word))
}

/// Digits that follow a letter are part of a name, such as `i32`.
fn numbers(text: &str) -> Vec<Number<'_>> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut found: Vec<Number> = Vec::new();
    let mut gap_start: usize = 0;
    for (at, letter) in text.char_indices() {
        if !letter.is_ascii_digit() || text[..at].ends_with(is_in_word) {
            continue;
        }
        let digits = text[at..].bytes().take_while(u8::is_ascii_digit).count();
        let size: i32 = text[at..at + digits].parse().unwrap_or(i32::MAX);
        let before: &str = text[gap_start..at].trim_end_matches(' ');
        found.push(match before.strip_suffix(MINUS) {
            Some(gap) => Number { value: -size, gap },
            None => Number { value: size, gap: before.trim_end_matches('+') },
        });
        gap_start = at + digits;
    }
    found
}

fn of_lists(rows: &[Number], columns: &[Number]) -> Result<Vec<Leap>, InputError> {
    if rows.len() != columns.len() {
        let (rows, columns) = (rows.len(), columns.len());
        return Err(InputError::whole(format!(
            "the two lists have {rows} and {columns} numbers; give eight in each"
        )));
    }
    Ok(rows.iter().zip(columns).map(|(row, column)| Leap { down: row.value, right: column.value }).collect())
}

fn of_pairs(numbers: &[Number]) -> Result<Vec<Leap>, InputError> {
    if numbers.is_empty() || numbers.len() % 2 == 1 {
        return Err(InputError::whole(format!("it takes 16 numbers, and this has {}; {HOW}", numbers.len())));
    }
    // Some pairs of lists are also eight right moves when they are read as pairs, so the reading must be sure.
    let gap = |index: usize| numbers[index].gap.trim_matches(' ');
    let is_even_list = |first: usize| (first + 1..first + 8).all(|index| gap(index) == gap(first + 1));
    if numbers.len() == 16 && is_even_list(0) && is_even_list(8) && !["", gap(1)].contains(&gap(8)) {
        return Err(InputError::whole(
            "this may be two lists or eight pairs; put each list in brackets, or each pair",
        ));
    }
    Ok(numbers.chunks(2).map(|pair| Leap { down: pair[0].value, right: pair[1].value }).collect())
}

fn explain(fault: &BadOrder, leaps: &[Leap]) -> InputError {
    let missing: Vec<String> =
        LEAPS.iter().filter(|leap| !leaps.contains(leap)).map(|leap| format!("`{leap}`")).collect();
    let lack = match &missing[..] {
        [] => "leave it out".to_owned(),
        [only] => format!("{only} is missing"),
        _ => format!("{} are missing", missing.join(" ")),
    };
    InputError::whole(match *fault {
        BadOrder::NoKnightsMove { index } => {
            format!("move {}, `{}`, is no knight's move; {lack}", index + 1, leaps[index])
        }
        BadOrder::Repeated { index, first } => {
            format!("move {}, `{}`, repeats move {}; {lack}", index + 1, leaps[index], first + 1)
        }
        BadOrder::TooFew => format!("{lack}; give all eight moves, in one pair of quotes"),
    })
}

#[cfg(test)]
mod tests {
    use super::{read, MoveOrder};
    use crate::engine::random::Random;
    use crate::naive;

    #[test]
    fn an_order_is_read_from_each_way_to_write_it() {
        let mut random = Random::new(1);
        for _ in 0..200 {
            let order = naive::random_order(&mut random);
            let pairs = |spell: fn(i32, i32) -> String, between: &str| {
                order.leaps().map(|leap| spell(leap.down, leap.right)).join(between)
            };
            let rows = pairs(|row, _| row.to_string(), ", ");
            let columns = pairs(|_, column| column.to_string(), ", ");
            let tuples = pairs(|row, column| format!("({row}, {column})"), ", ");
            let braces = pairs(|row, column| format!("{{{row:+},{column:2}}}"), ", // 2 down, 1 across\n");
            for text in [
                order.to_string(),
                order.to_string().replace('-', "−"),
                order.to_string().replace(',', " "),
                order.to_string().replace(' ', ","),
                order.to_string().replace(' ', "\r\n"),
                pairs(|row, column| format!("{row} {column}"), "; "),
                pairs(|row, column| format!("(row {row:+}, col {column:+})").replace('-', "- "), ", "),
                format!("MOVES = [{tuples}]  # 8 of them, 2 numbers each"),
                format!("const MOVES: [(i32, i32); 8] = [{tuples}];"),
                format!("static const int moves[8][2] = {{\n{braces}\n}};"),
                format!("std::array<std::pair<int8_t, int8_t>, 8> moves2 {{{{ {braces}\n}}}};"),
                format!("dx = {{{rows}}}; dy = {{{columns}}};"),
                format!("int xMove[8] = {{ {rows} }};\nint yMove[8] = {{ {columns} }};"),
                format!("var dr = [8]int{{{rows}}}\nvar dc = [8]int{{{columns}}}"),
                format!("let d1: [i32; 8] = [{rows}]; let d2: [i32; 8] = [{columns}];"),
                format!("[[{rows}], [{columns}]]"),
            ] {
                assert_eq!(read(&text).ok(), Some(order), "{text}");
            }
            for text in [
                format!("{rows}; {columns}"),
                format!("dx = {rows}\ndy = {columns}"),
                format!("{rows}\n{columns}").replace(',', ""),
                format!("dc = [{columns}]; dr = [{rows}]"),
                format!("colMoves = [{columns}]; rowMoves = [{rows}]"),
            ] {
                assert!(read(&text).is_err(), "{text}");
            }
        }
    }

    #[test]
    fn a_bad_move_is_named() {
        let usual = MoveOrder::default().to_string();
        for (text, wanted) in [
            (usual.replace("-1,2", "2,1"), "move 3, `2,1`, repeats move 1; `-1,2` is missing"),
            (usual.replace("-1,2", "2,2"), "move 3, `2,2`, is no knight's move; `-1,2` is missing"),
            (usual.replace("-1,2 ", ""), "`-1,2` is missing; give all eight"),
            (usual.clone() + " 1,2", "move 9, `1,2`, repeats move 2; leave it out"),
            (usual.clone() + " 1", "it takes 16 numbers, and this has 17"),
            ("[2,1,-1] [1,2,2,1]".to_owned(), "the two lists have 3 and 4 numbers"),
            (String::new(), "it takes 16 numbers, and this has 0"),
        ] {
            let message = read(&text).unwrap_err().to_string();
            assert!(message.starts_with(wanted), "{message}");
        }
    }
}
