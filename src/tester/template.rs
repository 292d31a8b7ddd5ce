//! The form in which a solver wants a case, such as `{n}\n{r1} {c1}`.

use std::fmt;

use crate::board::notation::{file_name, Name};
use crate::board::size::Size;
use crate::board::square::Square;
use crate::check::naming::Coordinates;
use crate::tester::untestable::Untestable;
use crate::text::error::{quoted, InputError};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Rows,
    Columns,
    Row,
    Column,
    RowFromOne,
    ColumnFromOne,
    Rank,
    File,
    Square,
    TargetRow,
    TargetColumn,
    TargetRowFromOne,
    TargetColumnFromOne,
    TargetSquare,
}

const FIELDS: [(&str, Field); 14] = [
    ("{m}", Field::Rows),
    ("{n}", Field::Columns),
    ("{r}", Field::Row),
    ("{c}", Field::Column),
    ("{r1}", Field::RowFromOne),
    ("{c1}", Field::ColumnFromOne),
    ("{rank}", Field::Rank),
    ("{file}", Field::File),
    ("{square}", Field::Square),
    ("{to_r}", Field::TargetRow),
    ("{to_c}", Field::TargetColumn),
    ("{to_r1}", Field::TargetRowFromOne),
    ("{to_c1}", Field::TargetColumnFromOne),
    ("{to_square}", Field::TargetSquare),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Letter(char),
    Field(Field),
}

/// What a solver is asked: a tour from the start, or the shortest path to a target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Query {
    pub size: Size,
    pub start: Square,
    pub target: Option<Square>,
}

#[derive(Clone)]
pub struct Template(Vec<Piece>);

/// The first field that a text holds, such as `{n}`.
pub fn field_in(text: &str) -> Option<&'static str> {
    FIELDS.iter().map(|&(name, _)| name).find(|name| text.contains(name))
}

impl Template {
    /// Other braces stand for themselves, as JSON's do, unless they hold a word.
    pub fn parse(mut text: &str) -> Result<Template, InputError> {
        let mut pieces: Vec<Piece> = Vec::new();
        while let Some(letter) = text.chars().next() {
            let braced = text.strip_prefix('{').and_then(|rest| Some(rest.split_once('}')?.0));
            let (piece, length) = match (FIELDS.iter().find(|(name, _)| text.starts_with(name)), braced) {
                (Some(&(name, field)), _) => (Piece::Field(field), name.len()),
                (None, Some(word))
                    if word.chars().all(|letter| letter.is_alphanumeric() || letter == '_') =>
                {
                    let known = FIELDS.map(|(name, _)| name).join(" ");
                    return Err(InputError::whole(format!(
                        "there is no field {}; use {known}",
                        quoted(&format!("{{{word}}}"))
                    )));
                }
                _ if text.starts_with("\\n") => (Piece::Letter('\n'), 2),
                _ => (Piece::Letter(letter), letter.len_utf8()),
            };
            pieces.push(piece);
            text = &text[length..];
        }
        Ok(Template(pieces))
    }

    fn fill(&self, Query { size, start, target }: Query) -> String {
        let target = target.unwrap_or(start);
        let text = |piece: &Piece| match *piece {
            Piece::Letter(letter) => letter.to_string(),
            Piece::Field(Field::Rows) => size.rows.to_string(),
            Piece::Field(Field::Columns) => size.columns.to_string(),
            Piece::Field(Field::Row) => start.row.to_string(),
            Piece::Field(Field::Column) => start.column.to_string(),
            Piece::Field(Field::RowFromOne) => (start.row + 1).to_string(),
            Piece::Field(Field::ColumnFromOne) => (start.column + 1).to_string(),
            Piece::Field(Field::Rank) => (size.rows - start.row).to_string(),
            Piece::Field(Field::Square) => Name::of(start, size).to_string(),
            Piece::Field(Field::File) => file_name(start.column),
            Piece::Field(Field::TargetRow) => target.row.to_string(),
            Piece::Field(Field::TargetColumn) => target.column.to_string(),
            Piece::Field(Field::TargetRowFromOne) => (target.row + 1).to_string(),
            Piece::Field(Field::TargetColumnFromOne) => (target.column + 1).to_string(),
            Piece::Field(Field::TargetSquare) => Name::of(target, size).to_string(),
        };
        self.0.iter().map(text).collect()
    }
}

