//! A small board whose places are picked with a click, or with the arrows and Space.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use cairo::Context;
use pavilion_core::grid::Point;
use pavilion_core::pegs::{Holes, Problem};
use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use crate::games::pegs::art::GLASS;
use crate::games::pegs::geometry::place;
use crate::games::pegs::keys::nearest_towards;
use crate::paint::motion::Span;
use crate::paint::shapes::{circle, glow, rounded};
use crate::paint::{Colour, Drawn, PaintContext, Rect, marks};
use crate::widgets::{Announcer, Canvas, Input, Key};

#[derive(Clone, Copy, Default)]
pub struct Drawing {
    pub problem: Problem,
    /// All that can be picked. A place that is not a hole is a faint dot.
    pub places: Holes,
    /// These are ringed.
    pub offered: Holes,
    pub selected: Option<Point>,
}

#[derive(Default)]
struct State {
    drawing: Drawing,
    cursor: Option<Point>,
    has_keyboard: bool,
}

#[derive(Clone)]
pub struct Sheet {
    pub canvas: Canvas,
    state: Rc<RefCell<State>>,
    announcer: Rc<Announcer>,
}

impl Sheet {
    pub fn new(name: &str, height: i32, announcer: &Rc<Announcer>) -> Self {
        let state: Rc<RefCell<State>> = Rc::default();
        let painted = state.clone();
        let canvas =
            Canvas::of_board(name, move |cr, context, _| painted.borrow().paint(cr, context));
        canvas.area.set_content_height(height);
        canvas.area.set_vexpand(false);
        Self { canvas, state, announcer: announcer.clone() }
    }

    /// Makes `sheet` of `owner` listen, without keeping the owner alive.
    pub fn connect<Owner: 'static>(
        owner: &Rc<Owner>,
        sheet: fn(&Owner) -> &Self,
        pick: fn(&Rc<Owner>, Point),
    ) {
        let weak = Rc::downgrade(owner);
        sheet(owner).canvas.listen_in_dialog(move |input| {
            let Some(owner) = weak.upgrade() else { return };
            if let Some(point) = sheet(&owner).read(input) {
                pick(&owner, point);
            }
            if matches!(input, Input::Key(_) | Input::Repeat(_)) {
                sheet(&owner).announcer.say(&sheet(&owner).state.borrow().describe());
            }
        });
    }

    pub fn show(&self, drawing: Drawing) {
        let mut state = self.state.borrow_mut();
        let middle = drawing.places.iter().nth(drawing.places.len() / 2);
        state.cursor = state.cursor.filter(|&it| drawing.places.contains(it)).or(middle);
        state.drawing = drawing;
        self.redraw(&state);
    }

    fn redraw(&self, state: &State) {
        self.canvas.describe(state.describe());
        self.canvas.animate_until(Duration::ZERO);
    }

    /// The place picked, if any.
    fn read(&self, input: Input) -> Option<Point> {
        let mut state = self.state.borrow_mut();
        let Drawing { problem, places, .. } = state.drawing;
        let mut picked = None;
        match input {
            Input::Press((x, y)) => {
                let (unit, locate) = state.drawing.fit(self.canvas.bounds());
                let distance = |point: Point| (locate(point).0 - x).hypot(locate(point).1 - y);
                let nearest = places.iter().min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
                picked = nearest.filter(|&point| distance(point) < 0.72 * unit);
                (state.cursor, state.has_keyboard) = (picked.or(state.cursor), false);
            }
            Input::Key(Key::Space) => (picked, state.has_keyboard) = (state.cursor, true),
            Input::Key(key) | Input::Repeat(key) => {
                let next =
                    nearest_towards(problem.lattice, places, state.cursor?, key.direction()?);
                (state.cursor, state.has_keyboard) = (next.or(state.cursor), true);
            }
            Input::Focus(has_focus) => {
                let window = self.canvas.area.root().and_downcast::<gtk::Window>();
                state.has_keyboard = has_focus && window.is_some_and(|it| it.gets_focus_visible());
            }
            _ => return None,
        }
        self.redraw(&state);
        picked
    }
}

impl Drawing {
    /// The distance between places in `area`, and where each is.
    fn fit(self, area: Rect) -> (f64, impl Fn(Point) -> (f64, f64)) {
        let lattice = self.problem.lattice;
        let cells = self.places.iter().map(|point| Rect::around(place(lattice, point), 1.6, 1.6));
        let whole = cells.reduce(Rect::joined).unwrap_or(area);
        let unit = (area.width / whole.width).min(area.height / whole.height);
        let ((x, y), (across, down)) = (area.centre(), whole.centre());
        (unit, move |point| {
            let at = place(lattice, point);
            (x + (at.0 - across) * unit, y + (at.1 - down) * unit)
        })
    }
}

impl State {
    fn describe(&self) -> String {
        let (Drawing { problem, offered, .. }, Some(point)) = (self.drawing, self.cursor) else {
            return String::new();
        };
        let name = point.offset(problem.way_to_corner(), u8::MAX);
        let Some(hole) = name.filter(|_| problem.holes.contains(point)) else {
            return tr!("No hole here.");
        };
        let content = if problem.pegs.contains(point) {
            tr!("{hole}: peg.", hole)
        } else {
            tr!("{hole}: empty.", hole)
        };
        let goal = problem.goal.contains(point).then(|| tr!("A peg must be left here."));
        let offer = offered.contains(point).then(|| tr!("It can be chosen."));
        Vec::from_iter([content].into_iter().chain(goal.or(offer))).join("\n")
    }

    fn paint(&self, cr: &Context, context: &PaintContext) -> Drawn {
        let Drawing { problem, places, offered, selected } = self.drawing;
        let (palette, (unit, locate)) = (context.palette, self.drawing.fit(context.area));
        rounded(cr, context.area, 12.0);
        palette.maple.fill(cr)?;
        for point in places.iter() {
            let ((x, y), is_hole) = (locate(point), problem.holes.contains(point));
            circle(cr, (x, y), unit * if is_hole { 0.22 } else { 0.07 });
            palette.walnut.faded(if is_hole { 0.8 } else { 0.5 }).fill(cr)?;
            if problem.pegs.contains(point) {
                circle(cr, (x, y), 0.37 * unit);
                GLASS[4].fill(cr)?;
                let (light, size) = ((x - 0.12 * unit, y - 0.14 * unit), 0.2 * unit);
                glow(cr, light, (size, size), 0.1, Colour::WHITE.faded(0.6))?;
            }
            if problem.goal.contains(point) {
                marks::ring(cr, (x, y), 0.43 * unit, palette.walnut.shaded(0.5))?;
                marks::star(cr, (x, y), 0.34 * unit, Colour::hex(0xffe14d))?;
            } else if offered.contains(point) {
                marks::ring(cr, (x, y), 0.4 * unit, palette.good)?;
            }
            if selected == Some(point) {
                marks::ring(cr, (x, y), 0.44 * unit, context.accent)?;
            }
        }
        self.cursor.filter(|_| self.has_keyboard).map_or(Ok(()), |point| {
            let (still, now) = (Span::default(), Duration::ZERO);
            marks::cursor(cr, locate(point), 0.5 * unit, context.accent, still, now)
        })
    }
}
