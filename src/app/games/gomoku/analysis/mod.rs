//! Analysis: place stones for either side, and see the best moves as the engine finds them.

mod board;
mod view;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use board::AnalysisBoard;
use pavilion_core::gomoku::{Colour, Gomoku, Opening, Options, Position, SetUp};
use pavilion_core::grid::Point;
use pavilion_engine::Candidates;
use relm4::adw::{self, prelude::*};
use relm4::{ComponentParts, ComponentSender, SimpleComponent};
use tr::tr;
use view::{Tool, View};

use super::picture::GomokuPicture;
use super::thinking::with_engine;
use crate::games::duel::{DuelPicture, text};
use crate::paint::Picture;
use crate::time::Job;
use crate::widgets::{Canvas, Input, Key, dialog_window, present_dialog};

const SHOWN: usize = 3;

#[derive(Debug)]
pub enum Message {
    Input(Input),
    Tool(Tool),
    Follow(Option<usize>),
    /// A round of the search of this position has ended.
    Improved(Position, Box<Candidates>),
    Closed,
}

/// Its output is a game to play from the position.
pub struct Analysis {
    window: adw::Window,
    sender: relm4::Sender<Message>,
    options: Options,
    /// Every arrangement so far, the present one last.
    arrangements: Vec<SetUp>,
    placing: Option<Colour>,
    board: Rc<RefCell<AnalysisBoard>>,
    view: View,
    search: Option<Job>,
}

impl SimpleComponent for Analysis {
    type Init = (adw::ApplicationWindow, Options, Position);
    type Input = Message;
    type Output = Options;
    type Root = adw::Window;
    type Widgets = ();

    fn init_root() -> adw::Window {
        dialog_window(&tr!("Analysis"))
    }

    fn init(
        (parent, options, position): Self::Init,
        window: adw::Window,
        sender: ComponentSender<Self>,
    ) -> ComponentParts<Self> {
        let sender = sender.input_sender().clone();
        let stones = |colour: Colour| {
            position
                .stones()
                .iter()
                .filter(|stone| stone.colour == colour)
                .map(|stone| stone.point)
                .collect()
        };
        let set_up = SetUp {
            black: stones(Colour::Black),
            white: stones(Colour::White),
            to_move: position.to_move(),
        };
        let picture = GomokuPicture::new(&position);
        let board = Rc::new(RefCell::new(AnalysisBoard {
            picture,
            position,
            candidates: Vec::new(),
            followed: None,
            cursor: None,
        }));
        let (painted, reporter, closed) = (board.clone(), sender.clone(), sender.clone());
        let canvas = Canvas::of_board(&tr!("Analysis board"), move |cr, context, now| {
            painted.borrow_mut().paint(cr, context, now)
        });
        canvas.listen(move |input| _ = reporter.send(Message::Input(input)));
        let view = View::new(&window, canvas, &sender);
        window.set_transient_for(Some(&parent));
        relm4::RelmWidgetExt::set_class_active(&window, "narrow", parent.has_css_class("narrow"));
        window.set_default_size(parent.width().min(parent.height()).max(360), parent.height());
        window.connect_unmap(move |_| _ = closed.send(Message::Closed));
        GtkWindowExt::set_focus(&window, Some(&view.canvas.area));
        present_dialog(&window);
        let options = Options { opening: Opening::Free, ..options };
        let mut model = Self {
            window,
            sender,
            options,
            arrangements: Vec::new(),
            placing: None,
            board,
            view,
            search: None,
        };
        model.arrange(set_up);
        model.refresh();
        ComponentParts { model, widgets: () }
    }

