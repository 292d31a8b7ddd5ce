//! What is wrong with a step, and what to do about it, in sentences for a student.

use crate::board::notation::describe;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::output::reason::{list, Explanation};
use crate::puzzle::Puzzle;
use crate::survey::cause::{Cause, Flaw};
use crate::survey::review::{Remedy, Review};
use crate::survey::{Mistake, Setup, Strategy};

const OTHER_COLOUR: &str = "colours alternate, and the last step falls on the other colour";

pub fn search_name(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Backtracking => "Backtracking",
        Strategy::Warnsdorff => "Warnsdorff's rule with steps back",
        Strategy::Greedy => "Warnsdorff's rule with no step back",
    }
}

/// `10, from e2 (6,4) to g1 (7,6)`.
pub fn wrong_step(mistake: &Mistake, size: Size) -> String {
    match mistake.path[..] {
        [.., from, to] => {
            format!("{}, from {} to {}", mistake.path.len() - 1, describe(from, size), describe(to, size))
        }
        _ => "0, the start itself".to_owned(),
    }
}

pub fn why(cause: &Cause, puzzle: &Puzzle) -> Explanation {
    let size = puzzle.board.size();
    match cause {
        Cause::Start(reason) => {
            let Explanation { sentence, squares } = Explanation::of(&reason.clone().into(), puzzle);
            Explanation { sentence: format!("no tour begins here, because {sentence}"), squares }
        }
        Cause::Flaw { forced, flaw } if forced.is_empty() => of_flaw(flaw, size),
        Cause::Flaw { forced, flaw } => {
            let Explanation { sentence, squares } = of_flaw(flaw, size);
            let moves: Vec<String> = forced.iter().map(|&square| describe(square, size)).collect();
            let moves: String = moves.join(", then ");
            let lead = format!("to strand no square the knight must go on to {moves}; after that");
            Explanation { sentence: format!("{lead} {sentence}"), squares }
        }
        Cause::Hidden => Explanation {
            sentence: "no path through all the free squares is left, though no single square is to blame"
                .to_owned(),
            squares: Vec::new(),
        },
    }
}

fn of_flaw(flaw: &Flaw, size: Size) -> Explanation {
    let name = |square: Square| describe(square, size);
    let (sentence, squares): (String, Vec<Square>) = match flaw {
        Flaw::CutOff(squares) => (
            format!(
                "{} {} cut off from the other free squares: if the knight goes there now it cannot get out, and if \
                 not it can never get there",
                list(squares, size),
                if squares.len() == 1 { "is" } else { "are" }
            ),
            squares.clone(),
        ),
        Flaw::MustBeLast(squares) => (
            format!(
                "{} have one free neighbour each, which is a way in but no way out; so each must be last, and only \
                 one can be",
                list(squares, size)
            ),
            squares.clone(),
        ),
        Flaw::LastOnWrongColour(square) => (
            format!(
                "{} has one free neighbour, which is a way in but no way out; so it must be last, but {OTHER_COLOUR}",
                name(*square)
            ),
            vec![*square],
        ),
        Flaw::MustBeNext { squares, last } => {
            let why_not_last = match last {
                Some(last) => format!("{} has a way in but no way out, and must be last itself", name(*last)),
                None => OTHER_COLOUR.to_owned(),
            };
            let sentence = format!(
                "{} have one free neighbour each, so each must be next or last; only one can be next, and none can \
                 be last: {why_not_last}",
                list(squares, size)
            );
            (sentence, squares.iter().chain(last).copied().collect())
        }
    };
    Explanation { sentence, squares }
}

pub fn advice(review: &Review, setup: Setup, size: Size) -> String {
    const RULE: &str = "try the free squares with the fewest onward moves first (Warnsdorff's rule)";
    const PRUNE: &str = "step back as soon as a free square is cut off, or two of them must both be last";
    const FROM_HERE: &str = "from this start it then never goes wrong";
    match (review.remedy, setup.strategy) {
        (Remedy::NotNeeded, _) => "nothing, from this start; other starts may differ".to_owned(),
        (Remedy::OtherStart(start), _) => format!(
            "no order of the moves can help; start on a square that has a tour, such as {}",
            describe(start, size)
        ),
        (Remedy::OtherBoard, _) => "no square of this board begins a tour; take another board".to_owned(),
        (Remedy::Warnsdorff(order), Strategy::Backtracking) if order == setup.order => format!("{RULE}; {FROM_HERE}"),
        (Remedy::Warnsdorff(order), Strategy::Backtracking) => {
            format!("{RULE}, and break ties in the order '{order}'; {FROM_HERE}")
        }
        (Remedy::Warnsdorff(order), _) => format!(
            "break ties in the order '{order}'; {FROM_HERE}. No order suits every case, so let the program start \
             again with another when it meets a dead end"
        ),
        (Remedy::NotFound, _) if review.course.mistake.as_ref().is_some_and(Mistake::is_of_start) => {
            "no order of the moves can help; take another start".to_owned()
        }
        (Remedy::NotFound, Strategy::Greedy) => {
            "the rule is only a good guess; break ties towards the square farthest from the centre, and start again \
             with other ties at a dead end"
                .to_owned()
        }
        (Remedy::NotFound, _) => format!("{PRUNE}; and if that takes long, start again with another order"),
    }
}
