//! A player's picture, or a character's, as a widget.

use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::Canvas;
use crate::paint::Picture;
use crate::paint::portrait::{Animal, Character, Portrait};

/// `picture` is as a player has it stored.
pub fn portrait(picture: &str, size: i32) -> gtk::Widget {
    let portrait = Portrait::from_key(picture);
    sized(&animal_name(portrait.animal), Box::new(portrait), size)
}

pub fn face(character: Character, size: i32) -> gtk::Widget {
    sized(&character_name(character), Box::new(character), size)
}

fn sized(name: &str, picture: Box<dyn Picture>, size: i32) -> gtk::Widget {
    let Canvas { area, .. } = Canvas::of_picture(name, picture);
    area.set_size_request(size, size);
    area.set_hexpand(false);
    area.set_vexpand(false);
    area.set_halign(gtk::Align::Center);
    area.set_valign(gtk::Align::Center);
    area.upcast()
}

pub fn animal_name(animal: Animal) -> String {
    match animal {
        Animal::Panda => tr!("Panda"),
        Animal::Fox => tr!("Fox"),
        Animal::Cat => tr!("Cat"),
        Animal::Rabbit => tr!("Rabbit"),
        Animal::Frog => tr!("Frog"),
        Animal::Owl => tr!("Owl"),
        Animal::Tiger => tr!("Tiger"),
        Animal::Pig => tr!("Pig"),
        Animal::Monkey => tr!("Monkey"),
        Animal::Penguin => tr!("Penguin"),
        Animal::Dog => tr!("Dog"),
        Animal::Mouse => tr!("animal" => "Mouse"),
    }
}

pub fn character_name(character: Character) -> String {
    match character {
        Character::Duckling => tr!("Duckling"),
        Character::Snail => tr!("Snail"),
        Character::Carp => tr!("Carp"),
        Character::Turtle => tr!("Turtle"),
        Character::Crane => tr!("Crane"),
        Character::Dragon => tr!("Dragon"),
    }
}
