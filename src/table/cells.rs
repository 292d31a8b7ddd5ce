//! A table that has been read.

/// A rectangle of cells. An empty cell is `None`.
pub struct Table<'a, Cell> {
    pub columns: usize,
    /// The cells in reading order, and how each is written.
    pub cells: Vec<Option<Cell>>,
    pub(super) tokens: Vec<Vec<&'a str>>,
    /// The titles and legends. They are no rows, but only the caller can tell whether they matter.
    pub captions: Vec<&'a str>,
    /// Whether there are empty cells, and all could be a spreadsheet's unused rows and columns.
    pub may_be_padded: bool,
}

impl<'a, Cell> Table<'a, Cell> {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// How the cell at this index is written.
    pub fn token(&self, index: usize) -> &'a str {
        let width = self.tokens[0].len();
        self.tokens[index / width][index % width]
    }
}
