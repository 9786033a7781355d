//! A game in progress: the stones, whose turn it is, the Swap2 opening and how it all ends.

use super::lines::Line;
use super::{
    Action, BadPosition, Board, Colour, Forbidden, Opening, Options, Refusal, Rule, SIZES, renju,
};
use crate::game::Outcome;
use crate::grid::Point;
use crate::players::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    rule: Rule,
    stones: Vec<Stone>,
    to_move: Colour,
    phase: Phase,
    just_passed: bool,
    ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    pub point: Point,
    pub colour: Colour,
    /// Counts the stones played, from 1. Set-up stones have no number.
    pub number: Option<u16>,
}

/// The steps of the Swap2 opening. Stones alternate in colour throughout, from Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2 {
    /// The first player places three stones.
    PlaceThree,
    /// The second player takes a colour, or chooses to add two stones.
    ChooseOrAdd,
    /// The second player places two more.
    PlaceTwo,
    /// The first player takes a colour.
    Choose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Swap2(Swap2),
    Play { black: Seat },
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
            phase: match options.opening {
                Opening::Free => Phase::Play { black: Seat::First },
                Opening::Swap2 => Phase::Swap2(Swap2::PlaceThree),
            },
            just_passed: false,
            ending: None,
        };
        let Some(set_up) = &options.set_up else {
            return Ok(position);
        };
        if options.opening == Opening::Swap2 {
            return Err(BadPosition::SetUpWithSwap2);
        }
        for (points, colour) in [(&set_up.black, Colour::Black), (&set_up.white, Colour::White)] {
            for &point in points {
                add_stone(&mut position.board, point, colour)?;
                position.stones.push(Stone { point, colour, number: None });
            }
        }
        position.to_move = set_up.to_move;
        position.phase = Phase::Play { black: black_seat(Seat::First, set_up.to_move) };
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
        match self.phase {
            Phase::Swap2(Swap2::PlaceThree | Swap2::Choose) => Seat::First,
            Phase::Swap2(Swap2::ChooseOrAdd | Swap2::PlaceTwo) => Seat::Second,
            Phase::Play { black } if self.to_move == Colour::Black => black,
            Phase::Play { black } => black.other(),
        }
    }

    /// The colour a seat plays, once Swap2 has settled it.
    pub fn colour_of(&self, seat: Seat) -> Option<Colour> {
        match self.phase {
            Phase::Swap2(_) => None,
            Phase::Play { black } if black == seat => Some(Colour::Black),
            Phase::Play { .. } => Some(Colour::White),
        }
    }

    /// The step that the Swap2 opening has reached, while it lasts.
    pub fn swap2(&self) -> Option<Swap2> {
        match self.phase {
            Phase::Swap2(step) => Some(step),
            Phase::Play { .. } => None,
        }
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = |colour| {
            Outcome::Won(if colour == self.to_move { self.turn() } else { self.turn().other() })
        };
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

    pub fn play(&self, action: Action) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.apply(action).map(|()| next)
    }

    /// Plays `action` in place. A refusal changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::GameOver);
        }
        match (action, self.swap2()) {
            (Action::Resign(seat), _) => self.ending = Some(Ending::Resigned(seat)),
            (Action::Take(colour), Some(Swap2::ChooseOrAdd | Swap2::Choose)) => {
                self.phase = Phase::Play { black: black_seat(self.turn(), colour) };
            }
            (Action::AddTwo, Some(Swap2::ChooseOrAdd)) => {
                self.phase = Phase::Swap2(Swap2::PlaceTwo);
            }
            (Action::Take(_) | Action::AddTwo, _) => return Err(Refusal::NoSuchChoice),
            (_, Some(Swap2::ChooseOrAdd | Swap2::Choose)) => return Err(Refusal::MustChoose),
            (Action::Pass, Some(_)) => return Err(Refusal::MustPlace),
            (Action::Pass, None) => {
                self.ending = self.just_passed.then_some(Ending::BothPassed);
                self.just_passed = true;
                self.to_move = self.to_move.other();
            }
            (Action::Place(point), _) => self.place(point)?,
        }
        Ok(())
    }

    fn place(&mut self, point: Point) -> Result<(), Refusal> {
        if !point.is_within(self.size()) {
            return Err(Refusal::OffBoard);
        }
        if !self.board.is_vacant(point) {
            return Err(Refusal::Occupied);
        }
        let colour = self.to_move;
        let is_restricted = self.rule.restricts(colour);
        let foul = is_restricted.then(|| renju::forbidden(&mut self.board, point)).flatten();
        let foul = foul.map(Ending::Forbidden);
        let number = self.stones.last().and_then(|stone| stone.number).unwrap_or(0) + 1;
        self.board.set(point, Some(colour));
        self.stones.push(Stone { point, colour, number: Some(number) });
        self.ending = foul.or_else(|| self.five(point, colour)).or_else(|| self.full_board());
        self.to_move = colour.other();
        self.just_passed = false;
        match (self.swap2(), number) {
            (Some(Swap2::PlaceThree), 3) => self.phase = Phase::Swap2(Swap2::ChooseOrAdd),
            (Some(Swap2::PlaceTwo), 5) => self.phase = Phase::Swap2(Swap2::Choose),
            _ => {}
        }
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
