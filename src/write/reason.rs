//! Why a puzzle has no answer, in one line that a learner can follow.

use crate::board::{Clue, Colour, Puzzle, Square};
use crate::figures::joined_with_and;
use crate::solve::{Clash, Proof, Reason, Unsolved};

/// More squares than this are counted, not named.
const MOST_NAMED: usize = 6;

const CHANGES_COLOUR: &str = "a knight changes colour with every move";
const ONE_COLOUR_ONLY: &str = "it alternates colour too, so it could visit outer squares of one colour only";

/// Why a puzzle has no answer, and the squares that the sentence is about.
pub struct Explanation {
    pub sentence: String,
    pub squares: Vec<Square>,
}

impl Explanation {
    pub fn of(why: &Unsolved, puzzle: &Puzzle) -> Explanation {
        let (sentence, squares): (String, Vec<Square>) = match why {
            Unsolved::Impossible(Proof::Reason(reason)) => (explain(reason, puzzle), squares(reason, puzzle)),
            Unsolved::Impossible(Proof::Clash(clash)) => {
                (explain_clash(clash, puzzle), clash.clues().iter().map(|clue| clue.square).collect())
            }
            Unsolved::OutOfTime => ("time ran out before the search was done".to_owned(), Vec::new()),
            Unsolved::NoMethodLeft => ("no method that could decide this is left".to_owned(), Vec::new()),
        };
        Explanation { sentence, squares }
    }
}

fn explain(reason: &Reason, puzzle: &Puzzle) -> String {
    let size = puzzle.board.size();
    let start = puzzle.start;
    let name = |square: Square| puzzle.describe(square);
    let answer = if puzzle.is_route() { "route without revisits" } else { "tour" };
    let line = if size.rows == 4 { "row" } else { "column" };
    let outer_lines = format!("the outer {line}s hold half the squares and lead only to inner ones");
    match reason {
        Reason::TooNarrow => {
            "on a board 2 wide every move goes 2 squares along it, so half of the board is out of reach"
                .to_owned()
        }
        Reason::SmallException => format!(
            "{size} is one of the few boards too cramped for such a tour from {}: \
             trying every path finds none",
            name(start)
        ),
        Reason::FourLinesClosed => {
            format!("{outer_lines}, so a closed tour would alternate outer and inner; {ONE_COLOUR_ONLY}")
        }
        Reason::FourLinesInner(square) => format!(
            "{} is on an inner {line}; {outer_lines}, so a tour that starts or ends there would \
             alternate inner and outer all the way; {ONE_COLOUR_ONLY}",
            name(*square)
        ),
        Reason::BetweenCorners(one, other) => format!(
            "the corners {} and {} have two moves each, and one of each leads to the start; the start \
             can serve only one corner, so the tour ends in the other, which closes it",
            name(*one),
            name(*other)
        ),
        Reason::Colours { light, dark, start: colour } => {
            let (own, other) = if *colour == Colour::Light { (light, dark) } else { (dark, light) };
            format!(
                "{CHANGES_COLOUR}, so a tour needs as many squares of its start's colour as of the other, \
                 or one more; here {own} have the colour of {}, and {other} the other",
                name(start)
            )
        }
        Reason::ColoursClosed { light, dark } => format!(
            "{CHANGES_COLOUR}, so a closed tour needs as many light squares as dark; \
             here there are {light} and {dark}"
        ),
        Reason::EndColour(end) => format!(
            "{CHANGES_COLOUR}, so after {} moves from {} it cannot stand on the colour of {}",
            puzzle.board.open_count() - 1,
            name(start),
            name(*end)
        ),
        Reason::EndExcluded(end) if *end == start => {
            format!("a {answer} cannot end on its start, {}", name(start))
        }
        Reason::EndExcluded(end) if end.is_move_from(start) => {
            format!("{} is one move from the start, so a tour that ends there is closed", name(*end))
        }
        Reason::EndExcluded(end) => {
            format!("{} is not one move from the start, so a tour that ends there is open", name(*end))
        }
        Reason::NoMove(square) => format!("the knight has no move to or from {}", name(*square)),
        Reason::MustBeLast(squares) if squares.len() == 1 => {
            format!(
                "{} has only one move, so it would have to be last, and such a {answer} cannot end there",
                name(squares[0])
            )
        }
        Reason::MustBeLast(squares) => {
            format!("{} have only one move each, so they would all have to be last", list(squares, puzzle))
        }
        Reason::Unreachable(squares) => {
            let lead = if puzzle.is_route() { "" } else { "the board falls apart: " };
            format!("{lead}no sequence of moves leads from {} to {}", name(start), list(squares, puzzle))
        }
        Reason::HangsOn(articulation) => format!(
            "the board hangs on {}: it is the only door to some squares, so a tour that goes through \
             cannot come back, and cannot end there either",
            name(*articulation)
        ),
        Reason::TooFewNeighbours(squares) => {
            format!(
                "{} have too few neighbours between them for each to get a move in and a move out",
                list(squares, puzzle)
            )
        }
        Reason::TooFewOfOtherColour { arrivals, departures } => format!(
            "{CHANGES_COLOUR}, so to reach {arrivals} squares of one colour without a revisit it must \
             come from as many of the other; here it can come from {departures}"
        ),
        Reason::NoStart => "each square was ruled out as the start of such a tour".to_owned(),
        Reason::Exhausted if puzzle.clues().is_some() => {
            "every possibility was tried, and no tour keeps the clues".to_owned()
        }
        Reason::Exhausted => format!("every possibility was tried, and there is no such {answer}"),
    }
}

