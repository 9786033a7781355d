//! Trains the network on self-play games, by AdamW.

use bytemuck::zeroed_box;
use multiversion::multiversion;
use pavilion_core::gomoku::{Colour, Rule};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::example::Example;
use super::sample;
use super::self_play::{BadTrainingGame, TrainingGame};
use super::slopes::{self, Layers, Workings};
use crate::board::Shape;
use crate::network::floats::{Floats, add};
use crate::network::parameters::{Parameters, RoleParameters, numbers, numbers_mut};
use crate::network::rows::{self, Numbering, ROWS};
use crate::network::{WIDTH, rounds};

const BATCH: usize = 1024;
/// The rate climbs to this over the first steps, and falls to nothing by the last.
const TOP_RATE: f32 = 0.008;
/// Proved positions are half of all, and much alike, so a pass takes only this share of them.
const PROVED_SHARE: f64 = 0.35;
/// How much each role learns from the others' slopes. At 1 they would stay the same.
const LIKENESS: f32 = 0.75;
/// Keeps parameters that few examples touch from leaping about.
const SLOPE_FLOOR: f32 = 0.02;

/// How one kind of parameter learns.
#[derive(Clone, Copy)]
struct Pace {
    /// Its share of the rate.
    share: f32,
    decay: f32,
    limit: f32,
}

/// Rows are many, and would learn the games by heart. A term is added many times over.
const OF_ROWS: Pace = Pace { share: 0.6, decay: 0.6, limit: 2.0 };
const OF_TERMS: Pace = Pace { share: 0.3, decay: 0.05, limit: 2.0 };
const OF_ROUNDS: Pace = Pace { share: 1.0, decay: 0.02, limit: rounds::LIMIT };
const OF_HEAD: Pace = Pace { share: 1.0, decay: 0.01, limit: 7.99 };

/// Mean relative entropies, over positions that were not proved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    pub worth: f64,
    pub order: f64,
}

/// Returns a new `network.bin`. Starts from the built-in one, unless `afresh`. After each pass it
/// reports the loss on the `games` and on those `held_out`.
pub fn train(
    games: &[TrainingGame],
    held_out: &[TrainingGame],
    passes: usize,
    afresh: bool,
    mut report: impl FnMut([Loss; 2]),
) -> Result<Vec<u8>, BadTrainingGame> {
    let (all, held_out) = (examples(games)?, examples(held_out)?);
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut trainer =
        Trainer::new(if afresh { untrained(&mut random) } else { Parameters::built_in() });
    let mut steps = 0.0;
    for pass in 0..passes {
        let mut some = Vec::from_iter(
            all.iter().filter(|it| it.proof == 0 || random.random_bool(PROVED_SHARE)),
        );
        some.shuffle(&mut random);
        let (batches, mut sums) = (some.len().div_ceil(BATCH), [Sums::default(); 2]);
        for (number, batch) in some.chunks(BATCH).enumerate() {
            let done = (pass * batches + number) as f32 / (passes * batches) as f32;
            steps += 1.0;
            find_slopes(&mut trainer, batch, &mut sums[0]);
            trainer.step(TOP_RATE * f32::min(steps / 200.0, 1.0) * (1.3 * (1.0 - done)).min(1.0));
        }
        find_slopes(&mut trainer, &Vec::from_iter(&held_out), &mut sums[1]);
        report(sums.map(Sums::means));
    }
    Ok(trainer.parameters.file())
}

fn examples(games: &[TrainingGame]) -> Result<Vec<Example>, BadTrainingGame> {
    let numberings = Rule::ALL.map(|rule| Colour::BOTH.map(|mover| Numbering::new(rule, mover)));
    let mut examples = Vec::new();
    for game in games {
        sample::replay(game, |sample| {
            let numbering = &numberings[game.rule as usize][sample.board.to_move() as usize];
            examples.push(Example::new(sample, numbering));
        })?;
    }
    Ok(examples)
}

