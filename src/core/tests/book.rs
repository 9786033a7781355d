//! Books: finding and editing by position, storing, merging and drills.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use pavilion_core::book::Book;
use pavilion_core::formats::{self, Format, Reading};
use pavilion_core::gomoku::{Action, Gomoku, Options, Position, Rule};
use pavilion_core::grid::Point;
use pavilion_core::progress::{Entry, Event, Progress};
use pavilion_core::session::{Command, GameId, Session};
use pavilion_core::symmetry::{Hashes, Symmetry};
use pavilion_core::tree::{GameTree, Judgement, Mark, Notes};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const DAY: i64 = 24 * 60 * 60 * 1000;

fn moves(text: &str) -> Vec<Action> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn words(actions: impl IntoIterator<Item = Action>) -> String {
    Vec::from_iter(actions.into_iter().map(|it| it.to_string())).join(" ")
}

/// Each line may end in a colon and a comment.
fn tree(lines: &[&str]) -> GameTree<Gomoku> {
    let mut tree = GameTree::default();
    for line in lines {
        let (line, comment) = line.split_once(": ").unwrap_or((line, ""));
        let node = tree.add_line(&moves(line));
        tree.change_notes(node, |notes| notes.comment = comment.into());
    }
    tree
}

fn book(lines: &[&str]) -> Book<Gomoku> {
    Book::new(15, tree(lines))
}

/// Every line to its end.
fn lines(tree: &GameTree<Gomoku>) -> Vec<String> {
    let ends = tree.nodes().filter(|&node| tree.first_child(node).is_none());
    ends.map(|node| words(tree.actions_until(node))).collect()
}

fn options() -> Options {
    Options::new(15, Rule::Freestyle)
}

fn reading(book: Book<Gomoku>, line: &str) -> Session<Gomoku> {
    Session::of_book(GameId::new(0, 0), options(), book, moves(line)).unwrap()
}

fn apply(session: &mut Session<Gomoku>, command: Command<Gomoku>) {
    session.apply(command, Duration::ZERO).unwrap();
}

fn play(session: &mut Session<Gomoku>, line: &str) {
    for action in moves(line) {
        apply(session, Command::Act(action));
    }
}

fn annotate(session: &mut Session<Gomoku>, change: impl FnOnce(&mut Notes)) {
    let mut notes = session.tree().notes(session.node()).clone();
    change(&mut notes);
    apply(session, Command::Annotate(session.node(), notes.into()));
}

/// The comment and the replies.
fn shown(session: &Session<Gomoku>) -> (String, String) {
    (
        session.tree().notes(session.node()).comment.clone(),
        words(session.next_actions().map(|it| it.1)),
    )
}

fn label(point: &str, text: &str) -> Mark {
    Mark::Label(point.parse().unwrap(), text.into())
}

#[test]
fn a_mirrored_line_shows_the_books_turned_to_fit_and_is_added_to_in_its_place() {
    let original = ["h8 h9 h10 i9: Then j8, as in D1", "h8 h9 h10 i9 j8", "h8 h9 h10 i9 i10"];
    let mut session = reading(book(&original), "h8 h9 h10");
    play(&mut session, "g9");
    assert_eq!(shown(&session), ("Then f8, as in D1".into(), "f8 g10".into()));
    assert!(session.take_edits().is_empty());

    annotate(&mut session, |notes| {
        notes.comment += ", or e5";
        notes.marks.push(label("f8", "a"));
    });
    play(&mut session, "e5");
    let tree = session.whole_tree();
    assert_eq!(lines(tree), ["h8 h9 h10 i9 j8", "h8 h9 h10 i9 i10", "h8 h9 h10 i9 k5"]);
    let notes = tree.notes(tree.node_after(&moves("h8 h9 h10 i9")).unwrap());
    assert_eq!(
        (&*notes.comment, &*notes.marks),
        ("Then j8, as in D1, or k5", &[label("j8", "a")][..])
    );
}

