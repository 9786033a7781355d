//! Watch's widgets: a slider, a transport bar and the counts.

use pavilion_core::hanoi::Variant;
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::Message;
use super::numbers::{self, brief};
use super::run::Run;
use crate::games::hanoi::bar::Bar;
use crate::games::hanoi::view::Mode;
use crate::page::sets::presenter::PresentAction;
use crate::page::{Action, PlayAction, Request, speed_chooser};
use crate::storage::{Preferences, Speed};
use crate::widgets::{
    Accessible, Canvas, Control, Count, Counts, Input, Key, KeyHelp, PageLayout, Spec,
    apply_control, bind_keys, button, linked, popover, relabel, text_button, toggle,
};

#[derive(Clone, Copy, Debug)]
pub enum WatchAction {
    ByCall,
    GoTo,
    Speed,
    Start,
    End,
    /// In a presentation, shows the algorithm beside the tower or hides it.
    Reveal,
}

impl WatchAction {
    pub const ALL: [Self; 6] =
        [Self::ByCall, Self::GoTo, Self::Speed, Self::Start, Self::End, Self::Reveal];
}

impl Control for WatchAction {
    fn spec(self) -> Spec {
        let (label, icon, keys): (_, _, &[_]) = match self {
            Self::ByCall => (tr!("Show Calls"), "", &["F8"]),
            Self::GoTo => (tr!("Go to Move"), "", &["<Ctrl>l"]),
            Self::Speed => (tr!("Choose the Speed"), "", &["<Ctrl>e"]),
            Self::Start => (tr!("Go to the Start"), "media-skip-backward", &["Home"]),
            Self::End => (tr!("Go to the End"), "media-skip-forward", &["End"]),
            Self::Reveal => (tr!("Reveal the Code"), "", &["<Alt>r"]),
        };
        Spec { label, icon, keys }
    }
}

/// The middle button of the transport bar, and whether the run is playing.
#[derive(Clone, Copy)]
struct PlayPause(bool);

impl Control for PlayPause {
    fn spec(self) -> Spec {
        match self {
            Self(true) => Spec { keys: &["space"], ..Action::Pause.spec() },
            Self(false) => {
                Spec { label: tr!("Run"), icon: "media-playback-start", keys: &["space"] }
            }
        }
    }
}

pub struct View {
    pub layout: PageLayout,
    pub go_to: gtk::MenuButton,
    pub speed: gtk::DropDown,
    bar: Bar,
    slider: gtk::Scale,
    play_pause: gtk::Button,
    playing: bool,
    next: gtk::Button,
    by_call: gtk::ToggleButton,
    counts: Counts,
    keys: gtk::Box,
    track: gtk::Box,
    /// The controls of a presentation.
    stage_bar: gtk::CenterBox,
    run: gtk::Button,
    reveal: gtk::Button,
}

