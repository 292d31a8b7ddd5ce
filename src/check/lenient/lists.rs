//! Readings that could be a list of squares, in chess notation or as pairs of numbers.
//!
//! Words between two squares end a list, unless they recur, as `Step` or `from` and `to` do.

use std::borrow::Cow;
use std::ops::Range;

use crate::check::lenient::reading::{Content, List, Reading};
use crate::check::lenient::scan::{scan, Lexeme};
use crate::check::lenient::{paragraphs, runs, wording};
use crate::check::verdict::Verdict;

/// No pair takes more lexemes than this, with the words that name its parts.
const LONGEST_PAIR: usize = 42;
/// A long line is taken so many lexemes at a time.
const WINDOW: usize = 4096;
/// Indented JSON spreads one square's record over at most so many lines.
const RECORD_LINES: usize = 4;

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

#[derive(Clone, Copy)]
struct Entry {
    pair: [i32; 2],
    line: u32,
    /// The number that stands before it.
    ordinal: Option<i32>,
    /// The words since the entry before, and those of its whole line.
    lead: u16,
    wording: u16,
    /// Whether a colon or a question mark stands between it and the entry before.
    follows_prompt: bool,
}

pub fn each_reading(text: &str, visit: &mut dyn FnMut(Reading)) {
    // Each spelling takes a pass over the text, so those that it plainly lacks are skipped.
    let has = |is_pair: fn(&[u8]) -> bool| text.as_bytes().windows(2).any(is_pair);
    let has_two_numbers =
        |line: &str| line.len() > 2 && scan(line).filter_map(|(_, lexeme)| lexeme.number()).nth(1).is_some();
    let has_brackets = text.contains(['(', '[', '{', '<']);
    let has_pairs = has_brackets || text.lines().any(has_two_numbers);
    let spellings = [
        (Spelling::Chess, has(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())),
        (Spelling::Bracketed, has_brackets),
        (Spelling::WithComma, has_pairs && text.contains(',')),
        (Spelling::Bare, has_pairs),
        (Spelling::BareNumberedLast, has_pairs),
    ];
    for (spelling, _) in spellings.into_iter().filter(|&(_, may_occur)| may_occur) {
        // The squares of one tour all differ, so so many of them would make a longer text than this.
        let most_entries = (text.len() / 5).max(1 << 17);
        let mut gatherer = Gatherer { spelling, entries: Vec::new(), most_entries, lead: 0, cut_line: None };
        each_record(text, &mut |number, line| gatherer.take(number, &line, visit));
        gatherer.finish(None, visit);
    }
}

/// Each line with its number, but the lines of one record of indented JSON as one.
fn each_record<'a>(text: &'a str, take: &mut dyn FnMut(u32, Cow<'a, str>)) {
    let mut record: Vec<(u32, &str)> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let opens = line.trim_end().ends_with(['[', '{']);
        let closes = line.trim_start().starts_with([']', '}']);
        let has_pair = || scan(line).filter_map(|(_, lexeme)| lexeme.number()).nth(1).is_some();
        if opens || record.len() > RECORD_LINES || (!record.is_empty() && !closes && has_pair()) {
            record.drain(..).for_each(|(number, line)| take(number, line.into()));
        }
        match record.first() {
            None if !opens => take(number, line.into()),
            Some(&(first, _)) if closes => take(
                first,
                Vec::from_iter(record.drain(..).map(|(_, line)| line).chain([line])).join(" ").into(),
            ),
            _ => record.push((number, line)),
        }
    }
    for (number, line) in record {
        take(number, line.into());
    }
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
                let is_bracket =
                    |lexeme: &Lexeme| matches!(lexeme, Mark('(' | '[' | '{' | '<' | ')' | ']' | '}' | '>'));
                let length = rest.iter().take(LONGEST_PAIR - 2).position(is_bracket)?;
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
            // Three numbers between commas are a row, and no pair.
            (Spelling::WithComma, [Number(_), Mark(','), Number(_), Mark(','), Number(_), ..]) => None,
            (Spelling::WithComma, [Number(_), ..]) if matches!(lexemes[..at], [.., Number(_), Mark(',')]) => {
                None
            }
            (Spelling::WithComma, [Number(one), Mark(','), Number(other), ..]) => Some(([*one, *other], 3)),
            (Spelling::Bare | Spelling::BareNumberedLast, [Number(one), rest @ ..]) => rest
                .iter()
                .zip(2..LONGEST_PAIR)
                .find_map(|(lexeme, length)| Some(([*one, lexeme.number()?], length))),
            _ => None,
        }
    }

    fn is_bare(self) -> bool {
        matches!(self, Spelling::Bare | Spelling::BareNumberedLast)
    }
}

struct Gatherer {
    spelling: Spelling,
    entries: Vec<Entry>,
    most_entries: usize,
    lead: u16,
    /// The line at which the entries before these had to be judged and dropped.
    cut_line: Option<u32>,
}