#[test]
fn another_order_of_moves_joins_the_line_and_keeps_it_when_that_is_deleted() {
    let mut session = reading(book(&["h8 i9 j6 k9: Both", "h8 i9 j6 k9 a1 b1"]), "h8");
    play(&mut session, "k9 j6 i9");
    assert_eq!(shown(&session), ("Both".into(), "a1".into()));
    play(&mut session, "c3");
    assert_eq!(lines(session.whole_tree()), ["h8 i9 j6 k9 a1 b1", "h8 i9 j6 k9 c3", "h8 k9 j6 i9"]);

    apply(&mut session, Command::Reach(moves("h8 i9")));
    let node = session.node();
    apply(&mut session, Command::Delete(node));
    assert_eq!(lines(session.whole_tree()), ["h8 k9 j6 i9 a1 b1", "h8 k9 j6 i9 c3"]);
    apply(&mut session, Command::Reach(moves("h8 k9 j6 i9")));
    assert_eq!(shown(&session), ("Both".into(), "a1 c3".into()));
    apply(&mut session, Command::Restore);
    assert_eq!(
        (words(session.current_actions()), shown(&session).1),
        ("h8 i9".into(), "j6".into())
    );
}

/// What a reader can find: each position's comment and the positions after it.
fn contents(book: &Book<Gomoku>) -> BTreeMap<u64, (BTreeSet<String>, BTreeSet<u64>)> {
    let mut all = BTreeMap::<u64, (BTreeSet<String>, BTreeSet<u64>)>::new();
    for step in book.steps() {
        let comment = &book.tree().notes(step.node).comment;
        all.entry(step.after.key())
            .or_default()
            .0
            .extend(comment.split_whitespace().map(String::from));
        if let Some((before, _)) = step.before {
            all.entry(before.key()).or_default().1.insert(step.after.key());
        }
    }
    all
}

/// Near the centre, so that positions often meet.
fn near_move(random: &mut impl Rng) -> Action {
    Action::Place(Point::new(random.random_range(6..9), random.random_range(6..9)))
}

fn random_book(random: &mut impl Rng, mut check: impl FnMut(&mut Session<Gomoku>)) -> Book<Gomoku> {
    let mut session = reading(book(&[]), "");
    for _ in 0..150 {
        let (node, mut notes) = (session.node(), session.tree().notes(session.node()).clone());
        let command = match random.random_range(0..20) {
            _ if session.viewed() > 4 => Command::Browse(random.random_range(0..3)),
            0 => Command::Delete(node),
            1 => Command::Restore,
            2 => Command::Promote(node),
            3 => Command::Undo,
            4..7 => {
                notes.comment += &format!(" W{}", random.random::<u32>());
                notes.toggle(Mark::Circle(near_move(random).point().unwrap()));
                notes.judgement = [None, Some(Judgement::Good)]
                    [usize::from(session.viewed() > 0 && random.random())];
                Command::Annotate(node, notes.clone().into())
            }
            _ => Command::Act(near_move(random)),
        };
        let is_annotation = matches!(command, Command::Annotate(..));
        if session.apply(command, Duration::ZERO).is_ok() && is_annotation {
            let now = session.tree().notes(node);
            assert_eq!((&now.comment, now.judgement), (&notes.comment, notes.judgement));
            assert!(now.includes(&notes) && notes.includes(now));
        }
        check(&mut session);
    }
    session.book().unwrap().clone()
}

