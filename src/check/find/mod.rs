//! Finding the answer in whatever a program printed.
//!
//! No layout is guessed. Each stretch of text that could be an answer gives a few candidates, one for
//! each fair way to read it, and every candidate is judged. A wrong reading is next to never a tour.
//!
//! ```text
//! scan -> rows -> matrices -> matrix --+
//!   +---> lists ------------> list ----+--> candidate -> sorted --+--> decide
//!                                                denial, length --+
//! ```
//!
//! `sighting` asks the same candidates another question: which board and start they show.

pub mod candidate;
pub mod decide;
pub mod denial;
mod length;
mod list;
mod lists;
mod matrices;
mod matrix;
pub mod measure;
pub mod printed;
mod rows;
mod runs;
mod scan;
pub mod sighting;
mod sorted;
#[cfg(test)]
mod tests;
