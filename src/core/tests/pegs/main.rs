//! Peg solitaire from outside the crate.

mod coach;
mod other_programs;
mod problems;
mod rules;
mod starts;
mod support;
