//! A game in progress: the stones, whose turn it is, the opening and how it all ends.

use std::sync::Arc;

use super::lines::Line;
use super::opening::Progress;
use super::{
    Action, BadPosition, Board, Colour, Forbidden, Foul, Opening, Options, Refusal, Rule, SIZES,
    Step, Swap2, renju,
};
use crate::game::Outcome;
use crate::grid::Point;
use crate::players::Seat;
use crate::symmetry::Hashes;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    rule: Rule,
    stones: Vec<Stone>,
    to_move: Colour,
    /// Who has Black, for now while the opening lasts.
    black: Seat,
    opening: Option<Progress>,
    just_passed: bool,
    ending: Option<Ending>,
    /// [`Options::unclaimed`], while play keeps to it.
    unclaimed: Option<Arc<[Point]>>,
    /// The last action was this foul, and the game went on.
    unclaimed_foul: Option<Foul>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    pub point: Point,
    pub colour: Colour,
    /// Counts the stones played, from 1. Set-up stones have no number.
    pub number: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The line is in order from one end to the other, and may be longer than five.
    Five {
        colour: Colour,
        line: Vec<Point>,
    },
    /// Black played this point, and lost.
    Forbidden(Forbidden),
    Resigned(Seat),
    FullBoard,
    BothPassed,
}

