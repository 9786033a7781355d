//! Peg solitaire's lessons, all on the English board or a part of it.

use pavilion_core::grid::Point;
use pavilion_core::pegs::{Board, Figure, Holes, Lattice, Options, Pegs, Start};
use pavilion_core::tree::Mark;
use tr::tr;

use super::central_game::CENTRAL;
use super::teacher::Goal;
use crate::page::Highlight;
use crate::page::learn::{Exercise, Step};

pub fn all() -> Vec<Exercise<Pegs>> {
    [jump, chain, stranded, cross, three, catalyst, six, ell, central, from_memory, five_holes]
        .map(|lesson| lesson())
        .into()
}

fn holes(names: &str) -> Vec<Point> {
    names
        .split_whitespace()
        .map(|name| name.parse().expect("the tests play every lesson"))
        .collect()
}

fn set_out(pegs: Vec<Point>, text: String) -> Step<Pegs> {
    Step::new(
        Options { board: Board::ENGLISH, start: Start::Pegs(pegs), finish: Holes::NONE },
        text,
    )
}

fn pegs(names: &str, text: String) -> Step<Pegs> {
    set_out(holes(names), text)
}

/// The same, with only the holes that are next to the box around the pegs.
fn few(names: &str, text: String) -> Step<Pegs> {
    let (mut step, pegs) = (pegs(names, text), holes(names));
    let is_near = |hole: Point, of: fn(&Point) -> u8| {
        pegs.iter().any(|it| of(it) <= of(&hole) + 1)
            && pegs.iter().any(|it| of(it) + 1 >= of(&hole))
    };
    let near = Board::ENGLISH
        .holes()
        .filter(|&it| is_near(it, |at| at.column) && is_near(it, |at| at.row));
    step.options.board = Board::new(Lattice::Square, near.collect()).unwrap_or_default();
    step
}

fn ringed(names: &str) -> impl Iterator<Item = Highlight> {
    holes(names).into_iter().map(Highlight::point)
}

/// The pegs of `package` are to go, and those of `rest` to end where they began.
fn clear(package: &str, rest: Vec<Point>, text: String, praise: String) -> Step<Pegs> {
    let step = set_out([holes(package), rest.clone()].concat(), text).lighting(ringed(package));
    step.task(Goal::Leave(rest), praise)
}

fn jump() -> Exercise<Pegs> {
    Exercise::lesson("jump", tr!("A jump"), [
        few("c4 d4", tr!("The marbles are called pegs. A peg jumps over its neighbour into an empty hole. Click the left peg, then the hole just past the right one."))
            .task(Goal::Win, tr!("The peg that was jumped over is taken. One peg left wins.")),
        few("b4 c4 d3", tr!("Jumps go across or up and down, never on a slant. Leave just one peg."))
            .task(Goal::Win, tr!("You jumped towards the third peg, so that it had a neighbour.")),
    ])
}

fn chain() -> Exercise<Pegs> {
    Exercise::lesson("chain", tr!("A chain"), [
        few("a4 b4 d4 e3", tr!("A peg may jump again and again. Watch the peg on a4, where column a meets row 4.")).showing("a4-c4 c4-e4 e4-e2"),
        few("c7 c6 d5 e4 d3", tr!("Leave one peg, using only the peg on c7. It stays picked up after each jump, so just click the next hole."))
            .task(Goal::Win, tr!("Jumps in a row by one peg count as one move, so long chains win in fewer moves.")),
    ])
}

fn stranded() -> Exercise<Pegs> {
    Exercise::lesson("stranded", tr!("Stranded pegs"), [
        few("c4 d4 f4", tr!("A peg that nothing can reach is stranded, and the game is lost. Watch what happens to the peg on f4."))
            .showing("d4-b4").lighting(ringed("f4")),
        few("c4 d4 f4", tr!("Now try the other way, and leave just one peg.")).task(Goal::Win, tr!("Before each jump, look at the peg that is furthest out.")),
        pegs("d1 d3 d4 c4 b4", tr!("The peg on d1 is far from the others. Go and fetch it, and leave one peg."))
            .lighting(ringed("d1")).task(Goal::Win, tr!("Keep your pegs together, and clear the edges early.")),
    ])
}

fn cross() -> Exercise<Pegs> {
    Exercise::lesson(
        "cross",
        tr!("Your first figure"),
        [Step::new(
            Options::figure(Figure::Cross),
            tr!("This is the Cross. Leave one peg, and strand none on the way."),
        )
        .task(Goal::Win, tr!("Well done! New Game has fourteen more figures to solve."))],
    )
}

fn three() -> Exercise<Pegs> {
    Exercise::lesson("package-of-three", tr!("The package of three"), [
        pegs("c4 d4 e4 e3", tr!("A package is a group of pegs that you clear with a trick you know. Watch: the three pegs in blue rings go, and the fourth comes back to its hole."))
            .lighting(ringed("c4 d4 e4")).showing("e3-e5 c4-e4 e5-e3"),
        clear("c4 d4 e4", holes("e3"), tr!("Your turn. Jump e3 over e4. Then jump c4 into the gap, and bring the first peg back to e3."), tr!("Out, in, back. Three pegs are gone, and nothing else has changed.")),
        clear("d3 d4 d5", holes("c5"), tr!("The same trick works in any direction. Clear the three pegs in blue rings, and bring the fourth back to c5."), tr!("Out, in, back.")),
    ])
}

