//! Wins, losses and draws, and what to play next.

use pavilion_core::game::Outcome;
use pavilion_core::players::{Controller, Player, Players, Seat};
use pavilion_core::progress::GameResult;
use pavilion_core::session::{Offer, Origin, Session};
use pavilion_core::tallies::Tally;
use tr::tr;

use super::character_card::character;
use super::{Duel, text};
use crate::page::learn::{Challenge, Course};
use crate::page::{Ending, Intent, player_in};
use crate::storage::{Profile, Storage, person};
use crate::widgets::character_name;

/// The name under which a player's tally is stored.
fn key<G: Duel>(profile: &Profile, options: &G::Options, seat: Seat) -> String {
    let player = player_in(profile, G::seated(options), seat).filter(|it| !it.name.is_empty());
    match &G::seated(options)[seat].controller {
        Controller::Person { name } => person(player.as_ref().map_or(name, |it| &it.name)),
        Controller::Computer { level } => format!("computer:{level}"),
        Controller::Remote { name } => format!("remote:{name}"),
        Controller::Gentle => "computer:gentle".into(),
        Controller::Adaptive => "computer:adaptive".into(),
        Controller::Engine { path } => format!("engine:{}", path.display()),
    }
}

/// Both sides' tallies, unless the game has no part in them.
pub fn tallies<G: Duel>(storage: &Storage, session: &Session<G>) -> Option<[Tally; 2]> {
    let options = session.contest_options();
    (session.contest().origin() == Origin::Played && G::is_ordinary(options)).then(|| {
        let tallies = storage.scores.tallies(G::ID);
        Seat::BOTH.map(|seat| tallies.of(&key::<G>(&storage.profile, options, seat)))
    })
}

/// Against the computer, the person's own tally tells it all.
pub fn shows_tally<G: Duel>(options: &G::Options, seat: Seat) -> bool {
    G::seated(options).lone_person() != Some(seat.other())
}

pub fn count<G: Duel>(
    storage: &Storage,
    session: &Session<G>,
    outcome: Outcome,
    replaces: Option<Outcome>,
) {
    let players =
        Seat::BOTH.map(|seat| key::<G>(&storage.profile, session.contest_options(), seat));
    storage.scores.add_to_tallies(G::ID, players, outcome, replaces);
}

pub fn ending<G: Duel>(storage: &Storage, session: &Session<G>) -> Ending<G> {
    let options = session.contest_options();
    let line = |(seat, tally): (Seat, Tally)| {
        tr!("{name}: {value}", name = text::name::<G>(options, seat), value = text::tally(tally))
    };
    let is_shown = |&(seat, _): &(Seat, Tally)| shows_tally::<G>(options, seat);
    let tallies = Seat::BOTH.into_iter().zip(tallies(storage, session).into_iter().flatten());
    Ending { score: tallies.filter(is_shown).map(line).collect(), next: next_step(session) }
}

/// To beat the computer at `level` on the board of `options`. Level 0 is the gentle one.
pub fn challenge<G: Duel + Course>(
    options: &G::Options,
    level: u8,
    text: impl FnOnce(String) -> String,
) -> Challenge<G> {
    let computer =
        if level == 0 { Player::of(Controller::Gentle) } else { Player::computer(level) };
    let opponent = character::<G>(&computer.controller);
    let options = G::with_players(options, Players([Player::person(""), computer]));
    Challenge { text: text(opponent.map(character_name).unwrap_or_default()), opponent, options }
}

pub fn beat(name: String) -> String {
    tr!("Beat {name}", name)
}

pub fn beat_on(size: u8) -> impl FnOnce(String) -> String {
    move |name| tr!("Beat {name} on {size}×{size}", name, size)
}

/// Any win beats the gentle opponent. A level must be beaten without help, from either seat.
pub fn has_beaten<G: Duel>(profile: &Profile, options: &G::Options) -> bool {
    let (progress, players) = (profile.progress(), G::seated(options));
    if players[Seat::Second].controller == Controller::Gentle {
        return progress.results(G::ID).contains(&(Some(0), GameResult::Won));
    }
    let either = [options.clone(), G::with_players(options, players.swapped())];
    progress.tables(G::ID).into_iter().filter_map(G::table_options).any(|it| either.contains(&it))
}

fn next_step<G: Duel>(session: &Session<G>) -> Option<(String, Intent<G>)> {
    let (options, contest) = (session.contest_options(), session.contest());
    let (mut players, levels) = (G::seated(options).clone(), G::levels(options));
    let winner = if let Outcome::Won(seat) = contest.outcome()? { Some(seat) } else { None };
    let person = players.lone_person();
    if players.remote().is_some() {
        return session
            .is_connected()
            .then(|| (tr!("Offer a Rematch"), Intent::Offer(Offer::Rematch)));
    }
    if contest.origin() == Origin::Opened || person.is_some_and(|seat| winner == Some(seat.other()))
    {
        // No move is to blame for a loss on time.
        let winner = winner.filter(|_| contest.termination().is_none());
        return winner.map(|_| (crate::page::text::find_loss(), Intent::FindLoss));
    }
    if let Some(seat) = person.filter(|_| winner.is_some())
        && let Some(level) = match players[seat.other()].controller {
            Controller::Gentle => Some(0),
            Controller::Computer { level } => Some(level),
            _ => None,
        }
        && let Some(stronger) = levels.get(usize::from(level))
    {
        players[seat.other()].controller = Controller::Computer { level: level + 1 };
        let label = tr!("Try a Stronger Level: {level}", level = stronger);
        return Some((label, Intent::Start(G::with_players(options, players))));
    }
    Some((
        tr!("Rematch with Sides Swapped"),
        Intent::Start(G::with_players(options, players.swapped())),
    ))
}