impl Gatherer {
    fn take(&mut self, line: u32, text: &str, visit: &mut dyn FnMut(Reading)) {
        let (mut numbers, mut last_number, mut line_wording, mut lead_after) = (0, None, 0, self.lead);
        for (_, lexeme) in scan(text) {
            numbers += usize::from(lexeme.number().is_some());
            last_number = lexeme.number().or(last_number);
            line_wording = wording(line_wording, lexeme);
            lead_after = wording(lead_after, lexeme);
        }
        let is_odd = numbers % 2 == 1;
        if (self.spelling == Spelling::BareNumberedLast && !is_odd)
            || (self.spelling != Spelling::Chess && numbers < 2)
        {
            self.lead = lead_after;
            return;
        }
        let mut ordinal = last_number.filter(|_| self.spelling == Spelling::BareNumberedLast);
        let mut awaits_ordinal = self.spelling == Spelling::Bare && is_odd;
        let mut follows_prompt = false;
        let mut rest = scan(text).map(|(_, lexeme)| lexeme);
        let mut lexemes: Vec<Lexeme> = rest.by_ref().take(WINDOW).collect();
        let mut at = 0;
        while at < lexemes.len() {
            if at + LONGEST_PAIR >= WINDOW {
                lexemes.drain(..at - 2);
                at = 2;
                lexemes.extend(rest.by_ref().take(WINDOW - lexemes.len()));
            }
            let Some((pair, length)) = self.spelling.pair_at(&lexemes, at).filter(|_| !awaits_ordinal) else {
                ordinal = lexemes[at].number().or(ordinal);
                awaits_ordinal &= ordinal.is_none();
                follows_prompt |= matches!(lexemes[at], Lexeme::Mark(':' | '?') | Lexeme::Blank("?"));
                self.lead = wording(self.lead, lexemes[at]);
                at += 1;
                continue;
            };
            if self.entries.len() >= self.most_entries {
                self.finish(Some(line), visit);
            }
            let lead = lexemes[at..at + length]
                .iter()
                .fold(std::mem::take(&mut self.lead), |lead, &lexeme| wording(lead, lexeme));
            let follows_prompt = std::mem::take(&mut follows_prompt);
            self.entries.push(Entry {
                pair,
                line,
                ordinal: ordinal.take(),
                lead,
                wording: line_wording,
                follows_prompt,
            });
            at += length;
        }
    }

    /// Hands on the readings of the entries so far. `cut_line` is given if more of them are to come.
    fn finish(&mut self, cut_line: Option<u32>, visit: &mut dyn FnMut(Reading)) {
        let entries = &self.entries[..];
        let mut read = |list: Range<usize>, before: Option<Entry>| {
            let is_at_cut = (self.cut_line.is_some() && list.start == 0)
                || (cut_line.is_some() && list.end == entries.len());
            if !is_at_cut {
                read_list(self.spelling, &entries[list.clone()], before, neighbour(entries, &list), visit);
            }
        };
        let recurs = |at: usize| {
            let near = &entries[at.saturating_sub(2)..entries.len().min(at + 3)];
            entries[at].lead == 0 || near.iter().filter(|other| other.lead == entries[at].lead).count() > 1
        };
        let mut lists = 0;
        for list in runs(entries.len(), |at| !recurs(at)) {
            lists += 1;
            read(list.clone(), list.start.checked_sub(1).map(|at| entries[at]));
            let line = |at: usize| entries[list.start + at].line;
            let width = (0..list.len()).take_while(|&at| line(at) == line(0)).count();
            let has_tour_a_line = width >= 12
                && list.len() % width == 0
                && (0..list.len()).step_by(width).all(|at| line(at) == line(at + width - 1));
            let pieces: Box<dyn Iterator<Item = Range<usize>>> = if has_tour_a_line {
                Box::new(runs(list.len(), |at| at % width == 0))
            } else {
                Box::new(paragraphs(list.len(), line))
            };
            for piece in pieces.filter(|piece| piece.len() < list.len()) {
                read(list.start + piece.start..list.start + piece.end, None);
            }
            // Each line may show the path so far, so that the last is the answer.
            let last_line =
                list.end - (0..list.len()).rev().take_while(|&at| line(at) == line(list.len() - 1)).count();
            if !has_tour_a_line
                && last_line > list.start
                && list.end - last_line > 2
                && entries[last_line].pair == entries[list.start].pair
            {
                read(last_line..list.end, None);
            }
        }
        // Words that vary, such as a move's direction, cut a list to shreds. Whole, it may still be right.
        if lists > 11 && lists > entries.len() / 16 {
            read(0..entries.len(), None);
        }
        self.entries.clear();
        self.cut_line = cut_line;
    }
}

