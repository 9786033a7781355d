//! Turning GTK's pointer and key events into a board's input.

use std::cell::Cell;
use std::rc::Rc;

use pavilion_controller::{Direction, Input, Key};
use relm4::gtk::prelude::*;
use relm4::gtk::{self, gdk};

use super::latin_keys::{SHORTCUT_MODIFIERS, latin_character};

fn key_of(key: gdk::Key) -> Option<Key> {
    use gdk::Key as K;
    Some(match key {
        K::Up | K::KP_Up => Key::Arrow(Direction::Up),
        K::Down | K::KP_Down => Key::Arrow(Direction::Down),
        K::Left | K::KP_Left => Key::Arrow(Direction::Left),
        K::Right | K::KP_Right => Key::Arrow(Direction::Right),
        K::space | K::KP_Space => Key::Space,
        K::Return | K::KP_Enter | K::ISO_Enter => Key::Enter,
        K::Escape => Key::Escape,
        _ => Key::Character(key.to_lower().to_unicode().filter(|c| !c.is_control())?),
    })
}

/// Reports the events of `area`. Keys come straight from the keyboard, past any input method.
/// A dialog keeps the wheel, Enter and Escape for itself.
pub(super) fn listen(area: &gtk::DrawingArea, in_dialog: bool, report: impl Fn(Input) + 'static) {
    let report: Rc<dyn Fn(Input)> = Rc::new(report);
    listen_to_pointer(area, &report);
    listen_to_keys(area, in_dialog, &report);
    if !in_dialog {
        listen_to_wheel(area, &report);
    }
}

fn listen_to_pointer(area: &gtk::DrawingArea, report: &Rc<dyn Fn(Input)>) {
    let motion = gtk::EventControllerMotion::new();
    let (hover, last) = (report.clone(), Cell::new(None));
    // GTK repeats the last motion after each layout, which must not pull the cursor from the keys.
    motion.connect_motion(move |_, x, y| {
        if last.replace(Some((x, y))) != Some((x, y)) {
            hover(Input::Hover((x, y)));
        }
    });
    motion.connect_leave(glib::clone!(
        #[strong]
        report,
        move |_| report(Input::Leave)
    ));
    area.add_controller(motion);

    let drag = gtk::GestureDrag::new();
    let relay = |input: fn((f64, f64)) -> Input| {
        let report = report.clone();
        move |drag: &gtk::GestureDrag, right: f64, down: f64| {
            if let Some((x, y)) = drag.start_point() {
                report(input((x + right, y + down)));
            }
        }
    };
    let (press, touch) = (relay(Input::Press), relay(|_| Input::Touch));
    drag.connect_drag_begin(move |drag, _, _| {
        if let Some(area) = drag.widget() {
            area.grab_focus();
        }
        if is_by_finger(drag) {
            touch(drag, 0.0, 0.0);
        }
        press(drag, 0.0, 0.0);
    });
    drag.connect_drag_update(relay(Input::Hover));
    let (release, leave) = (relay(Input::Release), relay(|_| Input::Leave));
    drag.connect_drag_end(move |drag, right, down| {
        release(drag, right, down);
        // A lifted finger points at nothing.
        if is_by_finger(drag) {
            leave(drag, right, down);
        }
    });
    area.add_controller(drag);
}

fn listen_to_wheel(area: &gtk::DrawingArea, report: &Rc<dyn Fn(Input)>) {
    let flags =
        gtk::EventControllerScrollFlags::VERTICAL | gtk::EventControllerScrollFlags::DISCRETE;
    let (wheel, turned) = (gtk::EventControllerScroll::new(flags), report.clone());
    wheel.connect_scroll(move |_, _, down| {
        if down != 0.0 {
            turned(Input::Scroll(if down < 0.0 { Direction::Up } else { Direction::Down }));
        }
        glib::Propagation::Stop
    });
    area.add_controller(wheel);

    let right_click = gtk::GestureClick::builder().button(gdk::BUTTON_SECONDARY).build();
    let report = report.clone();
    right_click.connect_pressed(move |_, _, _, _| report(Input::RightClick));
    area.add_controller(right_click);
}

/// The gesture's device does not tell: on X11 it is the shared pointer, whatever moves it.
fn is_by_finger(drag: &gtk::GestureDrag) -> bool {
    use gdk::EventType::{TouchBegin, TouchCancel, TouchEnd};
    let kind = drag.current_event().map(|event| event.event_type());
    matches!(kind, Some(TouchBegin | TouchEnd | TouchCancel))
}

fn listen_to_keys(area: &gtk::DrawingArea, in_dialog: bool, report: &Rc<dyn Fn(Input)>) {
    let held: Rc<Cell<Option<u32>>> = Rc::default();
    let keys = gtk::EventControllerKey::new();
    let (pressed, pressing) = (report.clone(), held.clone());
    keys.connect_key_pressed(move |keys, key, code, modifiers| {
        let shortcut = modifiers.intersects(SHORTCUT_MODIFIERS);
        let key = latin_character(keys).map(Key::Character).or_else(|| key_of(key));
        let is_dialogs = |key: &Key| in_dialog && matches!(key, Key::Enter | Key::Escape);
        let Some(key) = key.filter(|key| !shortcut && !is_dialogs(key)) else {
            return glib::Propagation::Proceed;
        };
        let repeated = pressing.replace(Some(code)) == Some(code);
        pressed(if repeated { Input::Repeat(key) } else { Input::Key(key) });
        glib::Propagation::Stop
    });
    let releasing = held.clone();
    keys.connect_key_released(move |_, _, code, _| {
        releasing.set(releasing.get().filter(|&held| held != code));
    });
    area.add_controller(keys);

    let report = report.clone();
    area.connect_has_focus_notify(move |area| {
        if !area.has_focus() {
            // The release of a key that is down now will go elsewhere.
            held.set(None);
        }
        report(Input::Focus(area.has_focus()));
    });
}
