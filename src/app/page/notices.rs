//! The controller's notices in words.

use pavilion_controller::{AfterQueue, Cost, Notice, Toast};
use tr::tr;

use super::learn::path;
use super::network::text as network;
use super::text::{denial, remote_name, sentences};
use super::{Playable, ViewState};

pub fn words<G: Playable>(notice: &Notice<G>, view: &ViewState<G>) -> String {
    let (session, name) = (view.session, network::friend(view.session));
    match notice {
        Notice::Text(text) => text.clone(),
        Notice::Denied(denied) => denial(denied),
        Notice::TakenBack => tr!("Taken back."),
        Notice::BranchMade => tr!("The game stays as it was. This move is a branch of it."),
        Notice::TimeRunningOut => tr!("Your time is running out."),
        Notice::NoMoveFound => tr!("The computer found no move."),

        Notice::Hint => hint(view),
        Notice::NoHint => tr!("No hint was found."),
        Notice::HelpCosts(Cost::Record) => {
            tr!("With help, this game sets no record. Press again to go ahead.")
        }
        Notice::HelpCosts(Cost::Tick) => {
            tr!("With help, this puzzle does not count as solved. Press again to go ahead.")
        }

        Notice::Restarted => tr!("Game restarted"),
        Notice::NewGame => tr!("New game: {setup}", setup = G::setup(session.options())),
        Notice::GameOpened => tr!("Game opened"),
        Notice::PlayingFromHere => tr!("Playing from here. The original is in History."),
        Notice::PositionSetUp => tr!("Position set up. The game before is in History."),
        Notice::GameEndedHere => tr!("The game has ended here. Go back a move first."),

        Notice::MovesDeleted => tr!("Moves deleted"),
        Notice::NothingDeleted => tr!("No moves have been deleted."),
        Notice::NoMovesToReview => tr!("There are no moves to review yet."),
        Notice::NoMistakeThatWay => tr!("No mistake has been found that way."),
        Notice::NoSuchLine => tr!("There is no such line for this move."),
        Notice::ChooseMistakeFirst => tr!("Choose a mistake first."),

        Notice::DrawDeclined => tr!("The draw is declined. Play on."),
        Notice::OfferUnanswered => tr!("Your last offer has not been answered yet."),
        Notice::FinishGameFirst => tr!("Finish or resign this game first."),
        Notice::InvitationMade => tr!("Invitation made"),
        Notice::InvitationAccepted => tr!("Invitation accepted"),
        Notice::CannotInvite => {
            tr!("No invitation can be made, because Pavilion cannot listen on any network.")
        }
        Notice::OwnCode => tr!("That is your own code. Your friend types it on their computer."),
        Notice::SeatTaken => {
            tr!(
                "That game has two players already. If you are one of them, open it from History first."
            )
        }
        Notice::NoLongerWaiting => tr!("No longer waiting"),
        Notice::HelpedSince => tr!("The game has had help since, so it cannot go on."),
        Notice::RematchBegins => tr!("The rematch begins. The last game is in History."),
        Notice::FriendLeft => tr!("{name} has left.", name),
        Notice::FriendMoved => tr!("{name} has moved in {game}.", name, game = G::title()),
        Notice::FriendOffers(offer) => network::their_offer(*offer, session),
        Notice::FriendDeclines(offer) => network::declined(*offer, &name),
        Notice::FriendAllowsTakeBack => tr!("{name} lets you take your move back.", name),
    }
}

pub fn toast<G: Playable>(toast: &Toast<G>, view: &ViewState<G>) -> String {
    let news = words(&toast.notice, view);
    let Some(name) = toast.put_aside.as_deref().map(remote_name) else { return news };
    sentences(&news, &tr!("Your game with {name} is put aside.", name))
}

pub fn hint<G: Playable>(view: &ViewState<G>) -> String {
    let Some(hint) = view.hint else { return String::new() };
    let more = match view.hint_cost {
        _ if hint.is_all_told() => return hint.step().text.clone(),
        Some(_) if is_for_star(view) => tr!("With more help, this one earns no star."),
        Some(Cost::Record) => tr!("With more help, this game sets no record."),
        Some(Cost::Tick) if is_in_set(view) => {
            tr!("With more help, it counts as solved with help.")
        }
        Some(Cost::Tick) => tr!("With more help, this puzzle does not count as solved."),
        None => tr!("Press Hint again for more."),
    };
    sentences(&hint.step().text, &more)
}

/// The words on the Hint button, which say what its next press costs.
pub fn hint_button<G: Playable>(view: &ViewState<G>) -> String {
    match view.hint_cost {
        Some(_) if is_for_star(view) => tr!("More Help (No Star)"),
        Some(Cost::Record) => tr!("More Help (No Record)"),
        Some(Cost::Tick) if is_in_set(view) => tr!("More Help"),
        Some(Cost::Tick) => tr!("More Help (Won’t Count)"),
        None => tr!("Hint"),
    }
}

fn is_in_set<G: Playable>(view: &ViewState<G>) -> bool {
    view.exercise.is_some_and(|run| run.queue.after == AfterQueue::Set)
}

fn is_for_star<G: Playable>(view: &ViewState<G>) -> bool {
    view.exercise.is_none() && path::is_challenge::<G>(view.session.contest_options())
}
