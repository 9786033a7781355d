//! Gomoku's own controls: passing, the choices of an opening, puzzles, analysis and set-up.

use std::rc::Rc;

use pavilion_core::game::Game;
use pavilion_core::gomoku::{Action, Gomoku, Opening, Options};
use pavilion_core::grid::Point;
use pavilion_core::session::{Command, Mode, Session};
use relm4::gtk::prelude::*;
use tr::tr;

use super::analysis::{self, Analysis, AnalysisAction};
use super::books::tools::{self, BookAction, BookTools};
use super::forced::{Find, Found, WinFinder};
use super::library::explorer::{self, Explorer};
use super::opening::{self, ChoiceCard};
use super::patterns::{self, OpeningLabel, ShowOpenings};
use super::rule_row::{self, RuleRow};
use super::set_up::{self, SetUpPanel};
use super::text;
use crate::games::duel::{self, DuelControls};
use crate::page::{Controls, Ending, Handover, Intent, Overlay, PageState, Report, Slots, learn};
use crate::storage::key;
use crate::widgets::{Control, Count, KeyHelp, Spec, button};

#[derive(Clone, Copy, Debug)]
pub enum GomokuAction {
    Numbers,
    Pass,
    Puzzles,
}

impl GomokuAction {
    const ALL: [Self; 3] = [Self::Numbers, Self::Pass, Self::Puzzles];
}

impl Control for GomokuAction {
    fn spec(self) -> Spec {
        let (label, keys): (_, &[_]) = match self {
            Self::Numbers => (tr!("Move Numbers"), &["<Ctrl>e"]),
            Self::Pass => (tr!("Pass"), &["<Shift><Ctrl>p"]),
            Self::Puzzles => (tr!("Puzzles…"), &["<Ctrl>u"]),
        };
        Spec { label, icon: "", keys }
    }
}

#[derive(Debug, derive_more::From)]
pub enum Message {
    Duel(duel::Message),
    Pressed(GomokuAction),
    Choice(opening::ChoiceAction),
    Analysis(analysis::Message),
    AnalysisAction(AnalysisAction),
    BookAction(BookAction),
    Books(tools::Message),
    Explorer(explorer::Message),
    Openings(ShowOpenings),
    Find(Find),
    Found(Found),
    SetUp(set_up::SetUpAction),
    Rule(rule_row::Message),
}

pub struct GomokuControls {
    handover: Rc<Handover<Gomoku>>,
    duel: DuelControls,
    analysis: Analysis,
    books: BookTools,
    explorer: Explorer,
    opening: OpeningLabel,
    finder: WinFinder,
    set_up: SetUpPanel,
    choices: ChoiceCard,
    rule: RuleRow,
}

impl GomokuControls {
    fn use_tool(&self, tool: GomokuAction) -> Option<Intent<Gomoku>> {
        let preferences = self.handover.services.preferences();
        let action = match tool {
            GomokuAction::Numbers => {
                preferences.set(key::MOVE_NUMBERS, !preferences.flag(key::MOVE_NUMBERS));
                return None;
            }
            GomokuAction::Puzzles => {
                self.handover
                    .services
                    .report(Report::Learn(Gomoku::ID, learn::LearnButton::Puzzles));
                return None;
            }
            GomokuAction::Pass => Action::Pass,
        };
        Some(Intent::Command(Command::Act(action)))
    }
}

impl Controls<Gomoku> for GomokuControls {
    type Message = Message;

    fn new(slots: &Slots<Gomoku>) -> Self {
        let set_up = SetUpPanel::new(slots);
        let (duel, press) = (DuelControls::new(slots), slots.sender.press::<GomokuAction>());
        for tool in [GomokuAction::Pass, GomokuAction::Numbers] {
            slots.play_menu.add(tool, press.clone());
            slots.study_menu.add(tool, press.clone());
        }
        slots.play_menu.add(GomokuAction::Puzzles, press.clone());
        slots.actions.append(&button(GomokuAction::Puzzles, press.clone()));
        slots.bind_keys(&GomokuAction::ALL);
        let books = BookTools::new(slots);

        let choices = ChoiceCard::new(slots);
        let (analysis, finder) = (Analysis::new(slots), WinFinder::new(slots));
        let (explorer, opening) = (Explorer::new(slots), OpeningLabel::new(slots));
        let (handover, rule) = (slots.handover.clone(), RuleRow::new(slots));
        Self { handover, duel, analysis, books, explorer, opening, finder, set_up, choices, rule }
    }