#[test]
fn what_is_shown_is_all_that_the_book_has_and_its_stored_edits_make_it_again() {
    for seed in 0..60 {
        let mut file = Vec::new();
        book(&[]).write(&mut file).unwrap();
        let made = random_book(&mut ChaCha8Rng::seed_from_u64(seed), |session| {
            file.extend(Book::<Gomoku>::write_edits(&session.take_edits()).bytes());
            let (hashes, all) = (session.position().hashes(), contents(session.book().unwrap()));
            let replies =
                session.next_actions().map(|(_, it)| hashes.after::<Gomoku>(it).key()).collect();
            let comment = shown(session).0.split_whitespace().map(String::from).collect();
            assert_eq!(all[&hashes.key()], (comment, replies), "seed {seed}");
        });
        // As after a kill in the middle of an edit.
        file.extend(b"\n{\"add\":[\"h8\",\"a");
        assert_eq!(
            Book::<Gomoku>::read(15, file).unwrap().0.digest(),
            made.digest(),
            "seed {seed}"
        );
        let mut whole = Vec::new();
        made.write(&mut whole).unwrap();
        assert_eq!(Book::<Gomoku>::read(15, whole).unwrap().0.digest(), made.digest());
    }
}

#[test]
fn a_merged_book_has_all_of_both_and_merging_again_adds_nothing() {
    for seed in 0..60 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let [one, other] = [(); 2].map(|()| random_book(random, |_| {}));
        let merged = one.clone().merged([other.tree().clone()]);
        let mut expected = contents(&one);
        for (key, (comment, replies)) in contents(&other) {
            let entry = expected.entry(key).or_default();
            entry.0.extend(comment);
            entry.1.extend(replies);
        }
        assert_eq!(contents(&merged), expected, "seed {seed}");
        let own_nodes = one.tree().nodes().count();
        assert_eq!(
            one.tree().shared_with(merged.tree()),
            own_nodes,
            "the first keeps its lines as they lie"
        );
        assert_eq!(contents(&merged.clone().merged([other.tree().clone()])), expected);
        assert_eq!(one.clone().merged([one.tree().clone()]).digest(), one.digest());
        assert_eq!(contents(&Book::new(15, merged.branch(&[]))), expected);
    }
}

#[test]
fn a_merge_turns_the_second_book_and_keeps_a_label_whose_point_is_taken() {
    let (mut ours, mut theirs) =
        (tree(&["h8 h9 i9: Ours", "h8 h9 i9 j10"]), tree(&["h8 g8 g7: See a1", "h8 g8 g7 a1"]));
    for (tree, line, mark) in
        [(&mut ours, "h8 h9 i9", label("j10", "a")), (&mut theirs, "h8 g8 g7", label("f6", "b"))]
    {
        tree.change_notes(tree.node_after(&moves(line)).unwrap(), |notes| notes.marks.push(mark));
    }
    let merged = Book::new(15, ours).merged([theirs]);
    assert_eq!(lines(merged.tree()), ["h8 h9 i9 j10", "h8 h9 i9 o15"]);
    let notes = merged.entry(&moves("h8 h9 i9"), None).unwrap().notes;
    assert_eq!(
        (&*notes.comment, &*notes.marks),
        ("Ours\n\nSee o15\n\nj10: b", &[label("j10", "a")][..])
    );
}

#[test]
fn a_branch_lies_as_the_reader_has_it_and_goes_on_through_other_orders() {
    let book = book(&["h8 i9 j6 k9 a1: Deep", "h8 k9 j6 i9", "h8 h9"]);
    assert_eq!(lines(&book.branch(&moves("h8 e9"))), ["h8 e9 f6 g9 o1"]);
}

#[test]
fn a_written_book_is_read_back_as_a_book_even_if_its_main_line_wins() {
    let book = book(&["h8 a1 i8 a2 j8 a3 k8 a4 l8: Five", "h8 h9"]);
    for format in [Format::Sgf, Format::RenLib] {
        let bytes = formats::write_book(format, &options(), book.tree()).unwrap().bytes;
        let game = formats::read(&bytes, Reading::default())
            .unwrap()
            .first_game()
            .unwrap()
            .check(None)
            .unwrap();
        assert!(game.is_document(&game.tree()));
        assert_eq!(contents(&game.book(game.tree())), contents(&book));
    }
}

