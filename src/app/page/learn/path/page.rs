//! The page of a game's path: the map, and a card for the stop that is chosen.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use relm4::adw::prelude::*;
use relm4::{ComponentParts, ComponentSender, RelmWidgetExt, SimpleComponent, adw, gtk};
use tr::tr;

use super::map::Map;
use super::{Part, Standing, move_to, whereabouts};
use crate::page::learn::LearnButton;
use crate::page::sets::SetsRequest;
use crate::page::{Action, GameInfo, PageComponent, Report, Request, Services};
use crate::paint::Picture;
use crate::paint::portrait::Portrait;
use crate::widgets::{
    Accessible, Canvas, Control, Direction, Input, Key, PageLayout, Spec, Tone, ToolMenu,
    bind_keys, button, face, relabel, show_with_panel, text_button, wrapping_label,
};

#[derive(Debug, derive_more::From)]
pub enum Message {
    Request(Request),
    Input(Input),
    Part(Part),
    Pressed(LearnButton),
}

impl Control for Part {
    fn spec(self) -> Spec {
        let (label, icon, keys): (_, _, &[_]) = match self {
            Self::Lessons => (tr!("Lesson"), "pavilion-lesson", &["<Alt>1"]),
            Self::Problems => (tr!("Puzzles"), "pavilion-puzzle", &["<Alt>2"]),
            Self::Challenge => (tr!("Challenge"), "pavilion-challenge", &["<Alt>3"]),
        };
        Spec { label, icon, keys }
    }
}

pub struct PathPage {
    services: Rc<Services>,
    game: &'static GameInfo,
    layout: PageLayout,
    map: Rc<RefCell<Map>>,
    title: gtk::Label,
    parts: [PartButton; 3],
    /// For a player who has not begun.
    placement: gtk::Button,
    /// For one who has a star.
    garden: gtk::Button,
    /// For one who has a set.
    sets: gtk::Button,
}

struct PartButton {
    root: gtk::Button,
    picture: adw::Bin,
    task: gtk::Label,
    star: gtk::Image,
}

impl SimpleComponent for PathPage {
    type Init = (Rc<Services>, &'static GameInfo);
    type Input = Message;
    type Output = ();
    type Root = adw::Bin;
    type Widgets = ();

    fn init_root() -> adw::Bin {
        adw::Bin::new()
    }

    fn init(
        (services, game): Self::Init,
        _: adw::Bin,
        sender: ComponentSender<Self>,
    ) -> ComponentParts<Self> {
        let send = move |message: Message| sender.input(message);
        let (map, [on_input, on_part, on_press]) =
            (Rc::<RefCell<Map>>::default(), [(); 3].map(|()| send.clone()));
        let painted = map.clone();
        let canvas = Canvas::of_board(&tr!("The Path"), move |cr, context, now| {
            painted.borrow_mut().paint(cr, context, now)
        });
        canvas.listen(move |input| on_input(input.into()));
        let (layout, card, title) =
            (PageLayout::new(canvas), PageLayout::card(), wrapping_label(&["title-3"]));
        layout.toolbar.set_visible(false);
        show_with_panel(&layout.status_row);
        let (on_part, on_press) =
            (move |part: Part| on_part(part.into()), move |it: LearnButton| on_press(it.into()));
        let parts = Part::ALL.map(|part| PartButton::new(part, on_part.clone()));
        bind_keys(&layout.root, &Part::ALL, on_part);
        bind_keys(&layout.root, &LearnButton::OF_PATH, on_press.clone());
        let (more, heading) = (ToolMenu::labelled(&tr!("More")), PageLayout::row());
        for item in LearnButton::OF_PATH {
            more.add(item, on_press.clone());
        }
        more.add(LearnButton::Sets, on_press.clone());
        title.set_hexpand(true);
        heading.set_hexpand(false);
        heading.append(&title);
        heading.append(&more.root);
        card.append(&heading);
        for part in &parts {
            card.append(&part.root);
        }
        card.add_css_class("stop");
        card.set_visible(true);
        layout.cards.append(&card);
        let rule = tr!("Each of the three earns a star, and each star makes your garden grow.");
        let rule = PageLayout::caption(&rule);
        rule.add_css_class("dim-label");
        layout.sections.append(&rule);
        let sets = button(LearnButton::Sets, on_press.clone());
        relabel(&sets, &Spec { label: tr!("Your Sets"), ..LearnButton::Sets.spec() });
        layout.sections.append(&sets);
        let placement = button(LearnButton::Placement, on_press);
        let garden = text_button(Action::Home, |_| {});
        garden.set_action_name(Some(&Action::Home.detailed_name()));
        relabel(&garden, &Spec { label: tr!("See Your Garden"), icon: "", ..Action::Home.spec() });
        layout.sections.append(&placement);
        layout.sections.append(&garden);
        let mut page = Self { services, game, layout, map, title, parts, placement, garden, sets };
        page.show_player();
        ComponentParts { model: page, widgets: () }
    }

    fn update(&mut self, message: Message, _: ComponentSender<Self>) {
        let (id, chosen) = (self.game.id, self.map.borrow().chosen);
        match message {
            Message::Request(Request::OnShow(true)) => self.show_player(),
            Message::Request(Request::FocusBoard) => _ = self.layout.canvas.area.grab_focus(),
            Message::Request(request @ Request::Perform(Action::NewGame)) => {
                self.services.report(Report::Tell(id, request))
            }
            Message::Part(part) => self.start(part),
            Message::Pressed(LearnButton::Sets) => {
                self.services.report(Report::Sets(id, SetsRequest::Show))
            }
            Message::Pressed(button) => self.services.report(Report::Learn(id, button)),
            Message::Input(Input::Press(at)) => {
                let stop = self.map.borrow().stop_at(self.layout.canvas.bounds(), at);
                match stop {
                    Some(stop) if stop == chosen => self.go_on(),
                    Some(stop) => self.choose(stop),
                    None => {}
                }
            }
            Message::Input(Input::Key(Key::Enter | Key::Space)) => self.go_on(),
            Message::Input(Input::Key(Key::Escape)) => self.services.report(Report::Escape),
            Message::Input(Input::Key(key) | Input::Repeat(key)) => match key.direction() {
                Some(Direction::Left | Direction::Up) => self.choose(chosen.saturating_sub(1)),
                Some(Direction::Right | Direction::Down) => self.choose(chosen + 1),
                None => {}
            },
            Message::Request(_) | Message::Input(_) => {}
        }
    }
}

impl PageComponent for PathPage {
    fn layout(&self) -> &PageLayout {
        &self.layout
    }

