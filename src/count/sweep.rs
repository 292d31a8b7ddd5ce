//! The sweep itself: each turn, applied to every state and its count.

use crate::count::limits::{Limit, Uncounted};
use crate::count::natural::Natural;
use crate::count::table::{Entries, Table};
use crate::engine::counters::Counters;
use crate::engine::deadline::Deadline;
use crate::tour::frontier::plan::Plan;
use crate::tour::frontier::state::State;
use crate::tour::frontier::turn::{can_go_on, Turn};

/// How many states' successors are gathered before any goes into the table.
const BATCH: usize = 64;

/// Finding a state's successors in the table takes as long as adding so many digits of a count.
const DIGITS_PER_LOOK_UP: f64 = 12.0;

/// It gives up, as if memory had run out, at more than `most_states`.
pub fn run(
    plan: &Plan,
    most_states: usize,
    deadline: &Deadline,
    counters: &mut Counters,
) -> Result<Natural, Uncounted> {
    if plan.slot_count <= u64::SLOTS {
        sweep::<u64>(plan, most_states, deadline, counters)
    } else {
        sweep::<u128>(plan, most_states, deadline, counters)
    }
}

fn sweep<S: State>(
    plan: &Plan,
    most_states: usize,
    deadline: &Deadline,
    counters: &mut Counters,
) -> Result<Natural, Uncounted> {
    let mut total = Natural::new(0);
    let (mut states, mut table): (Entries<S>, Table<S>) = (Entries::first(), Table::new());
    let mut work_done = 0.0;
    for (depth, step) in plan.steps.iter().enumerate() {
        // For the progress shown, suppose that the states stay as many, and that their counts go on
        // gaining digits at the same rate.
        let (turns_left, digits) = ((plan.steps.len() - depth) as f64, states.digits() as f64);
        let mean_digits = digits + (digits - 1.0) * turns_left / (2.0 * (depth + 1) as f64);
        let share_done = work_done
            / (work_done + 1.0 + turns_left * states.len() as f64 * (DIGITS_PER_LOOK_UP + mean_digits));
        work_done += states.len() as f64 * (DIGITS_PER_LOOK_UP + digits);
        if states.len() > most_states {
            return Err(Uncounted::Over(Limit::Memory));
        }
        counters.add_nodes(depth, states.len() as u64);
        table.prepare(&states)?;
        let mut turn = Turn::new(step, plan.wants_cycles);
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