/// The line of other squares that stand close to a list. One or two may be an echoed start or end.
fn neighbour(entries: &[Entry], list: &Range<usize>) -> Option<u32> {
    let before = list
        .start
        .checked_sub(1)
        .map(|at| entries[at].line)
        .filter(|&line| list.start > 2 && line + 2 >= entries[list.start].line);
    let after = entries
        .get(list.end)
        .map(|entry| entry.line)
        .filter(|&line| entries.len() - list.end > 2 && line <= entries[list.end - 1].line + 2);
    before.or(after)
}

fn read_list(
    spelling: Spelling,
    list: &[Entry],
    before: Option<Entry>,
    neighbour: Option<u32>,
    visit: &mut dyn FnMut(Reading),
) {
    let last = list.len() - 1;
    let mut firsts: Vec<usize> = vec![0];
    let mut ends: Vec<usize> = vec![list.len()];
    // The start may be echoed on a line of its own, unlike those that follow; so may the end.
    if let [first, second, third, ..] = list {
        let differs = first.wording != second.wording
            || second.line == third.line
            || second.line - first.line > third.line - second.line;
        firsts.extend((first.line < second.line && differs).then_some(1));
        let (inner, outer) = (list[last - 1], list[last]);
        ends.extend(
            (inner.line < outer.line && outer.wording != 0 && outer.wording != inner.wording).then_some(last),
        );
    }
    // A prompt on the first line may have squares in it, as `Start (e.g. b2):` has.
    let ends_prompt = |&at: &usize| {
        list[at].line == list[0].line
            && list[at].wording != 0
            && list[at].follows_prompt
            && !list[at + 1].follows_prompt
    };
    firsts.extend((1..last.min(5)).rfind(ends_prompt));

    let lines = list[0].line..=list[last].line;
    let mut take = |entries: &[Entry]| {
        visit(Reading { lines: lines.clone(), neighbour, content: Content::List(list_of(spelling, entries)) })
    };
    for &first in firsts.iter().rev() {
        ends.iter().for_each(|&end| take(&list[first..end]));
    }
    // After `Start: a1`, move 1 may lead away from it.
    let leads_away = |start: &Entry| {
        list[0].ordinal == Some(1) && start.line + 3 >= list[0].line && start.pair != list[0].pair
    };
    if let Some(start) = before.filter(leads_away) {
        take(&[&[Entry { ordinal: Some(0), ..start }], list].concat());
    }
}

fn list_of(spelling: Spelling, entries: &[Entry]) -> List {
    let mut pairs: Vec<[i32; 2]> = entries.iter().map(|entry| entry.pair).collect();
    // Every tour has a square on file a, so a letter that stands before each square names the piece.
    if spelling == Spelling::Chess
        && pairs.iter().all(|[file, _]| *file > 26 && (file - 1) / 26 == (pairs[0][0] - 1) / 26)
    {
        pairs.iter_mut().for_each(|[file, _]| *file = (*file - 1) % 26 + 1);
    }
    let mut flaw = misnumbering(spelling, entries);
    // Moves may be given as from and to. Then each begins where the one before it ended.
    let joints = || entries[1..].chunks_exact(2);
    let is_from_to = 4 * joints().filter(|joint| joint[0].pair == joint[1].pair).count() > entries.len();
    if is_from_to {
        let broken = joints().find(|joint| joint[0].pair != joint[1].pair).map(|joint| joint[1]);
        if let Some(entry) = broken.or((entries.len() % 2 == 1).then(|| entries[entries.len() - 1])) {
            flaw = Some(Verdict::wrong(format!(
                "line {}: a move does not begin where the one before it ends",
                entry.line
            )));
        }
        pairs = [pairs[0]].into_iter().chain(pairs.into_iter().skip(1).step_by(2)).collect();
    }
    let is_from_one = !is_from_to && entries.get(1).is_some_and(|second| second.ordinal == Some(2));
    let changes_of_wording = entries.windows(2).filter(|pair| pair[0].wording != pair[1].wording).count();
    List {
        pairs,
        is_chess: spelling == Spelling::Chess,
        first_step: is_from_one.into(),
        flaw: flaw.map(Box::new),
        has_mixed_lines: changes_of_wording > 3,
    }
}

/// Numbers that mostly count the steps must all do so. Among bare pairs, nothing else may stand.
fn misnumbering(spelling: Spelling, entries: &[Entry]) -> Option<Verdict> {
    let numbered = || entries[1..].iter().filter_map(|entry| Some((entry.ordinal?, entry.line)));
    let slips = || {
        numbered()
            .zip(numbered().skip(1))
            .filter(|((before, _), (step, _))| before.checked_add(1) != Some(*step))
    };
    let count = numbered().count();
    if spelling.is_bare() && 4 * count < entries.len() {
        numbered()
            .next()
            .map(|(number, line)| Verdict::wrong(format!("line {line}: {number} belongs to no pair")))
    } else if spelling.is_bare() || 4 * slips().count() < count {
        slips().next().map(|((before, _), (step, line))| {
            Verdict::wrong(format!("line {line}: step {step} follows step {before}"))
        })
    } else {
        None
    }
}
