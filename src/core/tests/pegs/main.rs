//! Peg solitaire from outside the crate.

mod coach;
mod rules;
mod starts;
mod support;
