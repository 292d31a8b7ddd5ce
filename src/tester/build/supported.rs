//! The table of languages. To add one, give it a row; for LeetCode, also a file in `drivers/`.

use std::path::Path;

use super::code::{Comments, SourceText};
use super::driver::{Driver, Edit, OlderVersion};
use super::language::Condition::{Defines, Function, Judged, NotJudged, Sanitized, Uncalled};
use super::language::Word::{
    AllUnits, Dialect, Flags, Folder, HeaderFolders, If, InFolder, Main, MainClass, PackageRoot, Stack, Text,
    Tool, ToolBeside, Words,
};
use super::language::{Dialects, Language, Tools, Units, Word};
use super::needs;
use crate::judges::{CppStandard, SlowLanguage};
use crate::tester::program::RECURSION_LIMIT;

const EXECUTABLE: Word = InFolder("program.exe");
const ONE_DIALECT: Dialects = &[&[]];

/// Node.js keeps its own limit on the stack. So do Java, Ruby and Python.
const NODE_STACK: Word = Stack("--stack-size=");

#[rustfmt::skip]
const JAVA: Word = Words(&[
    ToolBeside("java"), Text("-Xss256m"),
    // A heap that starts small grows only with the live objects, so garbage hardly counts against the memory limit.
    Text("-XX:+UseSerialGC"), Text("-Xms8m"),
    // `System.out` follows the first of these up to Java 17, the second in Java 18, and the third after that.
    Text("-Dfile.encoding=UTF-8"), Text("-Dsun.stdout.encoding=UTF-8"), Text("-Dstdout.encoding=UTF-8"),
    Text("-Dstderr.encoding=UTF-8"), Text("-cp"), Folder,
]);

/// The supplied headers are searched last, so a compiler's own are preferred.
#[rustfmt::skip]
const HEADERS: Word = Words(&[
    HeaderFolders("-idirafter"), Text("-idirafter"), InFolder("include"), If(Defines("clrscr"), &[Text("-DKNIGHT_OWN_CLRSCR")]),
]);
const CONIO: (&str, &str) = ("include/conio.h", include_str!("drivers/conio.h"));

/// Older programs call `gets`, or have a global whose name a newer standard library has taken.
#[rustfmt::skip]
const CPP_DIALECTS: Dialects = &[
    &[Text("-std=gnu++2b")], &[Text("-std=gnu++2a")], &[Text("-std=gnu++17")],
    &[Text("-std=gnu++14")], &[Text("-std=gnu++11")], &[Text("-std=gnu++98")],
];

fn cpp_dialects_up_to(standard: CppStandard) -> Dialects {
    let count: usize = match standard {
        CppStandard::Cpp98 => 1,
        CppStandard::Cpp11 => 2,
    };
    &CPP_DIALECTS[CPP_DIALECTS.len() - count..]
}

/// The fields that most rows leave as they are.
#[rustfmt::skip]
const PLAIN: Language = Language {
    name: "", endings: &[], comments: Comments::Slashes, signs_of_main: &[], units: Units::Script,
    tools: Tools { names: &[], variable: None, hello: "" },
    dialects: ONE_DIALECT, dialects_up_to: None, build: &[], run: &[EXECUTABLE], environment: &[], files: &[],
    needs: needs::of_nothing, slow_language: None, driver: None, caller: None, has_tuples: false,
};

#[rustfmt::skip]
const PLAIN_DRIVER: Driver = Driver {
    has_snake_case: false, receiver: "", edits: &[], files: &[], run: &[EXECUTABLE],
    is_sanitized: false, older_version: None,
};

