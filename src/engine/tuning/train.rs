//! Trains the network on self-play games, by AdamW.

use pavilion_core::gomoku::{Colour, Rule};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::example::{self, Example, Layers, Loss, Row};
use super::sample;
use super::self_play::{BadTrainingGame, TrainingGame};
use crate::board::Shape;
use crate::network::partners::{GATE_LIMIT, GATES};
use crate::network::{BOTH, Parameters, WIDTH, add};

const BATCH: usize = 1024;
/// One game in so many is kept out of training, to measure it by.
const HELD_OUT: usize = 40;
/// Keeps terms that few examples touch from leaping about.
const SLOPE_FLOOR: f32 = 0.02;

struct Recipe {
    /// The rate climbs to this over the first steps, and then falls to nothing.
    top_rate: f32,
    /// Weight decay for the terms, which are many and would learn the games by heart, for the head
    /// and for the gates.
    decays: [f32; 3],
    /// How much each colour learns from the other's slopes. At 1 the two stay the same.
    likeness: f32,
}

impl Recipe {
    fn of(rule: Rule) -> Self {
        match rule {
            Rule::Renju => Self { top_rate: 0.004, decays: [1.5, 0.005, 0.02], likeness: 0.7 },
            _ => Self { top_rate: 0.006, decays: [0.3, 0.005, 0.0], likeness: 1.0 },
        }
    }
}

/// The mean relative entropies after a pass, on the games learned from and on those held out.
pub struct Progress {
    pub worth_loss: [f64; 2],
    pub order_loss: [f64; 2],
}

/// Returns a new file for the network of `rule`. Starts from the built-in one, unless `afresh`.
/// Renju's then starts from that of the other rules.
pub fn train(
    records: &[TrainingGame],
    rule: Rule,
    passes: usize,
    afresh: bool,
    mut report: impl FnMut(Progress),
) -> Result<Vec<u8>, BadTrainingGame> {
    let (mut examples, mut held_out) = (Vec::new(), Vec::new());
    for (record, number) in records.iter().zip(1..) {
        let list = if number % HELD_OUT == 0 { &mut held_out } else { &mut examples };
        sample::replay(record, |sample| list.push(Example::new(sample)))?;
    }
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let parameters = match (afresh, rule) {
        (false, _) => Parameters::built_in(rule),
        (true, Rule::Renju) => renju_start(),
        (true, _) => {
            let one = untrained(rule, &mut random);
            [one.clone(), one]
        }
    };
    let mut trainer = Trainer::new(parameters, rule);
    let top_rate = Recipe::of(rule).top_rate;
    let steps = passes * examples.len().div_ceil(BATCH);
    let mut rates = (0..steps)
        .map(|step| top_rate * (1.0 - step as f32 / steps as f32) * (step as f32 / 100.0).min(1.0));
    for _ in 0..passes {
        examples.shuffle(&mut random);
        let mut losses = [Loss::default(); 2];
        for (batch, rate) in examples.chunks(BATCH).zip(&mut rates) {
            let slopes = trainer.slopes(batch, &mut losses[0]);
            trainer.step(slopes, rate);
        }
        trainer.slopes(&held_out, &mut losses[1]);
        let counts = [&examples, &held_out].map(|list| list.len().max(1) as f64);
        report(Progress {
            worth_loss: [0, 1].map(|list| losses[list].worth / counts[list]),
            order_loss: [0, 1].map(|list| losses[list].order / counts[list]),
        });
    }
    Ok(Parameters::file(trainer.parameters, rule))
}

/// Agrees with the tables, and has enough noise for its features to grow apart.
fn untrained(rule: Rule, random: &mut impl Rng) -> Parameters {
    let mut parameters = Parameters::zero(rule);
    let mut scatter = |values: &mut [f32], spread: f32| {
        values.fill_with(|| random.random_range(-spread..spread));
    };
    scatter(parameters.terms.as_flattened_mut(), 0.04);
    let head = &mut parameters.head;
    scatter(head.from_features.as_flattened_mut(), 0.2);
    scatter(&mut head.from_tables, 0.2);
    scatter(&mut head.to_worth, 0.05);
    scatter(&mut head.query, 0.2);
    (head.table_worth, head.table_appeal) = (1.0, 1.0);
    parameters
}

