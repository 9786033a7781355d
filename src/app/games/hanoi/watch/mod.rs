//! Watch: the recursive solution plays itself, and can be stopped at any of its positions.

mod numbers;
mod run;
mod view;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use numbers::{brief, grouped};
use pavilion_controller::reading_time;
use pavilion_core::hanoi::Options;
use pavilion_sound::Effect;
use relm4::gtk::prelude::*;
use relm4::{ComponentParts, ComponentSender, SimpleComponent, adw};
use run::Run;
use tr::tr;
pub use view::WatchAction;

use super::bar::Resize;
use super::inside::{CardKind, Choice, TowerView};
use super::options;
use super::picture::TowerPicture;
use super::view::{Mode, View as TowerPart};
use crate::page::{Action, PageComponent, Request, Services, export};
use crate::paint::Picture;
use crate::storage::{Speed, key};
use crate::time::{Alarm, now};
use crate::widgets::{Canvas, Direction, Input, Key, PageLayout, Tone, motion_span};

const SAVE_FILE: &str = "hanoi-watch.json";
/// Sampled play is saved no more often than this, which is less than the quickest flight.
const SAVE_INTERVAL: Duration = Duration::from_millis(120);

#[derive(Debug, derive_more::From)]
pub enum Message {
    Input(Input),
    #[from]
    Request(Request),
    Pressed(WatchAction),
    Resize(Resize),
    Start(Options),
    Restore(Run),
    Seek(u128),
    GoTo(String),
    Due,
    RefusalFaded,
    SettingsChanged,
}

pub struct Watch {
    services: Rc<Services>,
    sender: relm4::Sender<Message>,
    run: Run,
    playing: bool,
    in_sight: bool,
    presenting: bool,
    /// Where and when the present stretch of play began. Timing from it does not drift.
    departure: Option<(Run, Duration)>,
    /// What was last saved, and when. `None` if the file is not this version's to write.
    saved: Option<(Run, Duration)>,
    /// With the alarm that takes it away.
    refusal: Option<(String, Alarm)>,
    tower_view: Rc<RefCell<TowerView>>,
    view: view::View,
    alarm: Alarm,
}

impl SimpleComponent for Watch {
    type Init = Rc<Services>;
    type Input = Message;
    type Output = ();
    type Root = adw::Bin;
    type Widgets = ();

    fn init_root() -> adw::Bin {
        adw::Bin::new()
    }

    fn init(
        services: Rc<Services>,
        _: adw::Bin,
        sender: ComponentSender<Self>,
    ) -> ComponentParts<Self> {
        let (sender, preferences) = (sender.input_sender().clone(), services.preferences());
        let loaded = services.storage.saves.load_other(SAVE_FILE, Run::from_json);
        let fresh = || Run::new(preferences.last_options::<pavilion_core::hanoi::Hanoi>());
        let run =
            loaded.clone().ok().flatten().or_else(fresh).expect("any tower of Play can be watched");
        let picture = TowerPicture::new(run.position());
        let tower_view = Rc::new(RefCell::new(TowerView::new(picture)));
        tower_view.borrow_mut().configure(preferences, Mode::Watch);
        let (painted, reporter, changed) = (tower_view.clone(), sender.clone(), sender.clone());
        let canvas =
            Canvas::of_board(&tr!("Tower of Hanoi, solving itself"), move |cr, context, now| {
                painted.borrow_mut().paint(cr, context, now)
            });
        let tracked = tower_view.clone();
        canvas.track(move |area, now| tracked.borrow().moving_area(area, now));
        canvas.listen(move |input| reporter.emit(Message::Input(input)));
        let view = view::View::new(canvas, preferences, &sender);
        for watched in [&[key::SPEED, key::FIT_TO_MINUTE], Choice::SETTINGS] {
            let changed = changed.clone();
            preferences.watch(watched, move || changed.emit(Message::SettingsChanged));
        }
        let mut watch = Self {
            services,
            sender,
            run,
            playing: false,
            in_sight: false,
            presenting: false,
            departure: None,
            saved: loaded.is_ok().then_some((run, Duration::ZERO)),
            refusal: None,
            tower_view,
            view,
            alarm: Alarm::default(),
        };
        watch.stop_at(run);
        watch.refresh();
        ComponentParts { model: watch, widgets: () }
    }

