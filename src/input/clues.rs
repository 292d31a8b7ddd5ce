//! A grid in which some step numbers are given: a table whose cells are numbers, blanks and holes.

use std::io::Read;

use crate::board::grid::Board;
use crate::board::size::Size;
use crate::complete::{Clue, Clues};
use crate::input::error::{quoted, InputError};
use crate::input::lines::{Held, Line, Lines};
use crate::input::scan::{first_lexeme, Lexeme};
use crate::input::table::code::{blank_code, blank_slashes};
use crate::input::table::cut::{Alphabet, Content, Cutter, Row};
use crate::input::table::text::Text;
use crate::input::table::{Filled, Pattern, PuzzleAlphabet, Table};
use crate::input::words::{is_separator, tokens};
use crate::search::CAPACITY;

/// With holes a board may be far larger than its 128 squares, though not as large as this.
const MOST_CELLS: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Number(i32),
    Blank,
    Hole,
}

struct Entries;

/// The clues, and a note for the user if the grid's size is open to doubt.
pub fn read(source: impl Read, base: Option<u64>) -> Result<(Clues, Option<String>), InputError> {
    let text = Text::new(held_lines(source)?);
    let mut table = Table::find(&text, &Entries)?;
    table.settle_empties()?;
    let size = table.size()?;
    if size.area() >= MOST_CELLS as u64 {
        return Err(InputError::whole(Entries.too_large()));
    }
    Ok((clues(&table, size, base)?, table.note(size)))
}

/// Stops reading as soon as the grid cannot fit.
fn held_lines(source: impl Read) -> Result<Vec<Line>, InputError> {
    let mut lines = Lines::new(source);
    let mut held = Held::default();
    let mut cells = 0;
    while let Some(mut line) = lines.next_line()? {
        blank_slashes(&mut line);
        blank_code(&mut line);
        if !line.text.contains(char::is_alphabetic) {
            cells += tokens(&line.text).take(Entries::MOST_CELLS + 1).count();
        }
        if cells > Entries::MOST_CELLS {
            return Err(line.place(0).error(Entries.too_large()));
        }
        held.push(line)?;
    }
    Ok(held.lines)
}

fn clues(table: &Table<Entries>, size: Size, base: Option<u64>) -> Result<Clues, InputError> {
    let cells: Vec<(u32, Entry)> = table.located_values().collect();
    let offsets_of =
        |wanted: Entry| cells.iter().filter(move |(_, entry)| *entry == wanted).map(|&(offset, _)| offset);
    let zeros = offsets_of(Entry::Number(0)).count();
    let has_blank = offsets_of(Entry::Blank).next().is_some();
    if let Some(second) = offsets_of(Entry::Number(0)).nth(1).filter(|_| has_blank && base != Some(1)) {
        let advice = "a second 0, beside other blanks; if every 0 is blank give --base 1, and else keep one";
        return Err(table.text.place(second).error(advice));
    }
    let is_zero_blank = zeros > 1 || base == Some(1);
    let base = base.unwrap_or(u64::from(zeros != 1));
    let is_minus_one_hole = has_blank || (is_zero_blank && zeros > 0) || are_all_steps(table.values(), base);

    let mut holes: Vec<bool> = Vec::new();
    let mut given: Vec<Clue> = Vec::new();
    let mut oversized: Option<String> = None;
    for (square, &(offset, entry)) in size.squares().zip(&cells) {
        holes.push(entry == Entry::Hole || (entry == Entry::Number(-1) && is_minus_one_hole));
        match entry {
            Entry::Number(..=-2) => {
                return Err(table
                    .text
                    .place(offset)
                    .error("a step's number cannot be negative; a blank is `.` or -1"))
            }
            Entry::Number(number) if number >= i32::from(is_zero_blank) => {
                given.push(Clue { number: number as u64, square })
            }
            _ => {}
        }
        if entry == Entry::Number(i32::MAX) {
            oversized = tokens(table.text.after(offset)).next().map(quoted);
        }
    }
    given.sort_unstable();
    let board = Board::from_holes(size, holes);
    match board.open_count() {
        0 => Err(table.text.place(cells[0].0).error("every square is a hole; leave the knight at least one")),
        count if count > CAPACITY as u64 => Err(InputError::whole(format!(
            "clues are limited to {CAPACITY} squares, and this grid has {count}; give a smaller one"
        ))),
        _ => Ok(Clues { board, given, base, oversized }),
    }
}

/// Whether there are numbers, and none is past the end of a tour of just the numbered squares.
fn are_all_steps(entries: impl Iterator<Item = Entry>, base: u64) -> bool {
    let number =
        |entry: Entry| if let Entry::Number(number @ 0..) = entry { Some(number as u64) } else { None };
    let numbers: Vec<u64> = entries.filter_map(number).collect();
    numbers.iter().max().is_some_and(|&most| most < base + numbers.len() as u64)
}

/// The line's cells that are not empty, however its brackets group them.
fn cells_of(line: &str) -> Vec<Content<Entry>> {
    let mut cells: Vec<Content<Entry>> = Vec::new();
    let mut cutter = Cutter::new(&Entries);
    let take = &mut |row: Row<Entry>| cells.extend(row.contents);
    cutter.cut(line, 0, take);
    cutter.interrupt(take);
    cells.retain(|&cell| cell != Content::Empty);
    cells
}

impl Alphabet for Entries {
    type Value = Entry;

