//! The files that `knight bundle --lang cpp` prints: they build without warnings, and they are right.
//!
//! The tests that need a C++ compiler run when asked for, with `--ignored`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::support::{answer, command, repository, scratch, text};

const WARNINGS: &str = "-Wall -Wextra -pedantic -Werror";

struct Compiler {
    program: &'static str,
    /// How it builds the solutions that are run. Between them, the two compilers try the oldest and the
    /// newest standard, and two standard libraries.
    options: &'static str,
}

const GCC: Compiler = Compiler {
    program: "g++",
    options: "-std=c++11 -O1 -fsanitize=address,undefined -fno-sanitize-recover=all",
};
const CLANG: Compiler = Compiler { program: "clang++", options: "-std=c++20 -O1 -stdlib=libc++" };

impl Compiler {
    /// Builds one file, which must give no warning. The program is named as the file, less its ending.
    fn compile(&self, options: &str, source: &Path) -> PathBuf {
        let program = source.with_extension("");
        let mut compiler = Command::new(self.program);
        compiler.args(WARNINGS.split(' ')).args(options.split(' ')).arg(source).arg("-o").arg(&program);
        let output = compiler.output().unwrap();
        assert!(output.status.success(), "{compiler:?}: {}", text(&output.stderr));
        program
    }
}

fn problems() -> Vec<String> {
    answer("bundle", "").lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

fn bundle(problem: &str) -> String {
    answer(&format!("bundle {problem} --lang cpp"), "")
}

fn write_bundle(problem: &str, folder: &Path) -> PathBuf {
    let source = folder.join(format!("{problem}.cpp"));
    fs::write(&source, bundle(problem)).unwrap();
    source
}

#[test]
fn each_is_one_file_that_explains_itself_and_includes_only_standard_headers() {
    for problem in problems() {
        let bundle = bundle(&problem);
        for heading in ["// Problem: ", "// Idea: ", "// Cost: "] {
            assert!(bundle.contains(heading), "{problem} lacks {heading}");
        }
        for line in bundle.lines().filter(|line| line.starts_with('#')) {
            assert!(line.starts_with("#include <") && !line.contains(['.', '/']), "{problem}: {line}");
        }
        // A compiler on Windows may read any other byte in a code page that swallows the line's end.
        assert!(bundle.is_ascii(), "{problem}");
        let most_lines = if problem == "timus-1596" { 300 } else { 180 };
        assert!(bundle.lines().count() <= most_lines, "{problem}: {} lines", bundle.lines().count());
        assert!(bundle.len() < 50_000, "{problem} is over SPOJ's limit, which is the least");
        assert_eq!(bundle.contains("class Solution"), problem.starts_with("leetcode"), "{problem}");
    }
}

#[test]
fn a_rust_solution_points_to_cpp_exactly_if_its_judge_may_not_take_rust() {
    for (problem, line) in problems().iter().zip(answer("judge", "").lines()) {
        let rust = answer(&format!("bundle {problem}"), "");
        let points_to_cpp = rust.contains(&format!("`knight bundle {problem} --lang cpp`"));
        assert_eq!(points_to_cpp, !line.ends_with("C++, Rust"), "{line}");
    }
}

#[test]
fn languages_and_problems_have_other_names() {
    for language in ["c++", "C++", "CPP", "cxx", "cc"] {
        assert_eq!(answer(&format!("bundle --lang {language} poj-2243"), ""), bundle("uva-439"));
    }
    for language in ["rust", "Rust", "rs"] {
        assert_eq!(answer(&format!("bundle uva-439 --lang={language}"), ""), answer("bundle uva-439", ""));
    }
    assert_eq!(bundle("baekjoon-7562"), bundle("poj-1915"));
}

#[test]
#[ignore = "needs GCC and clang"]
fn those_for_poj_spoj_and_bailian_build_as_cpp_98() {
    let folder = scratch("cpp-98");
    let mut old = problems();
    old.retain(|problem| problem.contains("poj") || problem.starts_with("bailian"));
    old.push("poj-2243".to_owned());
    for problem in old {
        for compiler in [GCC, CLANG] {
            compiler.compile("-std=c++98 -fsyntax-only", &write_bundle(&problem, &folder));
        }
    }
}

/// Reading the standard headers is most of a compiler's work. So all the solutions go into one file, each
/// in a namespace of its own, below the headers that any of them includes.
#[test]
#[ignore = "needs GCC and clang"]
fn all_build_in_every_standard_from_cpp_11_to_cpp_20() {
    let bundles: Vec<String> = problems().iter().map(|problem| bundle(problem)).collect();
    let lines = bundles.iter().flat_map(|bundle| bundle.lines());
    let includes: BTreeSet<&str> = lines.filter(|line| line.starts_with("#include")).collect();
    let mut all = Vec::from_iter(includes).join("\n");
    for (index, bundle) in bundles.iter().enumerate() {
        all += &format!("\nnamespace solution_{index} {{\n{bundle}}}\n");
    }
    let source = scratch("cpp-standards").join("all.cpp");
    fs::write(&source, all).unwrap();
    for compiler in [GCC, CLANG] {
        for year in [11, 14, 17, 20] {
            // Only the real `main` may leave out its `return`. The builds that are run keep that warning.
            compiler.compile(&format!("-std=c++{year} -fsyntax-only -Wno-return-type"), &source);
        }
    }
}

/// `knight test` on one problem. The time is ample, since sanitizers slow a program many times over.
fn tester(problem: &str) -> assert_cmd::Command {
    let mut tester = command(&format!("test --judge {problem} --case-time 60"));
    tester.timeout(Duration::from_secs(600));
    tester
}

/// Tests a program with a stack of 8 MB, on these cases or else on those that `knight` makes.
fn assert_passes(problem: &str, program: &Path, cases: Option<&Path>) {
    tester(problem)
        .args(cases)
        .args(["--", "sh", "-c", "ulimit -s 8192 && exec \"$0\""])
        .arg(program)
        // Looking for leaks, and noting where each block was allocated, would take most of the time.
        .env("ASAN_OPTIONS", "detect_leaks=0:malloc_context_size=0")
        .assert()
        .success();
}

/// A function has no `main`, so `knight test` builds it, below LeetCode's headers.
fn assert_function_passes(problem: &str, source: &Path, compiler: &Compiler) {
    tester(problem)
        .arg(source)
        .env("CXX", compiler.program)
        .env("CXXFLAGS", format!("{} {WARNINGS} -O0", compiler.options))
        .assert()
        .success();
}

/// Does the work for every problem, on two threads.
fn for_each_problem(work: impl Fn(&str) + Sync) {
    let waiting = std::sync::Mutex::new(problems());
    let next = || waiting.lock().unwrap().pop();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                while let Some(problem) = next() {
                    work(&problem);
                }
            });
        }
    });
}

