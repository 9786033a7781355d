//! A lesson as the network sees it, and the slope of the network's error on it.

use multiversion::multiversion;
use pavilion_core::gomoku::Colour;

use super::sample::Sample;
use crate::board::pattern_shapes;
use crate::network::partners::{self, LINES};
use crate::network::rows::{self, LINE_ROWS};
use crate::network::{
    BOTH, FEATURE_LIMIT, FEATURE_STEPS, HIDDEN, Head, Parameters, Summary, add, dot, turned,
};

/// How much an error in the move order counts beside one in the worth.
const ORDER_WEIGHT: f32 = 0.1;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Row(pub [f32; BOTH]);

/// Rounded as in play, so that training allows for it.
pub fn row(parameters: &[Parameters; 2], terms: &[Vec<u16>; 2]) -> Row {
    Row(Parameters::row(parameters, terms).map(|steps| f32::from(steps) / FEATURE_STEPS))
}

/// The terms of every row: lines, then patterns of Black, of Black under Renju and of White.
pub fn row_terms() -> Vec<[Vec<u16>; 2]> {
    let owners = [(Colour::Black, false), (Colour::Black, true), (Colour::White, false)];
    let patterns =
        owners.into_iter().flat_map(|(owner, restricted)| rows::patterns(owner, restricted));
    rows::lines().chain(patterns).collect()
}

pub struct Example {
    summary: Summary,
    mover: Colour,
    target: f32,
    /// The chosen move, the other moves, then the rest. No moves if there was no choice.
    points: Box<[Point]>,
    moves: usize,
}

struct Point {
    rows: [u16; 6],
    table_appeal: i16,
    lines: [u8; 4],
    gates: [u8; 4],
}

impl Point {
    /// Each line through it, with its gate.
    #[inline(always)]
    fn links(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..4).map(|direction| (self.lines[direction].into(), self.gates[direction].into()))
    }
}

/// Relative entropies, added up over examples.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub worth: f64,
    pub order: f64,
}

impl Example {
    pub fn new(Sample { board, target, chosen, moves }: Sample) -> Self {
        let patterns = pattern_shapes().len();
        let black = LINE_ROWS + usize::from(board.rule().restricts(Colour::Black)) * patterns;
        let firsts = [black, LINE_ROWS + 2 * patterns];
        let mut cells: Vec<_> = board.candidates().into_iter().collect();
        cells.sort_by_key(|&cell| (Some(cell) != chosen, !moves.contains(cell)));
        let is_choice = chosen.is_some() && cells.first() == chosen.as_ref();
        let point = |&cell| {
            let ([a, b, c, d], numbers) = (board.short_keys(cell), board.pattern_numbers(cell));
            let [black, white] = [0, 1].map(|side| (firsts[side] + numbers[side]) as u16);
            Point {
                rows: [a, b, c, d, black, white],
                table_appeal: board.appeal(cell) as i16,
                lines: partners::lines_through(cell),
                gates: partners::gates_at(board, cell),
            }
        };
        Self {
            summary: Summary::of(board),
            mover: board.to_move(),
            target,
            points: cells.iter().map(point).collect(),
            moves: cells.iter().filter(|&&cell| is_choice && moves.contains(cell)).count(),
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = usize> {
        self.points.iter().flat_map(|point| point.rows.map(usize::from))
    }
}

/// Rows, and each mover's head and gates: the network's, or the slopes for them.
pub struct Layers<'a> {
    pub rows: &'a mut [Row],
    pub movers: &'a mut [Parameters; 2],
}

/// Adds the example's error to `loss`, and its slope to `slopes`.
#[multiversion(targets("x86_64+avx2+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn learn(example: &Example, network: &Layers, slopes: &mut Layers, loss: &mut Loss) {
    let (Parameters { head, gates, .. }, summary) =
        (&network.movers[example.mover as usize], example.summary);
    let Parameters { head: head_slopes, gates: gate_slopes, .. } =
        &mut slopes.movers[example.mover as usize];
    let limit = f32::from(FEATURE_LIMIT) / FEATURE_STEPS;
    let (mut features, mut totals) = (Vec::with_capacity(example.points.len()), [0.0; BOTH]);
    for point in &example.points {
        let mut sum = [0.0; BOTH];
        for row in point.rows {
            add(&mut sum, &network.rows[usize::from(row)].0, 1.0);
        }
        for feature in &mut sum {
            *feature = feature.clamp(0.0, limit);
        }
        add(&mut totals, &sum, Head::PER_POINT);
        features.push(sum);
    }
    let totals = turned(totals, example.mover);
    let hidden = head.hidden(&totals, summary);

    let chance = (1.0 / (1.0 + (-head.worth(&hidden, summary)).exp())).clamp(1e-6, 1.0 - 1e-6);
    let (target, error) = (example.target, chance - example.target);
    let surprise = |expected: f32, said: f32| expected * (expected.max(1e-6) / said).ln();
    loss.worth += f64::from(surprise(target, chance) + surprise(1.0 - target, 1.0 - chance));
    add(&mut head_slopes.to_worth, &hidden, error);
    head_slopes.table_worth += error * summary.table_worth;

