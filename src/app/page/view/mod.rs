//! The page's widgets.

mod end_card;
mod move_list;
mod refresh;
mod toolbar;

use std::cell::RefCell;
use std::rc::Rc;

use end_card::EndCard;
use move_list::MoveList;
use pavilion_core::session::{GameId, Mode};
use pavilion_core::tree::NodeId;
use relm4::gtk;
use relm4::gtk::prelude::*;
use toolbar::Toolbar;
use tr::tr;

use super::board::BoardView;
use super::question::QuestionCard;
use super::review::ReviewPanel;
use super::study::NotesPanel;
use super::{
    Action, Board, Controls, Message, PageSender, Playable, Services, Slots, StudyTool, Tool,
};
use crate::widgets::{
    Control, Counts, KeyHelp, PageLayout, Spec, button, relabel, text_button, wrapping_label,
};

pub struct View<G: Playable> {
    pub layout: PageLayout,
    pub notes: NotesPanel,
    pub review: ReviewPanel,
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
    actions: gtk::Box,
    assisted: gtk::Label,
    next: gtk::Button,
    paused: gtk::Box,
    keys: gtk::Box,
    /// Whether the keys are listed. `None` until the keyboard is used or the player chooses.
    keys_wanted: Option<bool>,
    /// The game, mode and node that the panel last showed.
    shown: Option<(GameId, Mode, NodeId)>,
}

impl<G: Playable> View<G> {
    pub fn build(
        services: &Rc<Services>,
        sender: &PageSender<G>,
        board_view: &Rc<RefCell<BoardView<G::Board>>>,
    ) -> (Self, G::Controls) {
        let reporter = sender.0.clone();
        let canvas = BoardView::canvas(board_view, move |it| reporter.emit(Message::Input(it)));
        let layout = PageLayout::new(canvas);
        layout.dock_toolbar();
        if G::Board::IS_SQUARE {
            layout.square_canvas();
        }
        let act = sender.act();
        let (toolbar, end_card) = (Toolbar::new(&layout, sender), EndCard::new(sender));
        let question = QuestionCard::new(sender.press_as(Message::Answer));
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
        study_actions.append(&review.toggle);
        study_actions.append(&button(StudyTool::PlayFromHere, sender.study()));
        study.append(&study_actions);
        study.append(&review.root);
        let controls = G::Controls::new(&Slots {
            services,
            sender: sender.clone(),
            layout: &layout,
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
        study.append(&notes.root);
        let keys = PageLayout::section(&tr!("Keys"), &KeyHelp::list(&G::Controls::board_keys()));
        for part in [&play, &study, &set_up, &coach] {
            layout.sections.append(part);
        }
        layout.sections.append(&assisted);
        layout.sections.append(&moves.root);
        layout.foot.append(&notes.branch_tools);
        layout.foot.append(&keys);
        let next = button(Tool::Next, sender.press_as(Message::Tool));
        next.add_css_class("suggested-action");
        layout.status_row.append(&next);
        let paused = pause_screen(&layout, act);
        let view = Self {
            layout,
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
            assisted,
            next,
            paused,
            keys,
            keys_wanted: None,
            shown: None,
        };
        (view, controls)
    }

    pub fn note_keyboard(&mut self) {
        self.keys_wanted.get_or_insert(true);
    }

    pub fn toggle_keys(&mut self) {
        self.keys_wanted = Some(self.keys_wanted != Some(true));
    }

    fn show_mode(&self, mode: Mode) {
        self.play.set_visible(mode == Mode::Play);
        self.study.set_visible(mode == Mode::Study);
        self.set_up.set_visible(mode == Mode::SetUp);
        self.notes.branch_tools.set_visible(mode == Mode::Study);
        self.moves.root.set_visible(mode != Mode::SetUp);
        self.keys.set_visible(mode == Mode::Play && self.keys_wanted == Some(true));
    }
}

/// The rules in a line, and the way to the first lesson.
fn welcome<G: Playable>(sender: &PageSender<G>) -> gtk::Box {
    let (card, aim, row) = (PageLayout::card(), wrapping_label(&[]), PageLayout::button_row());
    aim.set_label(&G::aim());
    let rules = text_button(Action::Rules, |_| {});
    rules.set_action_name(Some(&Action::Rules.detailed_name()));
    row.append(&button(Tool::FirstLesson, sender.press_as(Message::Tool)));
    row.append(&rules);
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
