//! Blocks that could be a list of squares, in chess notation or as pairs of numbers.
//!
//! Words between two squares end a list, unless they recur, as `Step` or `from` and `to` do.

use crate::check::lenient::reading::{Printout, Reading};
use crate::check::lenient::{paragraphs, wording, Block};
use crate::input::scan::Lexeme;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    Chess,
    /// `(3, 4)`, `[3][4]`, `{row: 3, column: 4}`.
    Bracketed,
    /// `3,4`.
    WithComma,
    /// A line's numbers two by two. An odd one out, the first or the last, numbers the step.
    Bare,
    BareNumberedLast,
}

const SPELLINGS: [Spelling; 5] =
    [Spelling::Chess, Spelling::Bracketed, Spelling::WithComma, Spelling::Bare, Spelling::BareNumberedLast];

#[derive(Clone, Copy)]
struct ListEntry {
    pair: [i32; 2],
    line: u32,
    /// The number that stands before it.
    ordinal: Option<i32>,
    /// The words since the entry before, and those of its whole line.
    lead: u32,
    wording: u32,
}

#[derive(Default)]
pub struct Gatherer {
    entries: [Vec<ListEntry>; SPELLINGS.len()],
    leads: [u32; SPELLINGS.len()],
}

impl Spelling {
    /// The pair that begins at this lexeme, and how many lexemes it takes.
    fn pair_at(self, lexemes: &[Lexeme], at: usize) -> Option<([i32; 2], usize)> {
        use Lexeme::{Mark, Number, Square};
        match (self, &lexemes[at..]) {
            (Spelling::Chess, [Square(name), ..]) => Some((name.file_and_rank(), 1)),
            (
                Spelling::Bracketed,
                [Mark('['), Number(one), Mark(']'), Mark('['), Number(other), Mark(']'), ..],
            ) => Some(([*one, *other], 6)),
            (Spelling::Bracketed, [Mark('(' | '[' | '{' | '<'), rest @ ..]) => {
                let length = rest.iter().take(40).position(|lexeme| {
                    matches!(lexeme, Mark('(' | '[' | '{' | '<' | ')' | ']' | '}' | '>'))
                })?;
                // A record may also name its step.
                let mut names_step = false;
                let mut numbers = rest[..length].iter().filter_map(|lexeme| {
                    if let Lexeme::Word(word) = lexeme {
                        names_step = ["step", "move", "index", "order"].contains(word);
                    }
                    lexeme.number().filter(|_| !std::mem::take(&mut names_step))
                });
                let pair = [numbers.next()?, numbers.next()?];
                (numbers.next().is_none() && matches!(rest[length], Mark(')' | ']' | '}' | '>')))
                    .then_some((pair, length + 2))
            }
            (Spelling::WithComma, [Number(_), Mark(','), Number(_), Mark(','), Number(_), ..]) => None,
            (Spelling::WithComma, [Number(_), ..]) if matches!(lexemes[..at], [.., Number(_), Mark(',')]) => {
                None
            }
            (Spelling::WithComma, [Number(one), Mark(','), Number(other), ..]) => Some(([*one, *other], 3)),
            (Spelling::Bare | Spelling::BareNumberedLast, [Number(one), rest @ ..]) => {
                rest.iter().zip(2..).find_map(|(lexeme, length)| Some(([*one, lexeme.number()?], length)))
            }
            _ => None,
        }
    }
}

impl Gatherer {
    pub fn take(&mut self, line: u32, lexemes: &[Lexeme]) {
        let numbers = || lexemes.iter().filter_map(Lexeme::number);
        let (is_odd, line_wording) = (numbers().count() % 2 == 1, wording(0, lexemes));
        for ((spelling, entries), lead) in SPELLINGS.into_iter().zip(&mut self.entries).zip(&mut self.leads) {
            if spelling == Spelling::BareNumberedLast && !is_odd {
                *lead = wording(*lead, lexemes);
                continue;
            }
            let mut ordinal = numbers().next_back().filter(|_| spelling == Spelling::BareNumberedLast);
            let (mut at, mut awaits_ordinal) = (0, spelling == Spelling::Bare && is_odd);
            while at < lexemes.len() {
                let Some((pair, length)) = spelling.pair_at(lexemes, at).filter(|_| !awaits_ordinal) else {
                    ordinal = lexemes[at].number().or(ordinal);
                    awaits_ordinal &= ordinal.is_none();
                    *lead = wording(*lead, &lexemes[at..=at]);
                    at += 1;
                    continue;
                };
                let lead = wording(std::mem::take(lead), &lexemes[at..at + length]);
                entries.push(ListEntry { pair, line, ordinal: ordinal.take(), lead, wording: line_wording });
                at += length;
            }
        }
    }

    pub fn blocks(self) -> impl Iterator<Item = Block> {
        SPELLINGS.into_iter().zip(self.entries).flat_map(|(spelling, entries)| blocks(spelling, &entries))
    }
}

