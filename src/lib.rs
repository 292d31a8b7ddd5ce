//! Knight's tours.
#![allow(dead_code)]

mod board;
mod engine;
#[cfg(test)]
mod naive;
mod route;
mod tour;
