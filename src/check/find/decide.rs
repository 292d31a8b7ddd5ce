//! One verdict from all the candidates, or none if they disagree.
//!
//! | The output holds | Verdict |
//! |---|---|
//! | right answers, and before the last of them only unfinished ones | accepted |
//! | a wrong answer that is surely a whole one, or "no tour" after a right one | wrong answer |
//! | "no tour", and no whole answer | whatever is true of the board |
//! | anything else | unreadable |

use std::ops::RangeInclusive;

use crate::check::claim::Claim;
use crate::check::find::candidate::{Candidate, Content, Doubt, Found, Measure};
use crate::check::find::denial::{self, Denial, NoTour};
use crate::check::find::scan::{tokens, Token};
use crate::check::find::{Nearest, Printed, Wanted};
use crate::check::naming::PairReadings;
use crate::check::reference::RouteLength;
use crate::check::task::Task;
use crate::check::verdict::{OutputPlace, Verdict};
use crate::output::scene::counted;
use crate::request::{Rules, Start};

pub const HOW_TO_CHECK_A_ROUTE: &str =
    "to check a route, give its squares as INPUT: knight check --lenient INPUT OUTPUT";

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub task: Task<'a>,
    pub no_tour: &'a NoTour,
    pub readings: &'a PairReadings,
    pub route_length: RouteLength,
    pub asked: Asked,
    /// Whether it is proven that the puzzle has no answer. It is asked only if any words may say so.
    pub is_unsolvable: &'a dyn Fn() -> bool,
}

/// What the program was asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    Puzzle,
    /// The shortest path between two squares, of which the number of moves alone will do.
    ShortestPath,
    /// There is no INPUT. It is taken to be a tour, but may have been a route.
    Unknown,
}

/// A candidate that is meant as an answer, and is not right.
struct Flawed {
    candidate: Candidate,
    measure: Measure,
}

#[derive(Default)]
struct Candidates {
    /// The first right one. Of routes, also the first of another length.
    right: Vec<(Candidate, Claim)>,
    right_spans: Vec<RangeInclusive<u32>>,
    flawed: Vec<Flawed>,
    nearest: Nearest,
}

impl Printed {
    /// What the output claims. `None` if it holds nothing that is like an answer.
    pub fn answer(&self, question: Question) -> Result<Option<Found>, Verdict> {
        let candidates = self.sort_candidates(question);
        let denial = denial::last(&self.text, question.no_tour, question.task.rules.ending.kind);
        let length = (question.asked == Asked::ShortestPath).then(|| self.number_of_moves()).flatten();
        // In `from a1 to b3 takes 1 move`, the target alone would pass for a route that leaves out its start.
        let is_echo = |(candidate, _): &(Candidate, Claim)| candidate.measure().visits == 1;
        if let Some(moves) =
            length.filter(|_| candidates.flawed.is_empty() && candidates.right.iter().all(is_echo))
        {
            return Ok(Some(Found {
                claim: Claim::Length { moves },
                words: counted(moves, "move"),
                readings: None,
            }));
        } else if !candidates.right.is_empty() {
            return self.beside_right(candidates, denial, question).map(Some);
        }
        let task = question.task;
        let mut flawed = candidates.flawed;
        let is_all_unfinished = || flawed.iter().all(|flawed| may_be_progress(flawed, task));
        let has_words =
            denial.is_none() && question.no_tour.takes_any_words && self.text.contains(char::is_alphabetic);
        if has_words && is_all_unfinished() {
            let is_unsolvable = (question.is_unsolvable)();
            if is_unsolvable && flawed.is_empty() {
                let words = "it shows no tour, and there is none".to_owned();
                return Ok(Some(Found { claim: Claim::Impossible, words, readings: None }));
            } else if is_unsolvable {
                let words = "it shows an unfinished tour where there is no whole one; if its words say so, give them with --none";
                return Err(Verdict::not_judged(words));
            } else if flawed.is_empty() && self.has_too_few_digits(task.puzzle.board.open_count()) {
                return Err(Verdict::wrong("it shows no tour, and there is one"));
            }
        }
        if denial.is_some() {
            // A program that gives up may still print the board as its search left it.
            flawed.retain(|flawed| is_large(flawed, task) && !may_be_progress(flawed, task));
        }
        let is_sure = |flawed: &Flawed| flawed.candidate.doubt.is_none();
        let rank = |flawed: &&Flawed| {
            (
                is_sure(flawed) && flawed.candidate.fits(task.puzzle.board.size()),
                flawed.measure.moves,
                is_sure(flawed),
            )
        };
        if let Some(best) = flawed.iter().max_by_key(rank) {
            let is_elsewhere = |other: &Flawed| !overlap(&other.candidate.span, &best.candidate.span);
            let longer =
                flawed.iter().find(|other| other.measure.moves > best.measure.moves && is_elsewhere(other));
            let Flawed { candidate, measure } = longer.unwrap_or(best);
            let is_short_path = measure.is_unbroken() && 2 * measure.visits < task.puzzle.board.open_count();
            if question.asked == Asked::Unknown && is_short_path && candidate.doubt.is_none() {
                return Err(Verdict::not_judged(format!(
                    "it is a legal path of {}, too short to be meant as a tour; {HOW_TO_CHECK_A_ROUTE}",
                    counted(measure.moves, "move")
                )));
            }
            return Err(self.fault_of(candidate, question));
        }
        let answer = if task.puzzle.is_route() { "route" } else { "tour" };
        let words = format!("it rightly says that there is no {answer}");
        match (denial, candidates.nearest.0) {
            (Some(_), _) => Ok(Some(Found { claim: Claim::Impossible, words, readings: None })),
            (None, Some(table)) => Err(self.unsure(&table, table.doubt)),
            (None, _) => Ok(None),
        }
    }

