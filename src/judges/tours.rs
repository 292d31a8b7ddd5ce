//! Tours of rectangles, as judges want them.

use std::io::{self, Write};

use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::effort::Effort;
use crate::tour::ending::Kind;
use crate::tour::rectangle::tiling::Tiling;
use crate::tour::search::finder::Finder;

/// Wherever a rectangle has a tour, one starts here.
pub const CORNER: Square = Square::new(0, 0);

/// `None` if it is proven that there is no such tour.
pub fn tour(size: Size, start: Square, kind: Kind) -> Option<Tiling> {
    Tiling::new(size, start, kind, &mut Finder::new(None), &mut Effort::new(None)).ok()
}

/// The visit numbers from 1, each right-aligned in `width` columns, with `gap` between them.
pub fn write_from_one(
    tour: &Tiling,
    size: Size,
    width: usize,
    gap: &str,
    output: &mut dyn Write,
) -> io::Result<()> {
    for square in size.squares() {
        let after = if square.column + 1 == size.columns { "\n" } else { gap };
        write!(output, "{:width$}{after}", tour.step(square) + 1)?;
    }
    Ok(())
}
