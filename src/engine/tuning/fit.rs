//! Fits the weights to self-play games: the evaluation by logistic regression on expected results,
//! and the move order by a softmax over the moves that the search chose.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::sample::{self, Sample};
use super::self_play::{BadTrainingGame, TrainingGame};
use crate::board::{Board, Cell};
use crate::search::score::PER_LOG_ODDS;
use crate::weights::{self, COUNT, FINENESS, Role, Weights};

const BATCH: usize = 512;

pub struct Fitted {
    /// The text of a new `weights.txt`.
    pub weights: String,
    /// Mean cross-entropy in the last pass over the games.
    pub evaluation_loss: f32,
    pub order_loss: f32,
}

/// Starts from the built-in weights, so those that the games never touch stay as they are.
pub fn fit(records: &[TrainingGame]) -> Result<Fitted, BadTrainingGame> {
    let (mut judgements, mut choices) = (Vec::new(), Vec::new());
    for record in records {
        sample::replay(record, |sample| {
            judgements.push(Judgement::new(sample.board, sample.target));
            choices.extend(Choice::new(&sample));
        })?;
    }
    let mut values = Weights::built_in().values().map(f32::from);
    let evaluation_loss = descend(&mut values, &mut judgements, 30, 4.0);
    let order_loss = descend(&mut values, &mut choices, 4, 1.5);
    let weights = Weights::new(values.map(|value| value.round() as i16)).to_string();
    Ok(Fitted { weights, evaluation_loss, order_loss })
}

type Vector = [f32; COUNT];

trait Example {
    /// Adds this example's slope to `gradient`, and returns its loss.
    fn learn(&self, values: &Vector, gradient: &mut Vector) -> f32;
}

/// How often each weight counts in a position, and the result it should predict.
struct Judgement {
    counts: Vec<(u16, u16)>,
    target: f32,
}

/// The weights of every move in a position, the chosen one first.
struct Choice {
    indices: Vec<u16>,
    /// Where each move's indices end.
    ends: Vec<u16>,
}

fn point_indices(
    board: &Board,
    cell: Cell,
    [own, other]: [Role; 2],
) -> impl Iterator<Item = usize> {
    [(board.to_move(), own), (board.to_move().other(), other)].into_iter().flat_map(
        move |(colour, role)| {
            weights::point_indices(board.shapes(colour, cell), board.threat(colour, cell), role)
        },
    )
}

impl Judgement {
    fn new(board: &Board, target: f32) -> Self {
        let strongest = |colour| board.tally(colour).strongest();
        let mut counts = [0; COUNT];
        counts[weights::standoff_index(
            strongest(board.to_move()),
            strongest(board.to_move().other()),
        )] = 1;
        for cell in board.vacancies() {
            point_indices(board, cell, [Role::Mover, Role::Waiter])
                .for_each(|index| counts[index] += 1);
        }
        Self { counts: (0..).zip(counts).filter(|&(_, count)| count > 0).collect(), target }
    }
}

impl Example for Judgement {
    fn learn(&self, values: &Vector, gradient: &mut Vector) -> f32 {
        let terms =
            || self.counts.iter().map(|&(index, count)| (usize::from(index), f32::from(count)));
        let sum: f32 = terms().map(|(index, count)| values[index] * count).sum();
        let chance = 1.0 / (1.0 + (-sum / (PER_LOG_ODDS * FINENESS as f32)).exp());
        terms().for_each(|(index, count)| gradient[index] += (chance - self.target) * count);
        let chance = chance.clamp(1e-6, 1.0 - 1e-6);
        -self.target * chance.ln() - (1.0 - self.target) * (1.0 - chance).ln()
    }
}

impl Choice {
    fn new(&Sample { board, chosen, moves, .. }: &Sample) -> Option<Self> {
        let chosen = chosen?;
        let (mut indices, mut ends) = (Vec::new(), Vec::new());
        for cell in [chosen].into_iter().chain(moves.into_iter().filter(|&cell| cell != chosen)) {
            let shapes = point_indices(board, cell, [Role::Attack, Role::Defence]);
            let nearness = (0..2).filter_map(|age| {
                let from = board.recent()[age];
                weights::nearness_indices(age).find(|&(step, _)| from.shifted(step) == cell)
            });
            indices
                .extend(shapes.chain(nearness.map(|(_, index)| index)).map(|index| index as u16));
            ends.push(indices.len() as u16);
        }
        indices.shrink_to_fit();
        Some(Self { indices, ends })
    }

    fn moves(&self) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        let starts = [&0].into_iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| {
            self.indices[start.into()..end.into()].iter().map(|&index| usize::from(index))
        })
    }
}

impl Example for Choice {
    fn learn(&self, values: &Vector, gradient: &mut Vector) -> f32 {
        let appeal =
            |indices: &mut dyn Iterator<Item = usize>| indices.map(|i| values[i]).sum::<f32>();
        let odds: Vec<f32> = self.moves().map(|mut it| (appeal(&mut it) / 100.0).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (place, (indices, odds)) in self.moves().zip(&odds).enumerate() {
            let slope = odds / total - f32::from(place == 0);
            indices.for_each(|index| gradient[index] += slope);
        }
        (total / odds[0]).ln()
    }
}

/// RMSProp, at a rate that falls to nothing. Returns the last pass's mean loss.
fn descend(values: &mut Vector, examples: &mut [impl Example], passes: usize, rate: f32) -> f32 {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut mean_squares = [1.0; COUNT];
    let steps = passes * examples.len().div_ceil(BATCH);
    let mut rates = (0..steps).map(|step| rate * (1.0 - step as f32 / steps as f32));
    let mut loss = 0.0;
    for _ in 0..passes {
        examples.shuffle(&mut random);
        loss = 0.0;
        for (batch, rate) in examples.chunks(BATCH).zip(&mut rates) {
            let mut gradient = [0.0; COUNT];
            loss += batch.iter().map(|example| example.learn(values, &mut gradient)).sum::<f32>();
            for ((value, slope), mean_square) in
                values.iter_mut().zip(gradient).zip(&mut mean_squares)
            {
                *mean_square += (slope * slope - *mean_square) / 16.0;
                // The 1 keeps weights that few examples touch from leaping about.
                *value -= rate * slope / (mean_square.sqrt() + 1.0);
            }
        }
    }
    loss / examples.len().max(1) as f32
}
