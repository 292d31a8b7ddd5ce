//! The rows of a grid of numbers, among its title, rules and labels.

use crate::input::error::{quoted, InputError, Place};
use crate::input::grid::labels::{is_counting, is_spaced_labels};
use crate::input::lines::Line;
use crate::input::scan::{scan, Lexeme};

/// With holes a board may be far larger than its squares, though not than this.
const MOST_CELLS: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Number(i32),
    Blank,
    Hole,
}

#[derive(Clone, Copy)]
pub struct Written {
    pub entry: Entry,
    pub place: Place,
}

/// A line's cells, or those of one inner array.
#[derive(Default)]
struct Cells {
    written: Vec<Written>,
    /// What stands among them and is no cell.
    strays: Vec<(Place, String)>,
    has_empty_cell: bool,
    /// Where a last comma stands, after which there may be an empty cell.
    last_comma: Option<Place>,
    has_only_dashes: bool,
}

fn entry(lexeme: Lexeme) -> Option<Entry> {
    match lexeme {
        Lexeme::Number(number) => Some(Entry::Number(number)),
        Lexeme::Blank(text) if text.starts_with('#') => Some(Entry::Hole),
        Lexeme::Blank(text)
            if !text.starts_with(['x', 'X']) && (text.len() <= 2 || !text.starts_with('-')) =>
        {
            Some(Entry::Blank)
        }
        _ => None,
    }
}

fn cut(line: &Line, by_tabs: bool) -> Vec<Cells> {
    let text = if by_tabs { line.text.replace('\t', ",") } else { line.text.clone() };
    let (mut rows, mut row): (Vec<Cells>, Cells) = (Vec::new(), Cells::default());
    // The last delimiter, unless a cell has followed it. Before the first, the line's start is one.
    let (mut open, mut column, mut counted): (Option<char>, usize, usize) = (Some('\n'), 1, 0);
    for (offset, lexeme) in scan(&text).take(8 * MOST_CELLS) {
        (column, counted) = (column + text[counted..offset].chars().count(), offset);
        let place = Place { line: line.number, column };
        row.last_comma = None;
        match lexeme {
            Lexeme::Mark(delimiter @ (',' | ';' | '|')) => {
                let is_border = open == Some(']')
                    || (delimiter == '|' && (open == Some('\n') || text[..offset].ends_with('|')));
                if open.is_some() && !is_border {
                    row.written.push(Written { entry: Entry::Blank, place });
                    row.has_empty_cell = true;
                }
                row.last_comma = (delimiter != '|' && open != Some(']')).then_some(place);
                open = Some(delimiter);
            }
            // Brackets round single cells end no row.
            Lexeme::Mark(']' | '}')
                if row.written.len() > 1 && text.contains([',', ' ']) && !text.contains("][") =>
            {
                rows.push(std::mem::take(&mut row));
                open = Some(']');
            }
            Lexeme::Mark('[' | '{') if row.written.is_empty() => (row, open) = (Cells::default(), Some('\n')),
            Lexeme::Mark(':') if row.written.len() + row.strays.len() == 1 => {}
            Lexeme::Mark('[' | ']' | '{' | '}' | '(' | ')' | '<' | '>' | '"' | '\'') => {}
            _ => {
                match entry(lexeme) {
                    Some(entry) => row.written.push(Written { entry, place }),
                    None => row.strays.push((
                        place,
                        text[offset..]
                            .chars()
                            .take(41)
                            .take_while(|letter| !" ,;|\t".contains(*letter))
                            .collect(),
                    )),
                }
                open = None;
            }
        }
    }
    row.has_only_dashes = text.contains('-') && text.chars().all(|letter| " \t|-".contains(letter));
    rows.extend((!row.written.is_empty() || !row.strays.is_empty()).then_some(row));
    rows
}

pub fn find(lines: &[Line]) -> Result<Vec<Vec<Written>>, InputError> {
    let is_ruled = |line: &Line| {
        let is_stroke = |letter: char| matches!(letter, '+' | '=' | '`' | '\u{2500}'..='\u{257f}');
        !line.text.contains(char::is_alphanumeric)
            && (line.text.contains(is_stroke) || line.text.contains("---") || line.text.contains("|--|"))
    };
    // Tabs part cells if a spreadsheet's blanks show that they do.
    let tabbed = || lines.iter().filter(|line| line.text.contains('\t'));
    let by_tabs = tabbed().any(|line| line.text.trim().contains("\t\t") || line.text.trim().is_empty())
        && !tabbed().any(|line| line.text.contains(['.', '-']));
    let (files, lines): (Vec<&Line>, Vec<&Line>) = lines
        .iter()
        .filter(|line| !is_ruled(line))
        .partition(|line| line.text.contains(char::is_alphabetic) && is_spaced_labels(&line.text));
    let mut rows: Vec<Cells> =
        lines.into_iter().flat_map(|line| cut(line, by_tabs)).take(MOST_CELLS).collect();
    // A last comma is followed by a cell, unless blanks are written in another way.
    let has_other_blanks = rows
        .iter()
        .flat_map(|row| &row.written)
        .any(|cell| matches!(cell.entry, Entry::Blank | Entry::Number(..=0)));
    let are_all_ended = rows.iter().all(|row| !row.strays.is_empty() || row.last_comma.is_some());
    if rows.iter().any(|row| row.has_empty_cell) || !(has_other_blanks || are_all_ended) {
        rows.iter_mut().for_each(|row| {
            row.written.extend(row.last_comma.map(|place| Written { entry: Entry::Blank, place }))
        });
    }
    let rows = without_labels(without_prose(rows)?);
    let width = rows[0].len();
    if let Some(line) = files.iter().find(|line| {
        scan(&line.text).filter(|(_, lexeme)| matches!(lexeme, Lexeme::Word(_))).count() != width
            && rows.len() > 1
    }) {
        return Err(line
            .place(0)
            .error(format!("these column labels do not match the rows' {width} cells; make them agree")));
    }
    rectangle(rows)
}

