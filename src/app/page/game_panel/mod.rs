//! The widgets around the board in Play, Study and a set-up.

mod actions;
mod end_card;
mod move_list;
mod question;
mod showing;
mod status;
mod toolbar;

use std::rc::Rc;

pub use actions::{PlayAction, ShowMe};
use end_card::EndCard;
use move_list::MoveList;
use pavilion_controller::StudyAction;
use pavilion_core::grid::Point;
use pavilion_core::session::{GameId, Mode, Session};
use pavilion_core::tree::NodeId;
pub use question::ANSWERS;
use question::QuestionCard;
use relm4::gtk::prelude::*;
use relm4::{RelmWidgetExt, gtk};
use toolbar::Toolbar;
use tr::tr;

use super::learn::LearnButton;
use super::learn::path::Part;
use super::read_aloud::SpeakerButton;
use super::review::ReviewPanel;
use super::study::NotesPanel;
use super::{
    Action, Controls, Event, Handover, Message, Overlay, PageSender, Playable, Report, Services,
    Slots,
};
use crate::widgets::{
    Control, Counts, Input, KeyHelp, PageLayout, Spec, button, relabel, text_button, wrapping_label,
};

pub struct GamePanel<G: Playable> {
    pub layout: PageLayout,
    /// It shows books, and no games.
    pub is_for_books: bool,
    services: Rc<Services>,
    controls: G::Controls,
    /// With what the controls have added.
    overlay: Overlay<G>,
    /// The status line that the controls ask for.
    guidance: Option<String>,
    /// This game has never been played here, and so offers its first lesson.
    is_first_visit: bool,
    notes: NotesPanel,
    review: ReviewPanel,
    toolbar: Toolbar,
    question: QuestionCard,
    end_card: EndCard,
    welcome: gtk::Box,
    counts: Counts,
    moves: MoveList<G>,
    /// The parts of the panel that belong to one mode.
    play: gtk::Box,
    study: gtk::Box,
    set_up: gtk::Box,
    coach: gtk::Box,
    actions: gtk::Box,
    /// In their place, without the tools.
    restart: gtk::Button,
    assisted: gtk::Label,
    next: gtk::Button,
    speaker: SpeakerButton,
    paused: gtk::Box,
    keys: gtk::Box,
    /// Whether the keys are listed. `None` until the keyboard is used or the player chooses.
    keys_wanted: Option<bool>,
    /// The game, mode and node that the panel last showed.
    shown: Option<(GameId, Mode, NodeId)>,
}

impl<G: Playable> GamePanel<G> {
    pub fn new(
        layout: PageLayout,
        handover: &Rc<Handover<G>>,
        sender: &PageSender<G>,
        is_for_books: bool,
    ) -> Self {
        let services = &handover.services;
        layout.dock_toolbar();
        let act = sender.act();
        let (toolbar, end_card) =
            (Toolbar::new(&layout, sender, is_for_books), EndCard::new(sender));
        let question =
            QuestionCard::new(sender.press_as(|answer| Message::Event(Event::<G>::Answer(answer))));
        layout.cards.append(&question.root);
        layout.cards.append(&end_card.root);
        let welcome = welcome(sender);
        // Not among the cards, which would take room from the board in a narrow window.
        layout.sections.append(&welcome);
        let [play, study, set_up, coach] = [(); 4].map(|()| PageLayout::column());
        let (actions, study_actions) = (PageLayout::button_row(), PageLayout::button_row());
        actions.append(&text_button(Action::Restart, act.clone()));
        actions.append(&text_button(Action::Pause, act.clone()));
        let review = ReviewPanel::new(sender, &layout);
        if !is_for_books {
            study_actions.append(&review.toggle);
        }
        study_actions.append(&button(StudyAction::PlayFromHere, sender.study()));
        let study_top = PageLayout::column();
        study_top.append(&study_actions);
        study.bind_property("visible", &study_top, "visible").build();
        let controls = G::Controls::new(&Slots {
            services,
            handover,
            sender: sender.clone(),
            layout: &layout,
            is_for_books,
            study_top: &study_top,
            play: &play,
            actions: &actions,
            study: &study,
            study_actions: &study_actions,
            set_up: &set_up,
            set_up_toolbar: &toolbar.set_up,
            coach: &coach,
            play_menu: &toolbar.play_menu,
            study_menu: &toolbar.study_menu,
        });

        let (counts, notes, moves) =
            (Counts::in_a_row(), NotesPanel::new(sender), MoveList::new(sender));
        let assisted = PageLayout::caption("");
        assisted.add_css_class("dim-label");
        assisted.set_xalign(0.5);
        play.append(&counts.root);
        play.append(&actions);
        let restart = text_button(Action::Restart, act.clone());
        play.append(&restart);
        let keys = PageLayout::section(&tr!("Keys"), &KeyHelp::list(&G::Controls::board_keys()));
        for part in [&play, &study_top, &review.root, &study, &notes.root, &set_up, &coach] {
            layout.sections.append(part);
        }
        layout.sections.append(&assisted);
        layout.sections.append(&moves.root);
        layout.foot.append(&notes.branch_tools);
        layout.foot.append(&keys);
        let next = button(PlayAction::Next, sender.press_as(Message::Play));
        next.add_css_class("suggested-action");
        let speaker = SpeakerButton::new(&services.reader, &layout.root);
        layout.status_row.append(&speaker.root);
        layout.status_row.append(&next);
        let paused = pause_screen(&layout, act);
        Self {
            layout,
            services: services.clone(),
            controls,
            overlay: Overlay::default(),
            guidance: None,
            speaker,
            is_for_books,
            is_first_visit: false,
            notes,
            review,
            toolbar,
            question,
            end_card,
            welcome,
            counts,
            moves,
            play,
            study,
            set_up,
            actions,
            restart,
            coach,
            assisted,
            next,
            paused,
            keys,
            keys_wanted: None,
            shown: None,
        }
    }