    fn update(&mut self, message: Message, sender: ComponentSender<Self>) {
        match message {
            Message::Input(input) => self.read(input),
            Message::Tool(Tool::Place(placing)) => self.placing = placing,
            Message::Tool(Tool::PassTurn) => {
                self.edit(|set_up| set_up.to_move = set_up.to_move.other())
            }
            Message::Tool(Tool::Clear) => {
                self.arrange(SetUp { black: Vec::new(), white: Vec::new(), to_move: Colour::Black })
            }
            Message::Tool(Tool::Undo) => {
                let earlier =
                    self.arrangements.split_off(self.arrangements.len().saturating_sub(2));
                earlier.into_iter().take(1).for_each(|set_up| self.arrange(set_up));
            }
            Message::Tool(Tool::PlayFromHere) => {
                sender
                    .output(Options {
                        set_up: self.arrangements.last().cloned(),
                        ..self.options.clone()
                    })
                    .ok();
                self.window.close();
            }
            Message::Follow(rank) => self.board.borrow_mut().followed = rank,
            Message::Improved(position, candidates)
                if position == self.board.borrow().position && self.search.is_some() =>
            {
                self.start_search(*candidates)
            }
            Message::Improved(..) => {}
            Message::Closed => self.search = None,
        }
        self.refresh();
    }
}

impl Analysis {
    fn read(&mut self, input: Input) {
        let (size, shown) = (self.options.size, self.board.borrow().cursor);
        let (grid, cursor) = (
            GomokuPicture::grid(self.view.canvas.bounds(), size),
            shown.unwrap_or(Point::new(size / 2, size / 2)),
        );
        match input {
            Input::Press(at) => grid.point_at(at).into_iter().for_each(|point| self.touch(point)),
            Input::Key(Key::Escape) => self.window.close(),
            Input::Key(Key::Space | Key::Enter) => self.touch(cursor),
            Input::Key(key) | Input::Repeat(key) => {
                self.board.borrow_mut().cursor =
                    key.direction().and_then(|way| grid.beside(cursor, way)).or(Some(cursor));
            }
            _ => {}
        }
    }

    /// Places a stone on an empty point, or takes away the one that is there.
    fn touch(&mut self, point: Point) {
        let (placing, vacant) =
            (self.placing, self.board.borrow().position.board().is_vacant(point));
        self.edit(|SetUp { black, white, to_move }| match placing.unwrap_or(*to_move) {
            _ if !vacant => {
                [black, white].into_iter().for_each(|stones| stones.retain(|&stone| stone != point))
            }
            colour => {
                if colour == Colour::Black { black } else { white }.push(point);
                *to_move = if placing.is_none() { colour.other() } else { *to_move };
            }
        });
    }

    fn edit(&mut self, change: impl FnOnce(&mut SetUp)) {
        if let Some(mut set_up) = self.arrangements.last().cloned() {
            change(&mut set_up);
            self.arrange(set_up);
        }
    }

    fn arrange(&mut self, set_up: SetUp) {
        // Only five in a row for both sides at once is no position.
        let Ok(position) =
            Position::start(&Options { set_up: Some(set_up.clone()), ..self.options.clone() })
        else {
            return self.window.error_bell();
        };
        self.arrangements.push(set_up);
        self.board.borrow_mut().picture.set_position(&position);
        self.board.borrow_mut().position = position.clone();
        self.start_search(Candidates::new(position, SHOWN));
    }

    /// Shows what has been found, and starts the next round.
    fn start_search(&mut self, mut candidates: Candidates) {
        let (position, sender) = (self.board.borrow().position.clone(), self.sender.clone());
        self.board.borrow_mut().candidates = candidates.best().to_vec();
        self.search = (!candidates.is_settled()).then(|| {
            let round = Box::new(move |stop: &_| {
                with_engine(|engine| candidates.improve(engine, stop));
                Box::new(candidates)
            });
            Job::start(round, move |candidates| {
                sender.emit(Message::Improved(position, candidates))
            })
        });
    }

    fn refresh(&self) {
        let board = self.board.borrow();
        self.view.show(
            self.placing,
            board.position.to_move(),
            &board.candidates,
            self.search.is_some(),
        );
        self.view.canvas.describe(
            board
                .cursor
                .map(|point| text::content::<Gomoku>(&board.position, point))
                .unwrap_or_default(),
        );
        self.view.canvas.animate_until(Duration::ZERO);
    }
}
