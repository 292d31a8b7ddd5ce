//! The sweep itself: every way to give one square its moves, applied to every state.

use crate::count::limits::Uncounted;
use crate::count::natural::Natural;
use crate::count::plan::{EndRights, Plan, Slot, Step};
use crate::count::state::{Code, State};
use crate::count::table::{Entries, Table};
use crate::engine::counters::Counters;
use crate::engine::deadline::Deadline;

/// How many states' successors are gathered before any goes into the table.
const BATCH: usize = 64;

pub fn run(plan: &Plan, deadline: &Deadline, counters: &mut Counters) -> Result<Natural, Uncounted> {
    if plan.slot_count <= u64::SLOTS {
        sweep::<u64>(plan, deadline, counters)
    } else {
        sweep::<u128>(plan, deadline, counters)
    }
}

fn sweep<S: State>(plan: &Plan, deadline: &Deadline, counters: &mut Counters) -> Result<Natural, Uncounted> {
    let mut total = Natural::from(0);
    let (mut states, mut table): (Entries<S>, Table<S>) = (Entries::first(), Table::new());
    for (depth, step) in plan.steps.iter().enumerate() {
        let share_done = depth as f64 / plan.steps.len() as f64;
        counters.add_nodes(depth, states.len() as u64);
        table.prepare(&states)?;
        let mut turn = Turn {
            step,
            wants_cycles: plan.wants_cycles,
            origin: 0,
            successors: Vec::new(),
            finished: Vec::new(),
        };
        for first in (0..states.len()).step_by(BATCH) {
            deadline.check_with_progress(Some(share_done))?;
            for origin in first..states.len().min(first + BATCH) {
                turn.origin = origin;
                turn.expand(states.get(origin).0);
            }
            table.warm(turn.successors.iter().map(|&(state, _)| state));
            turn.successors
                .drain(..)
                .try_for_each(|(state, origin)| table.add(state, states.get(origin).1))?;
            turn.finished.drain(..).for_each(|origin| total.add(states.get(origin).1));
        }
        table.copy_into(&mut states, |state| can_go_on(state, step))?;
    }
    Ok(total)
}

/// Whether each square on the frontier still has the neighbours that it needs.
fn can_go_on<S: State>(state: S, step: &Step) -> bool {
    if step.at_risk.is_empty() {
        return true;
    }
    let (full, mut ends) = (state.full_slots(), state.ends_given());
    step.at_risk.iter().filter(|risk| full >> risk.slot & 1 == 0).all(|risk| {
        let usable = risk.neighbours & !full;
        let at_least_two = u32::from(usable != 0) + u32::from(usable & usable.wrapping_sub(1) != 0);
        match u32::from(state.code(risk.slot) != Code::UNTOUCHED) + risk.beyond + at_least_two {
            0 => false,
            1 => free_end(risk.rights, ends).map(|bit| ends |= bit).is_some(),
            _ => true,
        }
    })
}

/// The first end that a square may take and that is not yet given out.
fn free_end(rights: EndRights, given: u8) -> Option<u8> {
    let free = rights.bits & !given;
    (free != 0).then(|| free & free.wrapping_neg())
}

struct Turn<'a, S> {
    step: &'a Step,
    wants_cycles: bool,
    /// The index of the state being expanded.
    origin: usize,
    successors: Vec<(S, usize)>,
    /// The origins of the tours that this turn completes.
    finished: Vec<usize>,
}

impl<S: State> Turn<'_, S> {
    fn expand(&mut self, state: S) {
        let Step { slot, rights, onward, .. } = self.step;
        let own = slot.map_or(Code::UNTOUCHED, |slot| state.code(slot));
        let state = slot.map_or(state, |slot| state.with(slot, Code::UNTOUCHED));
        let as_end = free_end(*rights, state.ends_given()).map(|bit| state.with_end(bit));
        let as_inner = (!rights.is_obliged).then_some(state);
        match (own, as_inner) {
            (Code::FULL, Some(state)) => self.successors.push((state, self.origin)),
            (Code::FULL, None) => {}
            (Code::UNTOUCHED, _) => {
                as_end.into_iter().for_each(|state| self.extend(state, Code::TAIL, onward));
                for (index, &first) in onward.iter().enumerate() {
                    if let Some((state, far_end)) = as_inner.and_then(|state| step_onto(state, first)) {
                        self.extend(state, far_end, &onward[index + 1..]);
                    }
                }
            }
            (far_end, _) => {
                as_end.into_iter().for_each(|state| self.join(state, far_end, Code::TAIL));
                as_inner.into_iter().for_each(|state| self.extend(state, far_end, onward));
            }
        }
    }

    /// The square is one end of a strand whose other end is `far_end`. Moves on to each target.
    #[inline]
    fn extend(&mut self, state: S, far_end: Code, targets: &[Slot]) {
        for &target in targets {
            if far_end == Code::paired_with(target) {
                if self.wants_cycles {
                    self.finish(state.with(target, Code::FULL));
                }
            } else if let Some((state, other_end)) = step_onto(state, target) {
                self.join(state, far_end, other_end);
            }
        }
    }

    /// Records that two loose ends now belong to one strand.
    #[inline]
    fn join(&mut self, state: S, one: Code, other: Code) {
        let tell =
            |state: S, end: Code, news: Code| end.partner().map_or(state, |slot| state.with(slot, news));
        if one == Code::TAIL && other == Code::TAIL {
            self.finish(state);
        } else {
            self.successors.push((tell(tell(state, one, other), other, one), self.origin));
        }
    }

    /// A strand has closed, or has both the tour's ends. That is a tour if nothing else is left.
    fn finish(&mut self, state: S) {
        if self.step.all_the_rest.is_some_and(|rest| state.full_slots() == rest) {
            self.finished.push(self.origin);
        }
    }
}

/// Gives a frontier square one more move, and tells where the strand through it then ends.
fn step_onto<S: State>(state: S, slot: Slot) -> Option<(S, Code)> {
    match state.code(slot) {
        Code::FULL => None,
        Code::UNTOUCHED => Some((state, Code::paired_with(slot))),
        far_end => Some((state.with(slot, Code::FULL), far_end)),
    }
}
