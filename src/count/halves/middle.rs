//! The two lines where the halves meet, and what each side of them has to do.

use std::ops::Add;

use crate::board::grid::Board;
use crate::board::square::{Colour, Square};
use crate::tour::frontier::plan::{end_rights, Goal, Plan, Slot, Slots};

pub const MAX_SIDE: u32 = 8;

/// Two lines and the hub. A state on its way through a sweep has no more slots than this either.
pub const MAX_VERTICES: usize = 2 * MAX_SIDE as usize + 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Vertex {
    Square(Square),
    Hub,
}

/// An edge between two vertices of the middle. No sweep makes these, so each side takes half of them.
#[derive(Clone, Copy)]
pub struct Link {
    pub ends: [Slot; 2],
    /// It joins the hub to a square on which the path must start or end.
    pub is_obliged: bool,
}

/// Each side numbers the vertices in its own way: the nearer line, the farther line, then the hub.
/// So mirror images have the same states.
pub struct Side {
    pub plan: Plan,
    pub vertices: Vec<Vertex>,
    /// The obliged ones come first.
    pub links: Vec<Link>,
    /// This side's number for each of the first side's vertices. The join goes by the first side's.
    pub own_number: Vec<Slot>,
    /// The other way round.
    pub common_number: Vec<Slot>,
}

/// How many moves each vertex has, by one side's numbering.
#[derive(Clone, Copy)]
pub struct Pattern {
    pub degrees: [u8; MAX_VERTICES],
    /// The degrees, read as the digits of a number in base 3.
    pub number: usize,
}

pub const POWERS_OF_3: [usize; MAX_VERTICES] = {
    let mut powers = [1; MAX_VERTICES];
    let mut exponent = 1;
    while exponent < MAX_VERTICES {
        powers[exponent] = 3 * powers[exponent - 1];
        exponent += 1;
    }
    powers
};

/// What the colours have to say of a pattern.
#[derive(Clone, Copy)]
pub struct Balance {
    /// The degrees of the light squares, less those of the dark ones.
    lead: i32,
    hub_degree: i32,
}

impl Add for Balance {
    type Output = Balance;

    fn add(self, other: Balance) -> Balance {
        Balance { lead: self.lead + other.lead, hub_degree: self.hub_degree + other.hub_degree }
    }
}

pub struct Middle {
    pub vertices: Vec<Vertex>,
    pub sides: [Side; 2],
    /// The lead among the first side's own squares, each of which has two moves.
    lead_behind: i32,
}

impl Middle {
    pub fn new(board: &Board, goal: Goal) -> Option<Middle> {
        let squares: Vec<Square> = board.open_squares().take((MAX_SIDE * MAX_SIDE + 1) as usize).collect();
        let ways = [lines(&squares, |square| square.row)?, lines(&squares, |square| square.column)?];
        let ways = ways.iter().filter(|lines| lines.len() >= 4);
        ways.filter_map(|lines| Middle::across(board, goal, lines)).min_by_key(|middle| middle.vertices.len())
    }

