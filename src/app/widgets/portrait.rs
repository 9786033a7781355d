//! A player's picture as a widget.

use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::Canvas;
use crate::paint::portrait::{Animal, Portrait};

/// `picture` is as a player has it stored.
pub fn portrait(picture: &str, size: i32) -> gtk::Widget {
    let portrait = Portrait::from_key(picture);
    let Canvas { area, .. } = Canvas::of_picture(&animal_name(portrait.animal), Box::new(portrait));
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
