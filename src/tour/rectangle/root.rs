//! The root: the one block that holds the start, and whose path ends as the whole tour must.
//!
//! Small roots come first, because a search's cost rises steeply with a block's length.

use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::counters::Counters;
use crate::tour::ending::Kind;
use crate::tour::rectangle::detour::{corners_needed, Division};
use crate::tour::rectangle::existence::decide;
use crate::tour::rectangle::four_lines::path_by_classes;
use crate::tour::rectangle::frame::{Frame, Margins};
use crate::tour::small::finder::Finder;

/// A side up to this long is not cut: 11x11 is the largest square that fits a bitboard.
const WHOLE_SIDE: u32 = 11;
/// Boards of up to 5 lines have few cuts or many exceptions, so their roots may have to be longer.
const THIN_ROOT_SIDE: u32 = 16;
/// The attempts that a root gets before the next one has its turn.
const FIRST_ATTEMPTS: u32 = 8;
/// A bound that only keeps the loop finite: no board comes near it.
const DOUBLINGS: u32 = 12;

#[derive(Clone, Copy, Debug)]
pub struct Root {
    pub size: Size,
    pub margins: Margins,
}

/// The part of one side of the board that a root takes.
#[derive(Clone, Copy)]
struct Span {
    before: u32,
    length: u32,
    after: u32,
}

/// A root and its path, in its own coordinates. The board must have a tour of this kind.
pub fn find_root(
    board: Size,
    start: Square,
    kind: Kind,
    finder: &mut Finder,
    counters: &mut Counters,
) -> (Root, Vec<Square>) {
    let roots = candidates(board, start, kind);
    // An unlucky root may take very long, so each gets a few attempts, and then each gets twice as many.
    let mut rounds =
        (0..DOUBLINGS).flat_map(|doubling| roots.iter().map(move |&root| (root, FIRST_ATTEMPTS << doubling)));
    let found = rounds.find_map(|(root, attempts)| {
        Some((root, root.search(root.local(start), kind, attempts, finder, counters)?))
    });
    found.expect("every board with a tour has a root")
}

/// The blocks round the start that have a tour of this kind, and leave margins that chains can fill.
fn candidates(board: Size, start: Square, kind: Kind) -> Vec<Root> {
    let mut roots: Vec<Root> = Vec::new();
    let across = spans(board.columns, start.column, board.rows);
    for rows in spans(board.rows, start.row, board.columns) {
        roots.extend(across.iter().map(|columns| Root {
            size: Size::new(rows.length, columns.length),
            margins: Margins {
                top: rows.before,
                bottom: rows.after,
                left: columns.before,
                right: columns.after,
            },
        }));
    }
    roots.retain(|root| {
        let start = root.local(start);
        decide(root.size, start, kind).is_ok() && root.spares_corners(start, start)
    });
    roots.sort_by_key(|root| root.size.area());
    roots
}

/// The ways to cut a side so that the middle part holds `start` and blocks can fill the rest.
fn spans(side: u32, start: u32, breadth: u32) -> Vec<Span> {
    if side <= WHOLE_SIDE {
        return vec![Span { before: 0, length: side, after: 0 }];
    }
    let can_fill = |margin: u32| margin == 0 || Division::new(breadth, margin).is_some();
    let longest = if breadth <= 5 { THIN_ROOT_SIDE } else { WHOLE_SIDE };
    let mut spans: Vec<Span> = Vec::new();
    for length in 5..=longest.min(side) {
        let offsets = (start + 1).saturating_sub(length)..=start.min(side - length);
        spans.extend(offsets.map(|before| Span { before, length, after: side - length - before }));
    }
    spans.retain(|span| can_fill(span.before) && can_fill(span.after));
    spans
}

impl Root {
    /// A square of the board, in the root's own coordinates.
    fn local(self, square: Square) -> Square {
        Square::new(square.row - self.margins.top, square.column - self.margins.left)
    }

    /// Whether a path between these ends passes through the corners that the detours need.
    fn spares_corners(self, start: Square, end: Square) -> bool {
        self.margins.occupied().all(|(side, _)| {
            let frames = Frame::both(self.size, side);
            let spared = frames.iter().filter(|frame| frame.corner() != start && frame.corner() != end);
            spared.count() >= corners_needed(frames[0].breadth())
        })
    }

    fn search(
        self,
        start: Square,
        kind: Kind,
        attempts: u32,
        finder: &mut Finder,
        counters: &mut Counters,
    ) -> Option<Vec<Square>> {
        let is_whole = self.margins.occupied().next().is_none();
        let may_end = |end: Square| kind.allows(start, end) && (is_whole || self.spares_corners(start, end));
        if self.size.short_side() == 4 {
            return path_by_classes(self.size, start, may_end, attempts, finder, counters);
        }
        let squares: Vec<Square> = self.size.squares().collect();
        if kind == Kind::Closed {
            return cycle(&squares, start, attempts, finder, counters);
        }
        finder.path(&squares, start, may_end, attempts, counters).ok()
    }
}

/// A closed tour passes every square, so it may be sought from any. From a corner its last square is known, which
/// prunes best. No two corners are a move apart, so the tour still passes through all that the detours need.
fn cycle(
    squares: &[Square],
    start: Square,
    attempts: u32,
    finder: &mut Finder,
    counters: &mut Counters,
) -> Option<Vec<Square>> {
    let mut path =
        finder.path(squares, Square::new(0, 0), |end| end == Square::new(1, 2), attempts, counters).ok()?;
    let place = path.iter().position(|&square| square == start)?;
    path.rotate_left(place);
    Some(path)
}
