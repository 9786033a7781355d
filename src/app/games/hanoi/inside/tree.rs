//! The card with the recursion tree: a few levels around the current call, and the rest folded.

use pavilion_core::hanoi::{Call, Line, Part, Transfer, Variant};

use super::card::Card;
use super::log::outer_calls;
use crate::paint::shapes::{polyline, rounded};
use crate::paint::{Drawn, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Returned,
    OnStack,
    Current,
    ToCome,
}

struct Node {
    transfer: Transfer,
    state: State,
    children: Vec<Node>,
    /// It makes calls that are not shown.
    is_folded: bool,
}

impl Node {
    /// `stack` begins with this call, if that is in progress.
    fn grow(transfer: Transfer, state: State, stack: &[Call], levels: usize) -> Self {
        let calls =
            transfer.parts().into_iter().enumerate().filter_map(|(index, part)| match part {
                Part::Call(inner) if inner.disks > 0 => Some((index, inner)),
                _ => None,
            });
        let child = |(index, inner): (usize, Transfer)| {
            let (state, stack) = match stack.first().map(|call| call.line) {
                Some(Line::Part(at)) if at == index => (state_of(&stack[1..]), &stack[1..]),
                Some(Line::Part(at)) if at > index => (State::Returned, &[][..]),
                Some(Line::Return) => (State::Returned, &[][..]),
                Some(_) => (State::ToCome, &[][..]),
                None => (state, &[][..]),
            };
            Self::grow(inner, state, stack, levels - 1)
        };
        let is_folded = levels == 1 && calls.clone().next().is_some();
        let children = calls.filter(|_| levels > 1).map(child).collect();
        Self { transfer, state, children, is_folded }
    }

    fn leaves(&self) -> usize {
        self.children.iter().map(Self::leaves).sum::<usize>().max(1)
    }

    fn levels(&self) -> usize {
        1 + self.children.iter().map(Self::levels).max().unwrap_or(0)
    }

    /// `slot` is its row, as wide as its leaves. Each leaf has the width `unit`.
    fn paint(&self, card: &Card, slot: Rect, unit: f64) -> Drawn {
        let (cr, palette) = (card.cr, card.context.palette);
        let width = (0.92 * slot.width).min(1.7 * unit).min(1.1 * slot.height);
        let own = Rect::around(slot.centre(), width, (0.62 * slot.height).min(0.9 * width));
        let (x, size) = (own.centre().0, (0.3 * own.width).min(0.38 * own.height));
        let mut left = slot.x;
        for child in &self.children {
            let below = Rect::new(left, slot.bottom(), unit * child.leaves() as f64, slot.height);
            polyline(cr, [own.centre(), below.centre()]);
            match child.state {
                State::OnStack | State::Current => palette.accent.stroke(cr, (0.2 * size).max(2.0)),
                _ => palette.ink.faded(0.3).stroke(cr, (0.06 * size).max(1.0)),
            }?;
            child.paint(card, below, unit)?;
            left = below.right();
        }
        if self.is_folded {
            let (reach, base) = (0.3 * own.width, own.bottom() + 0.17 * slot.height);
            polyline(cr, [(x, own.bottom() - 2.0), (x - reach, base), (x + reach, base)]);
            palette.ink.faded(0.25).fill(cr)?;
        }
        let (face, edge, ink) = match self.state {
            State::Current => (palette.accent, palette.accent, palette.accent.contrasting()),
            State::OnStack => {
                (palette.card.mixed(palette.accent, 0.2), palette.accent, palette.ink)
            }
            State::Returned => {
                (palette.card.mixed(palette.ink, 0.16), palette.ink.faded(0.0), palette.ink)
            }
            State::ToCome => (palette.card, palette.ink.faded(0.4), palette.ink.faded(0.7)),
        };
        rounded(cr, own, 0.4 * size);
        face.apply(cr);
        cr.fill_preserve()?;
        edge.stroke(cr, (0.08 * size).max(1.0))?;
        let Transfer { disks, from, to, .. } = self.transfer;
        let tick = if self.state == State::Returned { " ✓" } else { "" };
        let (count, way, y) = (format!("{disks}{tick}"), format!("{from}→{to}"), own.centre().1);
        card.context.text(&count, size).bold(true).centred(cr, (x, y - 0.56 * size), ink)?;
        card.context.text(&way, size).centred(cr, (x, y + 0.56 * size), ink)
    }
}

fn state_of(stack: &[Call]) -> State {
    match stack.len() {
        0 => State::ToCome,
        1 => State::Current,
        _ => State::OnStack,
    }
}

/// The part of the tree to show, and how many calls lie outside it. Its root changes only every
/// few levels, so that it stands still while the calls below come and go.
fn visible(whole: Transfer, stack: &[Call]) -> (Node, usize) {
    let levels = if whole.variant == Variant::Classic { 4 } else { 3 };
    let is_root = |call: &Call| {
        call.transfer.disks > 1 && usize::from(call.transfer.disks - 1) % (levels - 1) == 0
    };
    let outer =
        stack.iter().rposition(is_root).unwrap_or(0).max(stack.len().saturating_sub(levels));
    let (root, stack) = (stack.get(outer).map_or(whole, |call| call.transfer), &stack[outer..]);
    (Node::grow(root, state_of(stack), stack, levels), outer)
}

pub fn paint(card: &Card, whole: Transfer, stack: &[Call], is_over: bool) -> Drawn {
    let ((mut root, outer), body) = (visible(whole, stack), card.body);
    if is_over {
        root = Node::grow(whole, State::Returned, &[], root.levels());
    }
    let row = Rect::new(body.x, body.y, body.width, body.height / root.levels() as f64);
    if outer > 0 {
        let words = outer_calls(outer);
        let text = card.context.text(&words, 0.24 * row.height).fitted(card.cr, 0.36 * row.width);
        text.aligned(card.cr, (row.x, row.centre().1), 0.0, card.context.palette.ink)?;
    }
    root.paint(card, row, body.width / root.leaves() as f64)
}

#[cfg(test)]
mod tests {
    use pavilion_core::hanoi::{Peg, Recursion};

    use super::*;

    fn all(node: &Node) -> Vec<(Transfer, State)> {
        [(node.transfer, node.state)]
            .into_iter()
            .chain(node.children.iter().flat_map(all))
            .collect()
    }

    #[test]
    fn the_calls_lit_are_the_top_of_the_stack_at_any_height() {
        for (variant, disks) in Variant::ALL.into_iter().flat_map(|it| [(it, 1), (it, 5), (it, 64)])
        {
            let whole = Transfer::new(variant, disks, Peg::A, Peg::C);
            for event in (1..200).flat_map(|it| [it, it * 1_000_003]) {
                let stack = Recursion::at_event(whole, event).call_stack();
                let (root, outer) = visible(whole, &stack);
                let nodes = all(&root);
                let lit = nodes.iter().filter(|it| matches!(it.1, State::OnStack | State::Current));
                assert!(lit.map(|it| it.0).eq(stack[outer..].iter().map(|call| call.transfer)));
                assert!(nodes.len() <= 15);
            }
        }
    }

    #[test]
    fn earlier_calls_have_returned_and_later_ones_are_to_come() {
        let whole = Transfer::new(Variant::Classic, 3, Peg::A, Peg::C);
        let (root, _) = visible(whole, &Recursion::at_move(whole, 5).call_stack());
        let states: Vec<State> = all(&root).into_iter().map(|it| it.1).collect();
        use State::*;
        assert_eq!(states, [OnStack, Returned, Returned, Returned, OnStack, Current, ToCome]);
    }
}
