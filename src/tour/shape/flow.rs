//! Completing a cover, many alternating paths at a time (after Hopcroft and Karp, and Pothen and Fan).
//!
//! One breadth-first search gives each vertex its *height*: its distance from the nearest vertex
//! with room. Then every source that is short walks downhill, depth first, round the vertices that
//! the others have used. A round costs one pass over the board, however many it serves.

use std::collections::VecDeque;

use crate::engine::effort::{Effort, OutOfTime};
use crate::tour::shape::cover::Cover;
use crate::tour::shape::deduce::Choices;
use crate::tour::shape::graph::{Edge, Graph, Vertex};

/// The height of a vertex from which no room can be reached, or that this round has used.
const CUT_OFF: u32 = u32::MAX;

/// Meets every demand, or gives the squares that cannot all be served.
pub fn complete(
    graph: &Graph,
    cover: &mut Cover,
    choices: &Choices,
    effort: &Effort,
) -> Result<Result<(), Vec<Vertex>>, OutOfTime> {
    let is_short_source = |vertex: &Vertex| graph.is_source(*vertex) && cover.is_short(*vertex);
    let mut short: Vec<Vertex> = graph.vertices.iter().copied().filter(is_short_source).collect();
    while !short.is_empty() {
        let mut heights = measure(graph, cover, choices, effort)?;
        if let Some(&starved) = short.iter().find(|&&vertex| heights[vertex as usize] == CUT_OFF) {
            return Ok(Err(cover.rivals(choices, starved, effort)?));
        }
        for &source in &short {
            descend(graph, cover, choices, &mut heights, source, effort)?;
        }
        short.retain(|&source| cover.is_short(source));
    }
    Ok(Ok(()))
}

/// Gives the source one more edge if the vertices still unused in this round allow it.
fn descend(
    graph: &Graph,
    cover: &mut Cover,
    choices: &Choices,
    heights: &mut [u32],
    source: Vertex,
    effort: &Effort,
) -> Result<(), OutOfTime> {
    let mut path: Vec<Edge> = Vec::new();
    for turn in source as usize.. {
        effort.check_time_at(turn)?;
        let here = path.last().map_or(source, |edge| edge.to);
        if !graph.is_source(here) && cover.is_short(here) {
            path.into_iter().for_each(|edge| cover.chosen.toggle(edge));
            break;
        }
        heights[here as usize] = CUT_OFF;
        let onward = graph.edges_within(&cover.chosen, here, cover.onward_slots(choices, here));
        match onward
            .min_by_key(|edge| heights[edge.to as usize])
            .filter(|edge| heights[edge.to as usize] != CUT_OFF)
        {
            Some(edge) => path.push(edge),
            None if path.pop().is_none() => break,
            None => {}
        }
    }
    Ok(())
}

/// The heights, by breadth-first search backwards from every vertex with room.
fn measure(graph: &Graph, cover: &Cover, choices: &Choices, effort: &Effort) -> Result<Vec<u32>, OutOfTime> {
    let mut heights: Vec<u32> = vec![CUT_OFF; graph.capacity()];
    let has_room = |vertex: &Vertex| !graph.is_source(*vertex) && cover.is_short(*vertex);
    let mut queue: VecDeque<Vertex> = graph.vertices.iter().copied().filter(has_room).collect();
    queue.iter().for_each(|&vertex| heights[vertex as usize] = 0);
    let mut turn = 0;
    while let Some(vertex) = queue.pop_front() {
        turn += 1;
        effort.check_time_at(turn)?;
        let onward = cover.onward_slots(choices, vertex);
        for edge in graph.edges(vertex, |square| choices.free(square) & !onward(square)) {
            if heights[edge.to as usize] == CUT_OFF {
                heights[edge.to as usize] = heights[vertex as usize] + 1;
                queue.push_back(edge.to);
            }
        }
    }
    Ok(heights)
}
