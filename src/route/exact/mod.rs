//! Whether a network has a path within a given cost, decided by branch and cut.
//!
//! Let links be used in fractions, and the cheapest solution is a linear program's, which bounds
//! every real path. Add the `cuts` that it breaks. If it is still fractional and still within the
//! limit, fix one fractional variable at 1 and then at 0.

use std::ops::ControlFlow;

mod cuts;
pub mod network;
mod simplex;

use crate::engine::counters::Counters;
use crate::engine::deadline::Deadline;
use crate::engine::outcome::{NoAnswer, Outcome, Reason};
use crate::route::exact::network::{Network, Node};
use crate::route::exact::simplex::{Bounds, Program, Progress, MARGIN};

/// How much more work the search may do before it gives up, and the largest network that it will try.
#[derive(Clone, Copy)]
pub struct Budget {
    work: u64,
    pub most_nodes: usize,
    pub most_links: usize,
}

impl Budget {
    /// About a second.
    pub const BRIEF: Budget = Budget { work: 1_500_000_000, most_nodes: 1300, most_links: 9000 };
    /// The tableau is dense, so these bound its memory, at about 500 MB.
    pub const UNLIMITED: Budget = Budget { work: u64::MAX, most_nodes: 2500, most_links: 16_000 };
}

/// The work between two pauses: some tens of milliseconds.
const SLICE: u64 = 50_000_000;

/// The result of solving one node of the search tree.
enum Relaxed {
    Path(Vec<Node>),
    Fractional { variable: usize, first_try: f64 },
}

struct BranchAndCut<'a> {
    network: &'a Network,
    limit: u64,
    program: Program,
    pause_at: u64,
    /// The pivots since the program last had its optimum.
    pivots: u64,
    /// The variables fixed so far.
    trail: Vec<usize>,
    /// Each branch not yet taken: its depth, the trail's length there, its variable and value.
    untried: Vec<(usize, usize, usize, f64)>,
    depth: usize,
}

/// A path from the first node to the last, through every required node, that costs at most `limit`.
/// Now and then `pause` is called, for other work; if it says so, the search is given up.
pub fn find_path(
    network: &Network,
    limit: u64,
    budget: &mut Budget,
    mut pause: impl FnMut(&mut Counters) -> ControlFlow<()>,
    deadline: &Deadline,
    counters: &mut Counters,
) -> Outcome<Vec<Node>> {
    let mut program = Program::new(network.variable_costs());
    cuts::degrees(network).for_each(|constraint| program.constrain(constraint));
    let mut search = BranchAndCut {
        network,
        limit,
        program,
        pause_at: 0,
        pivots: 0,
        trail: Vec::new(),
        untried: Vec::new(),
        depth: 0,
    };
    let outcome = loop {
        search.pause_at = budget.work.min(search.program.work + SLICE);
        match search.run(deadline, counters) {
            Err(NoAnswer::OverBudget)
                if search.program.work < budget.work && pause(counters).is_continue() => {}
            outcome => break outcome,
        }
    };
    budget.work = budget.work.saturating_sub(search.program.work);
    outcome
}

impl BranchAndCut<'_> {
    fn run(&mut self, deadline: &Deadline, counters: &mut Counters) -> Outcome<Vec<Node>> {
        loop {
            let relaxed = self.relax(deadline);
            counters.add_nodes(self.depth, u64::from(!matches!(relaxed, Err(NoAnswer::OverBudget))));
            match relaxed {
                Ok(Relaxed::Fractional { variable, first_try }) => {
                    self.depth += 1;
                    self.untried.push((self.depth, self.trail.len(), variable, 1.0 - first_try));
                    self.fix(variable, first_try);
                }
                Err(NoAnswer::Impossible(reason)) => {
                    (counters.dead_ends, self.pivots) = (counters.dead_ends + 1, 0);
                    let (depth, kept, variable, value) = self.untried.pop().ok_or(reason)?;
                    self.trail.drain(kept..).for_each(|freed| self.program.set_bounds(freed, Bounds::UNIT));
                    self.fix(variable, value);
                    self.depth = depth;
                }
                Ok(Relaxed::Path(path)) => return Ok(path),
                Err(undecided) => return Err(undecided),
            }
        }
    }

    fn fix(&mut self, variable: usize, value: f64) {
        self.program.set_bounds(variable, Bounds::exactly(value));
        self.trail.push(variable);
    }

    fn relax(&mut self, deadline: &Deadline) -> Outcome<Relaxed> {
        loop {
            self.solve(deadline)?;
            let proof = self.program.proof();
            let slack = self.limit as f64 + MARGIN - proof.bound;
            if slack < 0.0 {
                return Err(Reason::Exhausted.into());
            }
            for (variable, &price) in proof.prices.iter().enumerate() {
                if price.abs() > slack && self.program.bounds(variable) == Bounds::UNIT {
                    self.fix(variable, if price > 0.0 { 0.0 } else { 1.0 });
                }
            }
            if let Some(path) = self.network.path(self.program.values(), self.limit) {
                return Ok(Relaxed::Path(path));
            }
            let cuts = cuts::violated(self.network, self.program.values());
            if cuts.is_empty() {
                return self.branch();
            }
            if self.program.row_count() > self.network.roles.len() * 3 / 2 {
                self.program.drop_slack_constraints();
            }
            for cut in cuts {
                self.program.constrain(cut);
            }
        }
    }

    /// Pivots to the optimum, unless a refutation or a limit comes first.
    fn solve(&mut self, deadline: &Deadline) -> Outcome<()> {
        let limit = self.limit as f64 + MARGIN;
        self.program.resume();
        for turn in 0.. {
            self.pivots += 1;
            if turn % 8 == 0 {
                deadline.check()?;
                if self.program.work >= self.pause_at {
                    return Err(NoAnswer::OverBudget);
                }
                if self.program.objective() > limit + 0.1 && self.program.proof().bound > limit {
                    return Err(Reason::Exhausted.into());
                }
            }
            match self.program.step() {
                Progress::Infeasible => return Err(Reason::Exhausted.into()),
                Progress::Optimal if self.program.objective() - self.program.proof().bound < 0.1 => break,
                Progress::Optimal | Progress::Unstable => self.program.reset(),
                Progress::Pivoted if self.pivots % 50_000 == 0 => self.program.reset(),
                Progress::Pivoted => {}
            }
        }
        self.pivots = 0;
        Ok(())
    }

    /// The variable nearest to a half. Whether a node is visited matters more than one link, and
    /// a long link more than a short one.
    fn branch(&self) -> Outcome<Relaxed> {
        let (values, links) = (self.program.values(), &self.network.links);
        let score = |variable: usize| {
            let importance = links.get(variable).map_or(4.0, |link| f64::from(link.cost.max(1)).sqrt());
            values[variable].min(1.0 - values[variable]) * importance
        };
        let free = (0..values.len()).filter(|&variable| self.program.bounds(variable) == Bounds::UNIT);
        match free.max_by(|&one, &other| score(one).total_cmp(&score(other))) {
            Some(variable) => Ok(Relaxed::Fractional {
                variable,
                first_try: if variable < links.len() { 1.0 } else { 0.0 },
            }),
            // Everything is fixed, so the bounds themselves are the only candidate.
            None => {
                let fixed: Vec<f64> =
                    (0..values.len()).map(|variable| self.program.bounds(variable).low).collect();
                Ok(Relaxed::Path(self.network.path(&fixed, self.limit).ok_or(Reason::Exhausted)?))
            }
        }
    }
}