/// Has enough noise for its features to grow apart, and gates that pass most where there are
/// shapes to carry on.
fn untrained(random: &mut impl Rng) -> Box<Parameters> {
    let mut scatter = |values: &mut [f32], spread: f32| {
        values.fill_with(|| random.random_range(-spread..spread));
    };
    let mut one: Box<RoleParameters> = zeroed_box();
    scatter(numbers_mut(&mut one.terms), 0.035);
    for term in numbers_mut(&mut one.terms) {
        *term += 0.003;
    }
    for round in &mut one.rounds {
        let mut signs = [0.0; WIDTH];
        scatter(&mut signs, 0.5);
        scatter(numbers_mut(&mut round.mix), 0.1);
        round.kept.fill(1.0);
        for (gate, (sending, receiving)) in
            round.sending.iter_mut().zip(&mut round.receiving).enumerate()
        {
            let share = |lane: usize| match Shape::from_bits((gate >> (lane % 2 * 4)) as u16) {
                shape if shape >= Shape::Three => 0.7,
                shape if shape >= Shape::Two => 0.3,
                _ => 0.05,
            };
            *sending = std::array::from_fn(share);
            *receiving = std::array::from_fn(|lane| share(lane) * signs[lane]);
        }
    }
    scatter(numbers_mut(&mut one.head), 0.15);
    for query in &mut one.head.queries {
        query.rest.fill([0.0; 2]);
        query.rest[query.rest.len() - 1][0] = 1.0;
    }
    let mut parameters: Box<Parameters> = zeroed_box();
    for role in &mut parameters.roles {
        numbers_mut(role).copy_from_slice(numbers(&*one));
    }
    parameters
}

#[derive(Clone, Copy, Default)]
struct Sums {
    loss: Loss,
    positions: f64,
    choices: f64,
}

impl Sums {
    fn means(self) -> Loss {
        Loss { worth: self.loss.worth / self.positions, order: self.loss.order / self.choices }
    }
}

struct Trainer {
    parameters: Box<Parameters>,
    slopes: Box<Parameters>,
    mean_slopes: Box<Parameters>,
    mean_squares: Box<Parameters>,
    row_terms: Vec<Vec<usize>>,
    rows: Vec<Floats>,
    row_slopes: Vec<Floats>,
    work: Box<Workings>,
}

impl Trainer {
    fn new(parameters: Box<Parameters>) -> Self {
        Self {
            parameters,
            slopes: zeroed_box(),
            mean_slopes: zeroed_box(),
            mean_squares: zeroed_box(),
            row_terms: rows::terms().collect(),
            rows: vec![[0.0; WIDTH]; ROWS],
            row_slopes: vec![[0.0; WIDTH]; ROWS],
            work: Box::new(Workings::new()),
        }
    }

    fn step(&mut self, rate: f32) {
        let [a, b, c] = self.slopes.roles.each_mut().map(numbers_mut);
        for ((a, b), c) in a.iter_mut().zip(b).zip(c) {
            let shared = LIKENESS * (*a + *b + *c);
            for slope in [a, b, c] {
                *slope = shared + (1.0 - LIKENESS) * *slope;
            }
        }
        let all =
            [&mut self.parameters, &mut self.slopes, &mut self.mean_slopes, &mut self.mean_squares];
        let [values, slopes, means, squares] = all.map(|it| parts(it));
        for (((value, slope), mean), square) in values.zip(slopes).zip(means).zip(squares) {
            adjust(value.0, slope.0, [mean.0, square.0], rate, value.1);
        }
    }
}

fn parts(parameters: &mut Parameters) -> impl Iterator<Item = (&mut [f32], Pace)> {
    let of_roles =
        parameters.roles.iter_mut().flat_map(|RoleParameters { terms, rounds, head }| {
            [
                (numbers_mut(terms), OF_TERMS),
                (numbers_mut(rounds), OF_ROUNDS),
                (numbers_mut(head), OF_HEAD),
            ]
        });
    [(numbers_mut(&mut parameters.rows), OF_ROWS)].into_iter().chain(of_roles)
}

