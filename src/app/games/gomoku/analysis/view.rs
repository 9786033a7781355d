//! The analysis window's widgets.

use pavilion_core::gomoku::Colour;
use pavilion_engine::{Candidate, Verdict};
use relm4::adw::{self, prelude::*};
use relm4::gtk;
use tr::tr;

use super::{Message, SHOWN};
use crate::games::gomoku::text;
use crate::widgets::{
    Accessible, Canvas, Control, Spec, bind_key, bind_keys, button, linked, pressed_toggle,
    short_label,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Place this colour, or with none take turns.
    Place(Option<Colour>),
    PassTurn,
    Undo,
    Clear,
    PlayFromHere,
}

impl Tool {
    const PLACING: [Self; 3] =
        [Self::Place(None), Self::Place(Some(Colour::Black)), Self::Place(Some(Colour::White))];
    const OTHERS: [Self; 4] = [Self::PassTurn, Self::Undo, Self::Clear, Self::PlayFromHere];
}

impl Control for Tool {
    fn spec(self) -> Spec {
        let (label, icon, keys): (_, _, &[_]) = match self {
            Self::Place(None) => (tr!("In Turn"), "", &["<Alt>t"]),
            Self::Place(Some(Colour::Black)) => (text::colour(Colour::Black), "", &["<Alt>b"]),
            Self::Place(Some(Colour::White)) => (text::colour(Colour::White), "", &["<Alt>w"]),
            Self::PassTurn => (tr!("Change Who Moves"), "", &["<Alt>m"]),
            Self::Undo => return crate::page::Action::Undo.spec(),
            Self::Clear => (tr!("Clear the Board"), "edit-clear-all", &["<Ctrl>r"]),
            Self::PlayFromHere => {
                (tr!("Play from Here"), "media-playback-start", &["<Ctrl>Return"])
            }
        };
        Spec { label, icon, keys }
    }
}

pub struct View {
    pub canvas: Canvas,
    placing: [gtk::ToggleButton; 3],
    to_move: gtk::Button,
    spinner: gtk::Spinner,
    rows: [(gtk::Button, gtk::Label); SHOWN],
}

impl View {
    pub fn new(window: &adw::Window, canvas: Canvas, sender: &relm4::Sender<Message>) -> Self {
        let tools = sender.clone();
        let used = move |tool: Tool| tools.emit(Message::Tool(tool));
        bind_keys(window, &[&Tool::PLACING[..], &Tool::OTHERS].concat(), used.clone());
        bind_key(
            window,
            "Escape|<Ctrl>w",
            glib::clone!(
                #[weak]
                window,
                move || window.close()
            ),
        );
        let placing = Tool::PLACING.map(|tool| pressed_toggle(tool, used.clone()));
        let [to_move, undo, clear, play] = Tool::OTHERS.map(|tool| button(tool, used.clone()));
        let (header, spinner) = (adw::HeaderBar::new(), gtk::Spinner::new());
        [undo, clear, play].iter().for_each(|button| header.pack_start(button));
        header.pack_end(&spinner);
        let bar = gtk::CenterBox::builder().css_classes(["stage-bar"]).build();
        bar.set_start_widget(Some(&linked(placing.clone())));
        bar.set_end_widget(Some(&to_move));

        let list = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .css_classes(["stage-bar", "candidates"])
            .build();
        let rows = std::array::from_fn(|rank| candidate_row(rank, sender));
        rows.iter().for_each(|(row, _)| list.append(row));
        let content = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .css_classes(["stage"])
            .build();
        for part in [
            header.upcast_ref::<gtk::Widget>(),
            bar.upcast_ref(),
            canvas.area.upcast_ref(),
            list.upcast_ref(),
        ] {
            content.append(part);
        }
        window.set_content(Some(&content));
        Self { canvas, placing, to_move, spinner, rows }
    }

    pub fn show(
        &self,
        placing: Option<Colour>,
        to_move: Colour,
        candidates: &[Candidate],
        searching: bool,
    ) {
        self.placing
            .iter()
            .zip(Tool::PLACING)
            .for_each(|(toggle, tool)| toggle.set_active(tool == Tool::Place(placing)));
        let mover = tr!("{colour} to Move", colour = text::colour(to_move));
        self.to_move.set_label(&mover);
        self.to_move.set_accessible_name(&mover);
        self.spinner.set_spinning(searching);
        for (rank, (letter, (row, label))) in ('A'..).zip(&self.rows).enumerate() {
            let text = candidates.get(rank).map_or_else(
                || format!("{letter} · –"),
                |found| format!("{letter} · {}", describe(found)),
            );
            label.set_label(&text);
            row.set_accessible_name(&text);
            row.set_sensitive(rank < candidates.len());
        }
    }
}

fn candidate_row(rank: usize, sender: &relm4::Sender<Message>) -> (gtk::Button, gtk::Label) {
    let label = short_label(&["body"]);
    let row = gtk::Button::builder().child(&label).css_classes(["flat"]).build();
    let (clicked, hovered, focused) = (sender.clone(), sender.clone(), sender.clone());
    row.connect_clicked(move |_| clicked.emit(Message::Follow(Some(rank))));
    row.connect_has_focus_notify(move |row| {
        focused.emit(Message::Follow(row.has_focus().then_some(rank)))
    });
    let motion = gtk::EventControllerMotion::new();
    motion.connect_contains_pointer_notify(move |motion| {
        hovered.emit(Message::Follow(motion.contains_pointer().then_some(rank)))
    });
    row.add_controller(motion);
    (row, label)
}

fn describe(Candidate { verdict, line }: &Candidate) -> String {
    let value = match *verdict {
        Verdict::Win { plies } => {
            tr!("proved win in {moves}", moves = plies.div_ceil(2))
        }
        Verdict::Loss { plies } => {
            tr!("proved loss in {moves}", moves = plies.div_ceil(2))
        }
        Verdict::Draw => tr!("draw"),
        Verdict::Estimate { chance } => {
            tr!("about {percent}%", percent = (100.0 * chance).round().clamp(1.0, 99.0))
        }
    };
    format!("{value} · {}", line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
}
