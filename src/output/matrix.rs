//! The visit numbers, row by row, streamed.

use std::io;
use std::ops::Range;

use crate::answer::Path;
use crate::board::square::Square;
use crate::output::progression::{self, Lane};
use crate::output::sink::Sink;
use crate::output::Sheet;
use crate::tour::rectangle::tiling::Stretch;

/// Up to this width, periods run down the board and hold whole rows; beyond it, along each row.
const NARROW: usize = 160;
/// Setting out a period costs as much as writing two, so a short stretch is written plainly.
const FEWEST_PERIODS: u32 = 3;

pub struct Punctuation {
    pub opening: &'static str,
    pub between_numbers: &'static str,
    pub between_rows: &'static str,
    pub closing: &'static str,
}

pub const PLAIN: Punctuation =
    Punctuation { opening: "", between_numbers: " ", between_rows: "\n", closing: "\n" };

struct Writer<'a> {
    sheet: &'a Sheet<'a>,
    punctuation: &'a Punctuation,
    sink: &'a mut Sink,
    lanes: Vec<Lane>,
}

pub fn write(sheet: &Sheet, punctuation: &Punctuation, sink: &mut Sink) -> io::Result<()> {
    let (rows, columns) = (&sheet.window.rows, &sheet.window.columns);
    let (down, along): ([Stretch; 2], [Stretch; 2]) = match &sheet.answer.path {
        Path::Tiled(tiling) if columns.len() <= NARROW => (tiling.row_stretches(), Default::default()),
        Path::Tiled(tiling) => (Default::default(), tiling.column_stretches()),
        _ => Default::default(),
    };
    let along = along.map(|stretch| whole_periods(&stretch, columns));
    sink.text(punctuation.opening);
    let mut writer = Writer { sheet, punctuation, sink, lanes: Vec::new() };
    let mut next = rows.start;
    for stretch in down.iter().filter_map(|stretch| whole_periods(stretch, rows)) {
        (next..stretch.range.start).try_for_each(|row| writer.row(row, &along))?;
        writer.periods_of_rows(&stretch)?;
        next = stretch.range.end;
    }
    (next..rows.end).try_for_each(|row| writer.row(row, &along))
}

/// The part of a stretch that is shown and fills whole periods. The last row or column is left
/// out, since other punctuation follows it.
fn whole_periods(stretch: &Stretch, shown: &Range<u32>) -> Option<Stretch> {
    let (start, end) = (stretch.range.start.max(shown.start), stretch.range.end.min(shown.end - 1));
    let periods = end.checked_sub(start)?.checked_div(stretch.period)?;
    (periods >= FEWEST_PERIODS)
        .then(|| Stretch { range: start..start + periods * stretch.period, period: stretch.period })
}

impl Writer<'_> {
    fn row(&mut self, row: u32, stretches: &[Option<Stretch>]) -> io::Result<()> {
        let (window, punctuation) = (&self.sheet.window, self.punctuation);
        let mut next = window.columns.start;
        for Stretch { range, period } in stretches.iter().flatten() {
            self.plain(row, next..range.start);
            self.lanes.clear();
            for column in range.start..range.start + period {
                self.add_lane(
                    Square::new(row, column),
                    Square::new(row, column + period),
                    punctuation.between_numbers,
                );
            }
            let reached =
                |left: u64| share_done(self.sheet, Square::new(row, range.end - left as u32 * period));
            progression::write(&mut self.lanes, (range.len() as u32 / period).into(), self.sink, reached)?;
            next = range.end;
        }
        self.plain(row, next..window.columns.end);
        self.sink.buffer.truncate(self.sink.buffer.len() - punctuation.between_numbers.len());
        self.sink.text(if row + 1 == window.rows.end {
            punctuation.closing
        } else {
            punctuation.between_rows
        });
        self.sink.spill(|| share_done(self.sheet, Square::new(row + 1, window.columns.start)))
    }

    fn periods_of_rows(&mut self, Stretch { range, period }: &Stretch) -> io::Result<()> {
        let (columns, punctuation) = (&self.sheet.window.columns, self.punctuation);
        self.lanes.clear();
        for row in range.start..range.start + period {
            for column in columns.clone() {
                let separator = if column + 1 == columns.end {
                    punctuation.between_rows
                } else {
                    punctuation.between_numbers
                };
                self.add_lane(Square::new(row, column), Square::new(row + period, column), separator);
            }
        }
        let reached =
            |left: u64| share_done(self.sheet, Square::new(range.end - left as u32 * period, columns.start));
        progression::write(&mut self.lanes, (range.len() as u32 / period).into(), self.sink, reached)
    }

    fn add_lane(&mut self, first: Square, second: Square, separator: &'static str) {
        let [first, second] =
            [first, second].map(|square| self.sheet.number(square).expect("a tiling has no holes"));
        self.lanes.push(Lane::new(first, second, separator));
    }

    fn plain(&mut self, row: u32, columns: Range<u32>) {
        for column in columns {
            match self.sheet.number(Square::new(row, column)) {
                Some(number) => self.sink.number(number),
                None => self.sink.text("-1"),
            }
            self.sink.text(self.punctuation.between_numbers);
        }
    }
}

pub fn share_done(sheet: &Sheet, next: Square) -> f64 {
    let (window, size) = (&sheet.window, sheet.window.size());
    (f64::from(next.row - window.rows.start)
        + f64::from(next.column - window.columns.start) / f64::from(size.columns))
        / f64::from(size.rows)
}