/// The network of the other rules, with gates that send most where there are shapes to carry on.
/// Nothing is received yet, so it plays the same.
fn renju_start() -> [Parameters; 2] {
    let share = |shape: usize| match Shape::from_bits(shape as u16) {
        shape if shape >= Shape::Three => 0.7,
        shape if shape >= Shape::Two => 0.3,
        _ => 0.05,
    };
    let gate = |number: usize| {
        let sending =
            std::array::from_fn(|lane| share(if lane < WIDTH { number >> 4 } else { number }));
        [sending, [0.0; BOTH]]
    };
    Parameters::built_in(Rule::Freestyle)
        .map(|it| Parameters { gates: (0..GATES).map(gate).collect(), ..it })
}

struct Trainer {
    parameters: [Parameters; 2],
    rule: Rule,
    /// What weight decay draws the parameters toward.
    anchor: [Parameters; 2],
    mean_slopes: [Parameters; 2],
    mean_squares: [Parameters; 2],
    row_terms: Vec<[Vec<u16>; 2]>,
    rows: Vec<Row>,
    row_slopes: Vec<Row>,
}

fn zeros(rule: Rule) -> [Parameters; 2] {
    Colour::BOTH.map(|_| Parameters::zero(rule))
}

impl Trainer {
    fn new(parameters: [Parameters; 2], rule: Rule) -> Self {
        let row_terms = example::row_terms();
        let rows = vec![Row::default(); row_terms.len()];
        let (mean_slopes, mean_squares) = (zeros(rule), zeros(rule));
        let anchor = if rule == Rule::Renju { renju_start() } else { zeros(rule) };
        Self {
            parameters,
            rule,
            anchor,
            mean_slopes,
            mean_squares,
            row_terms,
            row_slopes: rows.clone(),
            rows,
        }
    }

    fn slopes(&mut self, batch: &[Example], loss: &mut Loss) -> [Parameters; 2] {
        let mut is_used = vec![false; self.rows.len()];
        batch.iter().flat_map(Example::rows).for_each(|row| is_used[row] = true);
        let used = || (0..is_used.len()).filter(|&row| is_used[row]);
        for row in used() {
            self.rows[row] = example::row(&self.parameters, &self.row_terms[row]);
            self.row_slopes[row] = Row::default();
        }
        let mut slopes = zeros(self.rule);
        let network = Layers { rows: &mut self.rows, movers: &mut self.parameters };
        let mut layers = Layers { rows: &mut self.row_slopes, movers: &mut slopes };
        for example in batch.iter() {
            example::learn(example, &network, &mut layers, loss);
        }
        for row in used() {
            let halves = self.row_slopes[row].0.as_chunks().0.iter().zip(&self.row_terms[row]);
            for ((half, terms), slopes) in halves.zip(&mut slopes) {
                for &term in terms.iter() {
                    add(&mut slopes.terms[usize::from(term)], half, 1.0);
                }
            }
        }
        slopes
    }

    fn step(&mut self, [mut black, mut white]: [Parameters; 2], rate: f32) {
        let likeness = Recipe::of(self.rule).likeness;
        for (black, white) in black.parts_mut().into_iter().zip(white.parts_mut()) {
            for (black, white) in black.iter_mut().zip(white) {
                (*black, *white) = (*black + likeness * *white, *white + likeness * *black);
            }
        }
        for (colour, slopes) in [black, white].iter_mut().enumerate() {
            self.step_colour(colour, slopes, rate);
        }
    }

    fn step_colour(&mut self, colour: usize, slopes: &mut Parameters, rate: f32) {
        let [values, anchors, means, squares] =
            [&mut self.parameters, &mut self.anchor, &mut self.mean_slopes, &mut self.mean_squares]
                .map(|both| both[colour].parts_mut());
        let slopes = slopes.parts_mut();
        for (part, decay) in Recipe::of(self.rule).decays.into_iter().enumerate() {
            let values = values[part].iter_mut().zip(&*anchors[part]);
            let moments = means[part].iter_mut().zip(&mut *squares[part]);
            for (((value, anchor), slope), (mean, square)) in
                values.zip(&*slopes[part]).zip(moments)
            {
                // The small addition keeps unused terms clear of slow, subnormal numbers.
                *mean += (*slope + 1e-12 - *mean) / 10.0;
                *square += (*slope * *slope + 1e-12 - *square) / 200.0;
                *value -=
                    rate * (*mean / (square.sqrt() + SLOPE_FLOOR) + decay * (*value - anchor));
            }
        }
        values[2].iter_mut().for_each(|gate| *gate = gate.clamp(-GATE_LIMIT, GATE_LIMIT));
    }
}
