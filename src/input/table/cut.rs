//! Cutting lines into rows of cells.
//!
//! Cells stand between spaces, commas, semicolons, bars or tabs. A row ends with its line, or with
//! the bracket or quote that holds it. So an array may be on one line, or have a line for each cell.

/// What a cell may be.
pub trait Alphabet {
    type Value: Copy + PartialEq;

    /// Whether only the values are wanted, without their places, the empty cells, or other text.
    const WANTS_ONLY_VALUES: bool = false;
    /// Cutting stops after so many cells.
    const MOST_CELLS: usize = usize::MAX;

    /// The length of the token with which this text begins, and its value if it is a cell.
    fn first_token(&self, before: Option<char>, text: &str) -> (usize, Option<Self::Value>);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content<V> {
    Value(V),
    /// Nothing between two dividers, or `""`, `[ ]`, `null` and their like.
    Empty,
    /// Text that is no cell: a label, or a mistake.
    Other,
}

impl<V: Copy> Content<V> {
    pub fn value(self) -> Option<V> {
        match self {
            Content::Value(value) => Some(value),
            Content::Empty | Content::Other => None,
        }
    }
}

/// What stands between cells and can show an empty one, as spaces cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Divider {
    /// Or a semicolon.
    Comma,
    Bar,
    Tab,
}

/// A large grid has millions of cells, so their contents and places are kept apart, without padding.
pub struct Row<V> {
    pub contents: Vec<Content<V>>,
    /// Where each cell begins. An empty cell between two dividers has the place of the second.
    pub offsets: Vec<u32>,
    pub start: u32,
    pub divider: Option<Divider>,
    /// Whether a divider stands between any two cells, and whether anything at all does.
    pub is_divided: bool,
    pub is_spaced: bool,
}

impl<V: Copy + PartialEq> Row<V> {
    fn new() -> Row<V> {
        Row {
            contents: Vec::new(),
            offsets: Vec::new(),
            start: 0,
            divider: None,
            is_divided: true,
            is_spaced: true,
        }
    }

    /// A row that holds only something that is no cell.
    pub fn of_other(start: u32) -> Row<V> {
        Row { contents: vec![Content::Other], offsets: vec![start], start, ..Row::new() }
    }

    pub fn len(&self) -> usize {
        self.contents.len()
    }

    pub fn is_wholly_empty(&self) -> bool {
        self.contents.iter().all(|&content| content == Content::Empty)
    }

    pub fn values(&self) -> impl Iterator<Item = V> + '_ {
        self.contents.iter().filter_map(|content| content.value())
    }

    /// Keeps the cells at the indices that pass the test.
    pub fn retain(&mut self, is_kept: impl Fn(&Row<V>, usize) -> bool) {
        let kept: Vec<usize> = (0..self.len()).filter(|&cell| is_kept(self, cell)).collect();
        self.contents = kept.iter().map(|&cell| self.contents[cell]).collect();
        self.offsets = kept.iter().map(|&cell| self.offsets[cell]).collect();
    }
}

/// What programs write for a cell that holds nothing.
const EMPTY_WORDS: [&str; 5] = ["null", "None", "nil", "nan", "NaN"];

pub fn is_empty_word(token: &str) -> bool {
    EMPTY_WORDS.contains(&token)
}

pub struct Cutter<'a, A: Alphabet> {
    alphabet: &'a A,
    row: Row<A::Value>,
    /// How many brackets are open.
    depth: usize,
    /// How many cells have been cut: in all, and at the last opening bracket, quote and semicolon.
    /// The empty ones between dividers are not among them.
    written: usize,
    at_bracket: Option<usize>,
    at_quote: Option<usize>,
    at_semicolon: usize,
    field: Field,
    /// With the empty cells too.
    pub cells_cut: usize,
}

/// What has come since the last divider.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Nothing,
    Cell,
    /// The end of a row, so that a divider here stands between rows and makes no empty cell.
    EndOfRow,
}