#[rustfmt::skip]
static LANGUAGES: [Language; 9] = [
    Language {
        name: "Python", endings: &["py"], comments: Comments::Hash,
        // On Windows, `python3` is often a stub that only points to a shop.
        tools: Tools { names: &["python3", "python", "py"], variable: Some("PYTHON"), hello: "print('hello')" },
        build: &[Tool, Text("-c"), Text(include_str!("drivers/python_syntax.py")), Main],
        run: &[Tool, Text("-B"), If(NotJudged, &[Text("-c"), Text(include_str!("drivers/python_program.py"))]), Main],
        // On Windows, Python would write to a pipe in the system's code page.
        environment: &[("PYTHONUTF8", "1"), ("PYTHONIOENCODING", "utf-8"), (RECURSION_LIMIT, "10000")],
        needs: needs::of_python, slow_language: Some(SlowLanguage::Python),
        caller: Some(&[Tool, Text("-B"), Text("-c"), Text(include_str!("drivers/call.py")), Main]), has_tuples: true,
        driver: Some(Driver {
            files: &[("driver", include_str!("drivers/python.py"))],
            run: &[Tool, Text("-B"), InFolder("driver"), Main],
            older_version: Some(OlderVersion {
                name: "Python 2",
                tools: Tools { names: &["python2", "python2.7"], variable: Some("PYTHON"), hello: "print 'hello'" },
                is_meant: is_python_2,
            }),
            ..PLAIN_DRIVER
        }),
        ..PLAIN
    },
    Language {
        name: "C", endings: &["c"], signs_of_main: &[&["main", "("]], units: Units::Linked,
        tools: Tools {
            names: &["cc", "gcc", "clang"], variable: Some("CC"),
            hello: "#include <stdio.h>\nint main(void) { return puts(\"hello\") < 0; }\n",
        },
        // C23 takes `bool` for itself, and the GNU dialects take `getline`.
        dialects: &[
            &[Text("-std=gnu11")], &[Text("-std=gnu2x")], &[Text("-std=gnu89")], &[Text("-std=c99")], &[Text("-std=c89")],
        ],
        build: &[
            Tool, Dialect, Text("-O2"), If(Judged, &[Text("-DONLINE_JUDGE")]),
            // The judges' compilers only warn of these, and newer ones refuse them.
            Text("-fcommon"), Text("-Wno-implicit-int"), Text("-Wno-implicit-function-declaration"),
            Text("-Wno-int-conversion"), Text("-Wno-incompatible-pointer-types"),
            Text("-Wreturn-type"), Text("-Wno-error=return-type"),
            HEADERS, Text("-o"), EXECUTABLE, AllUnits, Text("-lm"), Flags("CFLAGS"),
        ],
        files: &[CONIO],
        needs: needs::of_c,
        ..PLAIN
    },
    Language {
        name: "C++", endings: &["cpp", "cc", "cxx", "c++", "C"], signs_of_main: &[&["main", "("]], units: Units::Linked,
        tools: Tools {
            names: &["c++", "g++", "clang++"], variable: Some("CXX"),
            hello: "#include <iostream>\nint main() { std::cout << \"hello\"; }\n",
        },
        dialects: CPP_DIALECTS, dialects_up_to: Some(cpp_dialects_up_to),
        build: &[
            Tool, Dialect, Text("-O2"), If(Judged, &[Text("-DONLINE_JUDGE")]),
            If(Function, &[Text("-include"), InFolder("driver.hpp")]), If(Uncalled, &[Text("-fsyntax-only")]),
            If(Sanitized, &[Text("-fsanitize=address"), Text("-g1")]),
            Text("-Wreturn-type"), HEADERS, Text("-o"), EXECUTABLE, AllUnits, Flags("CXXFLAGS"),
        ],
        // LeetCode allows leaks. The rest keeps the report to the lines that lead to the fault.
        environment: &[("ASAN_OPTIONS", "detect_leaks=0:malloc_context_size=0:stack_trace_format='    at %L'")],
        files: &[("include/bits/stdc++.h", include_str!("drivers/stdc++.h")), CONIO],
        needs: needs::of_cpp,
        driver: Some(Driver {
            receiver: "knight_driver::Fresh< ::@class@ >()->",
            edits: &[Edit::Call("#undef main\nKNIGHT_MAIN(knight_call, @call@)\n")],
            files: &[("driver.hpp", include_str!("drivers/cpp.hpp"))],
            is_sanitized: true,
            ..PLAIN_DRIVER
        }),
        ..PLAIN
    },
    Language {
        name: "Java", endings: &["java"], signs_of_main: &[&["void", "main", "("]], units: Units::Classes,
        tools: Tools {
            names: &["javac"], variable: None,
            hello: "class Hello { public static void main(String[] words) { System.out.println(\"hello\"); } }",
        },
        // Other packages are opened only if they are needed, since the file's neighbours come with them.
        dialects: &[&[Text("-sourcepath"), InFolder("include")], &[Text("-sourcepath"), PackageRoot]],
        build: &[
            Tool, Text("-J-XX:TieredStopAtLevel=1"), Text("-encoding"), Text("UTF-8"), Text("-nowarn"), Dialect,
            Text("-cp"), Folder, Text("-d"), Folder, AllUnits,
        ],
        run: &[JAVA, If(Judged, &[Text("-DONLINE_JUDGE=true")]), MainClass],
        needs: needs::of_java, slow_language: Some(SlowLanguage::Java),
        driver: Some(Driver {
            edits: &[Edit::Imports(
                "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; \
                 import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.regex.*; \
                 import java.util.stream.*; import javafx.util.*; ",
            )],
            files: &[
                ("KnightDriver.java", include_str!("drivers/KnightDriver.java")),
                ("Pair.java", include_str!("drivers/Pair.java")),
            ],
            run: &[JAVA, Text("-DONLINE_JUDGE=true"), Text("KnightDriver")],
            ..PLAIN_DRIVER
        }),
        ..PLAIN
    },
    Language {
        name: "JavaScript", endings: &["js", "mjs", "cjs"],
        tools: Tools { names: &["node", "nodejs"], variable: None, hello: "console.log('hello');" },
        build: &[Tool, Text("--check"), Main],
        run: &[Tool, NODE_STACK, Main],
        needs: needs::of_javascript, slow_language: Some(SlowLanguage::JavaScript),
        caller: Some(&[Tool, NODE_STACK, Text("--experimental-vm-modules"), Text("--no-warnings"), InFolder("call.cjs"), Main]),
        files: &[("call.cjs", include_str!("drivers/call.cjs"))],
        driver: Some(Driver {
            receiver: "new @class@().",
            files: &[("driver.cjs", include_str!("drivers/javascript.cjs"))],
            run: &[Tool, NODE_STACK, InFolder("driver.cjs"), Main],
            ..PLAIN_DRIVER
        }),
        ..PLAIN
    },
    Language {
        name: "Go", endings: &["go"], signs_of_main: &[&["func", "main", "("]], units: Units::Package,
        tools: Tools {
            names: &["go"], variable: None,
            hello: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"hello\") }\n",
        },
        build: &[Tool, Text("build"), Text("-buildmode=exe"), Text("-o"), EXECUTABLE, AllUnits],
        needs: needs::of_go,
        driver: Some(Driver {
            edits: &[
                Edit::Package("package main; "), Edit::RenameMain("func"),
                Edit::ImportIfMissed(&[
                    "bytes", "cmp", "container/heap", "container/list", "container/ring", "errors", "fmt", "maps", "math",
                    "math/big", "math/bits", "math/rand", "reflect", "regexp", "slices", "sort", "strconv", "strings",
                    "sync", "time", "unicode", "unicode/utf8",
                ]),
                // These are built in from Go 1.21.
                Edit::DefineIfMissed("min", include_str!("drivers/min.go.txt")),
                Edit::DefineIfMissed("max", include_str!("drivers/max.go.txt")),
            ],
            files: &[("knight_call.go", include_str!("drivers/go.go"))],
            ..PLAIN_DRIVER
        }),
        ..PLAIN
    },
    Language {
        name: "Rust", endings: &["rs"], signs_of_main: &[&["fn", "main", "("]], units: Units::Crate,
        tools: Tools { names: &["rustc"], variable: None, hello: "fn main() { println!(\"hello\"); }" },
        dialects: &[
            &[Text("--edition=2024")], &[Text("--edition=2021")], &[Text("--edition=2018")], &[Text("--edition=2015")],
        ],
        build: &[
            Tool, Dialect, Text("-O"), Text("-Awarnings"), Text("--cap-lints=allow"), If(Judged, &[Text("--cfg=ONLINE_JUDGE")]),
            If(Uncalled, &[Text("--crate-type=lib")]), Text("--crate-name=solution"), Text("-o"), EXECUTABLE, Main,
        ],
        needs: needs::of_rust,
        driver: Some(Driver {
            has_snake_case: true, receiver: "@class@::",
            edits: &[
                Edit::Drop(&["use", "crate", ":", ":", "Solution", ";"]), Edit::Drop(&["use", "super", ":", ":", "Solution", ";"]),
                Edit::RenameMain("fn"), Edit::Declare(&["struct", "Solution"], "struct Solution;"),
                Edit::Call("mod knight_call; fn main() { knight_call::each(|values, grid| @call@) }\n"),
            ],
            files: &[("knight_call.rs", include_str!("drivers/rust.rs.txt"))],
            ..PLAIN_DRIVER
        }),
        ..PLAIN
    },
    Language {
        name: "Perl", endings: &["pl"], comments: Comments::Hash,
        signs_of_main: &[&["print"], &["printf"], &["say"], &["STDIN"], &["<", ">"]],
        tools: Tools { names: &["perl"], variable: None, hello: "print 'hello';" },
        build: &[Tool, Text("-c"), Main],
        run: &[Tool, Main],
        ..PLAIN
    },
    Language {
        name: "Ruby", endings: &["rb"], comments: Comments::Hash,
        tools: Tools { names: &["ruby"], variable: None, hello: "puts 'hello'" },
        build: &[Tool, Text("-c"), Main],
        run: &[Tool, Text("-EUTF-8"), Text("-r"), InFolder("prelude.rb"), Main],
        // This is enough for about 100,000 nested calls.
        environment: &[("RUBY_THREAD_VM_STACK_SIZE", "16000000")],
        caller: Some(&[Tool, Text("-EUTF-8"), InFolder("call.rb"), Main]),
        files: &[("prelude.rb", include_str!("drivers/prelude.rb")), ("call.rb", include_str!("drivers/call.rb"))],
        ..PLAIN
    },
];