/// As it is typed after `--input`.
impl fmt::Display for Template {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| match *piece {
            Piece::Letter('\n') => out.write_str("\\n"),
            Piece::Letter(letter) => write!(out, "{letter}"),
            Piece::Field(field) => FIELDS
                .iter()
                .filter(|(_, named)| *named == field)
                .try_for_each(|(name, _)| out.write_str(name)),
        })
    }
}

/// How a rectangle and its start reach the solver. With neither template, it is `m n r c` on stdin.
#[derive(Clone, Default)]
pub struct Form {
    pub input: Option<Template>,
    pub arguments: Option<Template>,
}

impl Query {
    /// As `knight` itself reads it. Two squares do not say their board.
    pub fn standard_text(self) -> String {
        let Query { size, start, target } = self;
        match target {
            Some(target) => format!("{} {}\n", Name::of(start, size), Name::of(target, size)),
            None => format!("{} {} {} {}\n", size.rows, size.columns, start.row, start.column),
        }
    }
}

impl Form {
    pub fn is_standard(&self) -> bool {
        self.input.is_none() && self.arguments.is_none()
    }

    fn names(&self, fields: &[Field]) -> bool {
        let mut pieces = self.input.iter().chain(&self.arguments).flat_map(|template| &template.0);
        self.is_standard()
            || pieces.any(|piece| matches!(piece, Piece::Field(field) if fields.contains(field)))
    }

    pub fn names_start(&self) -> Result<bool, Untestable> {
        let names_row = self.names(&[Field::Row, Field::RowFromOne, Field::Rank]);
        let names_start = names_row || self.names(&[Field::Square]);
        let names_target_row = self.names(&[Field::TargetRow, Field::TargetRowFromOne]);
        if names_row != self.names(&[Field::Column, Field::ColumnFromOne, Field::File]) {
            Err(Untestable::HalfOf("start"))
        } else if names_target_row != self.names(&[Field::TargetColumn, Field::TargetColumnFromOne]) {
            Err(Untestable::HalfOf("target"))
        } else if self.names_target() && !names_start {
            Err(Untestable::TargetWithoutStart)
        } else {
            Ok(names_start)
        }
    }

    /// Such a form asks for shortest paths.
    pub fn names_target(&self) -> bool {
        !self.is_standard() && self.names(&[Field::TargetRow, Field::TargetRowFromOne, Field::TargetSquare])
    }

    /// How the template writes its squares as pairs. `None` if it writes them in chess notation.
    pub fn coordinates(&self) -> Option<Coordinates> {
        let from_one = self.names(&[Field::TargetRowFromOne]).then_some(Coordinates::FROM_ONE);
        from_one.or(self.names(&[Field::TargetRow]).then_some(Coordinates::FROM_ZERO))
    }

    pub fn sides_named(&self) -> usize {
        usize::from(self.names(&[Field::Rows])) + usize::from(self.names(&[Field::Columns]))
    }

    /// With one side named, only square boards can be told.
    pub fn can_tell(&self, size: Size) -> bool {
        self.sides_named() != 1 || size.rows == size.columns
    }

    pub fn stdin(&self, query: Query) -> String {
        match (&self.input, &self.arguments) {
            (Some(template), _) => template.fill(query) + "\n",
            (None, Some(_)) => String::new(),
            (None, None) => query.standard_text(),
        }
    }

    pub fn arguments(&self, query: Query) -> Vec<String> {
        let text = self.arguments.as_ref().map(|template| template.fill(query)).unwrap_or_default();
        text.split_whitespace().map(str::to_owned).collect()
    }
}