impl<'a, A: Alphabet> Cutter<'a, A> {
    pub fn new(alphabet: &'a A) -> Cutter<'a, A> {
        let (row, field) = (Row::new(), Field::Nothing);
        Cutter {
            alphabet,
            row,
            depth: 0,
            written: 0,
            at_bracket: None,
            at_quote: None,
            at_semicolon: 0,
            field,
            cells_cut: 0,
        }
    }

    pub fn is_inside_array(&self) -> bool {
        self.depth > 0
    }

    /// Ends any array that is open, since other text has come.
    pub fn interrupt(&mut self, take: &mut impl FnMut(Row<A::Value>)) {
        self.end_row(take);
        self.depth = 0;
        self.at_bracket = None;
    }

    /// Cuts one line, whose first byte has the offset `start`, and hands on each row that ends in it.
    pub fn cut(&mut self, line: &str, start: u32, take: &mut impl FnMut(Row<A::Value>)) {
        // Beside commas or bars, and in an array, a tab is only white space.
        let tabs_divide = line.contains('\t') && self.depth == 0 && !line.contains([',', ';', '|', '[', '{']);
        if self.row.contents.is_empty() {
            self.field = if self.depth > 0 { Field::EndOfRow } else { Field::Nothing };
        }
        self.at_quote = None;
        let mut at = 0;
        let mut end_of_last_cell = usize::MAX;
        while let Some(&byte) = line.as_bytes().get(at).filter(|_| self.cells_cut <= A::MOST_CELLS) {
            let offset = start + at as u32;
            match byte {
                b'\t' if tabs_divide => self.divide(Divider::Tab, offset),
                b' ' | b'\t' | b'\x0c' => {}
                // Semicolons end the rows of `[1 4 7; 2 5 8]`, and divide the cells of `1;4;7`.
                b';' if self.written - self.at_semicolon > 2 => self.end_row(take),
                b';' => {
                    self.divide(Divider::Comma, offset);
                    self.at_semicolon = self.written;
                }
                b',' => self.divide(Divider::Comma, offset),
                b'|' => self.divide(Divider::Bar, offset),
                b'[' | b'{' | b'(' => {
                    self.depth += 1;
                    self.at_bracket = Some(self.written);
                }
                b']' | b'}' | b')' => self.close_bracket(line, at, offset, take),
                b'"' | b'\'' => self.quote(offset, take),
                _ => {
                    self.row.is_spaced &= at != end_of_last_cell;
                    at += self.token(line, at, offset);
                    end_of_last_cell = at;
                    continue;
                }
            }
            at += 1;
        }
        if self.depth == 0 && self.field == Field::Nothing && self.row.divider.is_some() {
            self.push(Content::Empty, start + line.len() as u32);
        }
        // An inner array may go on over the next lines.
        if self.depth < 2 {
            self.end_row(take);
        }
    }

    /// Takes the token at this place in the line, and gives its length.
    #[inline]
    fn token(&mut self, line: &str, at: usize, offset: u32) -> usize {
        let (before, rest) = line.split_at(at);
        if let Some(word) =
            matches!(rest.as_bytes()[0], b'n' | b'N').then(|| empty_word(before, rest)).flatten()
        {
            self.push_written(Content::Empty, offset);
            return word.len();
        }
        match self.alphabet.first_token(before.chars().next_back(), rest) {
            (length, Some(value)) => {
                self.push_written(Content::Value(value), offset);
                length
            }
            // These only set a cell off, as in `<12>`, or end a row's label.
            (1, None) if rest.starts_with(['<', '>']) && !rest.starts_with("<-") => 1,
            (1, None) if rest.starts_with(':') && self.row.len() == 1 => 1,
            (length, None) => {
                self.push_written(Content::Other, offset);
                length
            }
        }
    }

    #[inline]
    fn push(&mut self, content: Content<A::Value>, offset: u32) {
        if self.row.contents.is_empty() {
            self.row.start = offset;
        }
        self.cells_cut += 1;
        if !A::WANTS_ONLY_VALUES {
            self.row.offsets.push(offset);
        } else if content.value().is_none() {
            return;
        }
        self.row.contents.push(content);
    }

    #[inline]
    fn push_written(&mut self, content: Content<A::Value>, offset: u32) {
        self.row.is_divided &= self.field != Field::Cell;
        self.field = Field::Cell;
        self.written += usize::from(content != Content::Other || !A::WANTS_ONLY_VALUES);
        self.push(content, offset);
    }

    fn divide(&mut self, divider: Divider, offset: u32) {
        match self.field {
            Field::EndOfRow => return,
            Field::Nothing => self.push(Content::Empty, offset),
            Field::Cell => {}
        }
        self.row.divider = Some(divider);
        self.field = Field::Nothing;
    }

    fn close_bracket(&mut self, line: &str, at: usize, offset: u32, take: &mut impl FnMut(Row<A::Value>)) {
        let Some(outer_depth) = self.depth.checked_sub(1) else { return };
        self.depth = outer_depth;
        let is_next_in_array = || line[at + 1..].trim_start().starts_with([',', ']', '}']);
        match self.at_bracket.take().map(|before| self.written - before) {
            Some(0) if line[..at].ends_with(' ') && line[..at].trim_end().ends_with('[') => {
                self.push_written(Content::Empty, offset)
            }
            // Brackets round single cells, as in `[N][*]`, end no row; but `[[N], [*]]` has two rows.
            Some(0 | 1) if outer_depth != 1 || self.row.len() > 1 || !is_next_in_array() => {}
            _ => self.end_row(take),
        }
    }

    fn quote(&mut self, offset: u32, take: &mut impl FnMut(Row<A::Value>)) {
        match self.at_quote.take().map(|before| self.written - before) {
            None => self.at_quote = Some(self.written),
            Some(0) => self.push_written(Content::Empty, offset),
            Some(1) => {}
            Some(_) => self.end_row(take),
        }
    }

    fn end_row(&mut self, take: &mut impl FnMut(Row<A::Value>)) {
        let mut row = std::mem::replace(&mut self.row, Row::new());
        self.field = Field::EndOfRow;
        self.at_semicolon = self.written;
        if !row.contents.is_empty() {
            if !A::WANTS_ONLY_VALUES {
                row.contents.shrink_to_fit();
                row.offsets.shrink_to_fit();
            }
            take(row);
        }
    }
}

fn empty_word(before: &str, rest: &str) -> Option<&'static str> {
    let is_whole =
        |word: &&str| rest.strip_prefix(*word).is_some_and(|after| !after.starts_with(char::is_alphanumeric));
    EMPTY_WORDS.into_iter().find(is_whole).filter(|_| !before.ends_with(char::is_alphanumeric))
}
