//! The New Game dialog's rows for the clocks.

use std::time::Duration;

use pavilion_core::players::{Players, Seat, TimeControl};
use pavilion_core::text::normalise;
use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use crate::page::text;
use crate::time::clock_text;
use crate::widgets::{Accessible, OptionsDialog, combo_row};

/// The places of the choices that follow "None" and the presets.
const OWN: u32 = TimeControl::PRESETS.len() as u32 + 1;
const EACH_SIDE: u32 = OWN + 1;
const SUGGESTED: TimeControl = TimeControl::new(10, 5);

pub struct ClockForm {
    choice: adw::ComboRow,
    own: TimeRows,
    sides: [TimeRows; 2],
}

struct TimeRows {
    rows: [adw::ActionRow; 2],
    /// Both count seconds.
    initial: gtk::SpinButton,
    increment: gtk::SpinButton,
}

impl ClockForm {
    pub fn new(players: &Players) -> Self {
        let [first, second] = Seat::BOTH.map(|seat| players[seat].time);
        let presets = TimeControl::PRESETS.map(text::time_control);
        let names = [tr!("clock" => "None")].into_iter().chain(presets);
        let names = names.chain([tr!("clock" => "Custom"), tr!("clock" => "One for Each Side")]);
        let choice = combo_row(&tr!("Clock"), &names.collect());
        let preset = TimeControl::PRESETS.iter().position(|&preset| Some(preset) == first);
        choice.set_selected(match first {
            _ if first != second => EACH_SIDE,
            Some(_) => preset.map_or(OWN, |place| place as u32 + 1),
            None => 0,
        });
        let sides = [
            TimeRows::new(&tr!("For the side that starts"), first),
            TimeRows::new(&tr!("For the other side"), second),
        ];
        Self { choice, own: TimeRows::new("", first), sides }
    }

    pub fn fill(&self, group: &adw::PreferencesGroup) {
        group.add(&self.choice);
        for (rows, place) in
            [(&self.own, OWN), (&self.sides[0], EACH_SIDE), (&self.sides[1], EACH_SIDE)]
        {
            for row in &rows.rows {
                let is_chosen = move |_: &glib::Binding, chosen: u32| Some(chosen == place);
                self.choice
                    .bind_property("selected", row, "visible")
                    .transform_to(is_chosen)
                    .sync_create()
                    .build();
                group.add(row);
            }
        }
    }

    pub fn time(&self, seat: Seat) -> Option<TimeControl> {
        match self.choice.selected() {
            OWN => Some(self.own.time()),
            EACH_SIDE => Some(self.sides[seat as usize].time()),
            place => TimeControl::PRESETS.get(place.checked_sub(1)? as usize).copied(),
        }
    }
}

impl TimeRows {
    /// `side` is empty for the rows that hold for both.
    fn new(side: &str, time: Option<TimeControl>) -> Self {
        let (time, seconds) = (time.unwrap_or(SUGGESTED), |time: Duration| time.as_secs_f64());
        let row = |title: &str, range: [Duration; 2]| {
            let (row, spin) = OptionsDialog::number_row(title, range.map(seconds).into(), 0.0);
            row.set_subtitle(side);
            if !side.is_empty() {
                spin.set_accessible_name(&tr!("{name}: {value}", name = side, value = title));
            }
            spin.set_width_chars(6);
            (row, spin)
        };
        let (initial_row, initial) =
            row(&tr!("Thinking time"), [TimeControl::SHORTEST, TimeControl::LONGEST]);
        initial.set_numeric(false);
        initial.set_increments(60.0, 600.0);
        initial.connect_output(|spin| {
            spin.set_text(&clock_text(Duration::from_secs(spin.value() as u64)));
            glib::Propagation::Stop
        });
        // What cannot be read leaves the time as it was.
        initial.connect_input(|spin| Some(Ok(read_seconds(&spin.text()).unwrap_or(spin.value()))));
        initial.set_value(seconds(time.initial()));
        let (increment_row, increment) =
            row(&tr!("Seconds added each move"), [Duration::ZERO, TimeControl::LONGEST_INCREMENT]);
        increment.set_digits(1);
        increment.set_value(seconds(time.increment()));
        Self { rows: [initial_row, increment_row], initial, increment }
    }

    fn time(&self) -> TimeControl {
        let [initial_ms, increment_ms] = [&self.initial, &self.increment].map(|spin| {
            spin.update();
            (spin.value() * 1000.0).round() as u32
        });
        TimeControl { initial_ms, increment_ms }
    }
}

/// Minutes, as in `5`, or a clock's face, as in `0:30` and `1:30:00`.
fn read_seconds(text: &str) -> Option<f64> {
    let parts: Option<Vec<u16>> =
        normalise(text).split(':').map(|it| it.trim().parse().ok()).collect();
    let [hours, minutes, seconds] = match parts?[..] {
        [minutes] => [0, minutes, 0],
        [minutes, seconds] => [0, minutes, seconds],
        [hours, minutes, seconds] => [hours, minutes, seconds],
        _ => return None,
    }
    .map(f64::from);
    Some(3600.0 * hours + 60.0 * minutes + seconds)
}

#[test]
fn a_time_is_typed_as_minutes_or_as_a_clock_shows_it() {
    let read = ["5", "0:10", "１：３０：００", "-1", "1:2:3:4", ""].map(read_seconds);
    assert_eq!(read, [Some(300.0), Some(10.0), Some(5400.0), None, None, None]);
}
