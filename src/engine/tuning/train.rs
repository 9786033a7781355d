//! Trains the network on self-play games, by AdamW.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::example::{self, Example, Layers, Loss, Row};
use super::sample;
use super::self_play::{BadTrainingGame, TrainingGame};
use crate::network::{Parameters, add};

const BATCH: usize = 1024;
/// One game in so many is kept out of training, to measure it by.
const HELD_OUT: usize = 40;
/// The rate climbs to this over the first steps, and then falls to nothing.
const TOP_RATE: f32 = 0.006;
/// Weight decay for the terms, which are many and would learn the games by heart, and for the head.
const DECAYS: [f32; 2] = [0.3, 0.005];
/// Keeps terms that few examples touch from leaping about.
const SLOPE_FLOOR: f32 = 0.02;

/// The mean relative entropies after a pass, on the games learned from and on those held out.
pub struct Progress {
    pub worth_loss: [f64; 2],
    pub order_loss: [f64; 2],
}

/// Returns a new `network.bin`. Starts from the built-in one, unless `afresh`.
pub fn train(
    records: &[TrainingGame],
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
    let parameters = if afresh { untrained(&mut random) } else { Parameters::built_in() };
    let mut trainer = Trainer::new(parameters);
    let steps = passes * examples.len().div_ceil(BATCH);
    let mut rates = (0..steps)
        .map(|step| TOP_RATE * (1.0 - step as f32 / steps as f32) * (step as f32 / 100.0).min(1.0));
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
    Ok(trainer.parameters.into_file())
}

/// Agrees with the tables, and has enough noise for its features to grow apart.
fn untrained(random: &mut impl Rng) -> Parameters {
    let mut parameters = Parameters::zero();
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

struct Trainer {
    parameters: Parameters,
    mean_slopes: Parameters,
    mean_squares: Parameters,
    row_terms: Vec<[Vec<u16>; 2]>,
    rows: Vec<Row>,
    row_slopes: Vec<Row>,
}

impl Trainer {
    fn new(parameters: Parameters) -> Self {
        let row_terms = example::row_terms();
        let rows = vec![Row::default(); row_terms.len()];
        let (mean_slopes, mean_squares) = (Parameters::zero(), Parameters::zero());
        Self { parameters, mean_slopes, mean_squares, row_terms, row_slopes: rows.clone(), rows }
    }

    fn slopes(&mut self, batch: &[Example], loss: &mut Loss) -> Parameters {
        let mut is_used = vec![false; self.rows.len()];
        batch.iter().flat_map(Example::rows).for_each(|row| is_used[row] = true);
        let used = || (0..is_used.len()).filter(|&row| is_used[row]);
        for row in used() {
            self.rows[row] = example::row(&self.parameters, &self.row_terms[row]);
            self.row_slopes[row] = Row::default();
        }
        let mut slopes = Parameters::zero();
        let network = Layers { rows: &mut self.rows, head: &mut self.parameters.head };
        let mut layers = Layers { rows: &mut self.row_slopes, head: &mut slopes.head };
        batch.iter().for_each(|example| example::learn(example, &network, &mut layers, loss));
        for row in used() {
            for (half, terms) in
                self.row_slopes[row].0.as_chunks().0.iter().zip(&self.row_terms[row])
            {
                terms.iter().for_each(|&term| add(&mut slopes.terms[usize::from(term)], half, 1.0));
            }
        }
        slopes
    }

    fn step(&mut self, mut slopes: Parameters, rate: f32) {
        let [values, slopes, means, squares] =
            [&mut self.parameters, &mut slopes, &mut self.mean_slopes, &mut self.mean_squares]
                .map(Parameters::parts_mut);
        let parts = values.into_iter().zip(slopes).zip(means.into_iter().zip(squares));
        for (((values, slopes), (means, squares)), decay) in parts.zip(DECAYS) {
            let moments = means.iter_mut().zip(squares);
            for ((value, slope), (mean, square)) in values.iter_mut().zip(slopes).zip(moments) {
                // The small addition keeps unused terms clear of slow, subnormal numbers.
                *mean += (*slope + 1e-12 - *mean) / 10.0;
                *square += (*slope * *slope + 1e-12 - *square) / 200.0;
                *value -= rate * (*mean / (square.sqrt() + SLOPE_FLOOR) + decay * *value);
            }
        }
    }
}
