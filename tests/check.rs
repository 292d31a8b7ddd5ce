//! `knight check`: each kind of fault gets its verdict and its words.

mod support;

use predicates::str::contains;
use support::{answer, check, command, repository, scratch, text};

const SMALL: &str = "3 4 0 0\n";
const TOUR: &str = "0 3 6 9\n11 8 1 4\n2 5 10 7\n";
const HUNT: &str = "N * x *\n* * * *\n* * * #\n* * * *\n";

#[test]
fn tours_get_their_verdicts() {
    let folder = scratch("check-tours");
    let moves = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2\n";
    for (code, words, flags, input, output) in [
        (0, "accepted", "", SMALL, "\u{feff} 1  4  7 10\r\n12\t9\u{a0}2  5\r\n\r\n 3  6 11  8"),
        (0, "accepted", "--open --end a2", SMALL, "[[0, 3, 6, 9],\n [11, 8, 1, 4],\n [2, 5, 10, 7]]"),
        (0, "accepted", "", SMALL, &moves.to_uppercase().replace(' ', "\n")),
        (
            0,
            "accepted",
            "",
            "3 4 0 0\n4 4 0 0\n3 4 0 0\n3 4 0 0\n",
            &format!("{TOUR}\nIMPOSSIBLE\n{moves}{moves}"),
        ),
        (1, "case 2: it says impossible, and there is a tour", "", "4 4 0 0\n3 4 0 0\n", "null\nnull\n"),
        (1, "wrong start: it begins on a3 (0,0)", "", "3 4 1 0\n", TOUR),
        (
            1,
            "0 is repeated: it stands on a3 (0,0) and on d1 (2,3)",
            "",
            SMALL,
            "0 3 6 9\n11 8 1 4\n2 5 10 0\n",
        ),
        (1, "step 1: from a1 (0,0) to e1 (0,4) is a straight jump of 4", "", "1 5 0 0\n", "0 2 3 4 1\n"),
        (1, "step 7: from c3 (0,2) to c1 (2,2)", "", SMALL, "0 3 6 9\n11 8 1 4\n2 5 7 10\n"),
        (1, "is 1 by 3, not", "", SMALL, "a3 d2"),
        (1, "step 11: no square holds 11", "", SMALL, "0 3 6 9\n12 8 1 4\n2 5 10 7\n"),
        (1, "step 2: a3 (0,0) is visited a second time", "", SMALL, "a3 c2 a3"),
        (1, "at step 1, with 10 of the squares unvisited", "", SMALL, "a3 c2"),
        (1, "step 1: `b5` is off the 3x4 board", "", SMALL, "a3 b5"),
        (1, "not closed", "--closed", SMALL, TOUR),
        (1, "not open", "--open", "N..\n.#.\n...\n", "0 3 6\n5 -1 1\n2 7 4\n"),
        (1, "not on d1", "--end d1", SMALL, TOUR),
        (1, "is a hole", "", "N..\n.#.\n...\n", "0 3 6\n5 8 1\n2 7 4\n"),
        (1, "is never visited", "", SMALL, "0 3 6 9\n-1 8 1 4\n2 5 10 7\n"),
        (1, "holds 13", "", SMALL, "0 3 6 9\n13 8 1 4\n2 5 10 7\n"),
        (1, "a huge number", "", SMALL, "0 3 18446744073709551622 9\n"),
        (1, "a huge number", "", SMALL, &"7".repeat(1 << 20)),
        (1, "a huge number", "", SMALL, &format!("{}{}", "0".repeat(64), &TOUR[2..])),
        (1, "is 0 by 0, not", "", SMALL, "a3 a3"),
        (1, "with 10 of the squares unvisited", "", SMALL, "a3 c2\n?"),
        (1, "is never visited", "", SMALL, "0 3 6 9\n-1 8 -1 4\n2 5 10 7\n"),
        (1, "holds -5", "", SMALL, "-5 -6 -7 -8"),
        (2, "line 3: expected", "", SMALL, "0 3 6 9\r\n11 8 1 4\r\n?"),
        (1, "unknown", "", SMALL, "unknown\n"),
        (2, "line 2: expected number 3 of 4 in row 2 of 3, found the end", "", SMALL, "0 3 6 9\n11 8"),
        (2, "line 4: expected the end of the output, found `1`", "", SMALL, &format!("{TOUR}1 2 3 4\n")),
        (2, "found `]`", "", SMALL, "[[0,3,6],[9,11,8,1,4],[2,5,10,7]]"),
        (2, "expected a square", "", SMALL, "a3 c2 ?"),
        (2, "the byte 0x00", "", SMALL, "\0\0\0\0"),
        (2, "expected an answer", "", SMALL, ""),
        (2, "over 16 MB of blank space", "", SMALL, &" ".repeat(17 << 20)),
        (3, "off the board", "", "3 4 9 9\n", "impossible\n"),
        (3, "does not apply", "--seed 1", SMALL, TOUR),
        (3, "10000000 columns", "", "3 10000001 0 0\n", "0"),
        (2, "row 1 of 3", "", "3 10000000 0 0\n", "0"),
        (3, "4000000000 squares", "", "100000 100000 0 0\n", "a1"),
    ] {
        check(&folder, flags, input, output).code(code).stderr(contains(words));
    }
}

