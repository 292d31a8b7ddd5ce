//! What all engines share: a deadline, counters, random numbers, and the ways in which a search can end.

pub mod counters;
pub mod deadline;
pub mod luby;
pub mod outcome;
pub mod partition;
pub mod random;
pub mod workers;
