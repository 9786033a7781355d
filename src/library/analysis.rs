//! The engines' results, kept by position and rule in a file of their own.

use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, Instant};

use pavilion_core::gomoku::{Action, Analysis, Gomoku, Memory, Position, Rule, Verdict};
use pavilion_core::symmetry::Symmetry;
use rusqlite::{Connection, OptionalExtension, params};

use crate::{Error, Result};

const VERSION: u32 = 1;
/// `line` lies as the position's stored form does. `engine` is empty for Pavilion's own.
const SCHEMA: &str = "CREATE TABLE IF NOT EXISTS results (
    key INTEGER, rule TEXT, engine TEXT, rank INTEGER NOT NULL,
    verdict TEXT NOT NULL, line TEXT NOT NULL, depth INTEGER NOT NULL, nodes INTEGER NOT NULL,
    PRIMARY KEY (key, rule, engine)) WITHOUT ROWID";
/// Results that come more quickly than this are written together.
const BATCH_TIME: Duration = Duration::from_millis(200);
/// A result of more nodes is written at once.
const COSTLY_NODES: u64 = 100_000;
const PATIENCE: Duration = Duration::from_secs(10);

/// One engine's results. Its calls block. If the file cannot be used, they last until this is dropped.
pub struct Kept {
    connection: Option<Connection>,
    engine: String,
    /// In their stored form.
    unwritten: HashMap<(u64, &'static str), Analysis>,
    written_at: Instant,
}

fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    match connection.pragma_query_value(None, "user_version", |row| row.get(0))? {
        VERSION => {}
        0 => connection.execute_batch(&format!("{SCHEMA}; PRAGMA user_version = {VERSION}"))?,
        _ => return Err(Error::Newer),
    }
    Ok(connection)
}

/// After a pass, another would draw, so the same stones may have another value.
fn key(position: &Position) -> Option<((u64, &'static str), Symmetry)> {
    let hashes = Some(position.hashes())
        .filter(|_| !position.follows_pass() && position.ending().is_none())?;
    Some(((hashes.key(), position.rule().key()), hashes.turns().next()?))
}

fn turned(analysis: &Analysis, turn: Symmetry, size: u8) -> Analysis {
    let line = analysis.line.iter().map(|&action| turn.action::<Gomoku>(action, size));
    Analysis { line: line.collect(), ..*analysis }
}

impl Kept {
    /// A damaged file is set aside.
    pub fn open(path: &Path, engine: &str) -> Self {
        path.parent().map(std::fs::create_dir_all);
        let connection = connect(path).or_else(|error| match error {
            Error::Damaged if std::fs::rename(path, path.with_extension("damaged")).is_ok() => {
                connect(path)
            }
            error => Err(error),
        });
        let (engine, unwritten) = (engine.into(), HashMap::new());
        Self { connection: connection.ok(), engine, unwritten, written_at: Instant::now() }
    }

    /// Every proof under `rule`, by the key of its position.
    pub fn proofs(&self, rule: Rule) -> Result<HashMap<u64, Verdict>> {
        let Some(connection) = &self.connection else { return Ok(HashMap::new()) };
        let sql = "SELECT key, verdict FROM results WHERE rule = ? AND engine = ? AND rank >= ?";
        let mut statement = connection.prepare(sql)?;
        let least = i64::MAX - i64::from(u16::MAX);
        let rows = statement.query_map(params![rule.key(), self.engine, least], |row| {
            Ok((row.get::<_, i64>(0)? as u64, row.get::<_, String>(1)?))
        })?;
        Ok(rows
            .flatten()
            .filter_map(|(key, json)| Some((key, serde_json::from_str(&json).ok()?)))
            .collect())
    }

    pub fn write(&mut self) -> Result<()> {
        self.written_at = Instant::now();
        let Some(connection) = self.connection.as_mut().filter(|_| !self.unwritten.is_empty())
        else {
            return Ok(());
        };
        let transaction = connection.transaction()?;
        for (&(key, rule), it) in &self.unwritten {
            let line = Vec::from_iter(it.line.iter().map(Action::to_string)).join(" ");
            let verdict = serde_json::to_string(&it.verdict).unwrap_or_default();
            transaction
                .prepare_cached(
                    "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
                     SET rank = ?4, verdict = ?5, line = ?6, depth = ?7, nodes = ?8 WHERE rank < ?4",
                )?
                .execute(params![key as i64, rule, self.engine, it.rank(), verdict, line, it.depth, it.nodes as i64])?;
        }
        transaction.commit()?;
        self.unwritten.clear();
        Ok(())
    }

    fn read(&self, (key, rule): (u64, &str)) -> Option<Analysis> {
        let sql = "SELECT verdict, line, depth, nodes FROM results WHERE key = ? AND rule = ? AND engine = ?";
        let mut statement = self.connection.as_ref()?.prepare_cached(sql).ok()?;
        let row = statement.query_row(params![key as i64, rule, self.engine], |row| row.try_into());
        let (verdict, line, depth, nodes): (String, String, u8, i64) = row.optional().ok()??;
        let line = line.split_whitespace().map_while(|word| word.parse().ok()).collect();
        Some(Analysis {
            verdict: serde_json::from_str(&verdict).ok()?,
            line,
            depth,
            nodes: nodes as u64,
        })
    }
}

impl Memory for Kept {
    fn recall(&mut self, position: &Position) -> Option<Analysis> {
        let (key, turn) = key(position)?;
        let stored = self.read(key);
        let surest = stored.iter().chain(self.unwritten.get(&key)).max_by_key(|it| it.rank())?;
        Some(turned(surest, turn.inverse(), position.size()))
    }

    fn keep(&mut self, position: &Position, analysis: &Analysis) {
        if let Some((key, turn)) = key(position)
            && self.unwritten.get(&key).is_none_or(|known| known.rank() < analysis.rank())
        {
            self.unwritten.insert(key, turned(analysis, turn, position.size()));
        }
        if self.written_at.elapsed() > BATCH_TIME || analysis.nodes > COSTLY_NODES {
            self.write().ok();
        }
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        self.write().ok();
    }
}
