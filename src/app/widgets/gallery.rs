//! Tiles to choose one from, such as boards or puzzles.

use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::{Accessible, Canvas, add_to_flow, flow_box};

/// Only two tiles with larger pictures than this fit across a narrow window.
const SMALL_PICTURE: i32 = 72;

pub struct Tile {
    pub picture: Option<Canvas>,
    pub title: String,
    pub subtitle: String,
    /// It has been solved.
    pub ticked: bool,
}

pub struct Gallery {
    pub root: gtk::FlowBox,
    pub buttons: Vec<gtk::ToggleButton>,
}

impl Gallery {
    pub fn new(tiles: impl Iterator<Item = Tile>, chosen: usize, picture_size: i32) -> Self {
        let fewest = if picture_size > SMALL_PICTURE { 2 } else { 3 };
        let root = flow_box(5);
        root.set_min_children_per_line(fewest);
        root.add_css_class("gallery");
        let mut buttons: Vec<gtk::ToggleButton> = Vec::new();
        for (index, tile) in tiles.enumerate() {
            let button = tile.into_button(picture_size);
            button.set_group(buttons.first());
            button.set_active(index == chosen);
            add_to_flow(&root, &button);
            buttons.push(button);
        }
        Self { root, buttons }
    }

    pub fn chosen(&self) -> usize {
        self.buttons.iter().position(gtk::ToggleButton::is_active).unwrap_or(0)
    }
}

impl Tile {
    fn into_button(self, picture_size: i32) -> gtk::ToggleButton {
        let Self { picture, title, subtitle, ticked } = self;
        let content = gtk::Box::new(gtk::Orientation::Vertical, 2);
        if let Some(Canvas { area, .. }) = picture {
            area.set_content_width(picture_size);
            area.set_content_height(picture_size);
            area.set_vexpand(false);
            area.set_halign(gtk::Align::Center);
            content.append(&area);
        }
        content.append(&gtk::Label::builder().label(&title).wrap(true).build());
        let (caption, class) = if ticked {
            (format!("✓ {subtitle}"), "success")
        } else {
            (subtitle.clone(), "dim-label")
        };
        content
            .append(&gtk::Label::builder().label(caption).css_classes(["caption", class]).build());
        let button = gtk::ToggleButton::builder().child(&content).css_classes(["flat"]).build();
        button.set_accessible_name(&if ticked { tr!("{title}, solved", title) } else { title });
        button.set_accessible_description(&subtitle);
        button
    }
}
