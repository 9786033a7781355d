//! The computer as a creature of the garden, which remarks on what has just happened.
//!
//! It speaks only of moves that have been made, so that it gives no help.

use std::cell::Cell;

use pavilion_core::game::Outcome;
use pavilion_core::grid::Point;
use pavilion_core::players::{Controller, Seat};
use pavilion_core::session::Session;
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::Duel;
use crate::paint::portrait::Character;
use crate::widgets::{character_name, face, wrapping_label};

pub fn character<G: Duel>(controller: &Controller) -> Option<Character> {
    match *controller {
        Controller::Gentle => Some(Character::Duckling),
        Controller::Computer { level } => G::CHARACTERS.get(usize::from(level) - 1).copied(),
        _ => None,
    }
}

pub struct CharacterCard {
    pub root: gtk::Box,
    face: adw::Bin,
    name: gtk::Label,
    remark: gtk::Label,
    shown: Cell<Option<Character>>,
}

impl CharacterCard {
    pub fn new() -> Self {
        let (face, [name, remark]) = (adw::Bin::new(), [&["heading"][..], &[]].map(wrapping_label));
        relm4::view! {
            root = gtk::Box {
                set_css_classes: &["card", "character"],
                set_hexpand: false,
                append: &face,
                gtk::Box {
                    set_orientation: gtk::Orientation::Vertical,
                    set_valign: gtk::Align::Center,
                    set_hexpand: true,
                    append: &name,
                    append: &remark,
                },
            }
        }
        Self { root, face, name, remark, shown: Cell::default() }
    }

    pub fn show<G: Duel>(&self, session: &Session<G>) {
        let players = G::seated(session.contest_options());
        let seat = players.lone_person().map(Seat::other);
        let own = seat.and_then(|seat| character::<G>(&players[seat].controller));
        self.root.set_visible(own.is_some());
        let Some((own, seat)) = own.zip(seat) else { return };
        if self.shown.replace(Some(own)) != Some(own) {
            self.face.set_child(Some(&face(own, 64)));
            self.name.set_label(&tr!("{name}, the computer", name = character_name(own)));
        }
        self.remark.set_label(&remark(session, own, seat));
    }
}

fn remark<G: Duel>(session: &Session<G>, own: Character, seat: Seat) -> String {
    let contest = session.contest();
    let played = &contest.line().plies()[..contest.head()];
    // To block one of two lines is nothing to speak of.
    let is_safe = |blocker: Seat| {
        let now = contest.position();
        let mut empty = Point::all(G::size(now)).filter(|&at| G::piece_at(now, at).is_none());
        !empty.any(|at| G::would_win(now, blocker.other(), at))
    };
    let has_blocked = |blocker: Seat| {
        let mut last = played.iter().rev().take(2).filter(|ply| ply.actor() == blocker);
        last.any(|ply| {
            G::point_of(ply.action).is_some_and(|at| G::would_win(&ply.before, blocker.other(), at))
        }) && is_safe(blocker)
    };
    let moves = played.iter().filter(|ply| ply.actor() != seat && G::is_move(ply.action)).count();
    match contest.outcome() {
        Some(Outcome::Won(winner)) if winner == seat => tr!("I won this one. Shall we play again?"),
        Some(Outcome::Won(_)) => {
            tr!("You beat me in {n} move!" | "You beat me in {n} moves!" % moves)
        }
        Some(_) => tr!("A draw. Neither of us won."),
        None if has_blocked(seat) => tr!("Phew! I blocked your line just in time."),
        None if has_blocked(seat.other()) => tr!("Well seen! You blocked my line."),
        None => greeting(own),
    }
}

fn greeting(character: Character) -> String {
    match character {
        Character::Duckling => tr!("I am still learning, too."),
        Character::Snail => tr!("I do not always see your lines."),
        Character::Carp => tr!("I look a little way ahead."),
        Character::Turtle => tr!("I take care before I move."),
        Character::Crane => tr!("I can see a long way."),
        Character::Dragon => tr!("I play as well as I can."),
    }
}

#[cfg(test)]
mod tests {
    use pavilion_core::game::Game;
    use pavilion_core::gomoku::{Gomoku, Options};
    use pavilion_core::tree::GameTree;

    use super::*;

    #[test]
    fn a_block_is_remarked_on_only_if_it_saves_the_game() {
        let after = |moves: &str| {
            let moves = Vec::from_iter(moves.split(' ').map(|it| Gomoku::read_action(it).unwrap()));
            let (id, tree) = (crate::storage::new_id(), GameTree::default());
            let session = Session::<Gomoku>::opened(id, Options::default(), tree, &moves).unwrap();
            remark(&session, Character::Duckling, Seat::Second)
        };
        assert!(after("d4 c3 e5 a9 f6 c9 g7 h8").starts_with("Phew!"));
        assert_eq!(after("d4 a1 e5 a9 f6 c9 g7 h8"), greeting(Character::Duckling));
    }
}