/// The squares that the words for this outcome name.
fn squares(reason: &Reason, puzzle: &Puzzle) -> Vec<Square> {
    match reason {
        Reason::FourLinesInner(square)
        | Reason::EndColour(square)
        | Reason::EndExcluded(square)
        | Reason::NoMove(square)
        | Reason::HangsOn(square) => vec![*square],
        Reason::BetweenCorners(one, other) => vec![*one, *other],
        Reason::MustBeLast(squares) | Reason::Unreachable(squares) | Reason::TooFewNeighbours(squares) => {
            squares.clone()
        }
        Reason::SmallException | Reason::Colours { .. } => vec![puzzle.start],
        _ => Vec::new(),
    }
}

fn explain_clash(clash: &Clash, puzzle: &Puzzle) -> String {
    let base = puzzle.clues().map_or(0, |clues| clues.base);
    let place = |clue: &Clue| puzzle.describe(clue.square);
    let names: Vec<String> =
        clash.clues().iter().map(|clue| format!("{} on {}", clue.number, place(clue))).collect();
    let all = names.join(" and ");
    match clash {
        Clash::Twice([one, other]) => {
            format!("{} is given twice, on {} and on {}", one.number, place(one), place(other))
        }
        Clash::TooLarge(clue) => {
            let typed =
                puzzle.clues().and_then(|clues| clues.oversized.clone()).unwrap_or(clue.number.to_string());
            format!(
                "{typed} on {} is too large: the last number is {}",
                place(clue),
                base + puzzle.board.open_count() - 1
            )
        }
        Clash::Colours([one, other]) => {
            let (gap, colours) = if (other.number - one.number) % 2 == 0 {
                ("even", "differ in")
            } else {
                ("odd", "have one")
            };
            format!("{CHANGES_COLOUR}, but {all} are an {gap} number of moves apart and {colours} colour")
        }
        Clash::TooFar { steps, moves, .. } => {
            format!("{all} are {moves} moves apart, and their numbers allow {steps}")
        }
        Clash::Together(_) => format!("no such tour has {all}, whatever the other clues are"),
    }
}

pub fn list(squares: &[Square], puzzle: &Puzzle) -> String {
    let mut names: Vec<String> =
        squares.iter().take(MOST_NAMED).map(|&square| puzzle.describe(square)).collect();
    if squares.len() > MOST_NAMED {
        names.push(format!("{} more", squares.len() - MOST_NAMED));
    }
    joined_with_and(&names)
}
