//! What the judges have and this machine may lack, and how a tool says so.
//!
//! A right program must not get "compile error" because a compiler is old, nor "runtime error" because
//! one of LeetCode's libraries is not installed. It gets no verdict. `imports` recognises a failed import of any name.

use super::code::SourceText;
use crate::tester::program::Need;

pub fn of_nothing(_: &SourceText) -> &'static [Need] {
    &[]
}

/// LeetCode imports the names of sortedcontainers without being asked.
pub fn of_python(_: &SourceText) -> &'static [Need] {
    &[
        Need {
            name: "Python 2 as its interpreter (set PYTHON=python2)",
            signs: &[
                &["Missing parentheses in call to 'print'"],
                &["name 'raw_input' is not defined"],
                &["name 'xrange' is not defined"],
            ],
        },
        Need {
            name: "the library sortedcontainers",
            signs: &[
                &["name 'SortedList' is not defined"],
                &["name 'SortedSet' is not defined"],
                &["name 'SortedDict' is not defined"],
            ],
        },
    ]
}

const WINDOWS_LIBRARY: Need = Need {
    name: "the C library of a Windows compiler",
    signs: &[
        &["scanf_s", "undefined reference"],
        &["scanf_s", "not declared"],
        &["gotoxy", "undefined reference"],
        &["gotoxy", "not declared"],
        &["textcolor", "undefined reference"],
        &["textcolor", "not declared"],
    ],
};

pub fn of_c(_: &SourceText) -> &'static [Need] {
    &[WINDOWS_LIBRARY]
}

pub fn of_cpp(_: &SourceText) -> &'static [Need] {
    &[
        WINDOWS_LIBRARY,
        Need {
            name: "a compiler for C++23's `this auto`, such as GCC 14 or clang 18",
            signs: &[
                &["expected identifier before", "(this auto"],
                &["expected parameter declarator", "(this auto"],
            ],
        },
        Need {
            name: "a compiler with the headers of C++23",
            signs: &[
                &[" format: No such file"],
                &[" print: No such file"],
                &["'format' file not found"],
                &["'print' file not found"],
            ],
        },
    ]
}

/// An older compiler says the same of a `main` outside any class, or of a `record`, as of one brace too many.
pub fn of_java(code: &SourceText) -> &'static [Need] {
    const NEWER_JAVA: Need = Need {
        name: "a newer Java",
        signs: &[
            &["preview feature"],
            &["symbol:   class var\n"],
            &["symbol:   class record\n"],
            &["class, interface, or enum expected", "record "],
            &["symbol:   method getFirst()", "List<"],
            &["symbol:   method getLast()", "List<"],
            &["symbol:   method removeLast()", "List<"],
        ],
    };
    if code.has(&["void", "main", "("]) && !code.has(&["static", "void", "main"]) {
        &[NEWER_JAVA, Need { name: "Java 25", signs: &[&["class, interface, "], &["Error: Main method"]] }]
    } else {
        &[NEWER_JAVA]
    }
}

pub fn of_rust(_: &SourceText) -> &'static [Need] {
    &[Need {
        name: "a crate of LeetCode's",
        signs: &[&["crate", "`itertools`"], &["crate", "`rand`"], &["crate", "`regex`"]],
    }]
}

pub fn of_javascript(_: &SourceText) -> &'static [Need] {
    &[
        Need { name: "the library lodash", signs: &[&["ReferenceError: _ is not defined"]] },
        Need {
            name: "a library of datastructures-js",
            signs: &[
                &["ReferenceError: ", "PriorityQueue is not defined"],
                &["ReferenceError: Deque is not defined"],
            ],
        },
    ]
}

pub fn of_go(_: &SourceText) -> &'static [Need] {
    &[
        Need {
            name: "the library gods",
            signs: &[
                &["github.com/emirpasic/gods"],
                &["undefined: arrayqueue\n"],
                &["undefined: linkedlistqueue\n"],
                &["undefined: priorityqueue\n"],
                &["undefined: binaryheap\n"],
                &["undefined: hashset\n"],
                &["undefined: treemap\n"],
                &["undefined: redblacktree\n"],
            ],
        },
        Need {
            name: "a newer Go",
            signs: &[
                &["package slices is not in"],
                &["package maps is not in"],
                &["package cmp is not in"],
                &["undefined: min\n"],
                &["undefined: max\n"],
                &["undefined: clear\n"],
                &["cannot range over", "type int)"],
                &["cannot range over", "untyped int constant"],
                &["invalid go version"],
                &["requires go >="],
                &["module requires Go"],
            ],
        },
    ]
}