    /// A tour in any notation needs a digit for nearly every square.
    fn has_too_few_digits(&self, squares: u64) -> bool {
        (self.text.bytes().filter(|digit| (b'1'..=b'9').contains(digit)).count() as u64) + 2 < squares
    }

    fn sort_candidates(&self, question: Question) -> Candidates {
        let task = question.task.unrecorded();
        let (board, squares) = (task.puzzle.board.size(), task.puzzle.board.open_count());
        let wanted = if task.puzzle.is_route() { Wanted::Route } else { Wanted::Tour { board, squares } };
        let mut all = Candidates::default();
        self.each_candidate(wanted, &mut |mut candidate| {
            let measure = candidate.measure();
            // Most candidates are plainly not right, and are spared the replay. A list may leave out its start.
            let may_be_right = match wanted {
                Wanted::Route if measure.visits == 1 => {
                    candidate.doubt.is_none() && (task.puzzle.treasures().iter().all(|&goal| goal == task.puzzle.start) || self.stands_alone(&candidate))
                }
                Wanted::Route => measure.is_unbroken(),
                _ if squares == 1 => measure.visits == 1 && self.stands_alone(&candidate),
                _ => measure.moves + 2 >= squares,
            };
            let judged = (may_be_right && candidate.doubt != Some(Doubt::Misnumbered)).then(|| candidate.judge(task, question.readings));
            if let Some(Ok(Found { claim, .. })) = judged {
                all.right_spans.push(candidate.span.clone());
                if all.right.len() < 2 && all.right.iter().all(|(_, other)| *other != claim) {
                    all.right.push((candidate, claim));
                }
            } else if candidate.doubt == Some(Doubt::Joined) {
                // It was only tried in the hope that it is right.
            } else if measure.is_walk() || candidate.sets_out(task, question.readings) {
                if matches!(&candidate.content, Content::List(list) if list.lacks_only_start(task, question.readings)) {
                    candidate.doubt = Some(Doubt::StartUnknown);
                }
                all.flawed.push(Flawed { candidate, measure });
            } else {
                all.nearest.consider(candidate);
            }
        });
        all.right_spans.sort_by_key(|span| *span.start());
        // Where some lines make a matrix of the board's shape, their other shapes are misreadings.
        let is_in_shape = |flawed: &&Flawed| matches!(&flawed.candidate.content, Content::Matrix(matrix) if matrix.size == board);
        let mut in_shape: Vec<RangeInclusive<u32>> =
            all.flawed.iter().filter(is_in_shape).map(|flawed| flawed.candidate.span.clone()).collect();
        in_shape.sort_by_key(|span| *span.start());
        all.flawed.retain(|flawed| is_in_shape(&flawed) || !overlaps_any(&in_shape, &flawed.candidate.span));
        all
    }

