//! Home: the player's garden, and the way into each game and its path.

mod charts;
mod game_card;
mod homework;
mod progress;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use game_card::GameCard;
use pavilion_players::shelf;
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use crate::page::learn::path::{self, Standing};
use crate::page::{Services, Status};
use crate::paint::garden::{Garden, Stars};
use crate::paint::{Drawn, PaintContext, Picture};
use crate::widgets::{Canvas, KnownWidth, add_to_flow, flow_box, motion_span};

const GROWING: Duration = Duration::from_millis(1600);
const WIDEST: i32 = 1400;

pub fn has_homework(services: &Rc<Services>) -> bool {
    !homework::buttons(services).is_empty()
}

/// `garden` outlives the page, so that its landscape is not drawn anew for each visit.
pub fn build(
    services: &Rc<Services>,
    statuses: &[Status],
    garden: &Rc<RefCell<Garden>>,
) -> gtk::Widget {
    let (garden, seen) = (garden.clone(), stars_seen(services));
    garden.borrow_mut().grow(seen.clone(), Default::default());
    let painted = garden.clone();
    let canvas = Canvas::of_picture(&tr!("Your garden"), Box::new(Shared(painted)));
    canvas.area.set_height_request(150);
    let (row, charts) = (flow_box(4), progress::button(services));
    row.set_min_children_per_line(2);
    row.set_vexpand(false);
    row.add_css_class("home-row");
    let cards = services.games.iter().zip(statuses).zip(&seen);
    let cards = Vec::from_iter(
        cards.map(|((game, status), &stars)| GameCard::new(services, game, status, stars)),
    );
    let homework = homework::buttons(services);
    homework.first().unwrap_or(&cards[0].play).connect_map(|first| _ = first.grab_focus());
    for card in &cards {
        add_to_flow(&row, &card.root);
    }
    relm4::view! {
        content = gtk::Box {
            set_orientation: gtk::Orientation::Vertical,
            set_spacing: 8,
            add_css_class: "title-page",
            gtk::Overlay { set_child: Some(&canvas.area), add_overlay: &charts },
            gtk::Label {
                set_label: &tr!("Pick a game. Each star that you earn makes your garden grow."),
                set_wrap: true,
                set_justify: gtk::Justification::Center,
                add_css_class: "dim-label",
            },
            append: &row,
        }
    }
    for button in homework.iter().rev() {
        content.prepend(button);
    }
    // Reading all of the progress would hold up the window, so the garden is first shown as it was.
    let (services, owner) = (services.clone(), services.storage.profile.key());
    glib::idle_add_local_full(glib::Priority::LOW, move || {
        if services.storage.profile.key() == owner && canvas.area.is_mapped() {
            let (stars, most) = count_stars(&services, &cards);
            canvas.describe(path::stars(stars.iter().sum(), most));
            charts.set_visible(progress::has_charts(&services));
            if stars != seen {
                let span = motion_span(GROWING);
                garden.borrow_mut().grow(stars, span);
                canvas.animate_until(span.end());
            }
        }
        glib::ControlFlow::Break
    });
    let clamp = adw::Clamp::builder().maximum_size(WIDEST).tightening_threshold(WIDEST);
    // A newer GTK would otherwise make it as wide as it must be to fit the greatest height.
    let content = KnownWidth::new(&clamp.child(&content).build(), WIDEST);
    let centred = adw::Clamp::builder().orientation(gtk::Orientation::Vertical).child(&content);
    let centred = centred.maximum_size(900).tightening_threshold(900).build();
    let scroller = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never);
    scroller.child(&centred).build().upcast()
}

struct Shared(Rc<RefCell<Garden>>);

impl Picture for Shared {
    fn paint(&mut self, cr: &cairo::Context, context: &PaintContext, now: Duration) -> Drawn {
        self.0.borrow_mut().paint(cr, context, now)
    }
}

fn stars_seen(services: &Services) -> Stars {
    let seen = |id| services.storage.profile.text(shelf::STARS_SEEN, id)?.parse().ok();
    services.games.iter().map(|game| seen(game.id).unwrap_or(0)).collect()
}

/// Shows each game's on its card, and notes them as seen. Also gives how many there can be in all.
fn count_stars(services: &Services, cards: &[GameCard]) -> (Stars, usize) {
    let (profile, mut all, mut most) = (&services.storage.profile, Stars::new(), 0);
    for ((game, card), seen) in services.games.iter().zip(cards).zip(stars_seen(services)) {
        let standings = (game.standings)(profile);
        let stars = standings.iter().map(Standing::stars).sum();
        card.show_stars(stars);
        if stars != seen {
            profile.put(shelf::STARS_SEEN, game.id, &stars.to_string());
        }
        all.push(stars);
        most += 3 * standings.len();
    }
    (all, most)
}