    fn board_keys() -> Vec<KeyHelp> {
        duel::board_keys()
    }

    fn keys() -> Vec<KeyHelp> {
        let mut keys = duel::keys();
        keys.extend(GomokuAction::ALL.map(KeyHelp::of));
        keys.extend(opening::ChoiceAction::all().map(KeyHelp::of));
        keys.extend(AnalysisAction::ALL.map(KeyHelp::of));
        keys.extend(BookAction::all().into_iter().map(KeyHelp::of));
        keys.push(KeyHelp::of(analysis::ChooseEngine));
        keys.extend(explorer::ExplorerAction::ALL.map(KeyHelp::of));
        keys.push(KeyHelp::of(ShowOpenings));
        keys.push(KeyHelp::of(rule_row::Message::Next));
        keys.extend(Find::ALL.map(KeyHelp::of));
        keys.extend(set_up::SetUpAction::all().into_iter().map(KeyHelp::of));
        keys
    }

    fn update(&mut self, message: Message, session: &Session<Gomoku>) -> Option<Intent<Gomoku>> {
        match message {
            Message::Duel(message) => self.duel.update(message, session),
            Message::Pressed(tool) => self.use_tool(tool),
            Message::Choice(tool) => self.choices.use_tool(tool, session.position()),
            Message::Analysis(message) => self.analysis.update(message),
            Message::AnalysisAction(action) => self.analysis.perform(action, session),
            Message::BookAction(action) => self.books.perform(action, session),
            Message::Books(message) => {
                self.books.update(message);
                None
            }
            Message::Explorer(message) => self.explorer.update(message, session),
            Message::Openings(ShowOpenings) => {
                patterns::show_gallery(&self.handover);
                None
            }
            Message::Find(find) => self.finder.start(find, session),
            Message::Found(found) => self.finder.finish(found),
            Message::SetUp(tool) => self.set_up.use_tool(tool, session),
            Message::Rule(message) => RuleRow::update(message, session, &self.handover),
        }
    }

    fn refresh(
        &mut self,
        state: &PageState<Gomoku>,
        overlay: &mut Overlay<Gomoku>,
    ) -> Option<String> {
        let session = state.session;
        self.duel.refresh(state, overlay);
        let of_analysis = self.analysis.refresh(state, overlay);
        self.books.refresh(state, overlay);
        self.explorer.refresh(state, overlay);
        // Whoever chooses an opening rule has asked for the names.
        let has_rule = session.options().opening != Opening::Free;
        self.opening
            .show(session.position(), state.has_tools || has_rule || session.mode() != Mode::Play);
        self.choices.refresh(session);
        self.rule.refresh(state);
        self.set_up.refresh(session).or(self.finder.refresh(session)).or(of_analysis)
    }

    fn counts(&self, session: &Session<Gomoku>) -> Vec<Count> {
        let Options { size, rule, opening, .. } = *session.options();
        let name = match opening {
            Opening::Free => text::rule(rule),
            _ => tr!(
                "{rule}, {opening}",
                rule = text::rule(rule),
                opening = opening::text::name(opening)
            ),
        };
        vec![Count::new(name, tr!("{size}×{size}", size))]
    }

    fn ending(&self, session: &Session<Gomoku>) -> Ending<Gomoku> {
        self.duel.ending(session)
    }

    fn save_book(&self, session: &Session<Gomoku>) {
        self.books.save(session);
    }

    fn edit(&self, session: &Session<Gomoku>, point: Point) -> Option<Options> {
        Some(self.set_up.edit(session, point))
    }
}
