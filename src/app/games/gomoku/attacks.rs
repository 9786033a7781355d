//! Attacks and fouls, in words and on the board.

use pavilion_core::gomoku::{Attack, Forbidden, Shape};
use tr::tr;

use super::text;
use crate::page::{Explanation, Highlight};

pub fn shape(shape: Shape) -> String {
    match shape {
        Shape::Made(kind) => text::point_kind(kind),
        Shape::Trap(_) => tr!("a forbidden-point trap"),
        Shape::Fours => tr!("a chain of fours (VCF)"),
        Shape::Threats => tr!("a chain of threats (VCT)"),
        Shape::Other => tr!("an attack that cannot be stopped"),
    }
}

/// The shape with its place.
pub fn win(&Attack { shape: kind, point, .. }: &Attack) -> String {
    let shape = shape(kind);
    match kind {
        Shape::Made(_) => tr!("{shape} at {point}", shape, point),
        Shape::Trap(block) => tr!("{shape} on {block}, starting at {point}", shape, block, point),
        _ => tr!("{shape} starting at {point}", shape, point),
    }
}

pub fn highlights(attack: &Attack) -> Vec<Highlight> {
    let trap =
        if let Shape::Trap(block) = attack.shape { Some(Highlight::point(block)) } else { None };
    attack.rows.iter().filter_map(Highlight::row).chain(trap).collect()
}

pub fn has(attack: &Attack) -> String {
    tr!("{colour} then has {win}.", colour = text::colour(attack.colour), win = win(attack))
}

pub fn foul(Forbidden { point, foul, lines }: &Forbidden) -> Explanation {
    let text = tr!("{point} is forbidden to Black: {foul}.", point, foul = text::foul(*foul));
    Explanation::new(text, lines.iter().filter_map(Highlight::row))
}
