//! Knight's tours.
#![allow(dead_code)]

mod board;
mod count;
mod engine;
#[cfg(test)]
mod naive;
mod route;
mod tour;
