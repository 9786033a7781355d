//! The task that a title or a remark states.

use pavilion_core::text::fold;

use crate::Task;

const FOURS: [&str; 7] =
    ["vcf", "by fours", "continuous fours", "冲四胜", "衝四勝", "四追", "четверками"];
const THREATS: [&str; 3] = ["vct", "by threats", "追詰"];
const THREE: [&str; 2] = ["三手胜", "三手勝"];
const WIN: [&str; 8] =
    ["to win", "and win", "wins", "先胜", "先勝", "выигрыва", "выигрыш", "побежда"];
const DEFEND: [&str; 9] =
    ["defend", "defence", "defense", "stop ", "prevent", "防", "止め", "защит", "спас"];
const ALL: [&str; 7] = ["mark", "all ", "every ", "找全", "所有", "すべて", "все "];
const FORBIDDEN: [&str; 4] = ["forbidden", "禁手", "禁点", "фол"];

/// A title that is only the name of a task, as in a list of `kind ; black ; white` lines.
pub fn task_named(title: &str) -> Option<Task> {
    match &*fold(title.trim()) {
        "fours" => Some(Task::WinByFours),
        "threats" => Some(Task::WinByThreats),
        "three" => Some(Task::WinInThree),
        _ => None,
    }
}

/// `None` unless the text names one task and no other.
pub fn task_in(text: &str) -> Option<Task> {
    let text = fold(text);
    let has = |words: &[&str]| words.iter().any(|word| text.contains(&fold(word)));
    let within = ["win in ", "wins in ", "five in "].iter().find_map(|start| {
        let rest = text.split_once(start)?.1;
        rest[..rest.find(|it: char| !it.is_ascii_digit()).unwrap_or(rest.len())].parse().ok()
    });
    let within = within.filter(|&moves: &u8| moves > 0);
    // A defence names the kind of win that it stops, and a win may speak of the defences.
    match (has(&DEFEND), has(&WIN) || within.is_some()) {
        (true, false) if has(&ALL) => has(&FOURS).then_some(Task::MarkDefences),
        (true, false) => Some(Task::Defend),
        (true, true) => None,
        _ if has(&THREE) => Some(Task::WinInThree),
        _ if has(&THREATS) => Some(Task::WinByThreats),
        _ if has(&FOURS) => Some(Task::WinByFours),
        (_, true) => Some(within.map_or(Task::Win, Task::WinIn)),
        _ => (has(&FORBIDDEN) && has(&ALL)).then_some(Task::MarkForbidden(None)),
    }
}
