//! Judging a whole matrix of visit numbers, and naming the mistakes that programs commonly make.

use crate::board::size::Size;
use crate::board::square::Square;
use crate::check::fault::Fault;
use crate::check::replay::Replay;
use crate::check::task::Task;
use crate::tour::numbering::Repeat;

/// The numbers are in reading order. Gives the tour's first and last squares.
pub fn judge(task: Task, numbers: &[i64]) -> Result<[Square; 2], Fault> {
    task.note_matrix(numbers);
    let base = task.base.unwrap_or(u64::from(!numbers.contains(&0)));
    let fault = match replay(task, numbers, base) {
        Ok(ends) => return Ok(ends),
        Err(fault) => fault,
    };
    let size = task.puzzle.board.size();
    let turned: Vec<i64> =
        size.squares().map(|square| numbers[size.transposed().index(square.transposed())]).collect();
    if size.rows != size.columns && replay(Task { sketch: None, ..task }, &turned, base).is_ok() {
        return Err(exchanged(size));
    }
    Err(stopped_short(task, numbers).unwrap_or(fault))
}

pub fn exchanged(size: Size) -> Fault {
    let Size { rows, columns } = size;
    Fault::Wrong(format!("rows and columns are exchanged: it has {columns} rows of {rows}, and the board {rows} rows of {columns}"))
}

fn replay(task: Task, numbers: &[i64], base: u64) -> Result<[Square; 2], Fault> {
    let (task, board) = (Task { first_step: base, ..task }, &task.puzzle.board);
    let mut holders: Vec<Option<Square>> = vec![None; board.open_count() as usize + 2];
    for (square, &number) in board.size().squares().zip(numbers) {
        check_number(task, square, number)?;
        if let Some(other) = holders.get_mut(number as usize).and_then(|holder| holder.replace(square)) {
            return Err(task.repeated(Repeat { number: number as u64, squares: [other, square] }));
        }
    }
    let mut replay = Replay::new(task)?;
    for step in base..base + board.open_count() {
        replay.visit(
            holders[step as usize]
                .ok_or_else(|| Fault::Wrong(format!("step {step}: no square holds {step}")))?,
        )?;
    }
    replay.check_complete()
}

/// Holes hold -1, and other squares a number in range.
pub fn check_number(task: Task, square: Square, number: i64) -> Result<(), Fault> {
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
    Err(task.wrong(&[square], format!("{} {fault}", task.name(square))))
}

/// The fault of a matrix that is a legal walk, with 0 or -1 left in the squares that it misses.
fn stopped_short(task: Task, numbers: &[i64]) -> Option<Fault> {
    let board = &task.puzzle.board;
    let cells = || board.size().squares().zip(numbers.iter().copied());
    let mut walk: Vec<(i64, Square)> =
        cells().filter(|&(_, number)| number > 0).map(|(square, number)| (number, square)).collect();
    walk.sort_unstable();
    if walk.iter().zip(1..).any(|(&(number, _), step)| number != step) {
        return None;
    }
    let zeros: Vec<Square> = cells().filter(|&(_, number)| number == 0).map(|(square, _)| square).collect();
    let leads_on = |zero: &&Square| walk.first().map_or(true, |&(_, first)| first.is_move_from(**zero));
    // A 0 is the first square if the knight stands there, or if -1 marks the squares missed.
    let is_marked = cells().any(|(square, number)| number < 0 && board.is_open(square));
    let first = zeros
        .iter()
        .filter(leads_on)
        .find(|&&zero| task.base != Some(1) && (is_marked || task.start == Some(zero)));
    let quiet = Task { first_step: u64::from(first.is_none()), sketch: None, ..task };
    let mut replay = Replay::new(quiet).ok()?;
    let path: Vec<Square> =
        first.copied().into_iter().chain(walk.iter().map(|&(_, square)| square)).collect();
    path.iter().try_for_each(|&square| replay.visit(square)).ok()?;
    let (&last, count) = (path.last()?, board.open_count());
    if replay.length == count || (task.base == Some(0) && first.is_none()) {
        return None;
    }
    task.note_path(quiet.first_step, &path);
    match zeros[..] {
        [zero] if first.is_none() && replay.length + 1 == count && zero.is_move_from(last) => {
            Some(task.wrong(
                &[zero],
                format!(
                    "the last square, {}, is left at 0; in a matrix from 1 it should hold {count}",
                    task.name(zero)
                ),
            ))
        }
        _ => replay.check_complete().err().map(|fault| task.marking(&[last], fault)),
    }
}
