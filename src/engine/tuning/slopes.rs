//! The network's error on an example, in floating point, and the slope of that error.

use multiversion::multiversion;

use super::example::{Example, Point};
use crate::network::floats::{Floats, add, joined, weighed};
use crate::network::head::{HIDDEN, Head, Hidden, PER_POINT, Query, Summary, through};
use crate::network::parameters::{RoleParameters, RoundParameters};
use crate::network::rounds::LINES;
use crate::network::{Aim, ROUNDS, WIDTH};

/// What each error counts for, beside one in the worth of a position that is not proved.
const PROVED_WORTH_WEIGHT: f32 = 0.4;
const ORDER_WEIGHT: f32 = 0.12;
const PROOF_ORDER_WEIGHT: f32 = 0.06;
const PROOF_WEIGHT: f32 = 0.04;

const ZERO: Floats = [0.0; WIDTH];

/// One role's rows and the rest of its parameters: the network's, or the slopes for them.
pub struct Layers<'a> {
    pub rows: &'a mut [Floats],
    pub role: &'a mut RoleParameters,
}

/// Relative entropies.
pub struct Errors {
    pub worth: f32,
    /// In the order for play, if a move was chosen.
    pub order: Option<f32>,
}

/// What the way forward leaves for the way back.
pub struct Workings {
    /// Before each round, and after the last.
    features: [Vec<Floats>; ROUNDS + 1],
    sent: [[Floats; LINES]; ROUNDS],
    heard: [Vec<Floats>; ROUNDS],
    /// For the features.
    slopes: Vec<Floats>,
    odds: Vec<f32>,
}

impl Workings {
    pub fn new() -> Self {
        Self {
            features: Default::default(),
            sent: [[ZERO; LINES]; ROUNDS],
            heard: Default::default(),
            slopes: Vec::new(),
            odds: Vec::new(),
        }
    }
}

/// Adds the slope of the example's error to `slopes`.
#[multiversion(targets("x86_64+avx2+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn learn(
    example: &Example,
    network: &Layers,
    slopes: &mut Layers,
    work: &mut Workings,
) -> Errors {
    let points = &*example.points;
    for list in work.features.iter_mut().chain(&mut work.heard).chain([&mut work.slopes]) {
        list.resize(points.len(), ZERO);
    }
    for (point, features) in points.iter().zip(&mut work.features[0]) {
        let mut sum = ZERO;
        for row in point.rows {
            add(&mut sum, &network.rows[usize::from(row)], 1.0);
        }
        *features = clipped(sum);
    }
    for (number, round) in network.role.rounds.iter().enumerate() {
        forward(round, number, points, work);
    }
    let errors = judge(example, &network.role.head, &mut slopes.role.head, work);
    for number in (0..ROUNDS).rev() {
        back(&network.role.rounds[number], &mut slopes.role.rounds[number], number, points, work);
    }
    for ((point, features), &slope) in points.iter().zip(&work.features[0]).zip(&work.slopes) {
        let slope = unless_clipped(slope, features);
        for row in point.rows {
            add(&mut slopes.rows[usize::from(row)], &slope, 1.0);
        }
    }
    errors
}

#[inline(always)]
fn forward(round: &RoundParameters, number: usize, points: &[Point], work: &mut Workings) {
    let (earlier, later) = work.features.split_at_mut(number + 1);
    let (before, sent, heard) = (&earlier[number], &mut work.sent[number], &mut work.heard[number]);
    sent.fill(ZERO);
    for (point, own) in points.iter().zip(before) {
        for direction in 0..4 {
            let (line, gate) = point.links.along(direction);
            add_product(&mut sent[line], own, &round.sending[gate]);
        }
    }
    for ((point, own), heard) in points.iter().zip(before).zip(&mut *heard) {
        let mut sum = round.bias;
        add_product(&mut sum, own, &round.kept);
        for direction in 0..4 {
            let (line, gate) = point.links.along(direction);
            add_product(&mut sum, &sent[line], &round.receiving[gate]);
        }
        *heard = clipped(sum);
    }
    for ((&own, heard), after) in before.iter().zip(&*heard).zip(&mut later[0]) {
        *after = clipped(weighed(own, &round.mix, heard));
    }
}

