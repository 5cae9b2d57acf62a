//! Fits the evaluation's weights by gradient descent (Adam), so that they predict a blend of each
//! position's searched score and its game's result.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use chess_core::engine::tuning::{self, Features, GROUPS, WEIGHTS};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{WIN_CURVE_SLOPE, expected_score, read_text};

const BATCH: usize = 4096;

/// For each feature, a middlegame and an endgame value.
type Weights = Vec<[f64; 2]>;

#[derive(clap::Args)]
pub struct Args {
    /// Files that `selfplay` printed
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// How many times to go through them
    #[arg(long, default_value_t = 20)]
    epochs: u32,
    /// How much a game's result counts against the searched score, from 0 to 1
    #[arg(long, default_value_t = 0.25)]
    result_share: f64,
    /// How firmly weights are held near their present values, which keeps rare features sane
    #[arg(long, default_value_t = 2e-8)]
    anchor: f64,
}

struct Sample {
    features: Features,
    target: f64,
}

impl Sample {
    fn predict(&self, weights: &Weights) -> f64 {
        let mut sums = [0.0; 2];
        for &(index, count) in &self.features.counts {
            let weight = weights[usize::from(index)];
            sums = [0, 1].map(|phase| sums[phase] + weight[phase] * f64::from(count));
        }
        expected_score(
            sums[0] * f64::from(self.features.shares[0]) + sums[1] * f64::from(self.features.shares[1]),
        )
    }

    /// Adds the slope of the squared error to `gradient`.
    fn pull(&self, weights: &Weights, gradient: &mut Weights) {
        let predicted = self.predict(weights);
        let slope = 2.0 * (predicted - self.target) * predicted * (1.0 - predicted) * WIN_CURVE_SLOPE;
        let by_phase = self.features.shares.map(|share| slope * f64::from(share));
        for &(index, count) in &self.features.counts {
            let entry = &mut gradient[usize::from(index)];
            *entry = [0, 1].map(|phase| entry[phase] + by_phase[phase] * f64::from(count));
        }
    }
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let mut samples = self.read_samples()?;
        ensure!(samples.len() >= 10, "too few positions to tune on");
        // The last games are held out whole, since one game's positions are much alike.
        let held_out = samples.split_off(samples.len() * 9 / 10);
        let start: Weights =
            WEIGHTS.iter().map(|&(middlegame, endgame)| [middlegame.into(), endgame.into()]).collect();
        let (mut weights, mut adam) = (start.clone(), Adam::new());
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        eprintln!("{} positions\theld-out error {:.6}", samples.len(), mean_error(&held_out, &weights));
        for epoch in 0..self.epochs {
            samples.shuffle(&mut rng);
            let rate = 0.6 * f64::from(self.epochs - epoch) / f64::from(self.epochs);
            for batch in samples.chunks(BATCH) {
                let drift = |(now, was): (&[f64; 2], &[f64; 2])| {
                    [0, 1].map(|phase| (now[phase] - was[phase]) * self.anchor * batch.len() as f64)
                };
                let mut gradient: Weights = weights.iter().zip(&start).map(drift).collect();
                batch.iter().for_each(|sample| sample.pull(&weights, &mut gradient));
                adam.step(&mut weights, &gradient, rate);
            }
            eprintln!("epoch {}\theld-out error {:.6}", epoch + 1, mean_error(&held_out, &weights));
        }
        Ok(print(&weights)?)
    }

    fn read_samples(&self) -> anyhow::Result<Vec<Sample>> {
        let mut samples = Vec::new();
        for file in &self.files {
            for (line, number) in read_text(file)?.lines().zip(1..) {
                samples
                    .extend(self.read_sample(line).with_context(|| format!("{}:{number}", file.display()))?);
            }
        }
        Ok(samples)
    }

    fn read_sample(&self, line: &str) -> anyhow::Result<Option<Sample>> {
        let fields: Vec<&str> = line.split('\t').collect();
        let [fen, score, points] = fields.try_into().ok().context("expected a FEN, a score and a result")?;
        let target = self.result_share * points.parse::<f64>()?
            + (1.0 - self.result_share) * expected_score(score.parse()?);
        Ok(tuning::features(&fen.parse()?).map(|features| Sample { features, target }))
    }
}

fn print(weights: &Weights) -> io::Result<()> {
    let mut out = io::stdout();
    writeln!(out, "//! Middlegame and endgame weights, as written by `lab tune`.\n\n#[rustfmt::skip]")?;
    writeln!(out, "pub const WEIGHTS: [(i16, i16); super::terms::COUNT] = [")?;
    let mut rest = weights.as_slice();
    for &(name, len) in GROUPS {
        writeln!(out, "    // {name}")?;
        for row in rest[..len].chunks(8) {
            let rounded = row.iter().map(|pair| pair.map(|weight| weight.round() as i16));
            let pairs: Vec<String> =
                rounded.map(|[middlegame, endgame]| format!("({middlegame}, {endgame}),")).collect();
            writeln!(out, "    {}", pairs.join(" "))?;
        }
        rest = &rest[len..];
    }
    writeln!(out, "];")
}

fn mean_error(samples: &[Sample], weights: &Weights) -> f64 {
    samples.iter().map(|sample| (sample.predict(weights) - sample.target).powi(2)).sum::<f64>()
        / samples.len() as f64
}

/// For each weight, running means of its gradient and of that gradient's square.
struct Adam(Vec<(f64, f64)>);

impl Adam {
    fn new() -> Adam {
        Adam(vec![(0.0, 0.0); 2 * WEIGHTS.len()])
    }

    fn step(&mut self, weights: &mut Weights, gradient: &Weights, rate: f64) {
        for ((weight, slope), (mean, square)) in
            weights.iter_mut().flatten().zip(gradient.iter().flatten()).zip(&mut self.0)
        {
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-12);
        }
    }
}
