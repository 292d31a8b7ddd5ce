//! What all engines share: a clock with counters, seeded chance, and the ways in which a search can end.

pub mod effort;
pub mod outcome;
pub mod partition;
pub mod random;
