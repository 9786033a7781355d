//! The rule in Study. An opened record or a book can be read under another.

use std::rc::Rc;

use pavilion_core::gomoku::{Gomoku, Options, Rule};
use pavilion_core::session::{Command, Mode, Origin, Session};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::books::{self, Errand, Source};
use super::text;
use crate::page::{Handover, Intent, PageState, Slots};
use crate::widgets::{Control, PageLayout, Spec, dock, drop_down, show_with_panel};

#[derive(Clone, Copy, Debug)]
pub enum Message {
    /// The key has been pressed.
    Next,
    Chosen(Rule),
}

impl Control for Message {
    fn spec(self) -> Spec {
        Spec { label: tr!("Change the Rule"), icon: "", keys: &["<Alt>r"] }
    }
}

pub struct RuleRow {
    root: gtk::Box,
    /// For a game that was played here, and so has its rule.
    fixed: gtk::Label,
    chooser: gtk::DropDown,
    choosing: glib::SignalHandlerId,
}

impl RuleRow {
    pub fn new(slots: &Slots<Gomoku>) -> Self {
        let (root, fixed) = (PageLayout::row(), gtk::Label::new(None));
        let chooser = drop_down(&tr!("Rule"), &Rule::ALL.map(text::rule).into_iter().collect());
        chooser.set_tooltip_text(Some(&Message::Next.spec().tooltip()));
        let press = slots.sender.press::<Message>();
        let choosing = chooser.connect_selected_notify(move |chooser| {
            if let Some(&rule) = Rule::ALL.get(chooser.selected() as usize) {
                press(Message::Chosen(rule));
            }
        });
        fixed.add_css_class("dim-label");
        fixed.set_tooltip_text(Some(&tr!("Rule")));
        root.append(&fixed);
        root.append(&chooser);
        root.add_css_class("rule");
        // Beside the board, the panel has no height to spare.
        let [in_panel, under_board] = [(); 2].map(|()| PageLayout::column());
        under_board.set_valign(gtk::Align::Center);
        slots.study.prepend(&in_panel);
        slots.layout.status_row.prepend(&under_board);
        dock(&root, &in_panel, &under_board);
        under_board
            .bind_property("visible", &in_panel, "visible")
            .invert_boolean()
            .sync_create()
            .build();
        show_with_panel(&under_board);
        slots.bind_keys(&[Message::Next]);
        Self { root, fixed, chooser, choosing }
    }

    pub fn update(
        message: Message,
        session: &Session<Gomoku>,
        handover: &Rc<Handover<Gomoku>>,
    ) -> Option<Intent<Gomoku>> {
        let options = Some(session.options()).filter(|_| session.mode() == Mode::Study)?;
        if session.contest().origin() != Origin::Opened {
            return Some(Intent::Refuse(tr!("A game that was played here keeps its rule.")));
        }
        let played: Vec<_> = session.contest().line().actions(usize::MAX).collect();
        let under = |rule: Rule| options.under_rule(rule, &played);
        let changed: Result<Options, _> = match message {
            Message::Chosen(rule) => under(rule).map_err(|number| (rule, number)),
            Message::Next => {
                let later = Rule::ALL.into_iter().cycle().skip(options.rule as usize + 1);
                Ok(later.take(2).find_map(|rule| under(rule).ok())?)
            }
        };
        Some(match changed {
            Ok(options) if session.book().is_some() => {
                let (rule, line) = (Some(options.rule), Some(session.current_actions()));
                books::open(
                    handover,
                    Errand { rule, line, ..Source::Kept(session.id().clone()).into() },
                );
                return None;
            }
            Ok(options) => Intent::Command(Command::ChangeRules(options)),
            Err((rule, number)) => Intent::Refuse(tr!(
                "Under {rule}, this game would have ended at move {number}.",
                rule = text::rule(rule),
                number
            )),
        })
    }

    pub fn refresh(&self, state: &PageState<Gomoku>) {
        let (rule, origin) = (state.session.options().rule, state.session.contest().origin());
        self.root.set_visible(state.session.mode() == Mode::Study && !state.reviewing);
        self.fixed.set_label(&text::rule(rule));
        self.fixed.set_visible(origin != Origin::Opened);
        self.chooser.set_visible(origin == Origin::Opened);
        self.chooser.block_signal(&self.choosing);
        self.chooser.set_selected(rule as u32);
        self.chooser.unblock_signal(&self.choosing);
    }
}