#[multiversion(targets("x86_64+avx2+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn adjust(
    values: &mut [f32],
    slopes: &[f32],
    [means, squares]: [&mut [f32]; 2],
    rate: f32,
    pace: Pace,
) {
    for (((value, slope), mean), square) in values.iter_mut().zip(slopes).zip(means).zip(squares) {
        // The small addition keeps unused parameters clear of slow, subnormal numbers.
        *mean += (slope + 1e-12 - *mean) * 0.1;
        *square += (slope * slope + 1e-12 - *square) * 0.01;
        let change = *mean / (square.sqrt() + SLOPE_FLOOR) + pace.decay * *value;
        *value = (*value - rate * pace.share * change).max(-pace.limit).min(pace.limit);
    }
}

#[multiversion(targets("x86_64+avx2+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn find_slopes(trainer: &mut Trainer, batch: &[&Example], sums: &mut Sums) {
    let Trainer { parameters, slopes, row_terms, rows, row_slopes, work, .. } = trainer;
    numbers_mut(&mut **slopes).fill(0.0);
    for role in 0..parameters.roles.len() {
        let examples = || batch.iter().filter(move |it| it.role == role);
        let mut is_used = vec![false; ROWS];
        for point in examples().flat_map(|it| &it.points) {
            for row in point.rows {
                is_used[usize::from(row)] = true;
            }
        }
        let used = Vec::from_iter((0..ROWS).filter(|&row| is_used[row]));
        for &row in &used {
            (rows[row], row_slopes[row]) =
                (parameters.roles[role].row(parameters.rows[row], &row_terms[row]), [0.0; WIDTH]);
        }
        let network = Layers { rows, role: &mut parameters.roles[role] };
        let mut layers = Layers { rows: row_slopes, role: &mut slopes.roles[role] };
        for example in examples() {
            let errors = slopes::learn(example, &network, &mut layers, work);
            if example.proof == 0 {
                sums.loss.worth += f64::from(errors.worth);
                sums.loss.order += f64::from(errors.order.unwrap_or(0.0));
                sums.positions += 1.0;
                sums.choices += f64::from(errors.order.is_some());
            }
        }
        for &row in &used {
            add(&mut slopes.rows[row], &row_slopes[row], 1.0);
            for &term in &row_terms[row] {
                add(&mut slopes.roles[role].terms[term], &row_slopes[row], 1.0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::{Aim, Evaluator};
    use crate::search::score;

    #[test]
    fn training_and_play_see_the_same_network() {
        let (mut trainer, mut compared) = (Trainer::new(Parameters::built_in()), 0);
        for rule in Rule::ALL {
            let (mut evaluator, numberings) =
                (Evaluator::new(rule), Colour::BOTH.map(|mover| Numbering::new(rule, mover)));
            let compare = |sample: sample::Sample| {
                let sample::Sample { board, chosen, moves, .. } = sample;
                let (mut total, mut of_chosen) = (0.0, None);
                evaluator.appeals(board, moves & board.candidates(), Aim::Play, |cell, appeal| {
                    let odds = (f64::from(appeal) / 100.0).exp();
                    total += odds;
                    of_chosen = of_chosen.or((Some(cell) == chosen).then_some(odds));
                });
                let target = score::chance(evaluator.evaluate(board));
                let sample = sample::Sample { target, proof: 0, ..sample };
                let example = Example::new(sample, &numberings[board.to_move() as usize]);
                let mut sums = Sums::default();
                find_slopes(&mut trainer, &[&example], &mut sums);
                assert!(sums.loss.worth < 5e-3, "{}", sums.loss.worth);
                let order = of_chosen.map_or(0.0, |it| (total / it).ln());
                assert!((sums.loss.order - order).abs() < 0.2, "{} {order}", sums.loss.order);
                compared += 1;
            };
            let game = TrainingGame::play(rule, 300, 2).pop().unwrap();
            sample::replay(&game, compare).unwrap();
        }
        assert!(compared > 30, "{compared}");
    }
}
