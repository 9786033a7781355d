//! The widgets for one move's notes: judgement, pens, comment, and what to do with its branch.

use pavilion_controller::{Pen, StudyAction};
use pavilion_core::session::{Origin, Session};
use pavilion_core::text::shortened;
use pavilion_core::tree::{Judgement, NodeId};
use relm4::gtk;
use relm4::gtk::pango::EllipsizeMode;
use relm4::gtk::prelude::*;
use tr::tr;

use super::actions::{JUDGEMENTS, PENS};
use crate::page::{Event, PageSender, Playable, Report, Services};
use crate::widgets::{
    Accessible, Control, PageLayout, bind_own_key, button, linked, pressed_toggle,
};

/// GTK 4.8 does not wrap a tooltip.
const TOOLTIP_LETTERS: usize = 80;

/// A longer comment scrolls.
const TALLEST_COMMENT: i32 = 240;

pub struct NotesPanel {
    pub root: gtk::Box,
    /// Under the move list.
    pub branch_tools: gtk::Box,
    information: gtk::Label,
    judgements: [(Judgement, gtk::ToggleButton); 4],
    pens: [(Pen, gtk::ToggleButton); 4],
    comment: gtk::TextView,
    placeholder: gtk::Label,
    typing: glib::SignalHandlerId,
    promote: gtk::Button,
    delete: gtk::Button,
}

impl NotesPanel {
    pub fn new<G: Playable>(sender: &PageSender<G>) -> Self {
        let press = sender.study();
        let judgements = JUDGEMENTS.map(|judgement| {
            let toggle = pressed_toggle(StudyAction::Judge(judgement), press.clone());
            // Not the button's own label, which would become its accessible name.
            toggle.set_child(Some(&gtk::Label::new(Some(judgement.sign()))));
            toggle.set_accessible_name(&StudyAction::Judge(judgement).spec().label);
            (judgement, toggle)
        });
        let pens = PENS.map(|pen| (pen, pressed_toggle(StudyAction::Draw(pen), press.clone())));
        let [promote, delete] =
            [StudyAction::Promote, StudyAction::Delete].map(|it| button(it, press.clone()));
        let branch_tools = PageLayout::button_row();
        branch_tools.append(&promote);
        branch_tools.append(&delete);
        let information = PageLayout::caption("");
        relm4::view! {
            root = gtk::Box {
                set_orientation: gtk::Orientation::Vertical,
                set_spacing: 6,
                append: &information,
                gtk::CenterBox {
                    add_css_class: "note-tools",
                    set_start_widget: Some(&linked(judgements.iter().map(|(_, it)| it.clone()))),
                    set_end_widget: Some(&linked(pens.iter().map(|(_, it)| it.clone()))),
                },
                gtk::Overlay {
                    gtk::ScrolledWindow {
                        set_hscrollbar_policy: gtk::PolicyType::Never,
                        set_min_content_height: 64,
                        set_max_content_height: TALLEST_COMMENT,
                        set_propagate_natural_height: true,
                        set_overflow: gtk::Overflow::Hidden,
                        add_css_class: "comment",
                        #[name = "comment"]
                        gtk::TextView {
                            set_wrap_mode: gtk::WrapMode::WordChar,
                            set_accepts_tab: false,
                            set_accessible_name: &StudyAction::Comment.spec().label,
                            set_tooltip_text: Some(&StudyAction::Comment.spec().tooltip()),
                        },
                    },
                    #[name = "placeholder"]
                    add_overlay = &gtk::Label {
                        set_label: &tr!("Write a comment…"),
                        set_can_target: false,
                        set_halign: gtk::Align::Start,
                        set_valign: gtk::Align::Start,
                        set_css_classes: &["dim-label", "placeholder"],
                    },
                },
            }
        }
        let (typist, leaver) = (sender.clone(), sender.clone());
        let typing = comment.buffer().connect_changed(move |buffer| {
            typist.emit(Event::<G>::Comment(text_of(buffer)));
        });
        bind_own_key(&comment, "Escape", move || {
            leaver.focus_board();
            true
        });
        Self {
            root,
            branch_tools,
            information,
            judgements,
            pens,
            comment,
            placeholder,
            typing,
            promote,
            delete,
        }
    }

    pub fn focus_comment(&self, services: &Services) {
        services.report(Report::ShowPanel);
        let comment = self.comment.clone();
        // The panel may have to come out first.
        glib::idle_add_local_once(move || _ = comment.grab_focus());
    }

    /// `has_moved` tells that `node` is another than the last time.
    pub fn show<G: Playable>(
        &self,
        session: &Session<G>,
        node: NodeId,
        pen: Option<Pen>,
        has_moved: bool,
    ) {
        let (tree, contest) = (session.tree(), session.contest());
        let (notes, is_move) = (tree.notes(node), node != NodeId::ROOT);
        for (judgement, toggle) in &self.judgements {
            toggle.set_active(notes.judgement == Some(*judgement));
            toggle.set_sensitive(is_move);
        }
        for (own, toggle) in &self.pens {
            toggle.set_active(pen == Some(*own));
        }
        // While it is being typed in, the field is ahead of the tree.
        if has_moved {
            let buffer = self.comment.buffer();
            buffer.block_signal(&self.typing);
            buffer.begin_irreversible_action();
            buffer.set_text(&notes.comment.replace('\0', ""));
            buffer.end_irreversible_action();
            buffer.unblock_signal(&self.typing);
        }
        self.placeholder.set_visible(notes.comment.is_empty());
        // At the start it has room, and later one line.
        let information = G::information(session);
        self.information.set_wrap(!is_move);
        self.information.set_ellipsize(if is_move {
            EllipsizeMode::End
        } else {
            EllipsizeMode::None
        });
        let lines: Vec<String> =
            information.iter().map(|it| shortened(it, TOOLTIP_LETTERS)).collect();
        self.information.set_tooltip_text(Some(&lines.join("\n")));
        self.information.set_visible(!information.is_empty());
        self.information.set_label(&information.join(if is_move { " · " } else { "\n" }));
        let is_played = contest.line().index_of(node).is_some_and(|index| index <= contest.head());
        self.promote.set_sensitive(tree.branch_start(node).is_some());
        self.delete.set_sensitive(is_move && (!is_played || contest.origin() == Origin::Opened));
    }
}

fn text_of(buffer: &gtk::TextBuffer) -> String {
    buffer.text(&buffer.start_iter(), &buffer.end_iter(), true).into()
}
