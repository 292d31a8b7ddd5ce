//! Whether a network has a path within a given cost, decided by branch and cut.
//!
//! Let links be used in fractions, and the cheapest solution is a linear program's, which bounds
//! every real path. Add the `cuts` that it breaks. If it is still fractional and still within the
//! limit, fix one fractional variable at 1 and then at 0.

mod cuts;
pub mod network;
mod simplex;

use crate::engine::counters::Counters;
use crate::engine::deadline::Deadline;
use crate::engine::outcome::{NoAnswer, Outcome, Reason};
use crate::route::exact::network::{Network, Node};
use crate::route::exact::simplex::{Bounds, Program, Progress, MARGIN};

/// The tableau is dense, so these bound its memory.
pub const MOST_NODES: usize = 1300;
pub const MOST_LINKS: usize = 9000;

/// The work left before a search counts as stalled.
#[derive(Clone, Copy)]
pub struct Budget(u64);

impl Budget {
    /// About a second.
    pub const BRIEF: Budget = Budget(1_500_000_000);
    pub const UNLIMITED: Budget = Budget(u64::MAX);
}

/// What a node of the search tree comes to.
enum Relaxed {
    Path(Vec<Node>),
    Fractional { variable: usize, first_try: f64 },
}

struct BranchAndCut<'a> {
    network: &'a Network,
    limit: u64,
    program: Program,
    budget: Budget,
    /// The variables fixed so far.
    trail: Vec<usize>,
}

/// A path from the first node to the last, through every required node, that costs at most `limit`.
pub fn find_path(
    network: &Network,
    limit: u64,
    budget: &mut Budget,
    deadline: &Deadline,
    counters: &mut Counters,
) -> Outcome<Vec<Node>> {
    let mut program = Program::new(network.variable_costs());
    cuts::degrees(network).for_each(|constraint| program.constrain(constraint));
    let mut search = BranchAndCut { network, limit, program, budget: *budget, trail: Vec::new() };
    let outcome = search.run(deadline, counters);
    budget.0 = budget.0.saturating_sub(search.program.work);
    outcome
}

impl BranchAndCut<'_> {
    fn run(&mut self, deadline: &Deadline, counters: &mut Counters) -> Outcome<Vec<Node>> {
        // Each branch not yet taken: its depth, the trail's length there, its variable and value.
        let mut untried: Vec<(usize, usize, usize, f64)> = Vec::new();
        let mut depth = 0;
        loop {
            counters.add_nodes(depth, 1);
            match self.relax(deadline) {
                Ok(Relaxed::Fractional { variable, first_try }) => {
                    depth += 1;
                    untried.push((depth, self.trail.len(), variable, 1.0 - first_try));
                    self.fix(variable, first_try);
                }
                Err(NoAnswer::Impossible(reason)) => {
                    counters.dead_ends += 1;
                    let (at, kept, variable, value) = untried.pop().ok_or(reason)?;
                    self.trail.drain(kept..).for_each(|freed| self.program.set_bounds(freed, Bounds::UNIT));
                    self.fix(variable, value);
                    depth = at;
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
            cuts.into_iter().for_each(|cut| self.program.constrain(cut));
        }
    }

    /// Pivots to the optimum, unless a refutation or a limit comes first.
    fn solve(&mut self, deadline: &Deadline) -> Outcome<()> {
        let limit = self.limit as f64 + MARGIN;
        self.program.resume();
        for pivots in 0.. {
            if pivots % 8 == 0 {
                deadline.check()?;
                if self.program.work > self.budget.0 {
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
                Progress::Pivoted if pivots % 50_000 == 49_999 => self.program.reset(),
                Progress::Pivoted => {}
            }
        }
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
