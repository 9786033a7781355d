//! The Tower of Hanoi against reference answers, a plain search and a plain recursive program.

use std::collections::{HashMap, VecDeque};

use pavilion_core::game::{Game, Outcome};
use pavilion_core::hanoi::*;
use pavilion_core::stop::Stop;
use proptest::prelude::*;
use rand::SeedableRng;

fn a_to_c(variant: Variant, disks: u8) -> Transfer {
    Transfer::new(variant, disks, Peg::A, Peg::C)
}

fn routes(variant: Variant) -> Vec<Move> {
    let pegs = variant.pegs();
    let all = pegs.iter().flat_map(|&from| pegs.iter().map(move |&to| Move { from, to }));
    all.filter(|route| route.from != route.to).collect()
}

/// The length of the solution, which is first replayed through the rules.
fn solved_in(start: Position) -> u128 {
    let solution = start.solve(&Stop::default()).unwrap();
    let end = solution.moves().fold(start, |position, (disk, step)| {
        assert_eq!(position.tower.top(step.from), Some(disk));
        Hanoi::play(&position, step).unwrap()
    });
    assert_eq!(Hanoi::outcome(&end), Some(Outcome::Solved));
    assert_eq!(solution.moves().count() as u128, solution.length());
    solution.length()
}

#[test]
fn solutions_match_the_reference_and_replay() {
    for line in include_str!("../../../tests/oracles/hanoi.txt").lines() {
        let [pegs, rule, start, goal, fewest] = line.split(" ; ").collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let named = |it: &Variant| it.rule() == rule && it.pegs().len().to_string() == pegs;
        let variant = Variant::ALL.into_iter().find(named).unwrap();
        let (tower, goal) = (start.parse().unwrap(), goal[..1].parse().unwrap());
        assert_eq!(solved_in(Position { variant, tower, goal }).to_string(), fewest, "{line}");
    }
}

#[test]
fn every_position_of_five_disks_is_solved_as_quickly_as_by_plain_search() {
    for variant in Variant::ALL {
        for &goal in variant.pegs() {
            let mut seen = HashMap::new();
            let mut queue = VecDeque::from([(Tower::full(5, goal), 0)]);
            while let Some((tower, distance)) = queue.pop_front() {
                if *seen.entry(String::from(tower)).or_insert(distance) < distance {
                    continue;
                }
                assert_eq!(solved_in(Position { variant, tower, goal }), distance);
                for step in routes(variant) {
                    if let Ok(before) = Variant::FourPegs.play(&tower, step)
                        && variant.play(&before, step.reversed()).is_ok()
                        && !seen.contains_key(&String::from(before))
                    {
                        seen.insert(before.into(), distance + 1);
                        queue.push_back((before, distance + 1));
                    }
                }
            }
            assert_eq!(seen.len(), variant.pegs().len().pow(5));
        }
    }
}

#[test]
fn a_four_peg_search_can_be_stopped_is_kept_and_has_a_limit() {
    let at = |text: &str| Position {
        variant: Variant::FourPegs,
        tower: text.parse().unwrap(),
        goal: Peg::D,
    };
    let (whole, stopped) = (Transfer::new(Variant::FourPegs, 12, Peg::A, Peg::D), Stop::default());
    stopped.raise();
    let begun = Position { tower: whole.tower_after(1), ..at("A") };
    assert_eq!(begun.solve(&stopped), Err(Unsolved::Stopped));
    assert_eq!(begun.known_solution(), None);
    assert_eq!(solved_in(begun), 80);
    assert_eq!(begun.known_solution().unwrap().length(), 80);
    assert_eq!(at("BAAAAAAAAAAAA").solve(&stopped), Err(Unsolved::TooLarge(13)));
    assert_eq!(solved_in(at(&format!("ABC{}", "D".repeat(61)))), 3);
    assert_eq!(solved_in(at(&"A".repeat(64))), 18_433);
}

#[test]
fn sixty_four_disks_do_not_overflow() {
    let transfer = a_to_c(Variant::Classic, 64);
    assert_eq!(transfer.length(), u64::MAX.into());
    assert_eq!(transfer.nth(10u128.pow(18)), Some((Disk(19), "AB".parse().unwrap())));
    assert_eq!((transfer.nth(0), transfer.nth(1 << 64)), (None, None));
    assert_eq!(a_to_c(Variant::Adjacent, 64).length(), 3u128.pow(64) - 1);
    for transfer in Variant::ALL.map(|variant| a_to_c(variant, 64)) {
        assert_eq!(Recursion::at_move(transfer, u128::MAX).tower(), Tower::full(64, Peg::C));
        assert_eq!(Recursion::at_event(transfer, u128::MAX).moves_made(), transfer.length());
    }
}

