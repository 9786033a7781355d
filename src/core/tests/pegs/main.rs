//! Peg solitaire from outside the crate.

mod coach;
mod problems;
mod rules;
mod starts;
mod support;