impl View {
    pub fn new(canvas: Canvas, preferences: &Preferences, sender: &relm4::Sender<Message>) -> Self {
        let layout = PageLayout::new(canvas);
        let sender = sender.clone();
        let send = move |message: Message| {
            sender.emit(Request::FocusBoard.into());
            sender.emit(message);
        };
        let (resize, handle_action, tool) = (send.clone(), send.clone(), send.clone());
        let bar = Bar::new(&layout.bar, preferences, Mode::Watch, move |control| {
            resize(Message::Resize(control))
        });
        let handle_action = move |action: Action| handle_action(Request::Perform(action).into());
        let tool = move |control: WatchAction| tool(Message::Pressed(control));
        bind_keys(&layout.root, &WatchAction::ALL, tool.clone());

        let transport = [Action::LookBack, Action::Pause, Action::LookForward]
            .map(|action| button(action, handle_action.clone()));
        let next = button(Action::LookForward, handle_action.clone());
        relabel(&next, &PlayAction::Next.spec());
        next.add_css_class("suggested-action");
        layout.status_row.append(&next);
        let play_pause = transport[1].clone();
        apply_control(&play_pause, PlayPause(false));
        play_pause.add_css_class("suggested-action");
        let (by_call, speed) = (toggle(WatchAction::ByCall), speed_chooser(preferences));
        let present = button(Action::Present, handle_action.clone());
        let (stage_bar, steps) = (gtk::CenterBox::new(), PageLayout::row());
        let run = text_button(Action::Pause, handle_action.clone());
        let reveal = button(WatchAction::Reveal, tool.clone());
        for (action, words) in
            [(Action::LookBack, PresentAction::Back), (Action::LookForward, PresentAction::Next)]
        {
            let step = text_button(action, handle_action.clone());
            relabel(&step, &words.spec());
            steps.append(&step);
        }
        steps.insert_child_after(&run, steps.first_child().as_ref());
        run.add_css_class("suggested-action");
        let leaving = send.clone();
        let leave =
            button(PresentAction::Leave, move |_| leaving(Message::Input(Input::Key(Key::Escape))));
        leave.add_css_class("flat");
        stage_bar.set_start_widget(Some(&reveal));
        stage_bar.set_center_widget(Some(&steps));
        stage_bar.set_end_widget(Some(&leave));
        stage_bar.set_css_classes(&["page-bar", "presenting"]);
        stage_bar.set_visible(false);
        layout.root.append(&stage_bar);
        by_call.connect_clicked(move |_| tool(WatchAction::ByCall));
        let chosen = send.clone();
        speed.connect_selected_notify(move |_| chosen(Message::Due));
        let (start, end) = (PageLayout::row(), PageLayout::row());
        start.append(&linked(transport));
        start.append(&button(Action::Restart, handle_action));
        end.append(&by_call);
        end.append(&speed);
        layout.toolbar.set_start_widget(Some(&start));
        layout.toolbar.set_end_widget(Some(&end));

        let (slider, go_to) = (slider(send.clone()), go_to_button(send));
        let track = gtk::Box::builder().css_classes(["page-bar", "track"]).build();
        track.append(&slider);
        track.append(&go_to);
        layout.root.insert_child_after(&track, Some(&layout.status_row));
        let counts = Counts::in_a_column();
        layout.sections.append(&counts.root);
        layout.sections.append(&present);
        let keys = PageLayout::section(&tr!("Keys"), &KeyHelp::list(&keys()));
        keys.set_visible(false);
        layout.sections.append(&keys);
        Self {
            layout,
            go_to,
            speed,
            bar,
            slider,
            play_pause,
            playing: false,
            next,
            by_call,
            counts,
            keys,
            track,
            stage_bar,
            run,
            reveal,
        }
    }

    /// Lists the keys from the first time that one `is_used`.
    pub fn show_keys(&self, is_used: bool) {
        self.keys.set_visible(is_used || self.keys.get_visible());
    }

    pub fn show_reveal(&self, shows_code: bool) {
        let spec = WatchAction::Reveal.spec();
        relabel(
            &self.reveal,
            &if shows_code { Spec { label: tr!("Hide the Code"), ..spec } } else { spec },
        );
    }

    /// A presentation has the canvas, and a few large controls.
    pub fn present(&self, is_presenting: bool) {
        let PageLayout { bar, toolbar, status_row, .. } = &self.layout;
        self.stage_bar.set_visible(is_presenting);
        for part in [bar, toolbar].iter() {
            part.set_visible(!is_presenting);
        }
        for part in [status_row, &self.track].iter() {
            part.set_visible(!is_presenting);
        }
    }

    pub fn show(&mut self, run: Run, playing: bool, speed: Speed) {
        self.next.set_visible(speed.waits_for_enter() && run.steps_left() > 0);
        let (made, length) = (run.recursion.moves_made(), run.length());
        self.bar.show(run.options());
        self.slider.set_range(0.0, length as f64);
        self.slider.set_increments((length as f64 / 1000.0).ceil(), (length as f64 / 10.0).ceil());
        self.slider.set_value(made as f64);
        self.by_call.set_active(run.by_call);
        relabel(&self.run, &Spec { icon: "", ..PlayPause(playing).spec() });
        if std::mem::replace(&mut self.playing, playing) != playing {
            apply_control(&self.play_pause, PlayPause(playing));
        }
        self.counts.show(vec![
            Count::new(tr!("Moves made"), brief(made)),
            Count::new(
                formula(run).map_or_else(
                    || tr!("Moves in all"),
                    |it| tr!("Moves in all: {formula}", formula = it),
                ),
                brief(length),
            ),
            Count::new(
                tr!("The rest would take"),
                time_left(run, speed).unwrap_or_else(|| "–".into()),
            ),
        ]);
    }
}