#[test]
#[ignore = "needs GCC"]
fn all_pass_their_cases_with_gcc_and_its_sanitizers() {
    let folder = scratch("cpp-gcc");
    for_each_problem(|problem| {
        let source = write_bundle(problem, &folder);
        if problem.starts_with("leetcode") {
            assert_function_passes(problem, &source, &GCC);
        } else {
            assert_passes(problem, &GCC.compile(GCC.options, &source), None);
        }
    });
}

#[test]
#[ignore = "needs clang and libc++"]
fn all_pass_their_cases_and_further_inputs_with_clang() {
    let folder = scratch("cpp-clang");
    for_each_problem(|problem| {
        let source = write_bundle(problem, &folder);
        if problem.starts_with("leetcode") {
            // Alone, it shows any header that it lacks and LeetCode supplies.
            CLANG.compile(&format!("{} -fsyntax-only", CLANG.options), &source);
            assert_function_passes(problem, &source, &CLANG);
            return;
        }
        let program = CLANG.compile(CLANG.options, &source);
        assert_passes(problem, &program, None);
        let cases = scratch(&format!("cpp-clang/{problem}-cases"));
        for (index, input) in further_inputs(problem).iter().enumerate() {
            fs::write(cases.join(format!("{index}.in")), input).unwrap();
        }
        assert_passes(problem, &program, Some(&cases));
    });
}

/// The problem's inputs in `cases/`, with the line ends of Windows and none after the last line. Where
/// a solution rests on a claim that no theorem backs, also the inputs that bear it out.
fn further_inputs(problem: &str) -> Vec<String> {
    let mut inputs = match problem {
        "timus-1596" => boards_with_every_kind_of_joint(),
        "uva-11643" => (4..=10).map(routes_between_all_squares).collect(),
        _ => Vec::new(),
    };
    for entry in fs::read_dir(repository().join("cases").join(problem)).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|ending| ending == "in") {
            let input = fs::read_to_string(path).unwrap();
            inputs.push(Vec::from_iter(input.lines()).join("\r\n"));
        }
    }
    inputs
}

/// Up to five blocks each way, with every size of the last, show all that a larger board can have.
fn boards_with_every_kind_of_joint() -> Vec<String> {
    (6..36).flat_map(|rows| (6..36).map(move |columns| format!("{rows} {columns}\n"))).collect()
}

/// One input, with a route of two stops for each pair of squares.
fn routes_between_all_squares(side: usize) -> String {
    let square = |index: usize| format!("{} {}\n", index / side + 1, index % side + 1);
    let mut routes: Vec<String> = Vec::new();
    for from in 0..side * side {
        for to in 0..side * side {
            routes.push(format!("{side} 2\n{}{}", square(from), square(to)));
        }
    }
    format!("{}\n{}", routes.len(), routes.concat())
}
