//! The files that `knight bundle` prints.
//!
//! Each is plain Rust or C++ that uses nothing of this crate. `tests/solutions.rs` builds and runs those
//! in Rust, and `tests/cpp_solutions.rs` those in C++.

#[derive(Clone, Copy, Default)]
pub enum SolutionLanguage {
    #[default]
    Rust,
    Cpp,
}

/// A problem's own file in each language, and its method if several problems share that method.
#[derive(Clone, Copy)]
pub struct Solution {
    pub rust: &'static str,
    pub cpp: &'static str,
    pub method: Option<Method>,
}

#[derive(Clone, Copy)]
pub struct Method {
    rust: &'static str,
    cpp: &'static str,
    /// The line by which a problem's C++ file asks for this method.
    include_line: &'static str,
}

pub const SMALL_TOUR: Method = Method {
    rust: include_str!("solutions/methods/small_tour.rs"),
    cpp: include_str!("solutions/methods/small_tour.hpp"),
    include_line: "#include \"methods/small_tour.hpp\"\n",
};

pub const ROTATION: Method = Method {
    rust: include_str!("solutions/methods/rotation.rs"),
    cpp: include_str!("solutions/methods/rotation.hpp"),
    include_line: "#include \"methods/rotation.hpp\"\n",
};

pub const BREADTH_FIRST: Method = Method {
    rust: include_str!("solutions/methods/breadth_first.rs"),
    cpp: include_str!("solutions/methods/breadth_first.hpp"),
    include_line: "#include \"methods/breadth_first.hpp\"\n",
};

pub const FORMULA: Method = Method {
    rust: include_str!("solutions/methods/formula.rs"),
    cpp: include_str!("solutions/methods/formula.hpp"),
    include_line: "#include \"methods/formula.hpp\"\n",
};

impl Solution {
    /// The one file that a judge is sent.
    pub fn bundle(self, language: SolutionLanguage) -> String {
        match (language, self.method) {
            (SolutionLanguage::Rust, None) => self.rust.to_owned(),
            (SolutionLanguage::Cpp, None) => self.cpp.to_owned(),
            (SolutionLanguage::Rust, Some(method)) => format!("{}\n{}", self.rust, method.rust),
            // C++ must see a function before its first use, so the method goes where it is included.
            (SolutionLanguage::Cpp, Some(method)) => self.cpp.replace(method.include_line, method.cpp),
        }
    }
}
