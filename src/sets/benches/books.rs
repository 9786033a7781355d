//! Times the opening of books of 2,000 and 20,000 problems in each form, and the refusal of one past the limit.

use std::time::Instant;

use pavilion_core::formats::Reading;
use pavilion_core::gomoku::Gomoku;
use pavilion_core::grid::Point;
use pavilion_problems::Problems;
use pavilion_sets::{MOST_PROBLEMS, Set, book};

type Write = fn(&[Point], &[Point]) -> String;

fn joined(points: &[Point], write: impl Fn(Point) -> String) -> String {
    points.iter().copied().map(write).collect()
}

fn main() {
    let sgf: Write = |black, white| {
        let point = |it: Point| format!("[{}{}]", it.column_letter(), char::from(b'o' - it.row));
        format!("(;GM[4]SZ[15]AB{}AW{})", joined(black, point), joined(white, point))
    };
    let lines: Write = |black, white| {
        let point = |it| format!("{it} ");
        format!("{}; {}\n", joined(black, point), joined(white, point))
    };
    let json: Write = |black, white| {
        let [black, white] = [black, white].map(|stones| joined(stones, |it| it.to_string()));
        format!(r#"{{"mode":32,"blackStones":"{black}","whiteStones":"{white}"}},"#)
    };
    let forms =
        [("SGF", "", sgf, ""), ("lines", "", lines, ""), ("JSON", r#"{"puzzles":["#, json, "]}")];
    for (name, start, write, end) in forms {
        for count in [2000, 20_000, MOST_PROBLEMS + 1] {
            let set_ups = Gomoku::problems().iter().filter_map(|it| it.options.set_up.as_ref());
            let entries: String =
                set_ups.cycle().take(count).map(|it| write(&it.black, &it.white)).collect();
            let (file, began) =
                ([start, entries.trim_end_matches(','), end].concat(), Instant::now());
            let read = book::read(file.as_bytes(), Reading::default(), book::USUAL_RULE, false);
            let stored =
                read.map(|book| Set::from_text(&book.set.to_text()).map(|it| it.problems.len()));
            println!("{name}, {count} entries: {stored:?} in {:.0?}", began.elapsed());
        }
    }
}