impl Position {
    /// The position before the first action. The players are not looked at.
    pub fn start(options: &Options) -> Result<Self, BadPosition> {
        let mut position = Self {
            board: empty_board(options.size)?,
            rule: options.rule,
            stones: Vec::new(),
            to_move: Colour::Black,
            black: Seat::First,
            opening: Progress::start(options.opening),
            just_passed: false,
            ending: None,
            unclaimed: (!options.unclaimed.is_empty()).then(|| options.unclaimed[..].into()),
            unclaimed_foul: None,
        };
        let Some(set_up) = &options.set_up else {
            return Ok(position);
        };
        if options.opening != Opening::Free {
            return Err(BadPosition::SetUpWithOpening);
        }
        for (points, colour) in [(&set_up.black, Colour::Black), (&set_up.white, Colour::White)] {
            for &point in points {
                add_stone(&mut position.board, point, colour)?;
                position.stones.push(Stone { point, colour, number: None });
            }
        }
        position.to_move = set_up.to_move;
        position.black = black_seat(Seat::First, set_up.to_move);
        let [black, white] = Colour::BOTH.map(|colour| {
            let mut own = position.stones.iter().filter(|stone| stone.colour == colour);
            own.find_map(|stone| position.five(stone.point, colour))
        });
        if black.is_some() && white.is_some() {
            return Err(BadPosition::TwoWinners);
        }
        position.ending = black.or(white).or_else(|| position.full_board());
        Ok(position)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn size(&self) -> u8 {
        self.board.size()
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Any set-up stones, then the rest in the order they were played.
    pub fn stones(&self) -> &[Stone] {
        &self.stones
    }

    pub fn hashes(&self) -> Hashes {
        let stones = self.stones.iter().map(|stone| (stone.point, stone.colour as u8));
        Hashes::new(self.size(), self.to_move as u8, stones)
    }

    /// Whether a pass would now draw the game.
    pub fn follows_pass(&self) -> bool {
        self.just_passed
    }

    /// The stone played most recently.
    pub fn last_move(&self) -> Option<Point> {
        self.stones.last().filter(|stone| stone.number.is_some()).map(|stone| stone.point)
    }

    /// The colour of the next stone.
    pub fn to_move(&self) -> Colour {
        self.to_move
    }

    /// Who acts next.
    pub fn turn(&self) -> Seat {
        self.seat_of(self.opening.as_ref().map_or(self.to_move, Progress::actor))
    }

    /// The colour a seat has now, which a swap may still change. Under some opening rules nobody
    /// has one at first.
    pub fn colour_of(&self, seat: Seat) -> Option<Colour> {
        let colour = if seat == self.black { Colour::Black } else { Colour::White };
        let is_open = self.opening.as_ref().is_some_and(|it| it.opening.starts_without_colours());
        (!is_open).then_some(colour)
    }

    /// Who has `colour` now. While nobody has one, the first player counts as Black.
    pub fn seat_of(&self, colour: Colour) -> Seat {
        if colour == Colour::Black { self.black } else { self.black.other() }
    }

    /// Whether the game is at any step of any opening rule.
    pub fn is_in_opening(&self) -> bool {
        self.opening_step().is_some()
    }

    /// What the opening rule asks for next, until it or the game has ended.
    pub fn opening_step(&self) -> Option<Step> {
        self.opening.as_ref().filter(|_| self.ending.is_none()).map(Progress::step)
    }

    /// The opening rule that still holds. After its last step, play is free.
    pub fn opening(&self) -> Opening {
        self.opening.as_ref().map_or(Opening::Free, |progress| progress.opening)
    }

    /// How many fifth moves Black must offer, from when that is known until one is played.
    pub fn fifths(&self) -> Option<u8> {
        self.opening.as_ref()?.fifths
    }

    /// The fifth moves on offer, in order.
    pub fn offers(&self) -> &[Point] {
        self.opening.as_ref().map_or(&[], |progress| &progress.offers)
    }

    /// What pointing at `point` means: an offer while those are due, and otherwise a stone.
    pub fn action_at(&self, point: Point) -> Action {
        match self.opening_step() {
            Some(Step::Offer) => Action::Offer(point),
            _ => Action::Place(point),
        }
    }

    /// All that the present step of the opening allows, but for resigning.
    pub fn opening_actions(&self) -> Vec<Action> {
        match self.opening_step() {
            None => Vec::new(),
            Some(Step::Choose { or }) => {
                Colour::BOTH.map(Action::Take).into_iter().chain(or).collect()
            }
            Some(Step::Declare { most }) => (1..=most).map(Action::Declare).collect(),
            Some(_) => {
                let actions = self.board.vacancies().map(|point| self.action_at(point));
                actions.filter(|&action| self.play(action).is_ok()).collect()
            }
        }
    }

    /// The same stones, with play free from here.
    pub fn without_opening(&self) -> Self {
        Self { opening: None, ..self.clone() }
    }

    /// The step that the Swap2 opening has reached, while it lasts.
    pub fn swap2(&self) -> Option<Swap2> {
        let progress = self.opening.as_ref().filter(|it| it.opening == Opening::Swap2)?;
        Some(match progress.step() {
            Step::Choose { or: Some(_) } => Swap2::ChooseOrAdd,
            Step::Choose { or: None } => Swap2::Choose,
            _ if self.stones.len() < 3 => Swap2::PlaceThree,
            _ => Swap2::PlaceTwo,
        })
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// The foul that the last stone was, if White let it pass.
    pub fn unclaimed_foul(&self) -> Option<Foul> {
        self.unclaimed_foul
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = |colour| Outcome::Won(self.seat_of(colour));
        Some(match *self.ending()? {
            Ending::Five { colour, .. } => winner(colour),
            Ending::Forbidden(_) => winner(Colour::White),
            Ending::Resigned(seat) => Outcome::Won(seat.other()),
            Ending::FullBoard | Ending::BothPassed => Outcome::Draw,
        })
    }

    /// Why the next stone would lose on `point`. Only Black's can, and only under Renju.
    pub fn forbidden(&self, point: Point) -> Option<Forbidden> {
        let applies = self.rule.restricts(self.to_move) && self.board.is_vacant(point);
        applies.then(|| renju::forbidden(&mut self.board.clone(), point)).flatten()
    }

    /// What `action` does by the rules. A foul loses, even one that a record says was not claimed.
    pub fn play(&self, action: Action) -> Result<Self, Refusal> {
        let mut next = Self { unclaimed: None, ..self.clone() };
        next.apply(action).map(|()| next)
    }

    /// Plays `action` in place, and goes on after a foul that was not claimed. A refusal changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::GameOver);
        }
        let opening = match (&self.opening, action) {
            (_, Action::Resign(_)) => self.opening.take(),
            (Some(progress), _) => progress.after(action, &self.board)?,
            (None, _) if action.is_choice() => return Err(Refusal::NoSuchChoice),
            (None, _) => None,
        };
        match action {
            Action::Place(point) => self.place(point)?,
            Action::Pass => {
                self.ending = self.just_passed.then_some(Ending::BothPassed);
                self.just_passed = true;
                self.to_move = self.to_move.other();
            }
            Action::Resign(seat) => self.ending = Some(Ending::Resigned(seat)),
            Action::Take(colour) => self.black = black_seat(self.turn(), colour),
            Action::AddTwo | Action::OfferTen | Action::Declare(_) | Action::Offer(_) => {}
        }
        self.opening = opening;
        self.unclaimed_foul.take_if(|_| action.point().is_none());
        Ok(())
    }

    fn place(&mut self, point: Point) -> Result<(), Refusal> {
        self.board.check_vacant(point)?;
        let colour = self.to_move;
        let is_restricted = self.rule.restricts(colour);
        let foul = is_restricted.then(|| renju::forbidden(&mut self.board, point)).flatten();
        let number = self.stones.last().and_then(|stone| stone.number).unwrap_or(0) + 1;
        self.unclaimed.take_if(|points| points.get(usize::from(number) - 1) != Some(&point));
        self.unclaimed_foul = self.unclaimed.as_ref().and(foul.as_ref()).map(|it| it.foul);
        let foul = foul.filter(|_| self.unclaimed.is_none()).map(Ending::Forbidden);
        self.board.set(point, Some(colour));
        self.stones.push(Stone { point, colour, number: Some(number) });
        self.ending = foul.or_else(|| self.five(point, colour)).or_else(|| self.full_board());
        self.to_move = colour.other();
        self.just_passed = false;
        Ok(())
    }

    fn five(&self, point: Point, colour: Colour) -> Option<Ending> {
        let lines = Line::through(&self.board, self.rule, point, colour);
        lines.iter().find_map(Line::five).map(|line| Ending::Five { colour, line })
    }

    fn full_board(&self) -> Option<Ending> {
        (self.stones.len() == usize::from(self.size()).pow(2)).then_some(Ending::FullBoard)
    }
}

/// Who plays Black, given that `seat` plays `colour`.
fn black_seat(seat: Seat, colour: Colour) -> Seat {
    if colour == Colour::Black { seat } else { seat.other() }
}

pub(super) fn empty_board(size: u8) -> Result<Board, BadPosition> {
    if SIZES.contains(&size) { Ok(Board::empty(size)) } else { Err(BadPosition::Size(size)) }
}

pub(super) fn add_stone(board: &mut Board, at: Point, colour: Colour) -> Result<(), BadPosition> {
    if !at.is_within(board.size()) {
        return Err(BadPosition::OffBoard(at));
    }
    if !board.is_vacant(at) {
        return Err(BadPosition::Repeated(at));
    }
    board.set(at, Some(colour));
    Ok(())
}
