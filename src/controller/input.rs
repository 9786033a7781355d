//! Pointer and key events, reduced to what a board needs.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The pointer moved, with or without a button held.
    Hover((f64, f64)),
    Leave,
    /// The press that follows is a finger's.
    Touch,
    Press((f64, f64)),
    Release((f64, f64)),
    RightClick,
    /// The wheel turned by one notch.
    Scroll(Direction),
    Key(Key),
    /// A key that is being held down came again.
    Repeat(Key),
    Focus(bool),
}

impl Input {
    /// Whether the player did something, rather than only point or look away.
    pub fn is_deliberate(self) -> bool {
        matches!(self, Self::Press(_) | Self::Key(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    Space,
    Enter,
    Escape,
    /// In lower case. Under a layout without Latin letters, it is the key's Latin one.
    Character(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Key {
    /// The way that an arrow, or one of W A S D, points.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Arrow(direction) => Some(direction),
            Self::Character('w') => Some(Direction::Up),
            Self::Character('a') => Some(Direction::Left),
            Self::Character('s') => Some(Direction::Down),
            Self::Character('d') => Some(Direction::Right),
            _ => None,
        }
    }
}
