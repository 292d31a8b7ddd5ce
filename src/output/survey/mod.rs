//! A survey as a report, a picture or a table.

pub mod csv;
pub mod every_start;
mod figures;
pub mod one_start;
pub mod picture;
mod words;
