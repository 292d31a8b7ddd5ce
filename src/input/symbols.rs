//! Which letter stands for which kind of cell.

use crate::input::error::{quoted, InputError};
use crate::input::words::is_separator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Knight,
    Empty,
    Treasure,
    Hole,
}

const ROLES: [(&str, Cell); 4] =
    [("knight", Cell::Knight), ("empty", Cell::Empty), ("treasure", Cell::Treasure), ("hole", Cell::Hole)];

#[derive(Clone, Debug)]
pub struct Symbols {
    listed: Vec<(char, Cell)>,
    /// The same for ASCII, by code: a large grid has millions of cells to look up.
    ascii: [Option<Cell>; 128],
    /// A cell's column is its position on the line, and a blank is a hole.
    pub is_positional: bool,
}

impl Symbols {
    pub fn standard() -> Symbols {
        Symbols::of(&[
            ("NnOoKkSs♘♞", Cell::Knight),
            ("*._", Cell::Empty),
            ("xXTt$", Cell::Treasure),
            ("#", Cell::Hole),
        ])
    }

    /// The habit in which irregular boards are published.
    pub fn zeros() -> Symbols {
        Symbols::of(&[("1", Cell::Knight), ("0", Cell::Empty), (".-_ ", Cell::Hole)])
    }

    /// From `empty=x,knight=s,hole=.`. A role may have several letters.
    pub fn parse(text: &str) -> Result<Symbols, InputError> {
        let mut groups: Vec<(&str, Cell)> = Vec::new();
        for entry in text.split(',') {
            let (role, letters) = entry.split_once('=').unwrap_or((entry, ""));
            let known = ROLES.iter().find(|(name, _)| *name == role.trim()).filter(|_| !letters.is_empty());
            let Some(&(_, cell)) = known else {
                return Err(InputError::whole(format!(
                    "{} is not ROLE=LETTERS, where ROLE is knight, empty, treasure or hole",
                    quoted(entry)
                )));
            };
            for letter in letters.chars() {
                if letter.is_control() || (is_separator(letter) && (letter, cell) != (' ', Cell::Hole)) {
                    return Err(InputError::whole(format!(
                        "{} cannot be a cell; choose another symbol",
                        quoted(&letter.to_string())
                    )));
                } else if groups.iter().any(|(taken, other)| taken.contains(letter) && *other != cell) {
                    return Err(InputError::whole(format!("`{letter}` has two roles; give it one")));
                }
            }
            groups.push((letters, cell));
        }
        Ok(Symbols::of(&groups))
    }

    fn of(groups: &[(&str, Cell)]) -> Symbols {
        let mut listed: Vec<(char, Cell)> = groups
            .iter()
            .flat_map(|&(letters, cell)| letters.chars().map(move |letter| (letter, cell)))
            .collect();
        let is_positional = listed.contains(&(' ', Cell::Hole));
        listed.retain(|&(letter, _)| letter != ' ');
        let mut ascii: [Option<Cell>; 128] = [None; 128];
        listed
            .iter()
            .filter(|(letter, _)| letter.is_ascii())
            .for_each(|&(letter, cell)| ascii[letter as usize] = Some(cell));
        Symbols { listed, ascii, is_positional }
    }

    #[inline]
    pub fn cell(&self, letter: char) -> Option<Cell> {
        match self.ascii.get(letter as usize) {
            Some(&cell) => cell,
            None => self.listed.iter().find(|(listed, _)| *listed == letter).map(|&(_, cell)| cell),
        }
    }

    pub fn has_digits(&self) -> bool {
        self.listed.iter().any(|(letter, _)| letter.is_ascii_digit())
    }

    /// Whether the line holds cells and nothing else.
    pub fn spell(&self, text: &str) -> bool {
        let mut marks = text.chars().filter(|&letter| !is_separator(letter)).peekable();
        marks.peek().is_some() && marks.all(|mark| self.cell(mark).is_some())
    }

    /// One letter for each role, as in `N knight, * empty`.
    pub fn examples(&self) -> String {
        let entry = |&(name, role): &(&str, Cell)| {
            self.listed.iter().find(|(_, cell)| *cell == role).map(|(letter, _)| format!("{letter} {name}"))
        };
        ROLES.iter().filter_map(entry).collect::<Vec<String>>().join(", ")
    }
}
