//! Finding a route, which is always a list of squares.
//!
//! A route's length is not known beforehand, so lists cannot be ranked by how full they are. The
//! answer is the last list that leaves from the knight's square.

use crate::check::claim::Claim;
use crate::check::lenient::reading::{Content, List};
use crate::check::lenient::{lists, Finding};
use crate::check::task::Task;
use crate::check::verdict::{OutputPlace, Verdict};
use crate::output::scene::counted;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// A list of the treasures may happen to begin a move from the start, so one that names the start wins.
    names_start: bool,
    makes_a_move: bool,
    last_line: u32,
    is_legal: bool,
    length: u64,
}

pub fn find(task: Task, text: &str, says_none: bool) -> Result<Option<Finding>, Verdict> {
    let mut best: Option<(Rank, u32, List)> = None;
    let mut has_other_route = false;
    lists::each_reading(text, &mut |reading| {
        let Content::List(list) = reading.content else { return };
        let walk = list.walk(task.unrecorded());
        let is_legal = walk.verdict.is_ok();
        // Any line of numbers can be read as pairs, so those must go some way to count.
        let least_legal = if list.is_chess { 1 } else { 3 };
        if !is_legal && (walk.length < least_legal || list.pairs.len() < 2 || says_none) {
            return;
        }
        has_other_route |= is_legal;
        let rank = Rank {
            names_start: !walk.omits_start && walk.length > 1,
            makes_a_move: walk.length > 1,
            last_line: *reading.lines.end(),
            is_legal,
            length: walk.length,
        };
        if best.as_ref().map_or(true, |(most, ..)| rank > *most) {
            best = Some((rank, *reading.lines.start(), list));
        }
    });
    let Some((_, line, list)) = best else { return Ok(None) };
    let walk = list.walk(task);
    match walk.verdict {
        Ok(_) => {
            let steps = walk.length - 1;
            let read_as = walk.coordinates.map(|pairs| format!(", read as {pairs}")).unwrap_or_default();
            Ok(Some(Finding { claim: Claim::Route { steps }, words: format!("a route of {}{read_as}", counted(steps, "step")) }))
        }
        Err(_) if has_other_route || list.has_mixed_lines => Err(Verdict::unreadable(format!(
            "the squares from line {line} are no route, and there are other lists of squares, so it is not sure what the answer is"
        ))),
        Err(fault) => Err(fault.near(OutputPlace { line, word: 0 })),
    }
}
