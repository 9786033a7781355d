//! The shortest win in which every attacking move is a four, or every one a threat.
//!
//! Nothing is left out by guesswork, so a search that ends has the shortest win or shows that
//! there is none. Lengths are in plies, and a line ends with the five.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Search;
use crate::board::{Cell, CellSet, Shape, Threat};

/// About 100 MB. All is forgotten when it is reached.
const MOST_REMEMBERED: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WinKind {
    Fours,
    /// Fours, and moves that put a third stone in a line of five and threaten a win by fours.
    Threats,
}

/// Why no win was found. The weaker claim is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Miss {
    Never,
    /// The length allowed, or the budget, was not enough.
    NotYet,
}

pub(super) type Win = Result<Vec<Cell>, Miss>;

/// For each position, the result and the length that it was searched to.
pub(super) type Shortest = HashMap<(u64, WinKind), (Win, usize)>;

/// A threat to win by fours.
pub(super) struct Defences {
    /// Every allowed move that might stop it.
    pub cells: Vec<Cell>,
    /// Some other move, and the win after it. All others lose as quickly.
    pub ignored: Vec<Cell>,
}

impl Search<'_> {
    /// The shortest win for the side to move, if it takes at most `most` plies.
    pub(super) fn shortest_win(&mut self, by: WinKind, most: usize) -> Win {
        let key = (self.board.hash(), by);
        let (mut win, mut plies) =
            self.shortest.get(&key).cloned().unwrap_or((Err(Miss::NotYet), 0));
        let known = plies;
        while win == Err(Miss::NotYet) && (plies + 1) | 1 <= most {
            plies = (plies + 1) | 1;
            win = self.attack(by, plies);
            if self.budget.is_spent() {
                return win.map_err(|_| Miss::NotYet);
            }
        }
        if self.shortest.len() == MOST_REMEMBERED {
            self.shortest.clear();
        }
        if plies > known.max(1) {
            self.shortest.insert(key, (win.clone(), plies));
        }
        win.and_then(|line| if line.len() <= most { Ok(line) } else { Err(Miss::NotYet) })
    }

    fn attack(&mut self, by: WinKind, plies: usize) -> Win {
        let own = self.board.to_move();
        if let Some(five) = self.board.find(own, Threat::Five) {
            return Ok(vec![five]);
        }
        let mut cells = match by {
            WinKind::Fours => self.board.fours(own),
            WinKind::Threats if plies < 5 => self.board.fours(own),
            WinKind::Threats => {
                let threatens = |&cell: &Cell| self.board.makes(own, cell, Shape::Three);
                self.board.vacancies().into_iter().filter(threatens).collect()
            }
        };
        let mut miss = if by == WinKind::Threats && plies < 5 { Miss::NotYet } else { Miss::Never };
        if let Some(block) = self.board.find(own.other(), Threat::Five) {
            let block = CellSet::from_iter([block]);
            // After a forced block, an earlier threat may still stand.
            cells = if by == WinKind::Fours { block & cells } else { block };
        }
        if plies < 3 {
            return Err(if cells.is_empty() { miss } else { Miss::NotYet });
        }
        for cell in self.in_order(cells) {
            if self.budget.is_spent() {
                return Err(Miss::NotYet);
            }
            match self.after(cell, |search| search.defend(by, plies - 1)) {
                Ok(line) => return Ok(line),
                Err(other) => miss = miss.max(other),
            }
        }
        Err(miss)
    }

    /// The longest defence, if all lose within `plies`.
    pub(super) fn defend(&mut self, by: WinKind, plies: usize) -> Win {
        let own = self.board.to_move();
        if self.board.tally(own).has(Threat::Five) {
            return Err(Miss::Never);
        }
        if let Some(reply) = self.reply_to_four() {
            return self.after(reply, |search| search.shortest_win(by, plies - 1));
        }
        if by == WinKind::Fours {
            return Err(Miss::Never);
        }
        let Defences { cells, ignored: mut longest } = self.defences(plies)?;
        let mut is_ignored = true;
        for cell in cells {
            let line = self.after(cell, |search| search.shortest_win(by, plies - 1))?;
            // A real defence is the one to show, unless it loses sooner.
            if line.len() + usize::from(is_ignored) > longest.len() {
                is_ignored = false;
                longest = line;
            }
        }
        Ok(longest)
    }

    /// If the opponent has a four: its block or, where that is forbidden, any other move.
    pub(super) fn reply_to_four(&mut self) -> Option<Cell> {
        let block = self.board.find(self.board.to_move().other(), Threat::Five)?;
        Some(if self.board.is_forbidden(block) { self.likeliest_move() } else { block })
    }

    /// The answers to the opponent's threat to win by fours within `plies`, likeliest first.
    pub(super) fn defences(&mut self, plies: usize) -> Result<Defences, Miss> {
        let win_by_fours = |search: &mut Self| search.shortest_win(WinKind::Fours, plies - 1);
        let passed = self.after(Cell::NONE, win_by_fours)?;
        let own = self.board.to_move();
        let cells =
            self.spoilers(&passed) | self.board.fours(own) | self.board.open_fours(own.other());
        let other = self.in_order(self.board.candidates() & !cells).first().copied();
        let played = other.and_then(|other| self.after(other, win_by_fours).ok());
        let ignored = played.filter(|line| line.len() == passed.len()).unwrap_or(passed);
        let cells = self.in_order(cells & self.board.vacancies());
        Ok(Defences { cells: self.blocks_first(cells), ignored })
    }

    /// Against two threats every move loses as quickly, and the first is shown. So the moves that
    /// leave the fewest open fours to be made come first.
    fn blocks_first(&mut self, mut cells: Vec<Cell>) -> Vec<Cell> {
        let attacker = self.board.to_move().other();
        if self.board.tally(attacker).has(Threat::Unstoppable) {
            cells.sort_by_cached_key(|&cell| {
                self.board.play(cell);
                let left = self.board.tally(attacker).count(Threat::Unstoppable);
                self.board.undo();
                left
            });
        }
        cells
    }

    /// Where a stone in place of the pass that begins `line` might spoil the fours that follow.
    fn spoilers(&mut self, line: &[Cell]) -> CellSet {
        let (defender, mut spoilers) = (self.board.to_move(), CellSet::default());
        self.board.play(Cell::NONE);
        for (index, &cell) in line[1..line.len() - 1].iter().enumerate() {
            let more = match index % 2 {
                0 => self.board.spoilers_of_move(cell),
                _ if index + 3 == line.len() => self.board.spoilers_of_five(),
                _ => self.board.partners(defender, cell, Shape::Three),
            };
            spoilers = spoilers | more;
            self.board.play(cell);
        }
        (1..line.len()).for_each(|_| self.board.undo());
        spoilers
    }

    /// `cell`, and then the line that `rest` finds.
    fn after(&mut self, cell: Cell, rest: impl FnOnce(&mut Self) -> Win) -> Win {
        self.play(cell);
        let rest = rest(self);
        self.board.undo();
        rest.map(|rest| [&[cell], &rest[..]].concat())
    }

    /// Those that are allowed, most appealing first.
    pub(super) fn in_order(&mut self, cells: CellSet) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.board.allowed(cells).into_iter().collect();
        cells.sort_by_cached_key(|&cell| Reverse(self.board.appeal(cell)));
        cells
    }
}
