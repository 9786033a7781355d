//! Sets and answers going to files, and coming from them.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use pavilion_sets::file::{BadFile, Kind, LARGEST_SET};
use pavilion_sets::{Answers, MOST_PROBLEMS, Set};
use relm4::gtk;
use tr::tr;

use super::{SetsRequest, words};
use crate::page::ask_name;
use crate::page::dialogs::{save_as, save_then};
use crate::page::text::sentences;
use crate::page::{GameInfo, Report, Services};
use crate::storage::unnamed;

/// A title as the start of a file's name.
pub fn file_name(title: &str, extension: &str) -> String {
    let stem = title.replace(|it: char| it.is_control() || r#"/\:*?"<>|"#.contains(it), "-");
    let stem = String::from_iter(stem.trim_matches(['.', ' ']).chars().take(60));
    format!("{stem}.{extension}")
}

/// Closes the dialog that `within` is in.
pub fn save_set(services: &Rc<Services>, within: Option<&gtk::Widget>, set: &Arc<Set>) {
    let (name, set) = (file_name(&set.title, Kind::Set.extension()), set.clone());
    save_as(services, within, &name, move || {
        let bytes = Some(set.to_text().into_bytes()).filter(|it| it.len() <= LARGEST_SET);
        bytes.ok_or_else(|| cause(&BadFile::TooLarge(LARGEST_SET >> 20)))
    });
}

/// A player without a name is first asked for one. `saved` is called once the file is written.
pub fn save_answers(services: &Rc<Services>, set: &Arc<Set>, saved: impl Fn() + Clone + 'static) {
    let (profile, player) = (services.storage.profile.clone(), services.storage.profile.player());
    let is_stand_in =
        (1..=profile.roster().all().len()).any(|number| unnamed(number) == player.name);
    if player.name.is_empty() || is_stand_in {
        let (own, set, key) = (services.clone(), set.clone(), player.key);
        let check = move |typed: &str| {
            profile.roster().check_name(typed, Some(key)).map_err(|_| String::new())
        };
        let titles = [tr!("Your Name"), tr!("_Continue"), tr!("The name that your teacher knows")];
        return ask_name(services, titles, "", check, move |name| {
            own.storage.edit_player(&player, name, player.picture.clone());
            own.report(Report::PlayerRenamed);
            let (own, set, saved) = (own.clone(), set.clone(), saved.clone());
            // Once the dialog has closed.
            glib::idle_add_local_once(move || write_answers(&own, &set, saved));
        });
    }
    write_answers(services, set, saved);
}

fn write_answers(services: &Rc<Services>, set: &Set, saved: impl Fn() + 'static) {
    let profile = services.storage.profile.clone();
    let answers = profile.answers(set);
    let (name, text) = (format!("{} - {}", answers.name, set.title), answers.to_text());
    let name = file_name(&name, Kind::Answers.extension());
    save_then(services, &name, text.into_bytes(), move || {
        profile.note_handed_in(&answers);
        saved();
    });
}

pub fn cause(bad: &BadFile) -> String {
    match bad {
        BadFile::Newer => tr!("It was saved by a newer Pavilion."),
        BadFile::Damaged => tr!("It is damaged, or cut short."),
        BadFile::Problem(number) => tr!("Its problem {number} is damaged.", number),
        BadFile::TooLarge(limit) => tr!("It is larger than {limit} MB.", limit),
        BadFile::TooMany => too_many(),
    }
}

pub fn too_many() -> String {
    tr!("It has more than {limit} problems.", limit = MOST_PROBLEMS)
}

/// It blocks.
pub fn read_set(games: &[GameInfo], bytes: &[u8]) -> Result<Set, BadFile> {
    let set = Set::from_file(bytes)?;
    (games.iter().find(|game| game.id == set.game).ok_or(BadFile::Newer)?.validate_set)(&set)?;
    Ok(set)
}

pub fn receive_set(services: &Services, set: Set) {
    let (Some(game), title, count) =
        (services.game(&set.game), set.title.clone(), set.problems.len())
    else {
        return;
    };
    let (name, is_new) = services.storage.profile.receive_set(set);
    services.report(Report::Sets(game.id, SetsRequest::Open(name)));
    services.report(Report::Say(opened(&title, count, is_new)));
}

pub fn opened(title: &str, count: usize, is_new: bool) -> String {
    if is_new {
        tr!(
            "“{title}” is now among your sets: {problems}.",
            title,
            problems = words::problems(count)
        )
    } else {
        tr!("You have “{title}” already.", title)
    }
}

/// Takes in pupils' answers, and shows the table of the last set that they are for.
pub fn collect(services: &Services, all: Vec<Answers>) {
    let (profile, mut strays) = (&services.storage.profile, BTreeMap::<String, usize>::new());
    let (mut taken, mut known, mut shown) = (0, 0, None);
    for answers in all {
        match profile.label_with_id(&answers.set) {
            Some(label) => {
                *if profile.collect(answers) { &mut taken } else { &mut known } += 1;
                shown = Some(label);
            }
            None => *strays.entry(answers.title).or_default() += 1,
        }
    }
    for (title, count) in strays {
        services.toasts.notify(&tr!(
            "{n} file has answers to “{title}”, which is not among your sets. Open that set first."
                | "{n} files have answers to “{title}”, which is not among your sets. Open that set first." % count,
            title
        ));
    }
    let Some((game, label)) = shown.and_then(|label| Some((services.game(&label.game)?, label)))
    else {
        return;
    };
    let taken =
        tr!("{n} file of answers was taken in." | "{n} files of answers were taken in." % taken);
    let known = (known > 0)
        .then(|| tr!("{n} file had nothing new." | "{n} files had nothing new." % known));
    let news = known.map_or(taken.clone(), |known| sentences(&taken, &known));
    services.report(Report::Sets(game.id, SetsRequest::Class(label.name, news)));
}