/// Languages that can be tested only as a command. Knowing them keeps a source from being read as a case.
#[rustfmt::skip]
const OTHER_LANGUAGES: [(&str, &str); 25] = [
    ("clj", "Clojure"), ("cs", "C#"), ("d", "D"), ("dart", "Dart"), ("erl", "Erlang"), ("ex", "Elixir"),
    ("exs", "Elixir"), ("f90", "Fortran"), ("fs", "F#"), ("hs", "Haskell"), ("ipynb", "a Jupyter notebook"),
    ("jl", "Julia"), ("kt", "Kotlin"), ("lisp", "Lisp"), ("lua", "Lua"), ("m", "MATLAB or Objective-C"),
    ("ml", "OCaml"), ("pas", "Pascal"), ("php", "PHP"), ("r", "R"), ("rkt", "Racket"),
    ("scala", "Scala"), ("sh", "shell"), ("swift", "Swift"), ("ts", "TypeScript"),
];

fn ending(path: &Path) -> &str {
    path.extension().and_then(|ending| ending.to_str()).unwrap_or_default()
}

pub fn language_of(path: &Path) -> Option<&'static Language> {
    // Letter case matters only to `.C`, which is C++.
    let with = |ending: &str| LANGUAGES.iter().find(|language| language.endings.contains(&ending));
    with(ending(path)).or_else(|| with(&ending(path).to_lowercase()))
}

