//! A cycle cover: as many chosen edges at each vertex as a tour has there.
//!
//! Moves join light squares to dark, so this is bipartite matching with capacity two. A vertex that
//! is short of edges is served by an *alternating path*: add an edge, drop one at its far end, add
//! one there, and so on to another vertex that is short. If there is none, no cover exists, and
//! so no tour: the vertices reached want more edges than their neighbours have (Hall's theorem).

use crate::board::square::Square;
use crate::engine::effort::{Effort, OutOfTime};
use crate::engine::random::Random;
use crate::tour::shape::deduce::Choices;
use crate::tour::shape::graph::{Cursor, Edge, EdgeSet, Graph, Vertex};

const UNSEEN: Vertex = Vertex::MAX;

pub struct Cover<'a> {
    graph: &'a Graph,
    pub chosen: EdgeSet,
    /// The breadth-first search's tree; `UNSEEN` everywhere between searches.
    parent: Vec<Vertex>,
    queue: Vec<Vertex>,
}

impl<'a> Cover<'a> {
    /// Most of a cover at once. Every 4x4 block splits into four cycles, the classic diamonds and squares:
    ///
    /// ```text
    /// a b c d
    /// c d a b
    /// b a d c
    /// d c b a
    /// ```
    ///
    /// Taking those moves leaves vertices short only beside holes and edges, near to others that
    /// are short too. With `random`, a few more are passed over, for variety.
    pub fn from_blocks(
        graph: &'a Graph,
        choices: &Choices,
        mut random: Option<&mut Random>,
        effort: &Effort,
    ) -> Result<Cover<'a>, OutOfTime> {
        let (chosen, parent) = (EdgeSet::new(graph), vec![UNSEEN; graph.capacity()]);
        let mut cover = Cover { graph, chosen, parent, queue: Vec::new() };
        let is_on_diagonal =
            |square: Square| square.row % 4 == square.column % 4 || square.row % 4 + square.column % 4 == 3;
        let part = |square: Square| (square.row / 4, square.column / 4, is_on_diagonal(square));
        for (turn, &vertex) in graph.vertices.iter().filter(|&&vertex| graph.is_source(vertex)).enumerate() {
            effort.check_time_at(turn)?;
            let square = graph.square(vertex);
            for edge in graph.edges(vertex, |square| choices.free(square)) {
                let is_in_part = edge.leap().is_some_and(|leap| part(square.after(leap)) == part(square));
                let is_passed_over =
                    is_in_part && random.as_mut().is_some_and(|random| random.below(64) == 0);
                if is_in_part && !is_passed_over && cover.is_short(vertex) && cover.is_short(edge.to) {
                    cover.chosen.toggle(edge);
                }
            }
        }
        Ok(cover)
    }

    pub fn is_short(&self, vertex: Vertex) -> bool {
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

    /// The sources that compete with this one for the same neighbours.
    pub fn rivals(
        &mut self,
        choices: &Choices,
        source: Vertex,
        effort: &Effort,
    ) -> Result<Vec<Vertex>, OutOfTime> {
        self.alternating_path(choices, [source, UNSEEN], usize::MAX, effort)?;
        Ok(self.queue.iter().copied().filter(|&seen| self.graph.is_source(seen)).collect())
    }

    /// The slots, at a square, of the edges by which an alternating path may leave `vertex`:
    /// it adds edges out of sources and drops edges into them.
    pub fn onward_slots<'b>(&'b self, choices: &'b Choices, vertex: Vertex) -> impl Fn(Vertex) -> u16 + 'b {
        let invert: u16 = if self.graph.is_source(vertex) { u16::MAX } else { 0 };
        move |square| choices.free(square) & (self.chosen.slots(square) ^ invert)
    }

    /// A shortest alternating path between two vertices, looking at no more than about `reach` vertices.
    pub fn alternating_path(
        &mut self,
        choices: &Choices,
        [from, goal]: [Vertex; 2],
        reach: usize,
        effort: &Effort,
    ) -> Result<Option<Vec<Edge>>, OutOfTime> {
        let (mut parent, mut queue) = (std::mem::take(&mut self.parent), std::mem::take(&mut self.queue));
        queue.clear();
        queue.push(from);
        parent[from as usize] = from;
        let mut is_found = false;
        let mut head = 0;
        while !is_found && head < queue.len().min(reach) {
            effort.check_time_at(head)?;
            let vertex = queue[head];
            head += 1;
            for edge in self.graph.edges_within(&self.chosen, vertex, self.onward_slots(choices, vertex)) {
                if parent[edge.to as usize] == UNSEEN {
                    parent[edge.to as usize] = vertex;
                    queue.push(edge.to);
                    is_found |= edge.to == goal;
                }
            }
        }
        let path = is_found.then(|| {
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