#[test]
fn a_streamed_matrix_has_its_faults_named_too() {
    let (folder, input) = (scratch("check-stream"), "300 300 0 0\n");
    let tour = format!(" {}", answer("", input).replace('\n', " \n "));
    let swap = |one: &str, other: &str| tour.replace(one, "?").replace(other, one).replace('?', other);
    check(&folder, "", input, tour.clone()).success();
    check(&folder, "", "300 300 0 2\n", tour.clone()).code(1).stderr(contains("wrong start"));
    check(&folder, "", input, tour.replace(" 89999 ", " 0 ")).code(1).stderr(contains("0 is repeated"));
    check(&folder, "", input, swap(" 500 ", " 70000 ")).code(1).stderr(contains("step 500: from"));
    check(&folder, "", input, tour.replace(" 500 ", " 7 "))
        .code(1)
        .stderr(contains("no square a move away holds"));
    check(&folder, "", input, tour.replace(" 0 ", " 9 ").replace(" 1 ", " 9 "))
        .code(1)
        .stderr(contains("no square holds 0 or 1"));
}

#[test]
fn routes_get_their_verdicts() {
    let folder = scratch("check-routes");
    let (report, json) = (answer("", HUNT), answer("--format json", HUNT));
    for (code, words, flags, input, output) in [
        (0, "accepted", "", HUNT, report.as_str()),
        (0, "accepted", "", HUNT, &report[..report.find("final").unwrap()]),
        (0, "accepted", "", HUNT, &report.replace("yes", "not proven, at least 1")),
        (0, "accepted", "", HUNT, "{\"route\": [[0,0],[2,1],[0,2]]}"),
        (0, "accepted", "--closed", "a1 b3\na1 c2\n", "a1 b3\na1\na1 c2 a1\n"),
        (0, "accepted", "--closed --no-revisit", "a1 b3", "a1 b3 a1"),
        (0, "accepted", "", "N..\n.x.\n...\n", "impossible"),
        (0, "accepted", "", HUNT, &json),
        (1, "case 1: the route is legal and takes 2 steps", "", "a1 b3\na1 c2\n", "a1 b3 a1\na1 c2\n"),
        (1, "there is a route", "", HUNT, "impossible"),
        (1, "takes 4 steps; 2 are enough", "", HUNT, "a4 c3 a4 b2 c4"),
        (1, "visited a second time", "--no-revisit", HUNT, "a4 c3 a4 b2 c4"),
        (1, "comes after the return", "--no-revisit --closed", HUNT, "a4 c3 a4 b2 c4"),
        (1, "without the treasure on c4", "", HUNT, "a4 b2"),
        (1, "must end on a4", "--closed", HUNT, "a4 b2 c4"),
        (1, "step 3: d2 (2,3) is a hole", "", HUNT, "a4 b2 c4 d2"),
        (1, "step 31: c3 (1,2) is far past", "", HUNT, &"a4 c3 ".repeat(99)),
        (1, "says 3 steps", "", HUNT, &report.replace("steps: 2", "steps: 3")),
        (1, "says 2 treasures", "", HUNT, &report.replace("all 1", "all 2")),
        (1, "list of treasures", "", HUNT, &report.replace("(2, 0)", "(0, 2)")),
        (1, "more treasures", "", HUNT, &report.replace("(2, 0)", "(2, 0), (2, 0)")),
        (1, "final board has `*` on c4", "", HUNT, &report.replace("* + *", "* * *")),
        (1, "lower bound 3", "", HUNT, &json.replace("bound\":2", "bound\":3")),
        (1, "2,-1 is off", "", HUNT, &json.replace("[2,1]", "[2,-1]")),
        (1, "no squares", "", HUNT, "{}"),
        (2, "rest of the final board", "", HUNT, &report[..report.find("* + *").unwrap()]),
        (2, "one each of", "", HUNT, "{\"steps\":2,\"steps\":2}"),
        (2, "loses its revisits", "", HUNT, &answer("--format matrix", HUNT)),
    ] {
        check(&folder, flags, input, output).code(code).stderr(contains(words));
    }
}