    fn update(&mut self, message: Message, _: ComponentSender<Self>) {
        match message {
            Message::Input(Input::Hover(_) | Input::Leave) => return,
            Message::Input(Input::Focus(_)) => {}
            Message::Input(input) => self.read(input),
            Message::Request(Request::Perform(action)) => self.handle_action(action),
            Message::Pressed(tool) => self.use_tool(tool),
            Message::Resize(resize) => self.resize(resize),
            Message::Start(options) => self.start(options),
            Message::Restore(run) => self.stop_at(run),
            Message::Seek(number) => self.stop_at(self.run.at_move(number)),
            Message::GoTo(text) => self.go_to(&text),
            Message::Request(Request::OnShow(in_sight)) => {
                (self.in_sight, self.departure, self.refusal) = (in_sight, None, None)
            }
            Message::Request(Request::FocusBoard) => _ = self.view.layout.canvas.area.grab_focus(),
            Message::Request(Request::Present(presenting)) => {
                self.presenting = presenting;
                self.view.present(presenting);
                if presenting {
                    self.services.toasts.withdraw();
                }
            }
            Message::RefusalFaded => self.refusal = None,
            Message::Due | Message::Request(_) => {}
            Message::SettingsChanged => {
                self.departure = None;
                self.tower_view.borrow_mut().configure(self.services.preferences(), Mode::Watch);
            }
        }
        self.keep_time();
        self.save();
        self.refresh();
    }
}

impl PageComponent for Watch {
    fn layout(&self) -> &PageLayout {
        &self.view.layout
    }
}

impl Watch {
    fn speed(&self) -> Speed {
        self.services.preferences().speed()
    }