#[test]
fn turns_compose_and_text_turns_back() {
    let point = "c2".parse().unwrap();
    assert_eq!(Symmetry::QUARTER_TURN.apply("h9".parse().unwrap(), 15).to_string(), "i8");
    for (first, second) in Symmetry::ALL.into_iter().flat_map(|a| Symmetry::ALL.map(|b| (a, b))) {
        assert_eq!(first.then(second).apply(point, 15), second.apply(first.apply(point, 15), 15));
        let text = "5-j10，a1 (D4) p1 a01 xa1 o15";
        assert_eq!(first.inverse().text(&first.text(text, 15), 15), text);
    }
    assert_eq!(Symmetry::MIRROR.text("5-j10，a1 (D4) p1 a01", 15), "5-f10，o1 (D4) p1 a01");
}

#[test]
fn a_drill_asks_for_new_cards_and_then_for_the_one_that_was_missed_when_it_is_due() {
    let mut tree = tree(&["h8 h9 i9 a1 a2", "h8 h9 i9 b3 b4 c5", "h8 h9 k4 k5 k6", "h8 h9 j10"]);
    tree.change_notes(tree.node_after(&moves("h8 h9 k4")).unwrap(), |it| {
        it.judgement = Some(Judgement::Bad)
    });
    let (book, start, line) =
        (Book::new(15, tree), Position::start(&options()).unwrap(), moves("h8 h9"));
    let (random, key) = (&mut ChaCha8Rng::seed_from_u64(1), |line: &[Action]| {
        Hashes::of_line::<Gomoku>(15, line).key()
    });
    let mut ends = |log: &Progress, now: i64| {
        let lines = book.drill((&start, &line), 0, (&log.drills("gomoku"), now), random);
        assert!(lines.iter().all(|it| it.start == 2 && it.moves[2].also.len() == 4));
        Vec::from_iter(lines.iter().map(|it| key(&it.actions(usize::MAX))))
    };
    let [first, second] = ["h8 h9 i9 a1 a2", "h8 h9 i9 b3 b4"].map(|it| key(&moves(it)));
    assert_eq!(ends(&Progress::default(), 0), [first, second]);

    let tried = |time, line: &str, solved| {
        let event = Event::Drilled { card: format!("{:x}", key(&moves(line))), solved };
        Entry { time, game: "gomoku".into(), event }
    };
    let mut log = Progress::from_iter([tried(0, "h8 h9", true), tried(0, "h8 h9 i9 b3", false)]);
    assert_eq!(ends(&log, 1), [first]);
    assert_eq!(ends(&log, DAY), [second, first]);
    log.add(tried(DAY, "h8 h9 i9 b3", true));
    assert_eq!((ends(&log, 3 * DAY), ends(&log, 4 * DAY)), (vec![first], vec![second, first]));

    let turned =
        (0..40).map(|_| book.drill((&start, &line), 0, (&log.drills("gomoku"), 0), random));
    let turned: BTreeSet<String> = turned.map(|lines| words(lines[0].actions(3))).collect();
    assert_eq!(turned.len(), 8);
}

#[test]
fn a_move_into_another_line_is_a_transposition_until_it_is_written() {
    let mut book = book(&["h8 i9 h10 i7 g9 f10", "h8 i9 g9 i7"]);
    let leading_in = |book: &Book<Gomoku>| {
        words(book.transpositions(&moves("h8 i9 g9 i7"), Point::all(15).map(Action::Place)))
    };
    assert_eq!(leading_in(&book), "h10");
    book.add(&moves("h8 i9 g9 i7 h10"));
    assert_eq!(leading_in(&book), "");
}

#[test]
fn moves_off_the_board_are_never_one_reply_twice() {
    let book = book(&["h8 i9 j8 q9", "h8 i9 j8 r9", "h8 i9 j8 s9"]);
    for turn in Symmetry::ALL {
        let line =
            Vec::from_iter(moves("h8 i9 j8").into_iter().map(|it| turn.action::<Gomoku>(it, 15)));
        let replies = book.entry(&line, None).unwrap().replies;
        assert_eq!(
            BTreeSet::from_iter(replies.iter().map(|it| it.0.to_string())).len(),
            replies.len()
        );
    }
}
