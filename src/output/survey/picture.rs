//! The picture of one start: the path to the first wrong step, or the whole path if there is none.

use std::io;

use crate::answer::{Answer, Path};
use crate::board::notation::Name;
use crate::output::reason::Explanation;
use crate::output::scene::{counted, dimensions, Scene, Subject};
use crate::output::sink::Sink;
use crate::output::survey::{figures, words};
use crate::output::{svg, Window};
use crate::puzzle::Puzzle;
use crate::solver::unsolved::Unsolved;
use crate::survey::cause::Cause;
use crate::survey::{Arrival, Course, Setup};

pub fn write(
    puzzle: &Puzzle,
    setup: Setup,
    course: &Result<Course, Unsolved>,
    sink: &mut Sink,
) -> io::Result<()> {
    let size = puzzle.board.size();
    let window = Window::whole(size);
    let search = words::search_name(setup.strategy);
    let title =
        |end: &str| format!("{search} on {} from {}: {end}", dimensions(size), Name::of(puzzle.start, size));
    let Course { forecast, path, mistake } = match course {
        Ok(course) => course,
        Err(why) => {
            let note = Explanation::of(why, puzzle).sentence;
            return svg::write(&Scene::of_board(puzzle, &window, title("unknown"), note), sink);
        }
    };

    let walk =
        Answer::new(size, Path::Listed(mistake.as_ref().map_or(path, |mistake| &mistake.path).clone()));
    let (mut scene, note): (Scene, String) = match mistake {
        Some(mistake) => {
            let scene = of_mistake(puzzle, &window, &walk, &mistake.cause);
            let note =
                format!("First wrong step: {}.\nWhy: {}.", words::wrong_step(mistake, size), scene.note);
            (scene, note)
        }
        None if forecast.arrival == Arrival::Stuck => {
            let left = counted(puzzle.board.open_count() - path.len() as u64, "square");
            (Scene::of_path(puzzle, &window, &walk), format!("It is stuck, with {left} unvisited."))
        }
        None => (Scene::of_path(puzzle, &window, &walk), "It finds a tour, with no step back.".to_owned()),
    };
    scene.title = title(&figures::nodes(forecast.nodes));
    scene.note = format!("{note}\nMoves: {}", setup.order);
    svg::write(&scene, sink)
}

/// `walk` ends on the wrong step. The scene's note is the reason, and its squares are marked.
pub fn of_mistake<'a>(
    puzzle: &'a Puzzle,
    window: &'a Window,
    walk: &'a Answer,
    cause: &'a Cause,
) -> Scene<'a> {
    let Explanation { sentence: note, squares: marked } = words::why(cause, puzzle);
    let scene = match cause {
        Cause::Start(_) => Scene::of_board(puzzle, window, String::new(), String::new()),
        Cause::Hidden => Scene { subject: Subject::Mistake, ..Scene::of_path(puzzle, window, walk) },
        Cause::Flaw { forced, .. } => {
            Scene { subject: Subject::Mistake, forced, ..Scene::of_path(puzzle, window, walk) }
        }
    };
    Scene { note, marked, ..scene }
}