fn catalyst() -> Exercise<Pegs> {
    Exercise::lesson(
        "catalyst",
        tr!("The catalyst"),
        [
            clear(
                "c4 d4 e4",
                holes("c3 c5 e5"),
                tr!(
                    "The helper that comes back is called the catalyst. It needs an empty hole to jump into, across the row. Find it and clear the ringed pegs. The others must end where they are now."
                ),
                tr!(
                    "The peg on e5 had an empty hole opposite. Those on c3 and c5 blocked each other."
                ),
            ),
            clear(
                "d3 d4 d5",
                holes("e3 c5 e5 c2"),
                tr!(
                    "Look at both ends of the row for a peg with a hole opposite. Clear the ringed pegs. The others must end where they are now."
                ),
                tr!(
                    "A peg on one side and a hole on the other: look for that before you start a package."
                ),
            ),
        ],
    )
}

fn six() -> Exercise<Pegs> {
    let block = "c3 c4 d3 d4 e3 e4";
    Exercise::lesson("package-of-six", tr!("The package of six"), [
        pegs("c3 c4 d3 d4 e3 e4 f5", tr!("A block of six goes in six jumps. Watch it happen. The catalyst on f5 ends where it began."))
            .lighting(ringed(block)).showing("e3-e5 f5-d5 c3-e3 c4-e4 e3-e5 d5-f5"),
        clear(block, holes("f5"), tr!("Your turn. Jump e3 to e5, and take it with the catalyst. Jump c3, c4 and then e3 again, and bring the catalyst home."), tr!("Each of the board’s four arms is such a block of six.")),
    ])
}

fn ell() -> Exercise<Pegs> {
    let (shape, helper, jumps) = CENTRAL[5];
    Exercise::lesson("package-l", tr!("The L package"), [
        pegs("a3 a4 a5 b5 c5 d5 c4", tr!("Six pegs in an L go too. Watch the catalyst on c4 jump out first, and come back last."))
            .lighting(ringed(shape)).showing(jumps),
        clear(shape, holes(helper), tr!("Your turn. Jump c4 over c5. Then jump with a5, a3, d5 and a5 again. Bring the catalyst home last."), tr!("Three, six and L: those are all the packages that the big game needs.")),
    ])
}

fn central() -> Exercise<Pegs> {
    let words = [
        (
            tr!(
                "The central game starts with only the centre empty. It is two threes, three sixes, an L and a last jump. Clear the three in blue rings. The purple ring marks the catalyst."
            ),
            tr!("One three is gone."),
        ),
        (
            tr!("Now clear the second three. Start with the catalyst again."),
            tr!("The middle has room for the sixes."),
        ),
        (
            tr!(
                "The sixes go clockwise, each with the trick that you know. Clear the top arm. Start with e1 over e2, and then the catalyst."
            ),
            tr!("The top arm is empty."),
        ),
        (
            tr!(
                "Clear the right arm with the same trick, turned round. Start with g5 over f5, and then the catalyst."
            ),
            tr!("The right arm is empty."),
        ),
        (
            tr!("Once more, for the bottom arm. Start with e7 over e6, and then the catalyst."),
            tr!("The bottom arm is empty."),
        ),
        (
            tr!("The last package is the L. Start with the catalyst, over c5."),
            tr!("Two pegs remain."),
        ),
    ];
    let (mut rest, mut steps) = (Vec::from_iter(Board::ENGLISH.holes()), Vec::new());
    rest.retain(|&hole| hole != Board::ENGLISH.centre());
    for ((package, catalyst, _), (text, praise)) in CENTRAL.into_iter().zip(words) {
        rest.retain(|hole| !holes(package).contains(hole));
        let ring = holes(catalyst).into_iter().map(Mark::Circle);
        steps.push(clear(package, rest.clone(), text, praise).marking(ring));
    }
    let mut last = set_out(rest, tr!("Jump into the centre."));
    last.options.finish = Holes::one(Board::ENGLISH.centre());
    steps.push(last.task(
        Goal::Win,
        tr!("Three, three, six, six, six, L. Remember that, and you can always win."),
    ));
    Exercise::lesson("central-game", tr!("The central game, in packages"), steps)
}

fn from_memory() -> Exercise<Pegs> {
    Exercise::lesson("from-memory", tr!("The central game, from memory"), [
        Step::new(Options::default(), tr!("Now play it with no rings: two threes, the sixes at the top, right and bottom, then the L. Any way that leaves one peg is right."))
            .task(Goal::Win, tr!("You have solved the central game.")),
    ])
}

fn five_holes() -> Exercise<Pegs> {
    // The centre gets A on both slants.
    let letters = |slant: fn(Point) -> u8| {
        let letter = move |hole| ["A", "B", "C"][usize::from(slant(hole) % 3)].to_owned();
        Board::ENGLISH.holes().map(move |hole| Mark::Label(hole, letter(hole).into()))
    };
    let rising: fn(Point) -> u8 = |hole| hole.column + hole.row;
    let full = |text| Step::new(Options::default(), text);
    let five = "d1 a4 d4 g4 d7";
    Exercise::lesson("five-holes", tr!("Why only five holes can be the last"), [
        full(tr!("The holes are lettered along the slants. There are 10 pegs on A, 11 on B and 11 on C. Make any jump, and see which letters it touches."))
            .marking(letters(rising))
            .task(Goal::KeepWin, tr!("Now there are 11 pegs on A, 10 on B and 10 on C. Every jump touches one A, one B and one C, so each count changes between odd and even.")),
        full(tr!("The count on A starts even, and the other two odd. It takes 31 jumps to leave one peg, and then it is the other way round. So that peg must stand on an A."))
            .marking(letters(rising)),
        full(tr!("Letter the holes along the other slant, and the same is true. Only five holes get an A both ways."))
            .marking(letters(|hole| hole.column + 6 - hole.row)).lighting(ringed(five)),
        pegs("b4 c4", tr!("Here is the end of the central game. This time, make the last jump either way."))
            .lighting(ringed(five))
            .task(Goal::Win, tr!("Both ways end on one of the five holes. Every win in the central game must.")),
    ])
}