/// Turns the slopes for the features after a round into those for the features before it.
#[inline(always)]
fn back(
    round: &RoundParameters,
    slopes: &mut RoundParameters,
    number: usize,
    points: &[Point],
    work: &mut Workings,
) {
    let (before, sent, heard) = (&work.features[number], &work.sent[number], &work.heard[number]);
    let (mut unmix, mut sent_slopes) = ([ZERO; WIDTH], [ZERO; LINES]);
    for (input, weights) in round.mix.iter().enumerate() {
        for (row, &weight) in unmix.iter_mut().zip(weights) {
            row[input] = weight;
        }
    }
    for (slope, after) in work.slopes.iter_mut().zip(&work.features[number + 1]) {
        *slope = unless_clipped(*slope, after);
    }
    // Four rows at a time stay in registers.
    for (four, rows) in slopes.mix.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let mut sums = *rows;
        for (heard, slope) in heard.iter().zip(&work.slopes) {
            for (sum, &input) in sums.iter_mut().zip(&heard.as_chunks::<4>().0[four]) {
                add(sum, slope, input);
            }
        }
        *rows = sums;
    }
    for (((point, own), heard), slope) in points.iter().zip(before).zip(heard).zip(&mut work.slopes)
    {
        let heard_slope = unless_clipped(weighed(ZERO, &unmix, slope), heard);
        add(&mut slopes.bias, &heard_slope, 1.0);
        add_product(&mut slopes.kept, &heard_slope, own);
        add_product(slope, &heard_slope, &round.kept);
        for direction in 0..4 {
            let (line, gate) = point.links.along(direction);
            add_product(&mut sent_slopes[line], &heard_slope, &round.receiving[gate]);
            add_product(&mut slopes.receiving[gate], &heard_slope, &sent[line]);
        }
    }
    for ((point, own), slope) in points.iter().zip(before).zip(&mut work.slopes) {
        for direction in 0..4 {
            let (line, gate) = point.links.along(direction);
            add_product(slope, &sent_slopes[line], &round.sending[gate]);
            add_product(&mut slopes.sending[gate], &sent_slopes[line], own);
        }
    }
}

/// The head, there and back. Leaves the slopes for the last features in `work`.
#[inline(always)]
fn judge(example: &Example, head: &Head, slopes: &mut Head, work: &mut Workings) -> Errors {
    let mut summary = Summary { threats: example.threats, totals: ZERO, peaks: ZERO };
    for features in &work.features[ROUNDS] {
        add(&mut summary.totals, features, PER_POINT);
        summary.peaks = joined(summary.peaks, features, |a, b| if a > b { a } else { b });
    }
    let hidden = head.hidden(&summary);
    let deeper = head.deeper(&hidden);
    let [chance, win, loss, _] =
        through(&head.to_odds, &deeper).map(|odds| 1.0 / (1.0 + (-odds).exp()));
    let (target, proof) = (example.target, example.proof);
    let odds_slope = [
        (chance - target) * if proof == 0 { 1.0 } else { PROVED_WORTH_WEIGHT },
        (win - f32::from(proof > 0)) * PROOF_WEIGHT,
        (loss - f32::from(proof < 0)) * PROOF_WEIGHT,
        0.0,
    ];
    let (mut deeper_slope, mut hidden_slope) = ([0.0; _], [0.0; HIDDEN]);
    back_through(&head.to_odds, &mut slopes.to_odds, &deeper, &odds_slope, &mut deeper_slope);
    let deeper_slope = unless_zero(deeper_slope, &deeper);
    back_through(&head.to_deeper, &mut slopes.to_deeper, &hidden, &deeper_slope, &mut hidden_slope);

    work.slopes.fill(ZERO);
    let aims: &[_] = match proof {
        0 => &[(Aim::Play, ORDER_WEIGHT)],
        _ => &[(Aim::Proof, PROOF_ORDER_WEIGHT), (Aim::Play, PROOF_ORDER_WEIGHT)],
    };
    let mut order = None;
    for &(aim, weight) in aims {
        let (query, slopes) = (&head.queries[aim as usize], &mut slopes.queries[aim as usize]);
        order = choose(example, weight, (query, slopes), (&hidden, &mut hidden_slope), work);
    }

    let hidden_slope = unless_zero(hidden_slope, &hidden);
    for (rows, threat) in slopes.from_threats.iter_mut().zip(example.threats) {
        add(&mut rows[threat as usize], &hidden_slope, 1.0);
    }
    let (mut total_slope, mut peak_slope) = (ZERO, ZERO);
    let Summary { totals, peaks, .. } = &summary;
    back_through(
        &head.from_totals,
        &mut slopes.from_totals,
        totals,
        &hidden_slope,
        &mut total_slope,
    );
    back_through(&head.from_peaks, &mut slopes.from_peaks, peaks, &hidden_slope, &mut peak_slope);
    for (slope, features) in work.slopes.iter_mut().zip(&work.features[ROUNDS]) {
        add(slope, &total_slope, PER_POINT);
        add_product(
            slope,
            &peak_slope,
            &joined(*peaks, features, |peak, own| f32::from(peak == own)),
        );
    }
    let chance = chance.clamp(1e-6, 1.0 - 1e-6);
    let surprise = |truth: f32, said: f32| truth * (truth.max(1e-6) / said).ln();
    Errors { worth: surprise(target, chance) + surprise(1.0 - target, 1.0 - chance), order }
}

