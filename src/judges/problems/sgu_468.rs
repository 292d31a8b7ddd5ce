//! SGU 468: a tour of N by N from any square, counted from 1.

use crate::board::size::Size;
use crate::check::naming::Coordinates;
use crate::check::tokens::Tokens;
use crate::check::verdict::Verdict;
use crate::engine::random::Random;
use crate::judges::generate::{each_alone, rectangle_tour, tour_from_one, CORNER};
use crate::judges::input::Input;
use crate::judges::solution::{Solution, ROTATION};
use crate::judges::{verify, Criterion, Facts, Languages, Problem, Topic};
use crate::output::spaced::Spacing;
use crate::puzzle::Puzzle;
use crate::request::refusal::Refusal;
use crate::text::error::InputError;
use crate::tour::ending::Kind;
use crate::tour::rectangle::existence;

const NO_TOUR: &str = "No solution.";
const TOUR: &str = "There is solution:";

pub struct Sgu468;

impl Problem for Sgu468 {
    type Query = Size;

    const FACTS: Facts = Facts {
        name: "sgu-468",
        topic: Topic::Tour,
        summary: "of up to 250x250",
        seconds: Some(0.5),
        languages: Languages::CppAndRust,
        solution: Solution {
            rust: include_str!("../solutions/sgu_468.rs"),
            cpp: include_str!("../solutions/sgu_468.cpp"),
            methods: &[ROTATION],
        },
        function: None,
    };
    const CHECK: Criterion<Size> = Criterion::Own(check);

    fn read(input: &mut Input) -> Result<Size, InputError> {
        input.square_board("N", 1..=250)
    }

    fn spell(&size: &Size) -> String {
        format!("{}\n", size.rows)
    }

    fn answer(&size: &Size, _: u64) -> Result<String, Refusal> {
        Ok(match rectangle_tour(size, CORNER, Kind::Any) {
            Some(tour) => format!("{TOUR}\n{}", tour_from_one(&tour, Spacing::Single)),
            None => format!("{NO_TOUR}\n"),
        })
    }

    fn inputs(_: &mut Random) -> Vec<Vec<Size>> {
        each_alone((1..=250).map(Size::square))
    }

    fn lacks_answer(&size: &Size) -> bool {
        existence::decide(size, CORNER, Kind::Any).is_err()
    }

    fn plain_tour(&size: &Size) -> Option<Puzzle> {
        Some(Puzzle::from_anywhere(size))
    }

    fn size(&size: &Size) -> u64 {
        size.area()
    }
}

fn check(&size: &Size, output: &mut Tokens) -> Result<(), Verdict> {
    if verify::tour_follows(size, CORNER, Kind::Any, NO_TOUR, output)? {
        output.expect(TOUR)?;
        verify::tour_matrix(size, None, Coordinates::ROW_AND_COLUMN, output)?;
    }
    Ok(())
}