    fn read(&mut self, input: Input) {
        self.view.show_keys(matches!(input, Input::Key(_)));
        match input {
            Input::Key(Key::Escape) => self.services.report(crate::page::Report::Escape),
            Input::RightClick | Input::Key(Key::Space) => self.handle_action(Action::Pause),
            // A clicker's button for a blank screen.
            Input::Key(Key::Character('b' | '.')) if self.presenting => {
                let is_by_hand = self.speed().waits_for_enter();
                self.handle_action(if is_by_hand { Action::LookForward } else { Action::Pause })
            }
            Input::Press(_) if !self.playing && !self.presenting => {
                self.handle_action(Action::Restart)
            }
            Input::Key(key) | Input::Repeat(key) => match key {
                Key::Arrow(Direction::Left | Direction::Up) => self.handle_action(Action::LookBack),
                Key::Arrow(Direction::Right | Direction::Down) => {
                    self.handle_action(Action::LookForward)
                }
                Key::Enter if self.speed().waits_for_enter() => {
                    self.show(self.run.at_step(self.run.step() + 1), self.speed().move_time());
                }
                Key::Character(typed) => {
                    if let Some(r) = Resize::typed(typed) {
                        self.resize(r);
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }

    fn handle_action(&mut self, action: Action) {
        let (run, sender) = (self.run, self.sender.clone());
        match action {
            Action::NewGame => {
                options::ask(&self.services.window, run.options(), Mode::Watch, move |chosen| {
                    sender.emit(Message::Start(chosen));
                })
            }
            Action::Restart => self.start(run.options()),
            Action::Present => self.services.window.fullscreen(),
            Action::Save | Action::Export => {
                export(&self.services, "hanoi", &self.view.layout.canvas, Vec::new(), |_| {})
            }
            Action::Undo | Action::LookBack => {
                self.stop_at(run.at_step(run.step().saturating_sub(1)))
            }
            Action::Redo | Action::LookForward => self.stop_at(run.at_step(run.step() + 1)),
            Action::Pause => {
                let was_playing = self.playing;
                if run.steps_left() == 0 {
                    self.stop_at(run.at_move(0));
                }
                (self.playing, self.departure, self.refusal) = (!was_playing, None, None);
            }
            _ => {}
        }
    }

    fn use_tool(&mut self, tool: WatchAction) {
        match tool {
            WatchAction::ByCall => {
                (self.run.by_call, self.departure) = (!self.run.by_call, None);
                // Calls and returns move nothing in the picture.
                if self.run.by_call && self.tower_view.borrow().view == TowerPart::Picture {
                    TowerPart::Both.store(self.services.preferences());
                }
            }
            WatchAction::Reveal if self.tower_view.borrow().shows_code() => {
                TowerPart::Picture.store(self.services.preferences())
            }
            WatchAction::Reveal => CardKind::Algorithm.store(self.services.preferences(), true),
            WatchAction::GoTo | WatchAction::Speed if self.presenting => {}
            WatchAction::GoTo => self.view.go_to.popup(),
            WatchAction::Speed => _ = self.view.speed.activate(),
            WatchAction::Start => self.stop_at(self.run.at_step(0)),
            WatchAction::End => self.stop_at(self.run.at_step(u128::MAX)),
        }
    }

    fn refuse(&mut self, reason: String) {
        let sender = self.sender.clone();
        let fading = Alarm::default();
        fading.set(reading_time(reason.len()), move || sender.emit(Message::RefusalFaded));
        self.refusal = Some((reason, fading));
    }

    fn resize(&mut self, resize: Resize) {
        match resize.apply(self.run.options(), Mode::Watch) {
            Ok(options) => self.start(options),
            Err(reason) => self.refuse(reason),
        }
    }

    fn start(&mut self, options: Options) {
        let (old, sender) = (self.run, self.sender.clone());
        if let Some(new) = Run::new(options) {
            self.stop_at(Run { by_call: old.by_call, ..new });
        }
        if old.step() > 0 {
            self.services.toasts.offer_undo(&tr!("Back at the start"), move || {
                sender.emit(Message::Restore(old));
                sender.emit(Request::FocusBoard.into());
            });
        }
    }

    fn go_to(&mut self, text: &str) {
        let length = self.run.length();
        match numbers::typed(text).filter(|&number| number <= length) {
            Some(number) => self.stop_at(self.run.at_move(number)),
            None => {
                self.refuse(tr!("Type a whole number from 0 to {last}.", last = grouped(length)))
            }
        }
    }

    fn stop_at(&mut self, run: Run) {
        (self.playing, self.departure) = (false, None);
        self.show(run, self.speed().move_time());
    }

    fn show(&mut self, run: Run, move_time: Duration) {
        let (step, position) = (self.run.move_to(run), run.position());
        let mut tower_view = self.tower_view.borrow_mut();
        // A call or return leaves a disk that is still in the air to land.
        if position != tower_view.picture.position() {
            tower_view.picture.show(position, step, motion_span(move_time));
            if step.is_some() && !move_time.is_zero() {
                self.services.audio.play_at(Effect::Disk, tower_view.picture.lands_at());
            }
        }
        tower_view.inside = run.inside();
        tower_view.picture.last_moved = tower_view.inside.log.last().map(|&(_, disk, _)| disk);
        (self.run, self.refusal) = (run, None);
        self.playing &= run.steps_left() > 0;
    }

    /// Shows whatever is due by now, and sets the alarm for the next step.
    fn keep_time(&mut self) {
        let speed = self.speed();
        if !self.playing || !self.in_sight || speed.waits_for_enter() {
            return self.alarm.clear();
        }
        let first_step = (self.run.at_step(self.run.step() + 1), now());
        let (from, since) = *self.departure.get_or_insert(first_step);
        let (run, until_next) = from.after(now() - since, speed);
        let frame = self.view.layout.canvas.frame_interval();
        if run != self.run {
            let step_time = Duration::from_secs_f64(run.seconds_a_step(speed));
            self.show(run, if step_time < frame { Duration::ZERO } else { step_time });
        }
        let sender = self.sender.clone();
        self.alarm.set(until_next.max(frame), move || sender.emit(Message::Due));
    }

    fn save(&mut self) {
        let Some((run, at)) = self.saved else { return };
        let hurrying = self.playing && self.departure.is_some() && now() - at < SAVE_INTERVAL;
        if run.recursion != self.run.recursion && !hurrying {
            self.services.storage.saves.save_other(SAVE_FILE, self.run.to_save());
            self.saved = Some((self.run, now()));
        }
    }

    fn refresh(&mut self) {
        self.view.show(self.run, self.playing, self.speed());
        self.tower_view.borrow_mut().counters = self.presenting.then(|| view::counters(self.run));
        let ((status, tone), tower_view) = (self.status(), self.tower_view.borrow());
        self.view.layout.set_status(&status, tone);
        self.view.show_reveal(tower_view.shows_code());
        let whole = format!("{status}\n{}", tower_view.describe());
        // Speech cannot keep up with a solution that plays by itself.
        let news = if self.playing && !self.speed().waits_for_enter() { "\n" } else { &whole };
        self.view.layout.narrate(&self.services.announcer, news, whole.clone());
        self.view.layout.canvas.animate_until(tower_view.picture.lands_at());
    }

    fn status(&self) -> (String, Tone) {
        let (made, all) = (grouped(self.run.recursion.moves_made()), brief(self.run.length()));
        match (&self.refusal, view::time_left(self.run, self.speed())) {
            (Some((reason, _)), _) => (reason.clone(), Tone::Refusal),
            _ if self.run.steps_left() == 0 => {
                (tr!("Finished at move {made}.", made), Tone::Result)
            }
            (_, None) => (
                tr!("Move {made} of {all}. Press Enter or Next for the next step.", made, all),
                Tone::Plain,
            ),
            (_, Some(time)) => (
                tr!("Move {made} of {all}. The rest would take {time}.", made, all, time),
                Tone::Plain,
            ),
        }
    }
}
