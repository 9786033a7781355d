//! Books that are game records: SGF with set-ups, and lists of stones.

use pavilion_core::formats::{
    BadRecord, Cause, CheckedGame, Document, GameRecord, stated, stated_in_full,
};
use pavilion_core::gomoku::{Action, Gomoku, Position, Rule, SIZES};
use pavilion_core::tree::{GameTree, Judgement, NodeId, Notes};

use super::wording::{task_in, task_named};
use super::{BadBook, Book, LeftOut, remark, title};
use crate::file::MOST_ANSWERS;
use crate::{MOST_PROBLEMS, Problem, Task};

/// So many entries tell a book from a collection of games.
const SAMPLE: usize = 20;
/// How a comment on a move begins, or what it is, to say that the line is right or wrong.
const RIGHT: [&str; 6] = ["right", "correct", "正解", "正确", "正確", "верно"];
const WRONG: [&str; 8] = ["wrong", "incorrect", "fail", "失败", "失敗", "错", "錯", "неверно"];

type Entry = Result<GameRecord, BadRecord>;

pub fn read(document: &Document, rule: Rule, is_meant: bool) -> Result<Book, BadBook> {
    let entries = || {
        document.games().flat_map(|game| {
            let parts = game.as_ref().ok().and_then(GameRecord::set_ups);
            let parts = parts.map(|parts| Vec::from_iter(parts.take(MOST_PROBLEMS + 1)));
            parts.unwrap_or_else(|| vec![game])
        })
    };
    let sample = Vec::from_iter(entries().take(SAMPLE));
    let positions = sample.iter().flatten().filter(|it| is_position(it)).count();
    match &sample[..] {
        _ if !is_meant && (positions < 2 || 2 * positions <= sample.iter().flatten().count()) => {
            return Err(BadBook::NotABook);
        }
        [Err(bad)] => return Err(bad.clone().into()),
        _ if entries().nth(MOST_PROBLEMS).is_some() => return Err(BadBook::TooMany),
        _ => {}
    }
    let mut book = Book { legacy_encoding: document.legacy_encoding(), ..Book::default() };
    let mut lacks_rule = false;
    book.fill((1..).zip(entries()).map(|(number, entry)| {
        lacks_rule |= entry.as_ref().is_ok_and(|it| it.rule.is_none() && it.set_up.is_some());
        (number, problem(entry, rule))
    }));
    if let Some(whole) = document.first_game().ok().filter(|it| it.set_ups().is_some()) {
        book.set.title = title(whole.title().unwrap_or_default());
        book.set.remark = remark(&whole.root_comment());
    }
    Ok(Book { lacks_rule, ..book })
}

/// A game from an opening that was set up has players and a result.
fn is_position(record: &GameRecord) -> bool {
    let was_played = record.result.is_some() && record.names.iter().all(|name| !name.is_empty());
    record.set_up.as_ref().is_some_and(|it| it.black.len() + it.white.len() > 0) && !was_played
}

fn problem(entry: Entry, rule: Rule) -> Result<Problem, LeftOut> {
    let record = entry.map_err(|bad| match bad.cause {
        Cause::Size { size } => {
            let lines = size.trim_matches('\'').parse().ok().filter(|it| it < SIZES.start());
            lines.map_or(LeftOut::Unreadable, LeftOut::SmallBoard)
        }
        _ => LeftOut::Unreadable,
    })?;
    if record.set_up.is_none() {
        return Err(LeftOut::NoPosition);
    }
    let game = record.check(Some(rule)).map_err(|_| LeftOut::Unreadable)?;
    let (tree, CheckedGame { record, options, .. }) = (game.tree(), game);
    let start = Position::start(&options).ok().filter(|it| it.ending().is_none());
    let (start, root) = (start.ok_or(LeftOut::Unreadable)?, tree.notes(NodeId::ROOT));
    let name = stated(root, "N").or(record.title().map(String::from)).unwrap_or_default();
    let said = [stated_in_full(root, "GC").unwrap_or_default(), root.comment.clone()].join("\n");
    let ends = right_ends(&tree);
    let lines = Vec::from_iter(ends.iter().map(|&end| legal_part(&start, tree.actions_until(end))));
    let makes_five = lines.first().is_none_or(|(_, end)| {
        end.outcome() == Some(pavilion_core::game::Outcome::Won(start.turn()))
    });
    let stated = task_named(&name).or_else(|| task_in(&format!("{name}\n{said}")));
    let task = stated.unwrap_or(if makes_five { Task::Win } else { Task::Answer });
    let answers = lines.iter().filter(|_| !task.is_marking());
    let problem = Problem::new::<Gomoku>(&options, &[], task);
    Ok(Problem {
        title: if task_named(&name).is_some() { String::new() } else { title(&name) },
        remark: remark(&said),
        explanation: remark(&ends.first().map(|&end| comments(&tree, end)).unwrap_or_default()),
        marks: root.marks.clone(),
        ..answers.fold(problem, |problem, (line, _)| problem.with_answer::<Gomoku>(line))
    })
}

/// With the position that it leads to.
fn legal_part(start: &Position, mut line: Vec<Action>) -> (Vec<Action>, Position) {
    let mut end = start.clone();
    let is_legal = |action: &&Action| action.point().is_some() && end.apply(**action).is_ok();
    let length = line.iter().take_while(is_legal).count();
    line.truncate(length);
    (line, end)
}

fn says(notes: &Notes, words: &[&str]) -> bool {
    let comment = notes.comment.trim().to_lowercase();
    words.iter().any(|word| comment.starts_with(word))
}

/// The ends of the lines that the book calls right. Where it calls none so, that is its first line
/// with no wrong move in it.
fn right_ends(tree: &GameTree<Gomoku>) -> Vec<NodeId> {
    let (mut right, mut first) = (Vec::new(), None);
    // Each node with whether its move is the solver's, and whether its line has been called right.
    let mut waiting = vec![(NodeId::ROOT, false, false)];
    while let Some((node, is_own, is_right)) = waiting.pop() {
        let notes = if node == NodeId::ROOT { Notes::NONE } else { tree.notes(node) };
        let judgement = notes.judgement.filter(|_| is_own);
        if matches!(judgement, Some(Judgement::Bad | Judgement::VeryBad)) || says(notes, &WRONG) {
            continue;
        }
        let is_good = matches!(judgement, Some(Judgement::Good | Judgement::VeryGood));
        let (is_right, children) =
            (is_right || is_good || says(notes, &RIGHT), Vec::from_iter(tree.children(node)));
        if children.is_empty() && node != NodeId::ROOT {
            first.get_or_insert(node);
            right.extend((is_right && right.len() < MOST_ANSWERS).then_some(node));
        }
        // A line that is right says nothing of the solver's other moves beside it.
        let inherits = |index: usize| is_right && (is_own || index == 0);
        waiting.extend(
            children
                .into_iter()
                .enumerate()
                .rev()
                .map(|(index, it)| (it, !is_own, inherits(index))),
        );
    }
    if right.is_empty() { Vec::from_iter(first) } else { right }
}

/// Those on the way to `end`, each after its move.
fn comments(tree: &GameTree<Gomoku>, end: NodeId) -> String {
    let said = tree.ancestry(end).filter_map(|node| {
        let comment = Some(tree.notes(node).comment.trim()).filter(|it| !it.is_empty())?;
        Some(format!("{}: {comment}", tree.action(node)?))
    });
    let mut said = Vec::from_iter(said);
    said.reverse();
    said.join("\n")
}