#[test]
fn a_reference_answer_settles_what_there_is_no_time_to_solve() {
    let folder = scratch("check-reference");
    let read = |name: &str| text(&std::fs::read(repository().join("cases").join(name)).unwrap());
    let (input, shortest) = (read("routes/classic-8x8.in"), read("routes/classic-8x8.out"));
    let longer = format!("a8 c7 {shortest}");
    let toured = read("shapes/sparse-24x24-0.in");
    let tour = answer("", &toured);
    let (sparse, hurry) = (read("shapes/sparse-16x16-0.in"), "--time-limit 1e-9");
    for (code, flags, input, output, reference) in [
        (3, hurry, &input, shortest.as_str(), ""),
        (0, hurry, &input, &shortest, shortest.as_str()),
        (1, hurry, &input, &longer, &shortest),
        (1, hurry, &input, "impossible", &shortest),
        (0, "", &input, &shortest, &longer),
        (1, "", &input, &longer, "impossible"),
        (1, hurry, &toured, "impossible", &tour),
        (3, hurry, &sparse, "impossible", ""),
        (0, hurry, &sparse, "impossible", "impossible"),
    ] {
        std::fs::write(folder.join("answer"), reference).unwrap();
        check(&folder, &format!("answer {flags}"), input, output).code(code);
    }
}

#[test]
fn kattis_gets_its_codes_and_its_message() {
    let folder = scratch("check-kattis");
    std::fs::write(folder.join("answer"), "").unwrap();
    for (code, words, input, output) in [
        (42, "accepted", SMALL, TOUR),
        (43, "wrong", SMALL, "impossible"),
        (43, "unreadable", SMALL, "?"),
        (3, "cannot", "", TOUR),
    ] {
        std::fs::write(folder.join("input"), input).unwrap();
        command("check --kattis input answer .").current_dir(&folder).write_stdin(output).assert().code(code);
        assert!(std::fs::read_to_string(folder.join("judgemessage.txt")).unwrap().contains(words));
    }
}

#[test]
fn each_judge_accepts_its_own_output_and_not_that_of_another_input() {
    let folder = scratch("check-judges");
    for (problem, one, other) in [
        ("leetcode-2664", "3 4 0 0", "3 4 1 0"),
        ("leetcode-2596", "[[0,3,6],[5,8,1],[2,7,4]]", &answer("5 5 --format json", "")),
        ("cses-1689", "2 1", "1 2"),
        ("timus-1298", "5", "4"),
        ("sgu-468", "3", "250"),
        ("kattis-knightjump", "1 K", "3 ... .K. ..."),
        ("uva-10255", "5 1 1 46 2 3", "5 1 1 46 3 2"),
        ("poj-2488", "1 4 3", "1 3 4"),
    ] {
        for (input, wrong) in [(one, other), (other, one)] {
            let (flags, output) =
                (format!("--judge {problem}"), |input| answer(&format!("judge {problem}"), input));
            check(&folder, &flags, input, output(input)).success();
            check(&folder, &flags, input, output(wrong)).code(1);
            check(&folder, &flags, input, "").code(2);
            check(&folder, &flags, "", output(input)).code(3);
        }
    }
    check(&folder, "--judge cses-1689", "1 1", answer("8 8", "")).code(1).stderr(contains("holds 0"));
    check(&folder, "--judge sgu-468", "5", format!("There is solution:\n{}", answer("5 5 2 2 --base 1", "")))
        .success();
    check(&folder, "--judge timus-1298", "5", answer("5 5 2 2 --format moves", "")).success();
    check(&folder, "--judge uva-10255", "6 1 1", answer("6 6 --open --base 1", "")).success();
}