    fn beside_right(
        &self,
        all: Candidates,
        denial: Option<Denial>,
        question: Question,
    ) -> Result<Found, Verdict> {
        let task = question.task;
        let spans = &all.right_spans[..];
        let last_right = spans.iter().map(|span| *span.end()).max().unwrap_or(0);
        // A lone 0 may be the square that a tour from 1 has yet to reach, but not if the right tour has a 0 too.
        let is_from_zero = |candidate: &Candidate| matches!(&candidate.content, Content::Matrix(matrix) if matrix.is_full_from_zero());
        let counts_from_zero = is_from_zero(&all.right[0].0);
        let is_progress = |flawed: &Flawed| {
            may_be_progress(flawed, task) && !(counts_from_zero && is_from_zero(&flawed.candidate))
        };
        let is_rival = |flawed: &&Flawed| {
            let span = &flawed.candidate.span;
            let is_before = *span.end() < last_right;
            !overlaps_any(spans, span) && is_large(flawed, task) && !(is_before && is_progress(flawed))
        };
        // A tour of another board, or from another square, may be an example. Any list may be a route's detour.
        let from_anywhere =
            Task { rules: Rules { start: Start::Anywhere, ..task.rules }, ..task.unrecorded() };
        let is_sure = |Flawed { candidate, .. }: &&Flawed| {
            let is_for_this_tour = !task.puzzle.is_route() && candidate.fits(task.puzzle.board.size());
            candidate.doubt.is_none()
                && is_for_this_tour
                && candidate.judge(from_anywhere, question.readings).is_err()
        };
        let rivals: Vec<&Flawed> = all.flawed.iter().filter(is_rival).collect();
        if let Some(Flawed { candidate, .. }) = rivals.iter().copied().find(is_sure) {
            let preface =
                format!("one tour is right, but not the one from line {}", self.place_of(candidate).line);
            return Err(self.fault_of(candidate, question).with_preface(&preface));
        } else if let Some(Flawed { candidate, .. }) = rivals.first() {
            return Err(self.unsure(candidate, candidate.doubt));
        } else if let ([_, (other, _)], RouteLength::Shortest) = (&all.right[..], question.route_length) {
            let words = "it holds legal routes of different lengths, so it is not sure what the answer is";
            return Err(Verdict::unreadable(words).near(self.place_of(other)));
        }
        let found = all.right[0].0.judge(task, question.readings)?;
        match denial {
            Some(Denial::Phrase { offset, is_qualified }) if offset > last_right => {
                let line = self.line_at(offset);
                let words = format!("it shows {}, and then line {line} says that there is none", found.words);
                let verdict = match is_qualified {
                    true => Verdict::unreadable(
                        words + ", perhaps of another case, so it is not sure what the answer is",
                    ),
                    false => Verdict::wrong(words),
                };
                Err(verdict.near(OutputPlace { line, word: 0 }))
            }
            _ => Ok(found),
        }
    }

    fn fault_of(&self, candidate: &Candidate, question: Question) -> Verdict {
        match (candidate.judge(question.task, question.readings), candidate.doubt) {
            (Err(fault), None) => fault.near(self.place_of(candidate)),
            _ => self.unsure(candidate, candidate.doubt),
        }
    }

    /// A tour of one square or a route of one move is a single word, which an echo of the input has too. So it
    /// counts only if it has a line to itself, or ends the output after a prompt.
    fn stands_alone(&self, candidate: &Candidate) -> bool {
        let before = &self.text.as_bytes()[..*candidate.span.start() as usize];
        let after = &self.text[before.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)..];
        let (line, rest) = after.split_once('\n').unwrap_or((after, ""));
        let answer = line.rsplit([':', '?']).next().unwrap_or(line);
        let has_words = tokens(answer).any(|token| matches!(token, Token::Word(_)));
        !has_words && (answer.len() == line.len() || rest.trim_start().is_empty())
    }
}

fn overlap(one: &RangeInclusive<u32>, other: &RangeInclusive<u32>) -> bool {
    one.start() <= other.end() && other.start() <= one.end()
}

/// The spans are sorted by their starts.
fn overlaps_any(spans: &[RangeInclusive<u32>], span: &RangeInclusive<u32>) -> bool {
    let next = spans.partition_point(|other| other.start() <= span.end());
    next > 0 && overlap(&spans[next - 1], span)
}

/// A few squares beside an answer are a remark, such as the moves on offer. Half a board is another answer.
fn is_large(flawed: &Flawed, task: Task) -> bool {
    task.puzzle.is_route() || 2 * flawed.measure.visits >= task.puzzle.board.open_count()
}

fn may_be_progress(flawed: &Flawed, task: Task) -> bool {
    let is_part_of_log = flawed.candidate.doubt == Some(Doubt::OtherSquares) && !task.puzzle.is_route();
    flawed.candidate.doubt == Some(Doubt::Log) || is_part_of_log || flawed.candidate.is_unfinished(task)
}
