//! The row of the controls that matter most, the same in every game.

use pavilion_controller::{ReviewAction, StudyAction, Way};
use pavilion_core::session::Mode;
use relm4::gtk;
use relm4::gtk::prelude::*;

use crate::page::{
    Action, Event, Message, PageSender, PlayAction, Playable, ViewState, notices, study,
};
use crate::widgets::{
    Control, PageLayout, Spec, ToolMenu, bind_keys, button, linked, pressed_toggle, relabel,
    text_button,
};

pub struct Toolbar {
    pub play_menu: ToolMenu,
    pub study_menu: ToolMenu,
    /// The start of the row in Play and in a set-up.
    history: gtk::Box,
    undo: gtk::Button,
    redo: gtk::Button,
    /// The start of the row in Study.
    steps: gtk::Box,
    step_buttons: [gtk::Button; 4],
    help: gtk::Box,
    hint: gtk::Button,
    coach: gtk::ToggleButton,
    tools: gtk::Button,
    fewer: [gtk::Button; 2],
    pub set_up: gtk::Box,
}

impl Toolbar {
    pub fn new<G: Playable>(
        layout: &PageLayout,
        sender: &PageSender<G>,
        is_for_books: bool,
    ) -> Self {
        let act = sender.act();
        let (press, study) = (sender.press_as(Message::Play), sender.study());
        let (undo, redo) =
            (text_button(Action::Undo, act.clone()), button(Action::Redo, act.clone()));
        let history = linked([undo.clone(), redo.clone()]);
        let step_buttons = study::STEPS.map(|tool| button(tool, study.clone()));
        let steps = linked(step_buttons.clone());
        steps.add_css_class("steps");
        // Keys work while their widget is on show.
        bind_keys(&steps, &study::bound(), study.clone());
        bind_keys(&layout.root, &[StudyAction::PlayFromHere], study.clone());
        bind_keys(&layout.root, &PlayAction::LISTED, press.clone());

        let (play_menu, study_menu) = (ToolMenu::new(), ToolMenu::new());
        for action in [Action::NewGame, Action::Restart, Action::Pause] {
            play_menu.add(action, act.clone());
        }
        play_menu.add(PlayAction::Keys, press.clone());
        study_menu.add(Action::Review, act.clone()).set_visible(!is_for_books);
        study_menu.add(Action::AddToSet, act.clone());
        // For a window that is too narrow to show the panel beside the board.
        for action in [ReviewAction::NextMistake, ReviewAction::Show(Way::Why)] {
            let press = sender.press_as(|it| Message::Event(Event::<G>::Review(it)));
            study_menu.add(action, press).set_visible(!is_for_books);
        }
        for tool in [
            StudyAction::PlayFromHere,
            StudyAction::Comment,
            StudyAction::Promote,
            StudyAction::Delete,
            StudyAction::Restore,
        ] {
            study_menu.add(tool, study.clone());
        }
        let coach = pressed_toggle(PlayAction::Coach, press.clone());
        let fewer =
            [&play_menu, &study_menu].map(|menu| menu.add(PlayAction::FewerTools, press.clone()));
        let (help, tools) = (PageLayout::row(), button(Action::Tools, |_| {}));
        tools.set_action_name(Some(&Action::Tools.detailed_name()));
        tools.add_css_class("flat");
        // It would wrap even with room to spare, since its neighbours come and go.
        tools.child().and_downcast::<gtk::Label>().inspect(|words| words.set_wrap(false));
        let hint = button(PlayAction::Hint, press);
        help.append(&hint);
        help.append(&coach);
        help.append(&tools);
        help.append(&play_menu.root);
        help.append(&study_menu.root);

        let set_up = PageLayout::row();
        let [cancel, finish] = study::OF_SET_UP.map(|tool| button(tool, study.clone()));
        finish.add_css_class("suggested-action");
        set_up.append(&cancel);
        set_up.append(&finish);
        bind_keys(&set_up, &study::OF_SET_UP, study);

        let (start, end) = (gtk::Box::default(), gtk::Box::default());
        start.append(&history);
        start.append(&steps);
        end.append(&help);
        end.append(&set_up);
        layout.toolbar.set_start_widget(Some(&start));
        layout.toolbar.set_end_widget(Some(&end));
        Self {
            play_menu,
            study_menu,
            history,
            undo,
            redo,
            steps,
            step_buttons,
            help,
            hint,
            coach,
            tools,
            fewer,
            set_up,
        }
    }

    pub fn show<G: Playable>(&self, view: &ViewState<G>, has_tools: bool) {
        let (session, mode, current) = (view.session, view.session.mode(), view.current);
        let is_plain_review = view.review.is_some() && !has_tools;
        self.undo.set_visible(has_tools || session.can_undo() || mode == Mode::SetUp);
        self.history.set_visible(mode != Mode::Study);
        self.undo.set_sensitive(session.can_undo());
        self.redo.set_sensitive(session.can_redo());
        self.redo.set_visible(mode == Mode::Play && has_tools);
        self.steps.set_visible(mode == Mode::Study);
        let (back, forward) = self.step_buttons.split_at(2);
        for button in back {
            button.set_sensitive(current > 0);
        }
        for button in forward {
            button.set_sensitive(current < session.line().end());
        }
        for end in [&back[0], &forward[1]] {
            end.set_visible(has_tools);
        }
        relabel(&self.hint, &Spec { label: notices::hint_button(view), ..PlayAction::Hint.spec() });
        self.hint.child().and_downcast::<gtk::Label>().inspect(|words| words.set_wrap(has_tools));
        self.hint.set_visible(has_tools || !is_plain_review && session.outcome().is_none());
        for fewer in &self.fewer {
            fewer.set_visible(has_tools);
        }
        // Hint keeps its place while the others come and go, and has room to say what it costs.
        let before: &gtk::Widget =
            if has_tools { self.coach.upcast_ref() } else { self.study_menu.root.upcast_ref() };
        self.help.reorder_child_after(&self.hint, Some(before));
        self.coach.set_visible(has_tools && view.hint_cost.is_none());
        self.tools.set_visible(!has_tools && view.hint_cost.is_none());
        self.help.set_visible(mode != Mode::SetUp);
        self.hint.set_sensitive(session.allows_help());
        self.coach.set_sensitive(session.allows_help());
        self.coach.set_active(view.is_coached);
        // Between two sides, it has Resign and Offer a Draw.
        let has_sides = G::players(session.options()).is_some() && session.contest().has_begun();
        self.play_menu.root.set_visible(mode == Mode::Play && (has_tools || has_sides));
        self.study_menu.root.set_visible(mode == Mode::Study && !is_plain_review);
        self.set_up.set_visible(mode == Mode::SetUp);
    }
}
