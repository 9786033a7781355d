//! Players and turns in words.

use pavilion_core::game::Outcome;
use pavilion_core::grid::{BadPoint, Point};
use pavilion_core::players::{BadPlayers, Controller, Seat};
use pavilion_core::session::{Mode, Session, Termination};
use pavilion_core::tallies::Tally;
use pavilion_core::text::characters;
use pavilion_players::LONGEST_NAME;
use tr::tr;

use super::{Duel, Piece};
use crate::page::text::{remote_name, sentences, time_control};

pub fn default_name(seat: Seat) -> String {
    crate::storage::unnamed(seat as usize + 1)
}

pub fn name<G: Duel>(options: &G::Options, seat: Seat) -> String {
    let players = G::seated(options);
    match &players[seat].controller {
        Controller::Person { name } if !name.is_empty() => shown_name(name),
        Controller::Person { .. } if players.people() == 1 => tr!("You"),
        Controller::Person { .. } => default_name(seat),
        Controller::Remote { name } => shown_name(&remote_name(name)),
        Controller::Computer { level } => computer(&G::levels(options)[usize::from(*level) - 1]),
        Controller::Gentle => computer(&crate::page::text::gentle_level()),
        Controller::Adaptive => computer(&crate::page::text::adaptive_level()),
        Controller::Engine { path } => {
            shown_name(&path.file_name().unwrap_or_default().to_string_lossy())
        }
    }
}

/// A save or a record may hold a longer name than can be typed, which would be slow to lay out.
pub fn shown_name(name: &str) -> String {
    let start: String = name.chars().take(8 * LONGEST_NAME).collect();
    let shown: String = characters(&start).take(LONGEST_NAME).collect();
    if shown.len() < name.len() { shown + "…" } else { shown }
}

pub fn computer(level: &str) -> String {
    tr!("Computer ({level})", level)
}

pub fn side<G: Duel>(position: &G::Position, seat: Seat) -> Option<String> {
    G::piece_of(position, seat).map(G::piece_name)
}

pub fn is_you<G: Duel>(options: &G::Options, seat: Seat) -> bool {
    G::seated(options).lone_person() == Some(seat)
}

fn result<G: Duel>(options: &G::Options, outcome: Outcome) -> String {
    match outcome {
        Outcome::Won(seat) if is_you::<G>(options, seat) => tr!("You win!"),
        Outcome::Won(seat) => tr!("{name} wins!", name = name::<G>(options, seat)),
        _ => tr!("It is a draw."),
    }
}

/// Whose turn it is in the position on show, or who won. In Study nobody plays but the sides.
pub fn status<G: Duel>(session: &Session<G>) -> String {
    let (options, position) = (session.options(), session.position());
    if let Some(termination) = session.contest().termination().filter(|_| session.is_at_head()) {
        return terminated::<G>(options, termination);
    }
    let seat =
        if let Some(Outcome::Won(winner)) = session.outcome() { winner } else { G::turn(position) };
    let (name, side) = (name::<G>(options, seat), side::<G>(position, seat).unwrap_or_default());
    match session.outcome() {
        Some(Outcome::Won(_)) if session.mode() != Mode::Play && !side.is_empty() => {
            tr!("{side} wins.", side)
        }
        Some(outcome) => result::<G>(options, outcome),
        None if session.mode() != Mode::Play => tr!("{side} to move.", side),
        None if side.is_empty() && session.remote_seat() == Some(seat) => {
            tr!("{name}’s turn.", name)
        }
        None if session.remote_seat() == Some(seat) => tr!("{name}’s turn, as {side}.", name, side),
        None if !G::seated(options)[seat].is_person() => tr!("{name} is thinking…", name),
        None if is_you::<G>(options, seat) => tr!("Your turn, as {side}.", side),
        None => tr!("{name}’s turn, as {side}.", name, side),
    }
}

pub fn resigned<G: Duel>(options: &G::Options, seat: Seat) -> String {
    if is_you::<G>(options, seat) {
        tr!("You resigned.")
    } else {
        tr!("{name} resigned.", name = name::<G>(options, seat))
    }
}

fn terminated<G: Duel>(options: &G::Options, termination: Termination) -> String {
    let cause = match termination {
        Termination::DrawAgreed => return tr!("It is a draw, by agreement."),
        Termination::OutOfTime(seat) if is_you::<G>(options, seat) => tr!("You ran out of time."),
        Termination::OutOfTime(seat) => {
            tr!("{name} ran out of time.", name = name::<G>(options, seat))
        }
    };
    sentences(&cause, &result::<G>(options, termination.outcome()))
}

pub fn progress<G: Duel>(session: &Session<G>) -> String {
    let contest = session.contest();
    let (options, turn) = (session.contest_options(), G::turn(contest.position()));
    match (contest.termination(), contest.outcome()) {
        (Some(termination), _) => terminated::<G>(options, termination),
        (_, Some(outcome)) => result::<G>(options, outcome),
        // A friend is waiting, and perhaps a clock is running, whatever page is on show.
        _ if session.link().is_some() && session.remote_seat() != Some(turn) => tr!("Your move"),
        _ => {
            tr!("{n} move played" | "{n} moves played" % contest.line().moves_until(contest.head()))
        }
    }
}

pub fn content<G: Duel>(position: &G::Position, point: Point) -> String {
    let content = G::piece_at(position, point).map_or_else(|| tr!("empty"), G::piece_name);
    tr!("{point}: {content}.", point, content)
}