/// A query, there and back. Returns its error, if a move was chosen.
#[inline(always)]
fn choose(
    example: &Example,
    weight: f32,
    (query, slopes): (&Query, &mut Query),
    (hidden, hidden_slope): (&Hidden, &mut Hidden),
    work: &mut Workings,
) -> Option<f32> {
    let (chosen, lively) = (example.chosen?, &work.features[ROUNDS][..example.lively_moves]);
    let (per_feature, [kept, if_dull]) =
        (through(&query.per_feature, hidden), through(&query.rest, hidden));
    let from_tables = |place: usize| f32::from(example.table_appeals[place]) / 100.0;
    work.odds.clear();
    for place in 0..example.table_appeals.len() {
        let own = if place < lively.len() { dot(&lively[place], &per_feature) } else { if_dull };
        work.odds.push((own + kept * from_tables(place)).clamp(-60.0, 60.0).exp());
    }
    let total: f32 = work.odds.iter().sum();
    let (mut per_feature_slope, mut rest_slope) = (ZERO, [0.0; 2]);
    for (place, odds) in work.odds.iter().enumerate() {
        let slope = weight * (odds / total - f32::from(place == chosen));
        rest_slope[0] += slope * from_tables(place);
        if let Some(features) = lively.get(place) {
            add(&mut per_feature_slope, features, slope);
            add(&mut work.slopes[place], &per_feature, slope);
        } else {
            rest_slope[1] += slope;
        }
    }
    back_through(
        &query.per_feature,
        &mut slopes.per_feature,
        hidden,
        &per_feature_slope,
        hidden_slope,
    );
    back_through(&query.rest, &mut slopes.rest, hidden, &rest_slope, hidden_slope);
    Some((total / work.odds[chosen]).ln())
}

/// Adds to the slopes for a layer's weights, its bias if it has one, and its inputs.
#[inline(always)]
fn back_through<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &[[f32; OUTPUTS]],
    slopes: &mut [[f32; OUTPUTS]],
    inputs: &[f32; INPUTS],
    output_slope: &[f32; OUTPUTS],
    input_slope: &mut [f32; INPUTS],
) {
    for (row, &input) in slopes.iter_mut().zip(inputs.iter().chain(&[1.0])) {
        add(row, output_slope, input);
    }
    for (slope, row) in input_slope.iter_mut().zip(layer) {
        *slope += dot(row, output_slope);
    }
}

#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let products = joined(*a, b, |a, b| a * b);
    let (eights, rest) = products.as_chunks::<8>();
    let mut sums = [0.0; 8];
    for eight in eights {
        add(&mut sums, eight, 1.0);
    }
    let [a, b, c, d, e, f, g, h] = sums;
    ((a + e) + (c + g)) + ((b + f) + (d + h)) + rest.iter().sum::<f32>()
}

#[inline(always)]
fn add_product(sum: &mut Floats, a: &Floats, b: &Floats) {
    add(sum, &joined(*a, b, |a, b| a * b), 1.0);
}

#[inline(always)]
fn clipped(sum: Floats) -> Floats {
    joined(sum, &sum, |it, _| it.clamp(0.0, 1.0))
}

#[inline(always)]
fn unless_clipped(slope: Floats, features: &Floats) -> Floats {
    joined(slope, features, |slope, it| if (it > 0.0) & (it < 1.0) { slope } else { 0.0 })
}

#[inline(always)]
fn unless_zero<const N: usize>(slope: [f32; N], units: &[f32; N]) -> [f32; N] {
    joined(slope, units, |slope, it| if it > 0.0 { slope } else { 0.0 })
}
