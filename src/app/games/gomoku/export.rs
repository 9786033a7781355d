//! A game as a record file, as a sketch and in miniature.

use std::sync::Arc;

use pavilion_core::formats::{self, CannotWrite, Detail, Format, Source, Written};
use pavilion_core::game::Game;
use pavilion_core::gomoku::{Action, Colour, Gomoku, Options, Position};
use pavilion_core::players::{Controller, Player, Players, Seat};
use pavilion_core::session::{GameId, Mode, Origin, Session};
use pavilion_core::tree::{GameTree, NodeId};
use tr::tr;

use super::art;
use super::saving::Record;
use crate::games::duel::{self, text};
use crate::page::text::list;
use crate::page::{ContentsFor, Document};
use crate::paint::sketch::{Shape, Sketch};
use crate::time::Day;

pub fn sketch(position: &Position) -> Sketch {
    let (board, size) = (position.board(), position.size());
    let mut sketch = duel::sketch::<Gomoku>(position, true);
    sketch.rule_lines(size, 0.0, f64::from(size - 1));
    let stars = art::star_points(size).filter_map(|point| sketch.locate(point));
    let mut shapes: Vec<Shape> =
        stars.map(|at| Shape::Disc { at, radius: 0.1, is_black: true }).collect();
    shapes.extend(board.stones().filter_map(|(point, colour)| {
        Some(Shape::Disc {
            at: sketch.locate(point)?,
            radius: 0.47,
            is_black: colour == Colour::Black,
        })
    }));
    sketch.shapes.extend(shapes);
    sketch
}

pub fn documents(session: &Session<Gomoku>) -> Vec<Document> {
    if let Some(book) = session.book() {
        return super::books::saving::documents(session, book);
    }
    let set_up = (session.mode() == Mode::SetUp)
        .then(|| session.continued(session.id().clone(), session.options().clone()));
    let session = set_up.as_ref().unwrap_or(session);
    let (options, contest) = (session.options(), session.contest());
    let is_opened = contest.origin() == Origin::Opened;
    let options = with_names(options, is_opened);
    let date = day_begun(session.id()).filter(|_| !is_opened);
    let source = date.as_deref().map_or(Source::Opened, |date| {
        contest.termination().map_or(Source::PlayedOn(date), |it| Source::Terminated(date, it))
    });
    // An undo takes nothing from a record.
    let played: Vec<Action> =
        contest.line().actions(if is_opened { usize::MAX } else { contest.head() }).collect();
    let encoding = formats::stated_encoding(session.tree().notes(NodeId::ROOT));
    let document = |title: String, extension: &'static str, format: Format| {
        let written = formats::write(format, &options, session.tree(), &played, source);
        let left_out = written.as_ref().map(|it| left_out(&it.left_out)).unwrap_or_default();
        let contents = written.map(|Written { bytes, .. }| -> ContentsFor {
            let record = Record { format, bytes, copies: session.copies().into(), encoding };
            Arc::new(move |path| record.contents_for(path))
        });
        let contents = contents.map_err(misfit);
        Document { title, extension, contents, left_out }
    };
    vec![
        document(tr!("SGF Game Record"), "sgf", Format::Sgf),
        document(tr!("PSQ Game Record"), "psq", Format::Psq),
        document(tr!("RenLib Library"), "lib", Format::RenLib),
    ]
}

/// SGF, which is the one form with set-up stones, the side to move and the rule.
pub fn position_text(session: &Session<Gomoku>) -> Option<String> {
    session.options().set_up.as_ref()?;
    let nameless = Players([Player::person(""), Player::person("")]);
    let (options, actions) =
        (Gomoku::with_players(session.options(), nameless), session.current_actions());
    let tree = GameTree::of_line(&actions);
    let written = formats::write(Format::Sgf, &options, &tree, &actions, Source::Opened).ok()?;
    String::from_utf8(written.bytes).ok()
}

/// Puts a player who has no name under the one that the window shows. An opened record stays as it was.
pub fn with_names(options: &Options, is_opened: bool) -> Options {
    let named = Seat::BOTH.map(|seat| match &options.players[seat].controller {
        Controller::Person { name } if is_opened || !name.is_empty() => Player::person(name),
        _ => Player::person(&text::name::<Gomoku>(options, seat)),
    });
    Gomoku::with_players(options, Players(named))
}

pub fn day_begun(id: &GameId) -> Option<String> {
    id.unix_time().and_then(Day::of).map(|day| day.text("%F"))
}

pub fn misfit(cause: CannotWrite) -> String {
    match cause {
        CannotWrite::Pass => tr!("This format cannot hold a pass."),
        CannotWrite::Size => tr!("This format has only the board of 15×15."),
        _ => tr!("Only SGF can hold set-up stones."),
    }
}

pub fn left_out(details: &[Detail]) -> String {
    let words = details.iter().map(|detail| match detail {
        Detail::Size => tr!("the board’s size"),
        Detail::Rule => tr!("the rule"),
        Detail::Names => tr!("the names"),
        Detail::Date => tr!("the date"),
        Detail::Result => tr!("the result"),
        Detail::Ending => tr!("how the game ended"),
        Detail::Opening => tr!("the opening rule and its choices"),
        Detail::Variations => tr!("branches"),
        Detail::Notes => tr!("comments and marks"),
        Detail::SomeMarks => tr!("some marks"),
        Detail::Information => tr!("other game information"),
    });
    if details.is_empty() {
        String::new()
    } else {
        tr!("Leaves out {details}.", details = list(words))
    }
}