/// Where each side's pieces stand.
pub fn pieces<G: Duel>(position: &G::Position) -> String {
    let line = |piece: Piece| {
        let own =
            Point::all(G::size(position)).filter(|&it| G::piece_at(position, it) == Some(piece));
        let value = crate::page::text::list(own.map(|point| point.to_string()));
        (!value.is_empty()).then(|| tr!("{name}: {value}", name = G::piece_name(piece), value))
    };
    Piece::BOTH.into_iter().filter_map(line).collect::<Vec<_>>().join("\n")
}

pub fn placement(number: u32, side: String, point: Point) -> String {
    tr!("{number}. {side} {point}", number, side, point)
}

pub fn hint(point: Point) -> String {
    tr!("Try {point}.", point)
}

pub fn sure_hint(point: Point) -> String {
    tr!("Play {point}.", point)
}

pub fn lost_hint(point: Point) -> String {
    tr!("No move saves the game. The longest defence found is {point}.", point)
}

pub fn look_at_area() -> String {
    tr!("Look in the shaded area.")
}

pub fn look_at_rows(count: usize) -> String {
    tr!("Look along the shaded line." | "Look along the shaded lines." % count)
}

pub fn wrong_keys<G: Duel>(session: &Session<G>) -> String {
    let seat = G::turn(session.position());
    let name = name::<G>(session.options(), seat);
    match seat {
        Seat::First => tr!("It is {name}’s turn, with W A S D and Space.", name),
        Seat::Second => tr!("It is {name}’s turn, with the arrows and Enter.", name),
    }
}

/// A set-up together with who plays it.
pub fn pairing<G: Duel>(options: &G::Options, board: String) -> String {
    let [first, second] = Seat::BOTH.map(|seat| name::<G>(options, seat));
    let pairing = tr!("{board} · {first} against {second}", board, first, second);
    let unbroken = |control| time_control(control).replace(' ', "\u{a0}");
    let [first, second] = Seat::BOTH.map(|seat| G::seated(options)[seat].time.map(unbroken));
    match first.zip(second) {
        Some((first, second)) if first == second => format!("{pairing} · {first}"),
        Some((first, second)) => format!("{pairing} · {first} / {second}"),
        None => pairing,
    }
}

pub fn tally(Tally { wins, losses, draws }: Tally) -> String {
    tr!("{wins} won, {losses} lost, {draws} drawn", wins, losses, draws)
}

pub fn bad_point(cause: BadPoint) -> String {
    match cause {
        BadPoint::OffBoard => off_board(),
        BadPoint::Unreadable => {
            tr!("That is not a point. Type one like b2, or its row and column, like 2 3.")
        }
    }
}

pub fn off_board() -> String {
    tr!("That point is off the board.")
}

pub fn occupied() -> String {
    tr!("That point is already taken.")
}

pub fn bad_players(cause: BadPlayers) -> String {
    match cause {
        BadPlayers::PieceNotOneCharacter => {
            tr!("A piece takes one character, such as a letter or an emoji.")
        }
        BadPlayers::SamePiece => tr!("The two sides need different pieces."),
        BadPlayers::SameName => tr!("The two people need different names."),
        BadPlayers::UnprintableName => tr!("A name cannot hold line breaks or control characters."),
        BadPlayers::BadClock | BadPlayers::NobodyHere => {
            tr!("No game can be played with that set-up.")
        }
        BadPlayers::NoSuchLevel => tr!("There is no such computer level."),
    }
}

/// The part of the rules page that both games share.
pub fn playing_sections() -> [(String, String); 4] {
    [
        (
            tr!("Making a move"),
            tr!(
                "Click a point, or type it in the field under the board, as b2 or as row and column, 2 3. Between two people, the first uses W A S D and Space, and the second the arrows and Enter. Alone, use either."
            ),
        ),
        (
            tr!("Taking back, and records"),
            tr!(
                "Between two people, Undo takes back one move. Take Back removes your opponent’s last move and your own; against the computer, Undo does the same. A win against the computer with no help and no taking back can enter that level’s top ten, by fewest moves."
            ),
        ),
        (
            tr!("Clocks and draws"),
            tr!(
                "New Game can give each side a clock, which runs on their turn from the second move on and gains a few seconds with each move. Whoever runs out of time loses. Offer a Draw is in the More menu."
            ),
        ),
        (
            tr!("A friend on another computer"),
            tr!(
                "On the same network, one of you chooses Network in New Game, and Invite. The other chooses Join there, and types the code. There are no hints until the game ends."
            ),
        ),
    ]
}

pub fn how_to_write() -> String {
    tr!("Number the moves on the board, or write them on the line.")
}

/// The two names, and the result if there is one.
pub fn caption<G: Duel>(session: &Session<G>, result: Option<String>) -> String {
    let (options, contest) = (session.contest_options(), session.contest());
    let mut seats = Seat::BOTH;
    seats.sort_by_key(|&seat| G::piece_of(contest.position(), seat).map(|piece| piece as usize));
    let [first, second] = seats.map(|seat| name::<G>(options, seat));
    let result = result.or_else(|| match contest.outcome()? {
        Outcome::Won(seat) => {
            side::<G>(contest.position(), seat).map(|side| tr!("{side} wins.", side))
        }
        _ => Some(tr!("It is a draw.")),
    });
    let names = format!("{first} – {second}");
    result.map_or(names.clone(), |result| tr!("{name}: {value}", name = names, value = result))
}