fn blocks(spelling: Spelling, entries: &[ListEntry]) -> Vec<Block> {
    let recurs = |at: usize| {
        let near = at.saturating_sub(2)..entries.len().min(at + 3);
        entries[at].lead == 0 || near.filter(|&other| entries[other].lead == entries[at].lead).count() > 1
    };
    let cuts: Vec<usize> =
        (0..=entries.len()).filter(|&at| at == 0 || at == entries.len() || !recurs(at)).collect();
    let mut blocks: Vec<Block> = Vec::new();
    for cut in cuts.windows(2) {
        let list = &entries[cut[0]..cut[1]];
        let lines: Vec<u32> = list.iter().map(|entry| entry.line).collect();
        let mut pieces = paragraphs(&lines);
        // Several tours, a line each.
        let width = lines.partition_point(|&line| line == lines[0]);
        if width >= 12
            && lines.len() % width == 0
            && lines.chunks(width).all(|line| line[0] == line[width - 1])
        {
            pieces = (0..lines.len()).step_by(width).map(|first| first..first + width).collect();
        }
        blocks.push(block(spelling, list, cut[0].checked_sub(1).map(|at| entries[at])));
        if pieces.len() > 1 {
            blocks.extend(pieces.into_iter().map(|piece| block(spelling, &list[piece], None)));
        }
    }
    // Words that vary, such as a move's direction, cut a list to shreds. Whole, it may still be right.
    if cuts.len() > 12 && cuts.len() > entries.len() / 16 {
        blocks.push(block(spelling, entries, None));
    }
    blocks
}

fn block(spelling: Spelling, list: &[ListEntry], before: Option<ListEntry>) -> Block {
    let last = list.len() - 1;
    let mut variants: Vec<&[ListEntry]> = vec![list];
    // The start may be echoed on a line of its own, unlike those that follow; so may the end.
    if let [first, second, third, ..] = list {
        let differs = first.wording != second.wording
            || second.line == third.line
            || second.line - first.line > third.line - second.line;
        let firsts = 0..=usize::from(first.line < second.line && differs);
        let (inner, outer) = (list[last - 1], list[last]);
        let ends = last + 1
            - usize::from(inner.line < outer.line && outer.wording != 0 && outer.wording != inner.wording)
            ..=last + 1;
        variants = firsts.flat_map(|first| ends.clone().rev().map(move |end| &list[first..end])).collect();
    }
    let mut readings: Vec<Reading> = variants.into_iter().map(|list| reading(spelling, list)).collect();
    // After `Start: a1`, move 1 may lead away from it.
    if let Some(start) = before.filter(|start| {
        list[0].ordinal == Some(1) && start.line + 3 >= list[0].line && start.pair != list[0].pair
    }) {
        readings.push(reading(spelling, &[&[ListEntry { ordinal: Some(0), ..start }], list].concat()));
    }
    Block { lines: list[0].line..=list[last].line, readings }
}

fn reading(spelling: Spelling, list: &[ListEntry]) -> Reading {
    let mut pairs: Vec<[i32; 2]> = list.iter().map(|entry| entry.pair).collect();
    // Every tour has a square on file a, so a letter that stands before each names the piece.
    if spelling == Spelling::Chess
        && pairs.iter().all(|[file, _]| *file > 26 && (file - 1) / 26 == (pairs[0][0] - 1) / 26)
    {
        pairs.iter_mut().for_each(|[file, _]| *file = (*file - 1) % 26 + 1);
    }
    let mut flaw = misnumbering(spelling, list);
    // Moves as from and to: each begins where the one before ended.
    let joints = || list[1..].chunks_exact(2);
    let is_from_to = 4 * joints().filter(|joint| joint[0].pair == joint[1].pair).count() > list.len();
    if is_from_to {
        let broken = joints().find(|joint| joint[0].pair != joint[1].pair).map(|joint| joint[1]);
        let broken = broken.or((list.len() % 2 == 1).then(|| list[list.len() - 1]));
        flaw = broken
            .map(|entry| format!("line {}: a move does not begin where the one before it ends", entry.line))
            .or(flaw);
        pairs = [pairs[0]].into_iter().chain(pairs.into_iter().skip(1).step_by(2)).collect();
    }
    let is_from_one = !is_from_to && list.get(1).is_some_and(|second| second.ordinal == Some(2));
    Reading {
        content: Printout::List {
            pairs,
            is_chess: spelling == Spelling::Chess,
            first_step: is_from_one.into(),
        },
        flaw,
    }
}

/// Numbers that mostly count the steps must all do so. Among bare pairs, nothing else may stand.
fn misnumbering(spelling: Spelling, list: &[ListEntry]) -> Option<String> {
    let numbered: Vec<(i32, u32)> =
        list[1..].iter().filter_map(|entry| Some((entry.ordinal?, entry.line))).collect();
    let slips = || numbered.windows(2).filter(|pair| pair[0].0.checked_add(1) != Some(pair[1].0));
    let is_bare = matches!(spelling, Spelling::Bare | Spelling::BareNumberedLast);
    match numbered[..] {
        [(number, line), ..] if is_bare && 4 * numbered.len() < list.len() => {
            Some(format!("line {line}: {number} belongs to no pair"))
        }
        _ if is_bare || 4 * slips().count() < numbered.len() => slips()
            .next()
            .map(|pair| format!("line {}: step {} follows step {}", pair[1].1, pair[1].0, pair[0].0)),
        _ => None,
    }
}
