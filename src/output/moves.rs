//! The squares in order on one line, streamed.

use std::io;

use crate::answer::Path;
use crate::board::notation::{file_letters, file_name};
use crate::board::size::Size;
use crate::board::square::Square;
use crate::output::sheet::Sheet;
use crate::output::sink::Sink;
use crate::tour::rectangle::tiling::Tiling;

/// Up to this side, each file and rank is spelt once and then copied.
const LONGEST_TABLED_SIDE: u32 = 100_000;
/// Room for the names of a block's 128 squares.
const ROOM: usize = 2048;

pub fn write(sheet: &Sheet, sink: &mut Sink) -> io::Result<()> {
    let size = sheet.size();
    let length = sheet.answer.last_step() + 1;
    if let Path::Tiled(tiling) = &sheet.answer.path {
        by_runs(tiling, size, sink)?;
    } else {
        for (step, square) in sheet.answer.squares().enumerate() {
            sink.spill(|| step as f64 / length as f64)?;
            spell(square, size, sink);
        }
    }
    sink.buffer.pop();
    sink.text("\n");
    Ok(())
}

#[inline(always)]
fn spell(square: Square, size: Size, sink: &mut Sink) {
    let (letters, count) = file_letters(square.column);
    sink.first_bytes(letters, count);
    sink.number((size.rows - square.row).into());
    sink.text(" ");
}

/// Follows the blocks, with one look-up for each.
fn by_runs(tiling: &Tiling, size: Size, sink: &mut Sink) -> io::Result<()> {
    let is_tabled = (16..=LONGEST_TABLED_SIDE).contains(&size.long_side());
    let table = |side: u32, label: &dyn Fn(u32) -> String| -> Vec<[u8; 8]> {
        (0..if is_tabled { side } else { 0 }).map(|line| padded(&label(line))).collect()
    };
    let (files, ranks) =
        (table(size.columns, &file_name), table(size.rows, &|row| format!("{} ", size.rows - row)));
    let (mut step, mut text): (u64, [u8; ROOM + 8]) = (0, [0; ROOM + 8]);
    while step < size.area() {
        sink.spill(|| step as f64 / size.area() as f64)?;
        let run = tiling.run(step);
        step += run.len() as u64;
        if !is_tabled {
            run.for_each(|square| spell(square, size, sink));
            continue;
        }
        let length = run.fold(0, |at, square| {
            [files[square.column as usize], ranks[square.row as usize]].iter().fold(at, |at, label| {
                text[at % ROOM..][..8].copy_from_slice(label);
                at + usize::from(label[7])
            })
        });
        sink.buffer.extend_from_slice(&text[..length]);
    }
    Ok(())
}

/// Up to seven bytes, and their count.
fn padded(label: &str) -> [u8; 8] {
    let mut bytes = [label.len() as u8; 8];
    bytes[..label.len()].copy_from_slice(label.as_bytes());
    bytes
}
