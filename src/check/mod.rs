//! Judging somebody's answer. Start at `referee`, which leads the others and gives a `verdict`.
//!
//! `claim` reads an answer in one of `knight`'s own formats, and `find` finds one in any text.
//! `replay` walks it. What a walk cannot show is settled by the `reference`.

pub mod attempt;
mod band;
pub mod claim;
pub mod find;
pub mod matrix;
pub mod naming;
mod numbering;
pub mod numbers;
pub mod referee;
pub mod reference;
pub mod replay;
pub mod task;
#[cfg(test)]
mod tests;
pub mod tokens;
pub mod verdict;
