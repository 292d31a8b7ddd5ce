//! Counting from both ends of a board of up to 8×8, and joining the halves in the middle.
//!
//! A sweep has the most states in the middle of the board, so this one never goes there.
//!
//! 1. Two lines are set aside as the `middle`. No move jumps over both, so the squares on one side
//!    reach those on the other only through it.
//! 2. Each side has a `sweep` of its own. That leaves states on the middle, each with a count.
//! 3. The states are put on `shelves` by their *pattern*: how many moves, 0, 1 or 2, each middle
//!    square has. Within a pattern they differ only in their *pairing*: which loose ends belong to
//!    one strand.
//! 4. In a tour every square has two moves, so each pattern of one `half` meets just one pattern of
//!    the other. Two `pairings` make a tour if their strands join into a single cycle.
//!
//! A path is counted as a cycle through one more vertex, the *hub*, which is joined to both its ends.
//! Patterns do not depend on each other, so threads share them out.

mod half;
mod middle;
mod pairings;
mod pile;
mod shelves;
mod sweep;

use crate::board::grid::Board;
use crate::count::halves::half::Half;
use crate::count::halves::middle::Middle;
use crate::count::halves::pairings::{Joiner, Tally};
use crate::count::halves::pile::Memory;
use crate::count::halves::shelves::{Shelves, PATTERNS_PER_SHELF};
use crate::count::limits::Uncounted;
use crate::count::natural::Natural;
use crate::count::threads::Team;
use crate::engine::counters::Counters;
use crate::tour::frontier::plan::Goal;

/// The share of the time that the sweeps take, roughly. The join takes the rest.
const SWEEP_SHARE: f64 = 0.5;

pub struct Halves {
    middle: Middle,
    /// The second half is the mirror image of the first, so it needs no sweep of its own.
    is_symmetric: bool,
}

/// What one thread needs for the join.
#[derive(Default)]
struct Desk {
    gathered: [Tally; 2],
    joiner: Joiner,
    tours: u64,
}

impl Halves {
    /// `None` if the open squares do not fit in 8×8, or lie on fewer than four lines.
    pub fn new(board: &Board, goal: Goal) -> Option<Halves> {
        let middle = Middle::new(board, goal)?;
        let [first, second] = &middle.sides;
        let is_symmetric = !board.has_holes()
            && matches!(goal, Goal::Cycles | Goal::Paths)
            && first.plan.steps.len() == second.plan.steps.len();
        Some(Halves { middle, is_symmetric })
    }

    /// How many patterns the join looks at. That work is done however few tours there are.
    pub fn patterns(&self) -> usize {
        3_usize.pow(self.middle.vertices.len() as u32)
    }

    pub fn count(&self, team: &Team, counters: &mut Counters) -> Result<Natural, Uncounted> {
        let memory = Memory::default();
        let swept = &self.middle.sides[..if self.is_symmetric { 1 } else { 2 }];
        let share = SWEEP_SHARE / swept.len() as f64;
        let mut shelves: Vec<Shelves> = Vec::new();
        let mut squares_done = 0;
        for (index, side) in swept.iter().enumerate() {
            let team = team.during(index as f64 * share..(index + 1) as f64 * share);
            let mut record = |states: usize| {
                counters.add_nodes(squares_done, states as u64);
                squares_done += 1;
            };
            let states = sweep::run(&side.plan, &team, &memory, &mut record)?;
            shelves.push(Shelves::new(states, side, self.patterns(), &team.during(1.0..1.0), &memory)?);
        }
        let [first, second] = &self.middle.sides;
        let halves = [
            Half { side: first, shelves: &shelves[0] },
            Half { side: second, shelves: &shelves[shelves.len() - 1] },
        ];
        self.join(&halves, &team.during(SWEEP_SHARE..1.0))
    }

    fn join(&self, [first, second]: &[Half; 2], team: &Team) -> Result<Natural, Uncounted> {
        let per_shelf = PATTERNS_PER_SHELF.min(self.patterns());
        let within_shelf = Vec::from_iter((0..per_shelf).map(|number| self.middle.balance(number)));
        let mut desks: Vec<Desk> = team.desks(Desk::default);
        team.share((0..self.patterns()).step_by(per_shelf), &mut desks, |desk, start| {
            let of_shelf = self.middle.balance(start);
            for (number, &balance) in (start..).zip(&within_shelf) {
                if !self.middle.colours_allow(of_shelf + balance) {
                    continue;
                }
                let own = first.side.pattern(number);
                let other = second.side.complement(first.side, &own);
                // Mirror images may swap their patterns, and then make as many tours.
                let copies = match own.number.cmp(&other.number) {
                    std::cmp::Ordering::Greater if self.is_symmetric => continue,
                    std::cmp::Ordering::Less if self.is_symmetric => 2,
                    _ => 1,
                };
                let (ends, [ours, theirs]) = (first.side.loose_ends(&own), &mut desk.gathered);
                first.gather(own, ends, ours);
                if !ours.is_empty() {
                    second.gather(other, ends, theirs);
                    // The whole chessboard has under 2^55 tours, so this sum cannot overflow.
                    desk.tours += copies * desk.joiner.cycles(ends.count_ones() as usize, ours, theirs);
                }
            }
            Ok(())
        })?;
        Ok(Natural::new(desks.iter().map(|desk| u128::from(desk.tours)).sum()))
    }
}