    fn across(board: &Board, goal: Goal, lines: &[Vec<Square>]) -> Option<Middle> {
        let rights = end_rights(board, goal).ok()?;
        let centre = lines.len() / 2;
        let vertices = |near: &[Square], far: &[Square]| -> Vec<Vertex> {
            let hub = (!matches!(goal, Goal::Cycles)).then_some(Vertex::Hub);
            near.iter().chain(far).copied().map(Vertex::Square).chain(hub).collect()
        };
        let common = vertices(&lines[centre - 1], &lines[centre]);
        let side = |behind: Vec<Vec<Square>>, near: &[Square], far: &[Square]| -> Option<Side> {
            let plan = Plan::of_lines(board, behind, goal).filter(|plan| plan.slot_count <= MAX_VERTICES)?;
            let (vertices, hub) = (vertices(near, far), (near.len() + far.len()) as Slot);
            let mut links: Vec<Link> = Vec::new();
            for (one, &square) in (0..).zip(near) {
                if rights(square).bits != 0 {
                    links.push(Link { ends: [one, hub], is_obliged: rights(square).is_obliged });
                }
                // This side takes the moves that lead forward along the line, and the other side the rest.
                let is_forward = |next: Square| {
                    next.is_move_from(square) && next.row + next.column > square.row + square.column
                };
                let targets = (near.len() as Slot..).zip(far).filter(|&(_, &next)| is_forward(next));
                links.extend(targets.map(|(other, _)| Link { ends: [one, other], is_obliged: false }));
            }
            links.sort_by_key(|link| !link.is_obliged);
            Some(Side {
                plan,
                links,
                own_number: places(&common, &vertices),
                common_number: places(&vertices, &common),
                vertices,
            })
        };
        let sides = [
            side(lines[..centre - 1].to_vec(), &lines[centre - 1], &lines[centre])?,
            side(lines[centre + 1..].iter().rev().cloned().collect(), &lines[centre], &lines[centre - 1])?,
        ];
        let lead_behind = lines[..centre - 1].iter().flatten().map(|&square| 2 * sign(square)).sum();
        Some(Middle { vertices: common, sides, lead_behind })
    }

    /// Of the first side's pattern with this number.
    pub fn balance(&self, number: usize) -> Balance {
        let degrees = self.sides[0].pattern(number).degrees.map(i32::from);
        let parts = self.vertices.iter().zip(degrees).map(|(&vertex, degree)| match vertex {
            Vertex::Square(square) => Balance { lead: sign(square) * degree, hub_degree: 0 },
            Vertex::Hub => Balance { lead: 0, hub_degree: degree },
        });
        parts.fold(Balance { lead: 0, hub_degree: 0 }, Add::add)
    }

    /// A move adds one to each colour. So only the edges to the hub can put a colour in the lead.
    pub fn colours_allow(&self, Balance { lead, hub_degree }: Balance) -> bool {
        let lead = lead + self.lead_behind;
        lead.abs() <= hub_degree && (lead + hub_degree) % 2 == 0
    }
}

impl Side {
    pub fn pattern(&self, number: usize) -> Pattern {
        let (mut degrees, mut rest) = ([0; MAX_VERTICES], number);
        for degree in &mut degrees[..self.vertices.len()] {
            *degree = (rest % 3) as u8;
            rest /= 3;
        }
        Pattern { degrees, number }
    }

    /// The pattern of this side that brings every vertex to two moves, beside the other side's.
    pub fn complement(&self, other: &Side, theirs: &Pattern) -> Pattern {
        let mut ours = Pattern { degrees: [0; MAX_VERTICES], number: 0 };
        for (&common, degree) in other.common_number.iter().zip(theirs.degrees) {
            let own = usize::from(self.own_number[usize::from(common)]);
            ours.degrees[own] = 2 - degree;
            ours.number += usize::from(2 - degree) * POWERS_OF_3[own];
        }
        ours
    }

    /// The vertices with one move, by their common numbers.
    pub fn loose_ends(&self, pattern: &Pattern) -> Slots {
        self.common_number
            .iter()
            .zip(pattern.degrees)
            .map(|(&common, degree)| Slots::from(degree == 1) << common)
            .sum()
    }
}

/// The squares in rows or in columns, from the first that has any to the last. `None` if those are too many.
fn lines(squares: &[Square], line_of: fn(&Square) -> u32) -> Option<Vec<Vec<Square>>> {
    let (first, last) = (squares.iter().map(line_of).min()?, squares.iter().map(line_of).max()?);
    let line = |number: u32| squares.iter().copied().filter(|square| line_of(square) == number).collect();
    (last - first < MAX_SIDE).then(|| (first..=last).map(line).collect())
}

/// Where each of these vertices stands in the list.
fn places(vertices: &[Vertex], list: &[Vertex]) -> Vec<Slot> {
    vertices
        .iter()
        .filter_map(|vertex| list.iter().position(|listed| listed == vertex))
        .map(|place| place as Slot)
        .collect()
}

fn sign(square: Square) -> i32 {
    match square.colour() {
        Colour::Light => 1,
        Colour::Dark => -1,
    }
}