/// `None` at speed 0, where it is up to the player.
pub fn time_left(run: Run, speed: Speed) -> Option<String> {
    let seconds = run.steps_left() as f64 * run.seconds_a_step(speed);
    (!speed.waits_for_enter()).then(|| numbers::duration(seconds))
}

/// `2⁵ − 1`, where the total is so simple.
fn formula(run: Run) -> Option<String> {
    let disks = run.options().disks;
    let is_total = |base: &u128| base.pow(disks.into()) - 1 == run.length();
    let base = match run.options().variant {
        Variant::Classic => Some(2),
        Variant::Adjacent => Some(3).filter(is_total),
        Variant::Cyclic | Variant::FourPegs => None,
    };
    base.map(|base| format!("{base}{} − 1", numbers::raised(disks.into())))
}

/// What a presentation shows in large type. Its time is the textbooks', whatever the speed.
pub fn counters(run: Run) -> [String; 2] {
    let (made, all) = (run.recursion.moves_made(), run.length());
    let count = tr!("Move {made} of {all}", made = brief(made), all = brief(all));
    let time = numbers::duration((all - made) as f64);
    let time = (made < all).then(|| tr!("At one move a second, the rest would take {time}.", time));
    let count = match formula(run) {
        Some(formula) => tr!("{count} ({formula})", count, formula),
        None => count,
    };
    [count, time.unwrap_or_default()]
}

fn keys() -> Vec<KeyHelp> {
    vec![
        KeyHelp::new("space", tr!("Run or pause")),
        KeyHelp::new("Left Page_Up", tr!("Previous Move")),
        KeyHelp::new("Right Page_Down", tr!("Next Move")),
        KeyHelp::new("Home End", tr!("Start or end")),
        KeyHelp::new("plus minus", tr!("More or fewer disks")),
        KeyHelp::of(WatchAction::GoTo),
        KeyHelp::of(WatchAction::ByCall),
    ]
}

fn slider(send: impl Fn(Message) + 'static) -> gtk::Scale {
    let slider = gtk::Scale::with_range(gtk::Orientation::Horizontal, 0.0, 1.0, 1.0);
    slider.set_hexpand(true);
    slider.set_focusable(false);
    slider.set_accessible_name(&tr!("Moves made"));
    slider.connect_change_value(move |slider, _, value| {
        // The last move's number may be too large for a float to hold exactly.
        let at_end = value >= slider.adjustment().upper();
        send(Message::Seek(if at_end { u128::MAX } else { value.round() as u128 }));
        glib::Propagation::Stop
    });
    slider
}

fn go_to_button(send: impl Fn(Message) + Clone + 'static) -> gtk::MenuButton {
    let spec = WatchAction::GoTo.spec();
    relm4::view! {
        entry = gtk::Entry {
            set_placeholder_text: Some(&tr!("Move number")),
            set_accessible_name: &tr!("Move number"),
            set_input_purpose: gtk::InputPurpose::Digits,
            set_width_chars: 24,
        },
        button = gtk::MenuButton {
            set_label: &spec.label,
            set_tooltip_text: Some(&spec.tooltip()),
            set_accessible_name: &spec.label,
            set_direction: gtk::ArrowType::Up,
            add_css_class: "flat",
        }
    }
    let (popover, closed) = (popover(&entry), send.clone());
    button.set_popover(Some(&popover));
    popover.connect_closed(move |_| closed(Request::FocusBoard.into()));
    entry.connect_activate(move |entry| {
        popover.popdown();
        send(Message::GoTo(entry.text().into()));
    });
    button
}
