//! The table of distances from one square, streamed.

use std::io;

use crate::board::distance::Distances;
use crate::board::square::Square;
use crate::output::format::Format;
use crate::output::matrix::punctuation::{Punctuation, ARRAYS, PLAIN};
use crate::output::scene::Scene;
use crate::output::sink::{Sink, FOUR_DIGITS};
use crate::output::window::Window;
use crate::output::{board, svg};
use crate::puzzle::Puzzle;

/// How many squares of a row are worked out, and then spelt, at once.
const CHUNK: usize = 512;
const ROOM: usize = 8 * CHUNK;

pub fn write(
    puzzle: &Puzzle,
    window: &Window,
    format: Format,
    has_colour: bool,
    sink: &mut Sink,
) -> io::Result<()> {
    let distances = Distances::new(&puzzle.board, puzzle.start);
    match format {
        Format::Board => board::write(&Scene::of_distances(puzzle, window, &distances), has_colour, sink),
        Format::Svg => svg::write(&Scene::of_distances(puzzle, window, &distances), sink),
        _ => matrix(
            &distances,
            window,
            if matches!(format, Format::Json | Format::Records) { &ARRAYS } else { &PLAIN },
            sink,
        ),
    }
}

fn matrix(
    distances: &Distances,
    window: &Window,
    punctuation: &Punctuation,
    sink: &mut Sink,
) -> io::Result<()> {
    sink.text(punctuation.opening);
    let (mut numbers, mut text): ([i32; CHUNK], [u8; ROOM + 8]) = ([0; CHUNK], [0; ROOM + 8]);
    let separator = punctuation.between_numbers.as_bytes()[0];
    for row in window.rows.clone() {
        for first in window.columns.clone().step_by(CHUNK).map(|column| Square::new(row, column)) {
            sink.spill(|| window.share_before(first))?;
            let numbers = &mut numbers[..CHUNK.min((window.columns.end - first.column) as usize)];
            distances.fill_row(first, numbers);
            match digits_of_each(numbers) {
                Some(digits) => {
                    for (&number, slot) in numbers.iter().zip((0..).step_by(digits + 1)) {
                        let spelt = u32::from_le_bytes(FOUR_DIGITS[number as usize]) >> (32 - 8 * digits);
                        let entry = u64::from(spelt) | u64::from(separator) << (8 * digits);
                        text[slot % ROOM..][..8].copy_from_slice(&entry.to_le_bytes());
                    }
                    sink.buffer.extend_from_slice(&text[..numbers.len() * (digits + 1)]);
                }
                None => sink.numbers(
                    numbers.iter().map(|&number| u64::try_from(number).ok()),
                    punctuation.between_numbers,
                ),
            }
        }
        punctuation.end_row(row, window, sink)?;
    }
    Ok(())
}

/// Neighbours' distances differ little, so most stretches have one length of number.
fn digits_of_each(numbers: &[i32]) -> Option<usize> {
    let (least, most) =
        numbers.iter().fold((i32::MAX, 0), |(least, most), &number| (least.min(number), most.max(number)));
    let digits = least.checked_ilog10()? + 1;
    (digits <= 4 && most < 10i32.pow(digits)).then_some(digits as usize)
}
