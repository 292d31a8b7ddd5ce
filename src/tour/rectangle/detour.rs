//! Growing a path over one block into a path over many.
//!
//! A corner has two moves, so a path that does not end there uses both. Take its move from `C` to
//! `P`. In the block below, `c` is a move from `C` and `p` a move from `P`, so a path over that
//! block from `c` to `p` can replace the move:
//!
//! ```text
//! . . P . . .
//! C . . . . .
//! -----------
//! . p c . . .
//! . . . . . .
//! ```
//!
//! That block has corners too, so the trick repeats. A [`Chain`] is such a run of equal blocks.
//! The equal blocks are its *units*. Only one of them is searched, and the step of any square in the whole chain
//! follows by arithmetic.
//!
//! A block's *margins* are what lies beyond its sides. The *breadth* of a chain is the length of the side that it hangs
//! on, and its *depth* is measured away from that side.

use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::counters::Counters;
use crate::tour::rectangle::four_lines::same_class;
use crate::tour::rectangle::frame::{BlockSide, Frame, Margins, Point};
use crate::tour::small::finder::Finder;

/// `c` in the picture.
const ENTRY: Square = Square::new(0, 2);

/// A path over one block, with detours over its margins.
#[derive(Clone)]
pub struct Piece {
    size: Size,
    pub path: Vec<Square>,
    /// The step at which each of the block's squares is reached, detours included.
    steps: Vec<u64>,
    /// Those above and below come first, since a square that lies beyond two sides belongs to them.
    pub detours: Vec<Detour>,
    /// If this is a unit of a chain: how many of its squares the path visits before it leaves for the next block.
    pub onward: Option<usize>,
    /// How many squares it has, with its detours.
    pub length: u64,
}

/// A chain, and where it replaces a move of a block's path.
#[derive(Clone)]
pub struct Detour {
    pub frame: Frame,
    pub splice: Splice,
    pub first_step: u64,
    pub chain: Chain,
}

/// Where a path makes the move that a detour replaces.
#[derive(Clone, Copy)]
pub struct Splice {
    /// How many squares of the path come before the move.
    pub after: usize,
    /// The path goes from `P` to `C`, so the detour is walked from its end.
    pub backwards: bool,
}

/// Blocks one below the other, each a detour of the one above: equal units, then one for what is left.
#[derive(Clone)]
pub struct Chain {
    pub layout: Division,
    pub unit: Option<Unit>,
    pub last: Piece,
    pub length: u64,
}

/// The block that a chain repeats.
#[derive(Clone)]
pub struct Unit {
    pub piece: Piece,
    /// How many squares are visited before the path leaves for the next block.
    outbound: u64,
    /// Each block is walked in the opposite direction to the one before.
    alternates: bool,
}

/// How a margin is cut into blocks.
#[derive(Clone, Copy)]
pub struct Division {
    pub unit_depth: u32,
    pub units: u32,
    last_depth: u32,
}

impl Division {
    /// `None` if blocks that have a path from `c` to `p` cannot fill the margin.
    pub fn new(breadth: u32, margin: u32) -> Option<Division> {
        // These are the least depths for which a block of this breadth has that path.
        let (unit_depth, multiple) = if breadth <= 4 { (4, 4) } else { (6, 2) };
        let units = (margin / unit_depth).checked_sub(1)?;
        (margin % multiple == 0).then_some(Division {
            unit_depth,
            units,
            last_depth: margin - units * unit_depth,
        })
    }
}

impl Splice {
    fn find(path: &[Square], frame: Frame) -> Option<Splice> {
        let (corner, partner) = (frame.corner(), frame.partner());
        let before =
            path.windows(2).position(|pair| pair == [corner, partner] || pair == [partner, corner])?;
        Some(Splice { after: before + 1, backwards: path[before] == partner })
    }
}

/// How many of a side's corners need a detour. With a breadth of 4 a detour covers only one of the two classes that
/// `four_lines` draws, so it takes two.
pub fn corners_needed(breadth: u32) -> usize {
    if breadth == 4 {
        2
    } else {
        1
    }
}

impl Piece {
    /// The path must not end in the corners that the margins need.
    pub fn new(
        size: Size,
        path: Vec<Square>,
        margins: Margins,
        finder: &mut Finder,
        counters: &mut Counters,
    ) -> Piece {
        let mut detours: Vec<Detour> = Vec::new();
        for (side, margin) in margins.occupied() {
            let frames = Frame::both(size, side);
            let hosts = frames.iter().filter_map(|&frame| Some((frame, Splice::find(&path, frame)?)));
            for (frame, splice) in hosts.take(corners_needed(frames[0].breadth())) {
                let chain = Chain::new(frame.breadth(), margin, frame.teeth(margins), finder, counters);
                detours.push(Detour { frame, splice, first_step: 0, chain });
            }
        }
        let mut steps: Vec<u64> = vec![0; size.area() as usize];
        let mut length = 0;
        for (place, &square) in path.iter().enumerate() {
            if let Some(detour) = detours.iter_mut().find(|detour| detour.splice.after == place) {
                detour.first_step = length;
                length += detour.chain.length;
            }
            steps[size.index(square)] = length;
            length += 1;
        }
        Piece { size, path, steps, detours, length, onward: None }
    }

