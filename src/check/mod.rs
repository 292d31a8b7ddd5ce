//! Judging somebody's answer.
//!
//! `claim` reads it from `tokens`, in one of `knight`'s own formats, or `lenient` finds it in any
//! text. `replay` walks it, and the `jury` settles what a walk cannot show.

mod band;
pub mod claim;
pub mod fault;
pub mod jury;
pub mod lenient;
pub mod matrix;
pub mod naming;
mod numbers;
pub mod replay;
pub mod sketch;
pub mod task;
pub mod tokens;
