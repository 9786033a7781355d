//! Bringing together the worksheets of two stores that were in use at the same time.

use std::collections::BTreeMap;

use serde_json::Value;

/// Each game's worksheet, as JSON.
pub type Sheets = BTreeMap<String, String>;

/// Adds to `ours` what has changed in `theirs` since it was `inherited`. Gives back those of
/// theirs that could not be combined with ours, since one of the two cannot be read.
pub fn merge(ours: &mut Sheets, theirs: Sheets, inherited: &Sheets) -> Sheets {
    let mut left_over = Sheets::new();
    for (game, sheet) in theirs {
        if inherited.get(&game) == Some(&sheet) {
            continue;
        }
        let changed_here = ours.get(&game).filter(|&own| Some(own) != inherited.get(&game));
        match changed_here.map_or_else(|| Some(sheet.clone()), |own| combined(own, &sheet)) {
            Some(both) => ours.insert(game, both),
            None => left_over.insert(game, sheet),
        };
    }
    left_over
}

/// Our sheet, with those of their problems that it lacks.
fn combined(ours: &str, theirs: &str) -> Option<String> {
    let mut sheet: Value = serde_json::from_str(ours).ok()?;
    let other: Value = serde_json::from_str(theirs).ok()?;
    let problems = sheet.get_mut("problems")?.as_array_mut()?;
    for problem in other.get("problems")?.as_array()? {
        if !problems.contains(problem) {
            problems.push(problem.clone());
        }
    }
    Some(sheet.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sheets(problems: [&str; 4]) -> Sheets {
        let sheet = |problems| format!(r#"{{"problems":[{problems}]}}"#);
        ["a", "b", "c", "d"].map(String::from).into_iter().zip(problems.map(sheet)).collect()
    }

    #[test]
    fn no_problem_that_either_store_added_is_lost() {
        let inherited = sheets(["1", "1", "1", "1"]);
        let mut ours = sheets(["1,2", "1", "1,2", "2"]);
        let left_over = merge(&mut ours, sheets(["1", "3", "1,3", "?"]), &inherited);
        assert_eq!(ours, sheets(["1,2", "3", "1,2,3", "2"]));
        assert_eq!(Vec::from_iter(left_over.values()), [r#"{"problems":[?]}"#]);
    }
}
