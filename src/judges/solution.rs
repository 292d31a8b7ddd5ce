//! The files that `knight bundle` prints.
//!
//! Each is plain Rust that uses nothing of this crate. `tests/solutions.rs` builds and runs them.

/// A problem's own file, and then the file of its method if several problems share that method.
#[derive(Clone, Copy)]
pub struct Solution(pub &'static [&'static str]);

pub const SMALL_TOUR: &str = include_str!("solutions/methods/small_tour.rs");
pub const ROTATION: &str = include_str!("solutions/methods/rotation.rs");
pub const BREADTH_FIRST: &str = include_str!("solutions/methods/breadth_first.rs");
pub const FORMULA: &str = include_str!("solutions/methods/formula.rs");

impl std::fmt::Display for Solution {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.0.join("\n"))
    }
}