    fn show_player(&mut self) {
        let profile = &self.services.storage.profile;
        let stops = (self.game.standings)(profile);
        let stop = whereabouts(profile, self.game.id, &stops);
        let has_stars = stops.iter().any(|it| it.stars() > 0);
        self.placement.set_visible(!has_stars && stop == 0);
        self.garden.set_visible(has_stars);
        self.sets.set_visible(profile.labels().iter().any(|label| label.game == self.game.id));
        let here = Some((stop, Portrait::from_key(&profile.player().picture)));
        self.map.replace(Map { stops, here, chosen: stop });
        self.choose(stop);
    }
}

impl PathPage {
    fn go_on(&self) {
        let map = self.map.borrow();
        self.start(
            map.stops.get(map.chosen).and_then(Standing::next_part).unwrap_or(Part::Problems),
        );
    }

    fn start(&self, part: Part) {
        let (id, stop) = (self.game.id, self.map.borrow().chosen);
        move_to(&self.services.storage.profile, id, stop);
        self.services.report(match part {
            Part::Challenge => Report::Tell(id, Request::Challenge(stop)),
            _ => Report::Learn(id, LearnButton::Part(stop, part)),
        });
    }

    fn choose(&self, stop: usize) {
        let mut map = self.map.borrow_mut();
        let Some(standing) = map.stops.get(stop).cloned() else { return };
        map.chosen = stop;
        let title = format!("{}. {}", stop + 1, standing.title);
        self.title.set_label(&title);
        for (part, button) in Part::ALL.into_iter().zip(&self.parts) {
            button.show(part, &standing);
        }
        let all = stars(map.stops.iter().map(Standing::stars).sum(), 3 * map.stops.len());
        self.layout.set_status(&all, Tone::Plain);
        let next = standing.next_part().unwrap_or(Part::Problems);
        let way = task(next, &standing);
        let news = format!("{title}: {}\n{}", stars(standing.stars(), 3), tr!("Enter: {way}", way));
        let whole = format!("{news}\n{all}\n{}", tr!("The arrows choose another stop."));
        self.layout.narrate(&self.services.announcer, &news, whole);
        self.layout.canvas.animate_until(Duration::ZERO);
    }
}

pub fn stars(earned: usize, all: usize) -> String {
    tr!("{earned} of {n} star" | "{earned} of {n} stars" % all, earned)
}

/// What earns the star.
fn task(part: Part, standing: &Standing) -> String {
    let (done, needed) = standing.counts[part as usize];
    let task = match part {
        Part::Lessons => tr!("Finish {n} lesson" | "Finish {n} lessons" % needed),
        Part::Problems => tr!("Solve {n} puzzle" | "Solve {n} puzzles" % needed),
        Part::Challenge => standing.challenge.clone(),
    };
    if (1..needed).contains(&done) { format!("{task} ({done}/{needed})") } else { task }
}

impl PartButton {
    fn new(part: Part, pressed: impl Fn(Part) + 'static) -> Self {
        let (picture, task) = (adw::Bin::new(), wrapping_label(&[]));
        let (row, star) = (gtk::Box::new(gtk::Orientation::Horizontal, 10), gtk::Image::new());
        task.set_hexpand(true);
        picture.set_width_request(32);
        row.append(&picture);
        row.append(&task);
        row.append(&star);
        let root = gtk::Button::builder().child(&row).hexpand(false).focus_on_click(false).build();
        root.set_tooltip_text(Some(&part.spec().tooltip()));
        root.set_accessible_name(&part.spec().label);
        root.connect_clicked(move |_| pressed(part));
        Self { root, picture, task, star }
    }

    fn show(&self, part: Part, standing: &Standing) {
        let (has_star, is_next) = (standing.has_star(part), standing.next_part() == Some(part));
        let icon = gtk::Image::from_icon_name(&format!("{}-symbolic", part.spec().icon));
        let opponent = standing.opponent.filter(|_| part == Part::Challenge);
        self.picture.set_child(Some(&opponent.map_or(icon.upcast(), |it| face(it, 32))));
        let task = task(part, standing);
        self.task.set_label(&task);
        self.star.set_icon_name(Some(match (has_star, is_next) {
            (true, _) => "starred-symbolic",
            (_, true) => "media-playback-start-symbolic",
            _ => "non-starred-symbolic",
        }));
        self.star.set_class_active("earned", has_star);
        self.root.set_class_active("suggested-action", is_next);
        let said = if has_star { tr!("{title}, done", title = task) } else { task };
        self.root.set_accessible_description(&said);
    }
}
