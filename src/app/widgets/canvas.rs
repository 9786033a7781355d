//! A cairo drawing area, and the GLib timeout that redraws it for as long as something moves.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use relm4::adw::prelude::*;
use relm4::{RelmWidgetExt, adw, gtk};

use super::tiled_area::TiledArea;
use super::{Accessible, Input, desktop, input};
use crate::paint::export::{Format, export};
use crate::paint::motion::Span;
use crate::paint::{Drawn, PaintContext, Palette, Picture, Rect};
use crate::time::now;

type Painter = Rc<RefCell<dyn FnMut(&cairo::Context, &PaintContext, Duration) -> Drawn>>;
type Tracker = Box<dyn Fn(Rect, Duration) -> Option<Rect>>;

#[derive(Clone)]
pub struct Canvas {
    pub area: TiledArea,
    paint: Painter,
    tracker: Rc<OnceCell<Tracker>>,
    /// When the animation ends. `Some` exactly while the timeout exists.
    moving_until: Rc<Cell<Option<Duration>>>,
}

/// The span of an animation that starts now: empty if the desktop asks for reduced motion.
pub fn motion_span(length: Duration) -> Span {
    let animated = !desktop::wants_stillness();
    Span { start: now(), length: if animated { length } else { Duration::ZERO } }
}

impl Canvas {
    fn new(
        role: gtk::AccessibleRole,
        name: &str,
        paint: impl FnMut(&cairo::Context, &PaintContext, Duration) -> Drawn + 'static,
    ) -> Self {
        let area = TiledArea::new(role);
        area.set_expand(true);
        area.set_accessible_name(name);
        let paint: Painter = Rc::new(RefCell::new(paint));
        let tracker: Rc<OnceCell<Tracker>> = Rc::default();
        let (on_screen, tracking, last_context) =
            (paint.clone(), tracker.clone(), RefCell::new(None));
        area.set_draw_func(move |area, cr, _, _| {
            glib::g_debug!("pavilion", "frame");
            let (context, now) = (context_of(area), now());
            let is_unchanged =
                last_context.replace(Some(context.clone())).as_ref() == Some(&context);
            let track = tracking.get().filter(|_| is_unchanged);
            if let Some(area) = area.downcast_ref::<TiledArea>() {
                area.set_moving(track.and_then(|track| track(context.area, now)));
            }
            let (right, down) = desktop::shift_to_pixels(area.upcast_ref(), context.scale);
            cr.translate(right, down);
            if let Err(error) = on_screen.borrow_mut()(cr, &context, now) {
                glib::g_warning!("pavilion", "cannot draw: {error}");
            }
        });
        let style = adw::StyleManager::default();
        for signal in ["notify::dark", "notify::high-contrast", "notify::accent-color"] {
            let redraw = glib::closure_local!(
                #[watch]
                area,
                move |_: adw::StyleManager, _: glib::ParamSpec| area.queue_draw()
            );
            style.connect_closure(signal, false, redraw);
        }
        Self { area, paint, tracker, moving_until: Rc::default() }
    }

    pub fn of_picture(name: &str, mut picture: Box<dyn Picture>) -> Self {
        Self::new(gtk::AccessibleRole::Img, name, move |cr, context, now| {
            picture.paint(cr, context, now)
        })
    }

    /// A picture that can take the keyboard.
    pub fn of_board(
        name: &str,
        paint: impl FnMut(&cairo::Context, &PaintContext, Duration) -> Drawn + 'static,
    ) -> Self {
        let canvas = Self::new(gtk::AccessibleRole::Group, name, paint);
        canvas.area.set_focusable(true);
        canvas
    }

    /// Spares the rest of the canvas while `part` tells where it moves; see [`Picture::moving_area`].
    pub fn track(&self, part: impl Fn(Rect, Duration) -> Option<Rect> + 'static) {
        self.tracker.get_or_init(|| Box::new(part));
    }

    pub fn listen(&self, report: impl Fn(Input) + 'static) {
        input::listen(self.area.upcast_ref(), false, report);
    }

    pub fn listen_in_dialog(&self, report: impl Fn(Input) + 'static) {
        input::listen(self.area.upcast_ref(), true, report);
    }

    /// The picture as a file, once everything in it has come to rest.
    pub fn export(&self, format: Format) -> Result<Vec<u8>, String> {
        let later = now() + Duration::from_secs(60);
        export(format, &context_of(self.area.upcast_ref()), |cr, context| {
            self.paint.borrow_mut()(cr, context, later)
        })
    }

    pub fn bounds(&self) -> Rect {
        bounds_of(self.area.upcast_ref())
    }

    /// Sets what a screen reader says of it.
    pub fn describe(&self, description: String) {
        self.area.set_accessible_description(&description);
    }

    /// Redraws now, and at every frame until `end`.
    pub fn animate_until(&self, end: Duration) {
        self.area.forget_tiles();
        self.area.queue_draw();
        if self.moving_until.get().is_some() {
            return self.moving_until.set(Some(end));
        } else if end <= now() {
            return;
        }
        self.moving_until.set(Some(end));
        let (area, moving_until) = (self.area.clone(), self.moving_until.clone());
        glib::timeout_add_local(self.frame_interval(), move || {
            area.queue_draw();
            moving_until.set(moving_until.get().filter(|&end| end > now()));
            moving_until.get().is_some().into()
        });
    }

    pub fn frame_interval(&self) -> Duration {
        let surface = self.area.native().and_then(|native| native.surface());
        let monitor = surface.and_then(|surface| self.area.display().monitor_at_surface(&surface));
        let millihertz = monitor.map(|monitor| monitor.refresh_rate()).filter(|&rate| rate > 0);
        Duration::from_millis(1_000_000 / u64::from(millihertz.unwrap_or(60_000).unsigned_abs()))
    }
}

fn bounds_of(area: &gtk::DrawingArea) -> Rect {
    Rect::new(0.0, 0.0, area.width().into(), area.height().into())
}

fn context_of(area: &gtk::DrawingArea) -> PaintContext {
    let style = adw::StyleManager::default();
    let family = area.pango_context().font_description().and_then(|font| font.family());
    let palette = Palette::of(style.is_dark(), style.is_high_contrast());
    PaintContext {
        area: bounds_of(area),
        scale: desktop::scale_of(area.upcast_ref()),
        palette,
        accent: desktop::accent().filter(|_| !style.is_high_contrast()).unwrap_or(palette.accent),
        font: family.map_or_else(|| "Sans".into(), String::from),
    }
}