/// The language whose interpreter or virtual machine this program is, as `python3` and `java` are.
pub fn language_run_by(program: &Path) -> Option<&'static Language> {
    let name: &str = program.file_stem()?.to_str()?;
    let runs = |language: &Language| match language.units {
        Units::Script => language.tools.names.contains(&name),
        units => units == Units::Classes && name == "java",
    };
    LANGUAGES.iter().find(|language| runs(language))
}

pub fn other_language_of(path: &Path) -> Option<&'static str> {
    OTHER_LANGUAGES.iter().find(|(known, _)| known.eq_ignore_ascii_case(ending(path))).map(|&(_, name)| name)
}

/// Whether the file's name is that of a program in any language, supported or not.
pub fn is_source(path: &Path) -> bool {
    language_of(path).is_some() || other_language_of(path).is_some()
}

pub fn is_header(path: &Path) -> bool {
    ["h", "hpp", "hh", "hxx"].contains(&ending(path))
}

/// LeetCode's template for Python 2 begins `class Solution(object)`. Many people keep that line and write
/// Python 3 under it, so a name that only Python 3 has counts for more.
fn is_python_2(code: &SourceText) -> bool {
    let has_new_name =
        [&["@", "cache"][..], &["lru_cache"], &["inf"], &["pairwise"]].iter().any(|name| code.has(name));
    code.has(&["xrange"])
        || code.has_statement("print")
        || (code.has(&["(", "object", ")", ":"]) && !has_new_name)
}
