//! Cases written as `m n r c`, gathered from however many lines each takes.

mod doubt;
mod header;
pub mod line;

use std::io::Read;

use crate::board::grid::Board;
use crate::board::size::{Size, MAX_SIDE};
use crate::board::square::Square;
use crate::input::error::{InputError, Place};
use crate::input::lines::{Line, Lines};
use crate::input::numbers::header::Header;
use crate::input::numbers::line::{
    content, four_fields, is_constraint, looks_numeric, Content, Field, Value, NAMES,
};
use crate::input::prose::is_filler;
use crate::input::words::without_comment;
use crate::puzzle::Puzzle;

type Number = (u64, Place);

#[derive(Default)]
pub struct Cases {
    header: Option<Header>,
    /// The numbers so far of the case being read.
    fields: [Option<Number>; 4],
    /// The first line's number, if it stands alone and has no name.
    lone_first: Option<Number>,
    announced: Option<Number>,
    lines_with_values: u64,
    cases_read: u64,
    /// Whether the last line with values has blank cells, so that no other can complete its case.
    has_blank_cells: bool,
    pub named_no_start: bool,
    pub warnings: Vec<String>,
}

impl Cases {
    pub fn next_case(&mut self, lines: &mut Lines<impl Read>) -> Result<Option<Puzzle>, InputError> {
        if self.cases_read > 0 && self.header.is_none() {
            if let Some(numbers) = lines.next_plain_case() {
                return self.complete(numbers).map(Some);
            }
        }
        while let Some(line) = lines.next_line()? {
            self.read_line(&line)?;
            if let [Some(rows), Some(columns), Some(row), Some(column)] = self.fields {
                lines.note_case();
                return self.complete([rows, columns, row, column]).map(Some);
            }
        }
        match (self.fields, self.announced) {
            ([Some(rows), Some(columns), None, None], None) if self.cases_read == 0 => {
                self.named_no_start = true;
                self.complete([rows, columns, (0, rows.1), (0, rows.1)]).map(Some)
            }
            ([None, None, None, None], Some((count, place))) if count != self.cases_read => {
                Err(place.error(format!(
                    "this announces {count} cases, and {} follow; correct the count or leave it out",
                    self.cases_read
                )))
            }
            _ => self.incomplete().map_or(Ok(None), Err),
        }
    }

    fn read_line(&mut self, line: &Line) -> Result<(), InputError> {
        let picked = self.header.as_ref().and_then(|header| Some((header.pick(&line.text)?, header.order())));
        if let Some(fields) = picked.map(|(fields, _)| fields).or_else(|| four_fields(&line.text)) {
            if doubt::is_commented_out(&line.text, fields[0]) {
                return Ok(());
            }
            doubt::check_none_missing(line, fields)?;
        }
        let numbers =
            picked.map_or(0, |(fields, _)| fields.iter().filter(|field| looks_numeric(field)).count());
        if let Some((fields, order)) = picked.filter(|_| numbers >= 3) {
            return self
                .take(line, &[0, 1, 2, 3].map(|at| Value { field: Some(order[at]), text: fields[at] }));
        }
        let fields = picked.map(|(fields, _)| fields).or_else(|| four_fields(without_comment(&line.text)));
        match (content(&line.text), fields.and_then(|fields| doubt::warning(line, fields))) {
            (Content::Values(values), _) => self.take(line, &values)?,
            (_, Some(warning)) => self.warnings.push(warning),
            (Content::Header(header), _) => self.header = Some(header),
            _ => check_is_ignorable(line)?,
        }
        Ok(())
    }

    fn take(&mut self, line: &Line, values: &[Value]) -> Result<(), InputError> {
        self.lines_with_values += 1;
        if self.lines_with_values == 2
            && self.cases_read == 0
            && values.len() == 4
            && self.lone_first.is_some()
        {
            (self.announced, self.fields) = (self.lone_first, [None; 4]);
        }
        if std::mem::replace(&mut self.has_blank_cells, line.text.contains(",,") || line.text.contains(";;"))
        {
            self.incomplete().map_or(Ok(()), Err)?;
        }
        // A sentence that happens to name all four numbers is not a header, so it does not set their order.
        let header = self.header.as_ref().filter(|header| header.is_delimited() || header.width == 4);
        let (earlier, order) = (self.fields, header.map_or([0, 1, 2, 3], Header::order));
        for value in values {
            let place = line.place_of(value.text);
            let number = (value.number().map_err(|error| error.at(place))?, place);
            let is_free = |field: &Field| self.fields[*field].is_none();
            let field = value.field.or_else(|| order.into_iter().find(is_free));
            let Some(field) = field.filter(is_free) else {
                self.fields = earlier;
                return Err(self.incomplete().unwrap_or_else(|| {
                    place.error("one number too many; write each case as `m n r c` on a line of its own")
                }));
            };
            self.fields[field] = Some(number);
            if self.lines_with_values == 1 && values.len() == 1 && value.field.is_none() {
                self.lone_first = Some(number);
            }
        }
        Ok(())
    }

    /// The error for a case that has been begun, if one has.
    fn incomplete(&self) -> Option<InputError> {
        let place = self
            .fields
            .iter()
            .flatten()
            .map(|&(_, place)| place)
            .min_by_key(|place| (place.line, place.column))?;
        let missing: Vec<&str> =
            (0..4).filter(|&field| self.fields[field].is_none()).map(|field| NAMES[field][0]).collect();
        Some(place.error(format!(
            "this case lacks {}; give all four of `m n r c`, as in `8 8 0 0`",
            missing.join(", ")
        )))
    }

    fn complete(&mut self, [rows, columns, row, column]: [Number; 4]) -> Result<Puzzle, InputError> {
        self.fields = [None; 4];
        self.cases_read += 1;
        if let Some((count, _)) = self.announced.filter(|&(count, _)| self.cases_read > count) {
            return Err(rows.1.error(format!(
                "this is case {}, and the first line announces {count}; correct the count or leave it out",
                self.cases_read
            )));
        }
        let size = Size::new(side(rows, "rows")?, side(columns, "columns")?);
        let start =
            Square::new(coordinate(row, size.rows, "row")?, coordinate(column, size.columns, "column")?);
        Ok(Puzzle::tour(Board::full(size), start))
    }
}

fn check_is_ignorable(line: &Line) -> Result<(), InputError> {
    let text = without_comment(&line.text).trim();
    if text.is_empty() || is_constraint(text) || is_filler(text) {
        return Ok(());
    }
    Err(line.place_of(text).error(
        "this line is neither a case nor a sentence; write `m n r c`, and give a grid an input of its own",
    ))
}

fn side((number, place): Number, what: &str) -> Result<u32, InputError> {
    match u32::try_from(number) {
        Ok(0) => Err(place.error(format!("a board cannot have 0 {what}; give at least 1"))),
        Ok(side @ ..=MAX_SIDE) => Ok(side),
        _ => Err(place.error(format!("too many {what}; the limit for a side is {MAX_SIDE}"))),
    }
}

fn coordinate((number, place): Number, side: u32, what: &str) -> Result<u32, InputError> {
    let inside = u32::try_from(number).ok().filter(|&coordinate| coordinate < side);
    inside.ok_or_else(|| {
        place.error(format!(
            "the start is off the board; {what}s count from 0, so give a {what} from 0 to {}",
            side - 1
        ))
    })
}