    /// Labels and layout count too, so there is room for them.
    const MOST_CELLS: usize = 3 * MOST_CELLS;

    fn first_token(&self, before: Option<char>, text: &str) -> (usize, Option<Entry>) {
        let (length, lexeme) = first_lexeme(before, text);
        let entry = match lexeme {
            Lexeme::Number(number) => Some(Entry::Number(number)),
            Lexeme::Blank(blank) if blank.starts_with('#') => Some(Entry::Hole),
            // Three dashes are part of a ruled line, and an `x` means other things to other people.
            Lexeme::Blank(blank) if blank.starts_with(['x', 'X']) || blank.starts_with("---") => None,
            Lexeme::Blank(_) => Some(Entry::Blank),
            Lexeme::Square(_) | Lexeme::Word(_) | Lexeme::Mark(_) => None,
        };
        (length, entry)
    }
}

impl PuzzleAlphabet for Entries {
    const HAS_SYMBOLS: bool = false;

    fn spells(&self, line: &str) -> bool {
        let cells = cells_of(line);
        !cells.is_empty() && !cells.contains(&Content::Other)
    }

    /// Only a letter may stand before a row's cells, as its label.
    fn is_text(&self, line: &str) -> bool {
        let mut letters = line.trim_start_matches(is_separator).chars();
        let has_letter = letters.next().is_some_and(|letter| letter.is_ascii_alphabetic());
        let rest = letters.as_str().strip_prefix(':').unwrap_or(letters.as_str());
        let is_row = rest.starts_with(is_separator)
            && !cells_of(rest).contains(&Content::Other)
            && rest.matches(is_separator).count() > 2;
        !(has_letter && is_row)
    }

    fn is_damaged_row(&self, line: &str, rows: &Pattern, is_touching: bool) -> bool {
        let cells = cells_of(line);
        let others = cells.iter().filter(|&&cell| cell == Content::Other).count();
        let values = cells.len() - others;
        let begins_with_word = line
            .trim_start_matches(is_separator)
            .chars()
            .take(3)
            .filter(|letter| letter.is_alphabetic())
            .count()
            == 3;
        // A short row with one typo has too few cells to be mostly cells. `1 - start` is a legend.
        let has_one_typo =
            others == 1 && cells.len() == rows.width && rows.width > 2 && !line.contains(" - ");
        let is_mostly_cells = values > others && 2 * values > rows.width.max(4);
        if begins_with_word {
            is_mostly_cells && others == 1 && cells.len() >= rows.width
        } else {
            is_mostly_cells || (has_one_typo && is_touching)
        }
    }

    /// Beside empty cells, `-1` is a hole and so no way of writing a blank.
    fn writes_blanks(&self, values: impl Iterator<Item = Entry>, has_scattered_empties: bool) -> bool {
        let values: Vec<Entry> = values.collect();
        let count = |wanted: Entry| values.iter().filter(|&&entry| entry == wanted).count();
        let has_blank_numbers = count(Entry::Number(-1)) > 0 || count(Entry::Number(0)) > 1;
        count(Entry::Blank) > 0 || (has_blank_numbers && !has_scattered_empties)
    }

    fn is_whole(&self, values: impl Iterator<Item = Entry>, filled: Filled) -> bool {
        !filled.has_empty_rows && filled.size.short_side() > 1 && are_all_steps(values, 1)
    }

    fn empty_cell(&self, _: bool) -> Option<Entry> {
        Some(Entry::Blank)
    }

    fn not_a_cell(&self, text: &str, _: usize, _: usize) -> String {
        format!(
            "{} is not a cell; write {}, and no remark beside a row",
            quoted(tokens(text).next().unwrap_or(text)),
            self.legend()
        )
    }

    fn legend(&self) -> String {
        "a number, `.` for a blank, or `#` for a hole".to_owned()
    }

    fn too_large(&self) -> String {
        format!("a grid of clues is limited to {CAPACITY} squares, and to under {MOST_CELLS} cells with its holes; give a smaller one")
    }

    fn no_table(&self) -> InputError {
        InputError::whole("the input holds no grid; write its numbers in rows, with `.` for a blank")
    }
}

/// Whether the first lines of a puzzle that was refused are rows of step numbers.
/// `goes_on` tells that more text has arrived after them.
pub fn resembles_clues(lines: &[Line], goes_on: bool) -> bool {
    let rows: Vec<Vec<Content<Entry>>> = lines
        .iter()
        .map(|line| cells_of(&line.text))
        .filter(|row| row.len() > 2 && !row.contains(&Content::Other))
        .collect();
    let number = |cell: &Content<Entry>| {
        if let Content::Value(Entry::Number(number)) = *cell {
            Some(number)
        } else {
            None
        }
    };
    // Rows of four numbers are cases, unless a side is no side or the start is far off the board.
    let is_far_from_a_case =
        |row: &Vec<Content<Entry>>| match row.iter().map(number).collect::<Option<Vec<i32>>>().as_deref() {
            Some(&[m, n, r, c]) => m < 1 || n < 1 || (r < 0 && c < 0) || (r > m && c > n && m != n && r != c),
            _ => true,
        };
    let has_clue = rows.iter().flatten().filter_map(number).any(|number| number > 0);
    has_clue
        && rows.first().is_some_and(is_far_from_a_case)
        && (goes_on || rows.len() > 1 || rows[0].len() > 8)
}
