//! What the reader of tables is told about the cells that it may meet.

/// What a cell may be.
pub trait Alphabet {
    type Cell: Copy;

    fn cell(&self, token: &str) -> Option<Self::Cell>;

    /// Whether the cell can stand for a square with nothing on it.
    fn is_blank(&self, cell: Self::Cell) -> bool;

    /// Whether these cells have a symbol for their blanks. If not, the empty cells are the blanks.
    fn writes_blanks(&self, mut cells: impl Iterator<Item = Self::Cell>) -> bool {
        cells.any(|cell| self.is_blank(cell))
    }

    fn style(&self) -> Style;

    /// One symbol for each kind of cell.
    fn usual_symbols(&self) -> Vec<String>;

    /// What to write in place of something that is no cell.
    fn advice(&self) -> String;

    /// How that advice goes on for a user of the command.
    const ADVICE_FOR_COMMAND: &'static str = "";
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// A cell is one character, so cells may stand side by side.
    Letters,
    /// The same, but a cell's column is its position on the line, and any cell may be left out.
    Positions,
    /// Cells are numbers, of which no two neighbours differ by one. So numbers that count are labels.
    Numbers,
}
