//! One of the best moves, in words and as a row of the panel.

use pavilion_core::gomoku::{Action, Gomoku};
use pavilion_engine::protocol::OutsideLine;
use pavilion_engine::{Candidate, Verdict};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::Message;
use crate::games::gomoku::opening::ChoiceAction;
use crate::page::PageSender;
use crate::widgets::{Accessible, Control, short_label};

#[derive(Debug)]
pub struct Entry {
    pub line: Vec<Action>,
    /// For the board.
    pub sign: String,
    pub verdict: Option<Verdict>,
    value: String,
    depth: String,
}

impl From<&Candidate> for Entry {
    fn from(candidate: &Candidate) -> Self {
        let depth = match candidate.verdict {
            Verdict::Estimate { .. } => depth(candidate.depth),
            _ => tr!("proved"),
        };
        Self {
            line: candidate.line.clone(),
            sign: sign(candidate),
            verdict: Some(candidate.verdict),
            value: value(candidate),
            depth,
        }
    }
}

impl From<OutsideLine> for Entry {
    fn from(OutsideLine { line, verdict, score, depth: reached }: OutsideLine) -> Self {
        // Another engine's win is not called proved.
        let depth = reached.map(depth).unwrap_or_default();
        match verdict {
            Some(verdict) => Self { depth, ..Self::from(&Candidate { verdict, line, depth: 0 }) },
            None => {
                let value = score.map(|score| format!("{score:+}"));
                let sign = value.clone().unwrap_or_else(|| "★".into());
                Self { line, sign, verdict: None, value: value.unwrap_or_default(), depth }
            }
        }
    }
}

pub struct Row {
    pub button: gtk::Button,
    /// The move, its value, its depth and its line.
    labels: [gtk::Label; 4],
}

impl Row {
    pub fn new(rank: usize, sender: &PageSender<Gomoku>, columns: &[gtk::SizeGroup; 3]) -> Self {
        let classes: [&[&str]; 4] =
            [&["heading"], &["numeric"], &["caption", "dim-label"], &["caption"]];
        let (labels, cells) =
            (classes.map(short_label), gtk::Box::new(gtk::Orientation::Horizontal, 8));
        for (label, column) in labels.iter().zip(columns) {
            label.set_ellipsize(gtk::pango::EllipsizeMode::None);
            column.add_widget(label);
        }
        labels[3].set_max_width_chars(1);
        labels[3].set_hexpand(true);
        for label in &labels {
            cells.append(label);
        }
        let button = gtk::Button::builder()
            .child(&cells)
            .css_classes(["flat"])
            .focus_on_click(false)
            .build();
        button.set_tooltip_text(Some(&tr!("Add this line to the moves")));
        let (press, focused, hovered) = (sender.press::<Message>(), sender.clone(), sender.clone());
        button.connect_clicked(move |_| press(Message::Add(rank)));
        button.connect_has_focus_notify(move |row| {
            focused.send(Message::Preview(rank, row.has_focus()))
        });
        let motion = gtk::EventControllerMotion::new();
        let left = hovered.clone();
        motion.connect_enter(move |_, _, _| hovered.send(Message::Preview(rank, true)));
        motion.connect_leave(move |_| left.send(Message::Preview(rank, false)));
        button.add_controller(motion);
        Self { button, labels }
    }

    pub fn show(&self, entry: Option<&Entry>) {
        let texts = entry.map_or_else(
            || ["–", "", "", ""].map(String::from),
            |it| {
                let mut moves = it.line.iter().map(|&action| name(action));
                let first = moves.next().unwrap_or_default();
                [first, it.value.clone(), it.depth.clone(), moves.collect::<Vec<_>>().join(" ")]
            },
        );
        if self.labels.iter().zip(&texts).any(|(label, text)| label.label() != *text) {
            self.labels.iter().zip(&texts).for_each(|(label, text)| label.set_label(text));
            self.button.set_accessible_name(&texts.join(", "));
        }
    }
}

fn name(action: Action) -> String {
    match action {
        Action::Offer(point) => point.to_string(),
        Action::Take(colour) => ChoiceAction::Take(colour).spec().label,
        Action::OfferTen => ChoiceAction::OfferTen.spec().label,
        Action::Declare(count) => tr!("{n} fifth" | "{n} fifths" % count),
        action => action.to_string(),
    }
}

/// A length is given only with a line that is just as long.
fn value(candidate: &Candidate) -> String {
    match (candidate.verdict, candidate.length()) {
        (Verdict::Win { .. }, Some(moves)) => tr!("win in {moves}", moves),
        (Verdict::Loss { .. }, Some(moves)) => tr!("loss in {moves}", moves),
        (Verdict::Win { .. }, None) => tr!("verdict" => "win"),
        (Verdict::Loss { .. }, None) => tr!("verdict" => "loss"),
        (Verdict::Draw, _) => tr!("draw"),
        (Verdict::Estimate { .. }, _) => sign(candidate),
    }
}

/// Short enough to fit on a point.
fn sign(candidate: &Candidate) -> String {
    match candidate.verdict {
        Verdict::Win { .. } => candidate.length().map_or("✓".into(), |moves| format!("✓{moves}")),
        Verdict::Loss { .. } => "✕".into(),
        Verdict::Draw => "=".into(),
        Verdict::Estimate { chance } => format!("{}%", (100.0 * chance).round().clamp(1.0, 99.0)),
    }
}

fn depth(depth: u8) -> String {
    tr!("depth {depth}", depth)
}
