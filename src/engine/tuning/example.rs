//! A position to learn from, as the network sees it.

use super::sample::Sample;
use crate::board::Threat;
use crate::network::head::strongest_threats;
use crate::network::parameters::role;
use crate::network::rounds::Links;
use crate::network::rows::Numbering;

pub struct Example {
    pub role: usize,
    pub threats: [Threat; 2],
    pub target: f32,
    /// 1 if the search proved a win, and -1 a loss.
    pub proof: i32,
    /// The lively points, those that are moves first.
    pub points: Box<[Point]>,
    pub lively_moves: usize,
    /// What the tables make of each lively move, and then of each dull one.
    pub table_appeals: Box<[i16]>,
    /// A place among those.
    pub chosen: Option<usize>,
}

pub struct Point {
    pub rows: [u16; 6],
    pub links: Links,
}

impl Example {
    pub fn new(sample: Sample, numbering: &Numbering) -> Self {
        let Sample { board, target, proof, chosen, moves } = sample;
        let (mut lively, dull): (Vec<_>, Vec<_>) =
            board.candidates().into_iter().partition(|&cell| numbering.is_lively(board, cell));
        lively.sort_by_key(|&cell| !moves.contains(cell));
        let listed = || lively.iter().chain(&dull).copied().filter(|&cell| moves.contains(cell));
        let point =
            |&cell| Point { rows: numbering.rows(board, cell), links: Links::at(board, cell) };
        Self {
            role: role(board.rule(), board.to_move()),
            threats: strongest_threats(board),
            target,
            proof,
            points: lively.iter().map(point).collect(),
            lively_moves: lively.partition_point(|&cell| moves.contains(cell)),
            table_appeals: listed().map(|cell| board.appeal(cell) as i16).collect(),
            chosen: listed().position(|cell| Some(cell) == chosen),
        }
    }
}
