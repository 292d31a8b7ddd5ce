//! Judging a whole matrix of visit numbers, and naming the mistakes that programs commonly make.

use crate::board::size::Size;
use crate::board::square::Square;
use crate::check::replay::Replay;
use crate::check::task::Task;
use crate::check::verdict::Verdict;

/// The numbers are in reading order. Gives the tour's first and last squares.
pub fn judge(task: Task, numbers: &[i64]) -> Result<[Square; 2], Verdict> {
    let base = task.base.unwrap_or_else(|| likeliest_base(task, numbers));
    task.record_matrix(numbers, base);
    let fault = match replay(task, numbers, base) {
        Ok(ends) => return Ok(ends),
        Err(fault) => fault,
    };
    let size = task.puzzle.board.size();
    let turned: Vec<i64> =
        size.squares().map(|square| numbers[size.transposed().index(square.transposed())]).collect();
    if size.rows != size.columns && replay(task.unrecorded(), &turned, base).is_ok() {
        return Err(exchanged(size));
    }
    Err(stopped_short(task, numbers).unwrap_or(fault))
}

/// A matrix with a 0 counts from 0, unless it also has the last number of one that counts from 1,
/// and the 0 stands just where a missing number belongs.
fn likeliest_base(task: Task, numbers: &[i64]) -> u64 {
    let (size, last) = (task.puzzle.board.size(), task.puzzle.board.open_count() as i64);
    let holder = |number: i64| {
        size.squares().zip(numbers).find(|&(_, &held)| held == number).map(|(square, _)| square)
    };
    let Some(zero) = holder(0) else { return 1 };
    if holder(last).is_none() {
        return 0;
    }
    let around: Vec<i64> = size.moves_from(zero).map(|square| numbers[size.index(square)]).collect();
    let fills_gap = |&before: &i64| {
        (1..last).contains(&before) && around.contains(&(before + 2)) && holder(before + 1).is_none()
    };
    u64::from(around.iter().any(fills_gap))
}

pub fn exchanged(Size { rows, columns }: Size) -> Verdict {
    Verdict::wrong(format!(
        "rows and columns are exchanged: it has {columns} rows of {rows}, and the board {rows} rows of {columns}"
    ))
}

fn replay(task: Task, numbers: &[i64], base: u64) -> Result<[Square; 2], Verdict> {
    let task = Task { first_step: base, ..task };
    let board = &task.puzzle.board;
    let mut holders: Vec<Option<Square>> = vec![None; board.open_count() as usize + 2];
    for (square, &number) in board.size().squares().zip(numbers) {
        check_number(task, square, number)?;
        if let Some(other) = holders.get_mut(number as usize).and_then(|holder| holder.replace(square)) {
            return Err(task.repeated(number as u64, [other, square]));
        }
    }
    let mut replay = Replay::new(task.unrecorded())?;
    for step in base..base + board.open_count() {
        replay.visit(holders[step as usize].ok_or_else(|| missing(task, &holders, step as usize))?)?;
    }
    replay.check_complete()
}

/// The fault of a matrix that lacks a number. `holders` has the square of each number.
fn missing(task: Task, holders: &[Option<Square>], step: usize) -> Verdict {
    let before = holders[..step].last().copied().flatten().filter(|_| step as u64 > task.first_step);
    let after = holders[step + 1];
    // No number is repeated or out of range, so the one that is left over is the first or the last.
    let spare = if task.first_step == 1 { 0 } else { holders.len() - 2 };
    let fits_gap = |square: &Square| {
        before.into_iter().chain(after).all(|near| near == *square || near.is_move_from(*square))
    };
    task.wrong(|name| {
        let detail = match (holders[spare].filter(fits_gap), before, after) {
            (Some(square), ..) => format!("; {} holds {spare} instead", name(square)),
            (None, Some(before), Some(after)) => {
                format!(
                    "; the numbers skip from {} on {} to {} on {}",
                    step - 1,
                    name(before),
                    step + 1,
                    name(after)
                )
            }
            (None, Some(before), None) => format!("; the path stops at {} on {}", step - 1, name(before)),
            (None, None, _) => String::new(),
        };
        format!("step {step}: no square holds {step}{detail}")
    })
}

/// Holes hold -1, and other squares a number in range.
pub fn check_number(task: Task, square: Square, number: i64) -> Result<(), Verdict> {
    let (board, range) = (&task.puzzle.board, task.numbers());
    let fault = match number {
        -1 if !board.is_open(square) => return Ok(()),
        _ if !board.is_open(square) => "is a hole, and must hold -1".to_owned(),
        _ if range.contains(&number) => return Ok(()),
        -1 => "is never visited".to_owned(),
        0 => "holds 0, and this judge counts from 1".to_owned(),
        _ if number >= i32::MAX.into() && number > 2 * range.end() => "holds a huge number".to_owned(),
        _ => format!("holds {number}, which is no step of a tour of {} squares", board.open_count()),
    };
    Err(task.wrong(|name| format!("{} {fault}", name(square))))
}

/// The fault of a matrix that is a legal walk, with 0 or -1 left in the squares that it misses.
fn stopped_short(task: Task, numbers: &[i64]) -> Option<Verdict> {
    let board = &task.puzzle.board;
    let cells = || board.size().squares().zip(numbers.iter().copied());
    let mut walk: Vec<(i64, Square)> =
        cells().filter(|&(_, number)| number > 0).map(|(square, number)| (number, square)).collect();
    walk.sort_unstable();
    if walk.iter().zip(1..).any(|(&(number, _), step)| number != step) {
        return None;
    }
    // A 0 is the first square if the knight stands there, or if -1 marks the squares that are missed.
    let zeros: Vec<Square> = cells().filter(|&(_, number)| number == 0).map(|(square, _)| square).collect();
    let marks_missed = cells().any(|(square, number)| number < 0 && board.is_open(square));
    let is_first = |&zero: &Square| {
        let leads_on = walk.first().map_or(true, |&(_, next)| next.is_move_from(zero));
        leads_on && task.base != Some(1) && (marks_missed || task.start() == Some(zero))
    };
    let first: Option<Square> = zeros.iter().copied().find(is_first);

    let task = Task { first_step: u64::from(first.is_none()), ..task };
    let path: Vec<Square> = first.into_iter().chain(walk.iter().map(|&(_, square)| square)).collect();
    let mut replay = Replay::new(task.unrecorded()).ok()?;
    path.iter().try_for_each(|&square| replay.visit(square)).ok()?;
    let last = *path.last()?;
    let count = board.open_count();
    if replay.length == count || (task.base == Some(0) && first.is_none()) {
        return None;
    }
    task.record_path(&path);
    match zeros[..] {
        [zero] if first.is_none() && replay.length + 1 == count && zero.is_move_from(last) => {
            Some(task.wrong(|name| {
                format!(
                    "the last square, {}, is left at 0; in a matrix from 1 it should hold {count}",
                    name(zero)
                )
            }))
        }
        _ => replay.check_complete().err(),
    }
}
