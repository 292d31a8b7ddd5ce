//! When a right program fails only because of how it was run, the report names the option that helps.

use std::path::Path;

use super::build::SourceFile;
use super::exception::Exception;
use super::judged::Judged;
use super::program::{Entry, Program, WorkingFolder};
use super::suite::Suite;
use crate::check::Grade;
use crate::read::{decode, shown};
use crate::template::field_in;

const NO_ANSWER: &str = "this case has no answer, and --solvable leaves such cases out";

pub fn for_failure(failure: &Judged, suite: &Suite, program: &Program) -> Option<String> {
    let Judged { case, execution, verdict } = failure;
    let has_broken_down: bool = matches!(verdict.grade, Grade::TimeLimit | Grade::RuntimeError);
    if program.entry != Entry::Main {
        let may_be_left_out: bool =
            program.entry == Entry::Expression && has_broken_down && suite.lacks_answer(case);
        return may_be_left_out.then(|| NO_ANSWER.to_owned());
    }
    let is_silent = execution.output.iter().all(u8::is_ascii_whitespace);
    let is_judges = suite.settings.checker.problem().is_some();
    if let Some(source) = function_among(program).filter(|_| is_silent || verdict.grade != Grade::WrongAnswer)
    {
        return Some(format!("{source} holds a LeetCode function, which is called if you give the file without `--`: knight test {source}"));
    }
    if let Some(field) =
        program.command.iter().find_map(|word| field_in(&word.to_string_lossy().replace("${", "")))
    {
        return Some(format!(
            "the {field} in COMMAND stays as it is; to give the case as arguments, use --args"
        ));
    }
    let hint = match verdict.grade {
        Grade::RuntimeError
            if execution.exit_code().is_some()
                && !suite.settings.accepts_any_exit
                && Exception::find(&decode(&execution.remarks)).map_or(true, Exception::may_be_innocent)
                && suite.judge(case, &execution.output).grade == Grade::Accepted =>
        {
            "its output is right, and --any-exit would accept it"
        }
        _ if has_broken_down && suite.lacks_answer(case) && is_judges => NO_ANSWER,
        _ if has_broken_down && suite.lacks_answer(case) => {
            "this case has no answer; --solvable leaves such cases out, and --from N the small boards"
        }
        Grade::Unreadable if is_silent && is_judges => "it printed nothing",
        Grade::Unreadable if is_silent && suite.lacks_answer(case) => {
            "it printed nothing; if that is how it says that there is no answer, give --none ''"
        }
        Grade::Unreadable if is_silent => {
            "it printed nothing; if it wants the case in another form, give --input or --args"
        }
        _ => return None,
    };
    Some(hint.to_owned())
}

/// The word of the command that names a source file with a LeetCode function in it.
fn function_among(program: &Program) -> Option<String> {
    let holds_function = |path: &&Path| {
        SourceFile::read(path).is_ok_and(|source| source.is_some_and(|source| source.problem().is_some()))
    };
    let is_typed = matches!(program.folder, WorkingFolder::Users);
    program.command.iter().filter(|_| is_typed).map(Path::new).find(holds_function).map(shown)
}