#[test]
fn refusals_name_their_reason() {
    use {Peg::*, Variant::*};
    let tower: Tower = "BAA".parse().unwrap();
    for (variant, step, refusal) in [
        (Classic, "CA", Refusal::EmptyPeg(C)),
        (Classic, "12", Refusal::TooLarge { disk: Disk(2), onto: Disk(1) }),
        (Cyclic, "aa", Refusal::SamePeg),
        (Classic, "AD", Refusal::NoSuchPeg(D)),
        (Adjacent, "AC", Refusal::NotAdjacent(Move { from: A, to: C })),
        (Cyclic, "BA", Refusal::AgainstCycle { from: B, next: C }),
    ] {
        assert_eq!(variant.play(&tower, step.parse().unwrap()), Err(refusal));
    }
}

#[test]
fn play_stops_at_twelve_disks_or_a_par_of_about_four_thousand() {
    let options = Variant::ALL.map(|variant| Options { variant, ..Options::default() });
    assert_eq!(options.map(Options::most_disks_in_play), [12, 12, 7, 8]);
    assert!(Hanoi::start(&Options { disks: 8, ..options[2] }).is_err());
    assert!(Hanoi::start(&Options { disks: 8, to: Peg::B, ..options[2] }).is_ok());
}

#[test]
fn options_and_table_keys_read_back() {
    let read = |json: &str| serde_json::from_str::<Options>(json).unwrap();
    assert_eq!(read(r#"{"disks":3,"from":"A","to":"C"}"#), Options::default());
    let keys = ["3-pegs/classic", "4-pegs/classic", "3-pegs/adjacent", "3-pegs/cyclic"];
    for (variant, key) in Variant::ALL.into_iter().zip(keys) {
        let (options, key) =
            (Options { variant, ..Options::default() }, format!("hanoi/{key}/03/AC"));
        assert_eq!(Hanoi::table_options(&key), Some(options));
        assert_eq!(Hanoi::table(&options), Some(key));
    }
    let json = r#"{"disks":3,"from":"A","to":"D","variant":"four-pegs","scramble":"DBA"}"#;
    assert_eq!(serde_json::to_string(&read(json)).unwrap(), json);
    assert!(Hanoi::start(&read(json)).is_ok());
    for (good, bad) in [("four-pegs", "cyclic"), ("DBA", "BA"), ("DBA", "DDD")] {
        assert!(Hanoi::start(&read(&json.replace(good, bad))).is_err(), "{bad}");
    }
}

fn trace(transfer: Transfer, stack: &mut Vec<Call>, moments: &mut Vec<(Vec<Call>, bool)>) {
    let parts = transfer.parts().into_iter().enumerate();
    let body = parts.map(|(index, part)| (Line::Part(index), Some(part)));
    for (line, part) in [(Line::Enter, None)].into_iter().chain(body).chain([(Line::Return, None)])
    {
        stack.push(Call { transfer, line });
        match part {
            Some(Part::Call(inner)) if inner.disks == 0 => {}
            Some(Part::Call(inner)) => trace(inner, stack, moments),
            _ => moments.push((stack.clone(), part.is_some())),
        }
        stack.pop();
    }
}

#[test]
fn the_call_stack_is_that_of_a_real_recursion() {
    for transfer in Variant::ALL.map(|variant| a_to_c(variant, 6)) {
        let mut moments = Vec::new();
        trace(transfer, &mut Vec::new(), &mut moments);
        let (mut recursion, mut moves) = (Recursion::at_move(transfer, 0), 0);
        for (expected, is_move) in moments {
            recursion = Recursion::at_event(transfer, recursion.events() + 1);
            assert_eq!(recursion.call_stack(), expected);
            if is_move {
                moves += 1;
                assert_eq!(recursion, Recursion::at_move(transfer, moves));
            }
            assert_eq!(recursion.moves_made(), moves);
        }
        assert_eq!(recursion, Recursion::at_event(transfer, u128::MAX));
    }
}

fn any_transfer(most_disks: u8) -> impl Strategy<Value = Transfer> {
    (0..4usize, 1..=most_disks, 0..12usize).prop_map(|(variant, disks, route)| {
        let (variant, routes) = (Variant::ALL[variant], routes(Variant::ALL[variant]));
        let Move { from, to } = routes[route % routes.len()];
        Transfer::new(variant, disks, from, to)
    })
}

proptest! {
    #[test]
    fn any_position_follows_from_the_one_before(transfer in any_transfer(64), number: u128) {
        let (variant, before) = (transfer.variant, number % transfer.length());
        let (_, step) = transfer.nth(before + 1).unwrap();
        let tower = Recursion::at_move(transfer, before + 1).tower();
        prop_assert_eq!(variant.play(&transfer.tower_after(before), step), Ok(tower));
        if variant != Variant::FourPegs {
            let rest = Position { variant, tower, goal: transfer.to }.known_solution().unwrap();
            prop_assert_eq!(rest.length(), transfer.length() - before - 1);
        }
    }

    #[test]
    fn a_scramble_is_playable_unsolved_and_sets_no_record(transfer in any_transfer(7), seed: u64) {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let options = Options::from(transfer).scrambled(&mut random);
        let start = Hanoi::start(&options).unwrap();
        prop_assert!(solved_in(start) > 0);
        prop_assert_eq!(start.tower == transfer.tower_after(0), transfer.disks == 1);
        prop_assert_eq!(Hanoi::table(&options), None);
    }
}