    pub fn welcome_player(&mut self, is_first_visit: bool) {
        (self.is_first_visit, self.keys_wanted, self.shown) = (is_first_visit, None, None);
    }

    /// The keys are listed once the keyboard is used.
    pub fn note_input(&mut self, input: Input) {
        if matches!(input, Input::Key(_)) {
            self.keys_wanted.get_or_insert(true);
        }
    }

    pub fn event_for(&mut self, message: Message<G>, session: &Session<G>) -> Option<Event<G>> {
        let action = match message {
            Message::Controls(message) => {
                return self.controls.update(message, session).map(Event::<G>::Intent);
            }
            Message::Play(action) => action,
            _ => return None,
        };
        match action {
            PlayAction::Hint => return Some(Event::<G>::Hint),
            PlayAction::Coach => return Some(Event::<G>::ToggleCoach),
            PlayAction::Next => return Some(Event::<G>::PlayNext),
            PlayAction::NextStep => {
                session.contest().outcome()?;
                return Some(Event::<G>::Intent(self.controls.ending(session).next?.1));
            }
            PlayAction::FirstLesson => {
                self.services.report(Report::Learn(G::ID, LearnButton::Part(0, Part::Lessons)))
            }
            PlayAction::Path => self.services.report(Report::ShowPath(G::ID)),
            PlayAction::FewerTools => self.services.preferences().set_tools(false),
            PlayAction::Keys => self.keys_wanted = Some(self.keys_wanted != Some(true)),
        }
        None
    }

    pub fn edit_set_up(&self, session: &Session<G>, point: Point) -> Option<G::Options> {
        self.controls.edit(session, point)
    }

    pub fn focus_comment(&self) {
        self.notes.focus_comment(&self.services);
    }

    pub fn report_mode(&self, session: &Session<G>) {
        if !self.is_for_books {
            self.services.report(Report::Mode(G::ID, session.mode()));
        }
    }

    pub fn save_book(&self, session: &Session<G>) {
        self.controls.save_book(session);
    }

    /// Without the tools, a review has the panel to itself.
    fn show_mode(&self, session: &Session<G>, has_tools: bool, is_reviewing: bool) {
        let (mode, is_plain_review) = (session.mode(), is_reviewing && !has_tools);
        let is_study = mode == Mode::Study && !is_plain_review;
        self.play.set_visible(mode == Mode::Play);
        for part in [&self.study, &self.notes.root, &self.notes.branch_tools] {
            part.set_visible(is_study);
        }
        self.set_up.set_visible(mode == Mode::SetUp);
        self.coach.set_visible(!is_plain_review);
        let has_moves = session.tree().main_line(NodeId::ROOT).next().is_some();
        self.moves.root.set_visible(
            (has_moves || self.is_for_books) && (is_study || mode == Mode::Play && has_tools),
        );
        self.keys.set_visible(mode == Mode::Play && self.keys_wanted == Some(true));
        self.layout.root.set_class_active("plain-review", is_plain_review);
    }
}

/// The rules in a line, and the way to the first lesson.
fn welcome<G: Playable>(sender: &PageSender<G>) -> gtk::Box {
    let (card, aim, row) = (PageLayout::card(), wrapping_label(&[]), PageLayout::button_row());
    aim.set_label(&G::aim());
    row.append(&button(PlayAction::FirstLesson, sender.press_as(Message::Play)));
    card.append(&aim);
    card.append(&row);
    card
}

/// Hides the board, so that a pause is no time to think in.
fn pause_screen(layout: &PageLayout, act: impl Fn(Action) + 'static) -> gtk::Box {
    let resume = text_button(Action::Pause, act);
    relabel(&resume, &Spec { label: tr!("Resume"), icon: "", ..Action::Pause.spec() });
    resume.set_css_classes(&["pill", "suggested-action"]);
    relm4::view! {
        screen = gtk::Box {
            set_orientation: gtk::Orientation::Vertical,
            set_spacing: 18,
            set_halign: gtk::Align::Center,
            set_valign: gtk::Align::Center,
            gtk::Label { set_label: &tr!("Paused"), add_css_class: "title-1" },
            append: &resume,
        }
    }
    layout.overlay.add_overlay(&screen);
    screen
}
