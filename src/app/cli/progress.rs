//! `pavilion progress`.

use std::collections::HashSet;
use std::io::Write;

use clap::Args;
use pavilion_core::progress::{Entry, Event, GameResult};
use pavilion_core::text::{excerpt, spreadsheet_text};
use pavilion_players::{Belongings, Player, shelf};

use super::{Failure, Output, complain};
use crate::bundle;
use crate::games::GAMES;
use crate::storage::{Trouble, name_of, read_players};

#[derive(Debug, Args)]
pub struct Arguments {
    /// Only this player
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
}

/// The time, and then the game, kind, ID and result.
type Row = (i64, [String; 4]);

pub fn print(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let (schema, (sender, troubles)) =
        (bundle::schema().ok_or("no folder can be written to")?, relm4::channel());
    let (roster, store) = read_players(&schema, &sender);
    let players: Vec<&Player> = match &arguments.player {
        None => roster.present().collect(),
        Some(wanted) => {
            let found = roster.named(wanted).or(roster.present().find(|it| name_of(it) == *wanted));
            vec![found.ok_or_else(|| format!("there is no player {}", excerpt(wanted)))?]
        }
    };
    let rows =
        Vec::from_iter(players.iter().map(|it| (name_of(it), rows(&store.belongings(it.key)))));
    drop((store, sender));
    while let Some(trouble) = troubles.recv_sync() {
        match trouble {
            Trouble::DamagedPlayers | Trouble::DamagedSettings => {
                complain("a damaged file has been set aside; all that could be read of it is kept")
            }
            Trouble::NewerPlayers => return Err(pavilion_players::Error::Newer.into()),
            _ => return Err("the players' file or the settings cannot be read".into()),
        }
    }
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(["player", "time", "game", "kind", "id", "result"])?;
    for (name, rows) in rows {
        for (time, fields) in rows {
            let fields = [name.clone(), time_text(time)].into_iter().chain(fields);
            table.write_record(fields.map(|field| spreadsheet_text(&field)))?;
        }
    }
    Ok(output.write_all(&table.into_inner()?)?)
}

/// Oldest first.
fn rows(belongings: &Belongings) -> Vec<Row> {
    let (progress, mut rows, mut solved) = (belongings.progress(), Vec::new(), HashSet::new());
    for Entry { time, game, event } in progress.counted() {
        let (kind, id, result) = match event {
            Event::Attempt { puzzle, solved: true, .. } => {
                solved.insert((game.as_str(), puzzle));
                ("problem", puzzle.clone(), "solved")
            }
            Event::Attempt { puzzle, .. } => ("problem", puzzle.clone(), "failed"),
            Event::Played { id, result, .. } | Event::Met { id, result, .. } => {
                let result = match result {
                    GameResult::Won => "won",
                    GameResult::Drawn => "drawn",
                    GameResult::Lost => "lost",
                };
                ("game", id.to_string(), result)
            }
            Event::Solved { id, was_helped, .. } => {
                let id = id.as_ref().map(ToString::to_string).unwrap_or_default();
                ("game", id, if *was_helped { "solved-with-help" } else { "solved" })
            }
            Event::Drilled { .. } | Event::Scored { .. } | Event::Lost { .. } => continue,
        };
        rows.push((*time, [game.clone(), kind.into(), id, result.into()]));
    }
    // A lesson has only its tick, and so has a puzzle that an earlier release did not log.
    for game in GAMES {
        for (id, tick) in belongings.items(&shelf::ticks(game.id)) {
            let (kind, result) = if id.starts_with("lesson/") {
                ("lesson", "finished")
            } else {
                ("problem", "solved")
            };
            if !solved.contains(&(game.id, id)) {
                rows.push((tick.time, [game.id, kind, id, result].map(String::from)));
            }
        }
    }
    rows.sort_by_key(|(time, _)| *time);
    rows
}

/// Empty for a tick that an earlier release kept without its time.
fn time_text(milliseconds: i64) -> String {
    let time =
        glib::DateTime::from_unix_local(milliseconds / 1000).ok().filter(|_| milliseconds != 0);
    time.and_then(|time| time.format("%FT%T%:z").ok()).map(String::from).unwrap_or_default()
}