    let query = turned(head.query(&hidden), example.mover);
    let table_appeal = |place: usize| f32::from(example.points[place].table_appeal) / 100.0;
    let is_gated = !gates.is_empty() && example.moves > 0;
    let mut sent = [Row::default(); LINES];
    for (point, features) in example.points.iter().zip(&features).filter(|_| is_gated) {
        let features = turned(*features, example.mover);
        for (line, gate) in point.links() {
            add_product(&mut sent[line].0, &features, &gates[gate][0]);
        }
    }
    let mut odds = Vec::with_capacity(example.moves);
    for (place, features) in features[..example.moves].iter().enumerate() {
        let mut received = [0.0; BOTH];
        for (line, gate) in example.points[place].links().filter(|_| is_gated) {
            add_product(&mut received, &sent[line].0, &gates[gate][1]);
        }
        let appeal = dot(features, &query)
            + dot(&received, &[1.0; BOTH])
            + head.table_appeal * table_appeal(place);
        odds.push(appeal.clamp(-60.0, 60.0).exp());
    }
    let total: f32 = odds.iter().sum();
    loss.order += odds.first().map_or(0.0, |chosen| f64::from(total / chosen).ln());
    let (mut query_slope, mut sent_slopes) = ([0.0; BOTH], [Row::default(); LINES]);
    for (place, odds) in odds.iter_mut().enumerate() {
        *odds = ORDER_WEIGHT * (*odds / total - f32::from(place == 0));
        add(&mut query_slope, &features[place], *odds);
        head_slopes.table_appeal += *odds * table_appeal(place);
        for (line, gate) in example.points[place].links().filter(|_| is_gated) {
            add(&mut sent_slopes[line].0, &gates[gate][1], *odds);
            add(&mut gate_slopes[gate][1], &sent[line].0, *odds);
        }
    }
    let (appeal_slopes, query_slope) = (odds, turned(query_slope, example.mover));
    add(&mut head_slopes.query, &query_slope, 1.0);

    let mut hidden_slope = [0.0; HIDDEN];
    for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
        add(&mut head_slopes.to_query[unit], &query_slope, hidden[unit]);
        hidden_slope[unit] = error * head.to_worth[unit] + dot(&head.to_query[unit], &query_slope);
    }
    for (rows, threat) in head_slopes.from_threats.iter_mut().zip(summary.threats) {
        add(&mut rows[threat as usize], &hidden_slope, 1.0);
    }
    add(&mut head_slopes.from_tables, &hidden_slope, summary.table_worth);
    let mut total_slope = [0.0; BOTH];
    for lane in 0..BOTH {
        add(&mut head_slopes.from_features[lane], &hidden_slope, totals[lane]);
        total_slope[lane] = Head::PER_POINT * dot(&head.from_features[lane], &hidden_slope);
    }
    let total_slope = turned(total_slope, example.mover);

    for (place, (point, features)) in example.points.iter().zip(&features).enumerate() {
        let (mut slope, sender) = ([0.0; BOTH], turned(*features, example.mover));
        for (line, gate) in point.links().filter(|_| is_gated) {
            add_product(&mut slope, &sent_slopes[line].0, &gates[gate][0]);
            add_product(&mut gate_slopes[gate][0], &sent_slopes[line].0, &sender);
        }
        slope = turned(slope, example.mover);
        add(&mut slope, &total_slope, 1.0);
        add(&mut slope, &query, appeal_slopes.get(place).copied().unwrap_or(0.0));
        for lane in 0..BOTH {
            slope[lane] *= f32::from((features[lane] > 0.0) & (features[lane] < limit));
        }
        for row in point.rows {
            add(&mut slopes.rows[usize::from(row)].0, &slope, 1.0);
        }
    }
}

#[inline(always)]
fn add_product(sum: &mut [f32; BOTH], a: &[f32; BOTH], b: &[f32; BOTH]) {
    let (mut total, a, b) = (*sum, *a, *b);
    for lane in 0..BOTH {
        total[lane] += a[lane] * b[lane];
    }
    *sum = total;
}

#[cfg(test)]
mod tests {
    use pavilion_core::gomoku::Rule;

    use super::*;
    use crate::network::Evaluator;
    use crate::search::score;
    use crate::tuning::{TrainingGame, sample};

    #[test]
    fn training_and_play_see_the_same_network() {
        for rule in Rule::ALL {
            let mut parameters = Parameters::built_in(rule);
            let mut rows: Vec<Row> = row_terms().iter().map(|it| row(&parameters, it)).collect();
            let (mut spare, mut spare_rows) = (parameters.clone(), rows.clone());
            let network = Layers { rows: &mut rows, movers: &mut parameters };
            let mut slopes = Layers { rows: &mut spare_rows, movers: &mut spare };
            let mut evaluator = Evaluator::new(rule);
            let compare = |sample: Sample| {
                let Sample { board, chosen, moves, .. } = sample;
                let (mut total, mut of_chosen) = (0.0, None);
                evaluator.appeals(board, moves & board.candidates(), |cell, appeal| {
                    let odds = (f64::from(appeal) / 100.0).exp();
                    total += odds;
                    of_chosen = of_chosen.or((Some(cell) == chosen).then_some(odds));
                });
                let (target, mut loss) =
                    (score::chance(evaluator.evaluate(board)), Loss::default());
                learn(&Example::new(Sample { target, ..sample }), &network, &mut slopes, &mut loss);
                assert!(loss.worth < 1e-4, "{}", loss.worth);
                assert!((loss.order - of_chosen.map_or(0.0, |it| (total / it).ln())).abs() < 0.05);
            };
            sample::replay(&TrainingGame::play(rule, 300, 2), compare).unwrap();
        }
    }
}