    /// A block of a chain: its path from `c` to `p`, with detours over the margins at its left and right.
    fn link(size: Size, teeth: Margins, finder: &mut Finder, counters: &mut Counters) -> Piece {
        // With a breadth of 4 a detour keeps to one class, and so comes back on `P`'s other side.
        let exit = Square::new(0, if size.columns == 4 { 3 } else { 1 });
        let squares: Vec<Square> =
            size.squares().filter(|&square| is_on_chain(size.columns, square)).collect();
        let path = finder.path(&squares, ENTRY, |end| end == exit, u32::MAX, counters);
        Piece::new(size, path.expect("every block of a layout has this path"), teeth, finder, counters)
    }

    /// When the path reaches a point of the block or its margins.
    #[inline]
    pub fn step(&self, point: Point) -> u64 {
        if self.size.contains(point.square()) {
            self.steps[self.size.index(point.square())]
        } else {
            self.step_on_detour(point)
        }
    }

    fn step_on_detour(&self, point: Point) -> u64 {
        for detour in &self.detours {
            let seen = detour.frame.enter(point);
            if seen.row >= 0 && is_on_chain(detour.frame.breadth(), seen.square()) {
                return detour.first_step + detour.along(detour.chain.step(seen));
            }
        }
        unreachable!("the detours cover the margins")
    }
}

/// Whether a chain of this breadth covers the square. The other class has a chain of its own.
fn is_on_chain(breadth: u32, square: Square) -> bool {
    breadth != 4 || same_class(Size::new(u32::MAX, 4), square, ENTRY)
}

impl Detour {
    /// Turns a step of the chain into a step of the detour, or the other way round. They differ if it is walked
    /// backwards.
    pub fn along(&self, step: u64) -> u64 {
        if self.splice.backwards {
            self.chain.length - 1 - step
        } else {
            step
        }
    }
}

impl Chain {
    fn new(breadth: u32, margin: u32, teeth: Margins, finder: &mut Finder, counters: &mut Counters) -> Chain {
        let layout = Division::new(breadth, margin).expect("the root leaves margins that blocks can fill");
        let last = Piece::link(Size::new(layout.last_depth, breadth), teeth, finder, counters);
        let mut chain = Chain { layout, unit: None, length: last.length, last };
        if layout.units > 0 {
            let mut piece = Piece::link(Size::new(layout.unit_depth, breadth), teeth, finder, counters);
            let [below, _] = Frame::both(piece.size, BlockSide::Bottom);
            let splice = Splice::find(&piece.path, below).expect("a link ends on its top row");
            piece.onward = Some(splice.after);
            chain.length += u64::from(layout.units) * piece.length;
            let outbound = piece.step(Point::of(piece.path[splice.after]));
            chain.unit = Some(Unit { piece, outbound, alternates: splice.backwards });
        }
        chain
    }

    /// When the chain's path reaches this point. It goes out through the first part of every unit, over the last block,
    /// and back through the second parts.
    fn step(&self, point: Point) -> u64 {
        let Some(unit) = &self.unit else { return self.last.step(point) };
        let index = u64::from((point.row as u32 / self.layout.unit_depth).min(self.layout.units));
        let inside = point.down(-self.depth_of(index));
        let before = unit.outbound_before(index);
        if index == u64::from(self.layout.units) {
            return before + unit.walked(index, self.last.step(inside), &self.last);
        }
        let step = unit.walked(index, unit.piece.step(inside), &unit.piece);
        // The second part of a unit comes after all the blocks beyond it.
        let is_homebound = before + step >= unit.outbound_before(index + 1);
        before + step + if is_homebound { self.length - (index + 1) * unit.piece.length } else { 0 }
    }

    pub fn depth_of(&self, index: u64) -> i64 {
        index as i64 * i64::from(self.layout.unit_depth)
    }
}

impl Unit {
    /// How many squares the path visits before it enters the block with this index.
    pub fn outbound_before(&self, index: u64) -> u64 {
        if self.alternates {
            index / 2 * self.piece.length + index % 2 * self.outbound
        } else {
            index * self.outbound
        }
    }

    pub fn is_backwards(&self, index: u64) -> bool {
        self.alternates && index % 2 == 1
    }

    /// Turns a step of the piece into a step of the block with this index, or the other way round.
    pub fn walked(&self, index: u64, step: u64, piece: &Piece) -> u64 {
        if self.is_backwards(index) {
            piece.length - 1 - step
        } else {
            step
        }
    }
}
