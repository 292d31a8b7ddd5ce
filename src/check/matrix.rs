//! A tour given as visit numbers, plain or in JSON's brackets.

use crate::board::square::Square;
use crate::check::band::Band;
use crate::check::fault::Fault;
use crate::check::replay::{Replay, Task};
use crate::check::tokens::{Token, Tokens};
use crate::tour::numbering::in_order;

/// Up to this many squares the matrix is sorted and replayed, which names every fault exactly.
const REPLAYED_SQUARES: u64 = 1 << 16;
/// A stream holds five rows.
pub const MAX_CHECKED_COLUMNS: u32 = 10_000_000;

pub fn check(task: Task, tokens: &mut Tokens) -> Result<(), Fault> {
    let size = task.puzzle.board.size();
    if size.columns > MAX_CHECKED_COLUMNS {
        Err(Fault::CannotJudge(format!(
            "a matrix is checked up to {MAX_CHECKED_COLUMNS} columns; give the moves, or turn the board"
        )))
    } else if size.area() <= REPLAYED_SQUARES {
        by_replay(task, tokens)
    } else {
        by_stream(task, tokens)
    }
}

fn by_stream(task: Task, tokens: &mut Tokens) -> Result<(), Fault> {
    let mut band = Band::new(task);
    read_rows(task, tokens, |_, numbers| band.push(numbers))?;
    band.finish()
}

fn by_replay(task: Task, tokens: &mut Tokens) -> Result<(), Fault> {
    let mut numbered: Vec<(u64, Square)> = Vec::new();
    read_rows(task, tokens, |row, numbers| {
        let open = numbers.iter().zip(0..).filter(|(&number, _)| number >= 0);
        numbered.extend(open.map(|(&number, column)| (number as u64, Square::new(row, column))));
    })?;
    let numbered = in_order(numbered).map_err(|clash| task.repeated(clash))?;
    let base = task.base.unwrap_or(numbered[0].0.min(1));
    let mut replay = Replay::new(task)?;
    for (&(number, square), expected) in numbered.iter().zip(base..) {
        if number != expected {
            return Err(Fault::Wrong(format!("step {}: no square holds {expected}", expected - base)));
        }
        replay.visit(square)?;
    }
    replay.check_complete()
}

/// Hands on each row, in which holes hold -1 and other squares a number in range.
fn read_rows(task: Task, tokens: &mut Tokens, mut take: impl FnMut(u32, &[i64])) -> Result<(), Fault> {
    let size = task.puzzle.board.size();
    let has_brackets = tokens.skip(&Token::Mark(b'['))?;
    let bracket = |tokens: &mut Tokens, mark: u8| {
        if has_brackets {
            tokens.expect_token(Token::Mark(mark))
        } else {
            Ok(())
        }
    };
    let mut numbers: Vec<i64> = Vec::new();
    for row in 0..size.rows {
        bracket(tokens, b'[')?;
        numbers.clear();
        tokens.numbers(&mut numbers, size.columns as usize)?;
        check_range(task, row, &numbers)?;
        if numbers.len() < size.columns as usize {
            return Err(tokens.unexpected(&format!(
                "number {} of {} in row {} of {}",
                numbers.len() + 1,
                size.columns,
                row + 1,
                size.rows
            )));
        }
        bracket(tokens, b']')?;
        take(row, &numbers);
    }
    bracket(tokens, b']')
}

fn check_range(task: Task, row: u32, numbers: &[i64]) -> Result<(), Fault> {
    let board = &task.puzzle.board;
    let (least, most) =
        (task.base.unwrap_or(0) as i64, (board.open_count() + task.base.unwrap_or(1)) as i64 - 1);
    // One subtraction on each side, so that the usual row is passed without a branch.
    let signs = numbers
        .iter()
        .fold(0, |signs, &number| signs | number | number.wrapping_sub(least) | most.wrapping_sub(number));
    if signs >= 0 && !board.has_holes() {
        return Ok(());
    }
    for (&number, square) in numbers.iter().zip((0..).map(|column| Square::new(row, column))) {
        let fault = match number {
            -1 if !board.is_open(square) => continue,
            _ if !board.is_open(square) => "is a hole, and must hold -1".to_owned(),
            _ if (least..=most).contains(&number) => continue,
            -1 => "is never visited".to_owned(),
            i64::MAX => "holds a huge number".to_owned(),
            _ => format!("holds {number}, which is no step of a tour of {} squares", board.open_count()),
        };
        return Err(Fault::Wrong(format!("{} {fault}", task.name(square))));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::{by_replay, by_stream, Task, Tokens};
    use crate::board::size::Size;
    use crate::engine::random::Random;
    use crate::naive;
    use crate::puzzle::{Puzzle, Rules};
    use crate::tour::ending::{Ending, Kind};

    #[test]
    fn the_stream_and_the_replay_agree_with_a_naive_reading() {
        let mut random = Random::new(9);
        let mut verdicts = [0, 0];
        for _ in 0..20_000 {
            let size = Size::new(1 + random.below(7) as u32, 1 + random.below(7) as u32);
            let (board, walk) = naive::walked_board(size, 1 + random.below(30), &mut random);
            let (base, count) = (random.below(2) as i64, walk.len());
            let mut numbers = vec![-1; size.area() as usize];
            (base..).zip(&walk).for_each(|(number, &square)| numbers[size.index(square)] = number);
            let [one, other] = [0; 2].map(|_| size.index(walk[random.below(count)]));
            match random.below(6) {
                0 => numbers.swap(one, other),
                1 => numbers[one] = numbers[other],
                2 => numbers[one] += random.below(5) as i64 - 2,
                _ => {}
            }
            let puzzle = Puzzle::tour(board, walk[random.below(count) * usize::from(random.below(8) == 0)]);
            let kind = [Kind::Any, Kind::Any, Kind::Closed, Kind::Open][random.below(4)];
            let ending = Ending {
                kind,
                square: (random.below(3) == 0).then(|| walk[count - 1 - random.below(count.min(2))]),
            };

            let is_right = (0..2).any(|base| {
                let find = |number| size.squares().find(|&square| numbers[size.index(square)] == number);
                let path: Option<Vec<_>> = (base..base + count as i64).map(find).collect();
                path.is_some_and(|path| {
                    naive::is_tour(&puzzle.board, puzzle.start, &path)
                        && ending.allows(path[0], path[count - 1])
                })
            });
            verdicts[usize::from(is_right)] += 1;
            let text: String = numbers.iter().map(|number| format!("{number} ")).collect();
            for check in [by_replay, by_stream] {
                let verdict = check(
                    Task::new(&puzzle, Rules { ending, ..Rules::default() }),
                    &mut Tokens::new(text.as_bytes()),
                );
                assert_eq!(verdict.is_ok(), is_right, "{size} {text} {ending:?}: {verdict:?}");
            }
        }
        assert!(verdicts.iter().all(|&count| count > 5000), "{verdicts:?}");
    }
}
