//! The Tower of Hanoi against reference answers and a plain recursive program.

use pavilion_core::hanoi::*;
use proptest::prelude::*;

fn a_to_c(disks: u8) -> Transfer {
    Transfer { disks, from: Peg::A, to: Peg::C }
}

#[test]
fn solutions_match_the_reference_and_replay() {
    let mut checked = 0;
    for line in include_str!("../../../tests/oracles/hanoi.txt").lines() {
        let ["3", "classic", start, goal, fewest] = line.split(" ; ").collect::<Vec<_>>()[..]
        else {
            continue;
        };
        let start: Tower = start.parse().unwrap();
        let solution = Solution::new(&start, goal[..1].parse().unwrap());
        assert_eq!(solution.length().to_string(), fewest, "{line}");
        assert_eq!(solution.moves().count().to_string(), fewest, "{line}");
        let end = solution.moves().fold(start, |tower, (disk, step)| {
            assert_eq!(tower.top(step.from), Some(disk));
            tower.play(step).unwrap()
        });
        assert_eq!(end, goal.parse().unwrap(), "{line}");
        checked += 1;
    }
    assert!(checked > 50);
}

#[test]
fn sixty_four_disks_do_not_overflow() {
    let transfer = a_to_c(64);
    assert_eq!(transfer.length(), u64::MAX.into());
    assert_eq!(transfer.nth(10u128.pow(18)), Some((Disk(19), "AB".parse().unwrap())));
    assert_eq!(Recursion::at_move(transfer, u128::MAX).tower(), Tower::full(64, Peg::C));
    assert_eq!((transfer.nth(0), transfer.nth(1 << 64)), (None, None));
}

#[test]
fn refusals_name_their_reason() {
    let tower: Tower = "BAA".parse().unwrap();
    let refusal = |step: &str| tower.play(step.parse().unwrap()).unwrap_err();
    assert_eq!(refusal("CA"), Refusal::EmptyPeg(Peg::C));
    assert_eq!(refusal("12"), Refusal::TooLarge { disk: Disk(2), onto: Disk(1) });
    assert_eq!(refusal("aa"), Refusal::SamePeg);
}

fn trace(transfer: Transfer, stack: &mut Vec<Call>, moments: &mut Vec<Vec<Call>>) {
    let (clear, _, cover) = transfer.parts();
    for line in [Line::Enter, Line::Clear, Line::Move, Line::Cover, Line::Return] {
        stack.push(Call { transfer, line });
        match line {
            Line::Clear | Line::Cover if transfer.disks == 1 => {}
            Line::Clear => trace(clear, stack, moments),
            Line::Cover => trace(cover, stack, moments),
            _ => moments.push(stack.clone()),
        }
        stack.pop();
    }
}

#[test]
fn the_call_stack_is_that_of_a_real_recursion() {
    let mut moments = Vec::new();
    trace(a_to_c(5), &mut Vec::new(), &mut moments);
    let mut recursion = Recursion::at_move(a_to_c(5), 0);
    let mut moves = 0;
    for expected in moments {
        recursion = Recursion::at_event(a_to_c(5), recursion.events() + 1);
        assert_eq!(recursion.call_stack(), expected);
        if expected.last().unwrap().line == Line::Move {
            moves += 1;
            assert_eq!(recursion, Recursion::at_move(a_to_c(5), moves));
        }
        assert_eq!(recursion.moves_made(), moves);
    }
    assert_eq!(recursion, Recursion::at_event(a_to_c(5), u128::MAX));
}

proptest! {
    #[test]
    fn any_position_follows_from_the_one_before(disks in 1..=64u8, number: u64) {
        let transfer = a_to_c(disks);
        let before = u128::from(number) % transfer.length();
        let (_, step) = transfer.nth(before + 1).unwrap();
        let after = Recursion::at_move(transfer, before + 1);
        prop_assert_eq!(transfer.tower_after(before).play(step), Ok(after.tower()));
        prop_assert_eq!(Solution::new(&after.tower(), Peg::C).length(), after.moves_left());
    }
}
