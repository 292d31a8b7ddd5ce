//! A cycle cover: as many chosen edges at each vertex as a tour has there.
//!
//! Moves join light squares to dark, so this is bipartite matching with capacity two. A vertex that
//! is short of edges is served by an *alternating path*: add an edge, drop one at its far end, add
//! one there, and so on to another vertex that is short. If there is none, no cover exists, and
//! so no tour: the vertices reached want more edges than their neighbours have (Hall's theorem).

use crate::engine::effort::{Effort, OutOfTime};
use crate::engine::random::Random;
use crate::tour::shape::deduce::Choices;
use crate::tour::shape::graph::{Cursor, Edge, EdgeSet, Graph, Vertex, HUB};

const UNSEEN: Vertex = Vertex::MAX;

pub struct Cover<'a> {
    graph: &'a Graph,
    pub chosen: EdgeSet,
    /// The breadth-first search's tree; `UNSEEN` everywhere between searches.
    parent: Vec<Vertex>,
    queue: Vec<Vertex>,
}

impl<'a> Cover<'a> {
    /// Most of a cover, in one sweep. Each square takes the earliest squares that still have room,
    /// which leaves few gaps behind. With `random`, a few are passed over, for variety.
    pub fn greedy(
        graph: &'a Graph,
        choices: &Choices,
        mut random: Option<&mut Random>,
        effort: &Effort,
    ) -> Result<Cover<'a>, OutOfTime> {
        let mut cover = Cover {
            graph,
            chosen: EdgeSet::new(graph),
            parent: vec![UNSEEN; graph.capacity()],
            queue: Vec::new(),
        };
        for (turn, &vertex) in graph.vertices[..graph.square_count()].iter().enumerate() {
            effort.check_time_at(turn)?;
            while cover.is_short(vertex) && !random.as_mut().is_some_and(|random| random.below(64) == 0) {
                let unchosen =
                    graph.edges(vertex, |square| choices.free(square) & !cover.chosen.slots(square));
                let roomy = unchosen.filter(|edge| edge.to != HUB && cover.is_short(edge.to));
                let Some(edge) = roomy.min_by_key(|edge| edge.to) else { break };
                cover.chosen.toggle(edge);
            }
        }
        Ok(cover)
    }

    fn is_short(&self, vertex: Vertex) -> bool {
        self.chosen.degree(vertex) < self.graph.demand(vertex)
    }

    /// Drops what the choices rule out and takes what they force, which may leave vertices short.
    pub fn obey(&mut self, choices: &Choices, effort: &Effort) -> Result<(), OutOfTime> {
        let graph = self.graph;
        for (turn, &vertex) in graph.vertices[..graph.square_count()].iter().enumerate() {
            effort.check_time_at(turn)?;
            let mut cursor = Cursor::at(vertex);
            while let Some(edge) = graph.next_edge(&mut cursor, |square| {
                let chosen = self.chosen.slots(square);
                (chosen & !choices.allowed.slots(square)) | (choices.forced.slots(square) & !chosen)
            }) {
                self.chosen.toggle(edge);
            }
        }
        for &vertex in &graph.vertices {
            while self.chosen.degree(vertex) > graph.demand(vertex) {
                let spare =
                    graph.edges(vertex, |square| self.chosen.slots(square) & choices.free(square)).next();
                self.chosen.toggle(spare.expect("forced edges alone never exceed the demand"));
            }
        }
        Ok(())
    }

    /// Meets every demand, or gives the squares that cannot all be served.
    pub fn complete(
        &mut self,
        choices: &Choices,
        effort: &Effort,
    ) -> Result<Result<(), Vec<Vertex>>, OutOfTime> {
        let graph = self.graph;
        for &vertex in graph.vertices.iter().filter(|&&vertex| graph.is_source(vertex)) {
            while self.is_short(vertex) {
                let is_goal = |cover: &Cover, far: Vertex| !graph.is_source(far) && cover.is_short(far);
                let Some(path) = self.alternating_path(choices, vertex, is_goal, usize::MAX, effort)? else {
                    return Ok(Err(self
                        .queue
                        .iter()
                        .copied()
                        .filter(|&seen| graph.is_source(seen))
                        .collect()));
                };
                path.into_iter().for_each(|edge| self.chosen.toggle(edge));
            }
        }
        Ok(Ok(()))
    }

    /// The slots, at a square, of the edges by which an alternating path may leave `vertex`:
    /// it adds edges out of sources and drops edges into them.
    pub fn onward_slots<'b>(&'b self, choices: &'b Choices, vertex: Vertex) -> impl Fn(Vertex) -> u16 + 'b {
        let invert: u16 = if self.graph.is_source(vertex) { u16::MAX } else { 0 };
        move |square| choices.free(square) & (self.chosen.slots(square) ^ invert)
    }

    /// A shortest alternating path to a goal, looking at no more than about `reach` vertices.
    pub fn alternating_path(
        &mut self,
        choices: &Choices,
        from: Vertex,
        is_goal: impl Fn(&Cover, Vertex) -> bool,
        reach: usize,
        effort: &Effort,
    ) -> Result<Option<Vec<Edge>>, OutOfTime> {
        let (mut parent, mut queue) = (std::mem::take(&mut self.parent), std::mem::take(&mut self.queue));
        queue.clear();
        queue.push(from);
        parent[from as usize] = from;
        let mut goal: Option<Vertex> = None;
        let mut head = 0;
        while goal.is_none() && head < queue.len().min(reach) {
            effort.check_time_at(from as usize + head)?;
            let vertex = queue[head];
            head += 1;
            for edge in self.graph.edges_within(&self.chosen, vertex, self.onward_slots(choices, vertex)) {
                if parent[edge.to as usize] == UNSEEN {
                    parent[edge.to as usize] = vertex;
                    queue.push(edge.to);
                    goal = goal.or(is_goal(self, edge.to).then_some(edge.to));
                }
            }
        }
        let path = goal.map(|goal| {
            let back = std::iter::successors(Some(goal), |&vertex| Some(parent[vertex as usize]));
            let step =
                |vertex: Vertex| self.graph.edge_between(&choices.allowed, vertex, parent[vertex as usize]);
            back.take_while(|&vertex| vertex != from).filter_map(step).collect()
        });
        queue.iter().for_each(|&vertex| parent[vertex as usize] = UNSEEN);
        (self.parent, self.queue) = (parent, queue);
        Ok(path)
    }
}
