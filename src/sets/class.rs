//! Pupils against problems.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use pavilion_core::text::{fold, spreadsheet_text};

use crate::{Answers, Outcome, Problem};

/// In the order of their names. Where two have the same, the second has a number after it.
#[derive(Clone, Debug, Default)]
pub struct Class(pub Vec<Answers>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommonMistake {
    /// From the problem's start to the wrong move, or the points that were marked.
    pub moves: String,
    pub pupils: usize,
}

impl FromIterator<Answers> for Class {
    /// Copies of one pupil's answers become one.
    fn from_iter<I: IntoIterator<Item = Answers>>(all: I) -> Self {
        let mut pupils = BTreeMap::<String, Answers>::new();
        for answers in all {
            match pupils.get_mut(&answers.pupil) {
                Some(known) => _ = known.merge(answers),
                None => _ = pupils.insert(answers.pupil.clone(), answers),
            }
        }
        let (mut pupils, mut namesakes) = (Vec::from_iter(pupils.into_values()), HashMap::new());
        pupils.sort_by_cached_key(|pupil| fold(&pupil.name));
        for pupil in &mut pupils {
            let count: &mut usize = namesakes.entry(pupil.name.clone()).or_default();
            *count += 1;
            if *count > 1 {
                pupil.name += &format!(" ({count})");
            }
        }
        Self(pupils)
    }
}

impl Class {
    pub fn count(&self, problem: &Problem, outcome: Outcome) -> usize {
        self.0.iter().filter(|pupil| pupil.outcome(&problem.id) == outcome).count()
    }

    /// The wrong try that most pupils made. Of several, the one that more of them made first.
    pub fn commonest_mistake(&self, problem: &Problem) -> Option<CommonMistake> {
        let mut counts = BTreeMap::<&String, (usize, usize)>::new();
        for attempt in self.0.iter().filter_map(|pupil| pupil.attempts.get(&problem.id)) {
            for moves in BTreeSet::from_iter(&attempt.wrong) {
                let (pupils, firsts) = counts.entry(moves).or_default();
                *pupils += 1;
                *firsts += usize::from(attempt.wrong.first() == Some(moves));
            }
        }
        let (moves, (pupils, _)) = counts.into_iter().rev().max_by_key(|&(_, counts)| counts)?;
        Some(CommonMistake { moves: moves.clone(), pupils })
    }

    /// A table as a CSV file. It begins with a byte order mark, without which Excel garbles Chinese.
    pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>, String> {
        let mut table = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::Always)
            .from_writer(Vec::from("\u{feff}"));
        for row in rows {
            table
                .write_record(row.iter().map(|it| spreadsheet_text(it)))
                .map_err(|it| it.to_string())?;
        }
        table.into_inner().map_err(|error| error.to_string())
    }
}

impl CommonMistake {
    /// The wrong move alone, or all the points.
    pub fn shown(&self, problem: &Problem) -> &str {
        let last = self.moves.rsplit(' ').next().filter(|_| !problem.task.is_marking());
        last.unwrap_or(&self.moves)
    }
}