/// The rows run from the first line that is mostly cells to the last.
fn without_prose(mut rows: Vec<Cells>) -> Result<Vec<Vec<Written>>, InputError> {
    let has_letter = |row: &Cells| match (&row.strays[..], row.written.first()) {
        ([(place, letter)], Some(cell)) => {
            letter.trim_end_matches(':').len() == 1 && place.column < cell.place.column
        }
        _ => false,
    };
    if rows.iter().filter(|row| has_letter(row)).count() > rows.len() / 2 {
        rows.iter_mut().filter(|row| has_letter(row)).for_each(|row| row.strays.clear());
    }
    let mut widths: Vec<usize> =
        rows.iter().filter(|row| row.strays.is_empty()).map(|row| row.written.len()).collect();
    widths.sort_unstable();
    let usual = widths.get(widths.len() / 2).copied().unwrap_or(0);
    let is_row = |row: &Cells| {
        row.strays.is_empty()
            || (row.written.len() > row.strays.len() && 2 * row.written.len() > usual.max(4))
    };
    rows.retain(|row| !(row.has_only_dashes && row.written.len() > usual));
    let (Some(first), Some(last)) = (rows.iter().position(is_row), rows.iter().rposition(is_row)) else {
        return Err(InputError::whole(
            "the input holds no grid; write its numbers in rows, with `.` for a blank",
        ));
    };
    if let Some((place, text)) = rows[first..=last].iter().find_map(|row| row.strays.first()) {
        return Err(place.error(format!(
            "{} is not a cell; write a number, `.` for a blank, or `#` for a hole",
            quoted(text)
        )));
    }
    Ok(rows.drain(first..=last).map(|row| row.written).collect())
}

fn numbers(cells: &[Written]) -> Option<Vec<i32>> {
    cells
        .iter()
        .map(|cell| if let Entry::Number(number) = cell.entry { Some(number) } else { None })
        .collect()
}

/// Numbers that count along a whole edge are labels, since a tour's never do. So is the size above.
fn without_labels(mut rows: Vec<Vec<Written>>) -> Vec<Vec<Written>> {
    let counts = |cells: &[Written]| {
        cells.len() > 2 && numbers(cells).is_some_and(|numbers| is_counting(numbers.into_iter()))
    };
    let is_header = |row: &[Written]| {
        let inner = |skipped: usize| &row[usize::from(row[0].entry == Entry::Blank)..row.len() - skipped];
        counts(inner(0)) || (row.len() > 3 && row[row.len() - 1].entry == Entry::Blank && counts(inner(1)))
    };
    let size = (rows.len() > 1 && rows[0].len() <= 2 && rows[1].len() > 2).then(|| rows.remove(0));
    if rows.len() > 1 && is_header(&rows[0]) {
        rows.remove(0);
    }
    if rows.len() > 1 && is_header(&rows[rows.len() - 1]) {
        rows.pop();
    }
    for is_left in [true, false] {
        let at = |row: &[Written]| if is_left { 0 } else { row.len() - 1 };
        if rows.iter().all(|row| row.len() > 1)
            && counts(&Vec::from_iter(rows.iter().map(|row| row[at(row)])))
        {
            rows.iter_mut().for_each(|row| _ = row.remove(at(row)));
        }
    }
    let (height, width) = (rows.len() as i32, rows[0].len() as i32);
    let is_right = |size: &Vec<Written>| {
        numbers(size)
            .is_some_and(|sides| [&[height][..], &[height, width], &[width, height]].contains(&&sides[..]))
    };
    size.filter(|size| !is_right(size)).into_iter().chain(rows).collect()
}

/// One line of k² cells is a k×k board.
fn rectangle(rows: Vec<Vec<Written>>) -> Result<Vec<Vec<Written>>, InputError> {
    let mut widths: Vec<usize> = rows.iter().map(Vec::len).collect();
    widths.sort_unstable();
    let (width, side) = (widths[widths.len() / 2], (widths[0] as f64).sqrt() as usize);
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        return Err(row[0].place.error(format!(
            "this row has {} cells, and others have {width}; make all rows equally long",
            row.len()
        )));
    } else if width * rows.len() >= MOST_CELLS {
        return Err(InputError::whole(format!(
            "a grid of clues is limited to under {MOST_CELLS} cells, holes included; give a smaller one"
        )));
    }
    Ok(if rows.len() == 1 && side * side == width {
        rows[0].chunks(side).map(<[Written]>::to_vec).collect()
    } else {
        rows
    })
}

/// Whether the first lines of a puzzle that was refused are rows of step numbers, and no cases.
pub fn resembles_clues(lines: &[Line]) -> bool {
    let cut = lines.iter().flat_map(|line| cut(line, false));
    let rows: Vec<Vec<Written>> =
        cut.filter(|row| row.strays.is_empty() && row.written.len() > 2).map(|row| row.written).collect();
    let is_far_from_a_case = |row: &Vec<Written>| match numbers(row).as_deref() {
        Some(&[m, n, r, c]) => m < 1 || n < 1 || r < 0 && c < 0 || (r > m && c > n + 1),
        Some(numbers) => rows.len() > 1 || numbers.len() > 5 || numbers[..2].iter().any(|&side| side < 1),
        None => true,
    };
    rows.iter().any(is_far_from_a_case)
        && rows.iter().flatten().any(|cell| matches!(cell.entry, Entry::Number(1..)))
}
