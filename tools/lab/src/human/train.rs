//! Trains the human model from nothing.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chess_core::human::network::ONE;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::examples::Examples;
use super::gradient::{Fit, LAYERS, OTHER_SOURCES, SHIPPED_ROWS, accumulate};
use crate::adam::{Adam, Numbers};

const BATCH: usize = 1024;
/// The rate climbs to its peak over this share of the steps, and then falls evenly to zero.
const WARM_UP: f32 = 0.01;
/// The moves of the first file's first games are kept back, to show whether the model is learning or memorising.
const WATCHED: usize = 50_000;

#[derive(clap::Args)]
pub struct Args {
    /// Rated games, plain or .xz, with tabs between both ratings, the time control, the result and the SAN moves.
    /// The first file sets the rating scale
    #[arg(required = true, num_args = 1..=OTHER_SOURCES + 1)]
    files: Vec<PathBuf>,
    /// A folder for the engine's glances. Empty it after changing the engine
    #[arg(long)]
    glances: PathBuf,
    /// Where to write the weights
    #[arg(long, default_value = "chess-core/src/human/weights.bin")]
    out: PathBuf,
    /// How many times to go through the moves; 0 only fills the folder
    #[arg(long, default_value_t = 2)]
    epochs: usize,
    /// The peak learning rate
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// The weight decay
    #[arg(long, default_value_t = 0.05)]
    decay: f32,
}

impl Args {
    pub fn run(self) -> Result<()> {
        fs::create_dir_all(&self.glances)
            .with_context(|| format!("cannot make {}", self.glances.display()))?;
        let mut examples = Examples::default();
        for (file, source) in self.files.iter().zip(0..) {
            examples.add_file(file, source, &self.glances)?;
        }
        ensure!(examples.list.len() > 2 * WATCHED, "training takes over {} moves", 2 * WATCHED);
        eprintln!("{} moves", examples.list.len());
        if self.epochs == 0 {
            return Ok(());
        }
        let numbers = self.fit(&examples);
        let shipped = numbers.0[SHIPPED_ROWS].iter().chain(&numbers.0[LAYERS]);
        let file: Vec<u8> = shipped.map(|number| (number * ONE as f32).round() as i8 as u8).collect();
        fs::write(&self.out, file).with_context(|| format!("cannot write {}", self.out.display()))
    }

    fn fit(&self, examples: &Examples) -> Box<Numbers<{ LAYERS.end }>> {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let (mut numbers, mut gradient) = (Numbers::zero(), Numbers::<{ LAYERS.end }>::zero());
        numbers.0[..LAYERS.start].fill_with(|| rng.random_range(-0.03..0.03));
        numbers.0[LAYERS].fill_with(|| rng.random_range(-0.2..0.2));
        let mut adam = Adam::new(LAYERS.end, self.decay, f32::from(i8::MAX) / ONE as f32);
        let (watched, mut list) = (&examples.list[..WATCHED], examples.list[WATCHED..].to_vec());
        let (steps, mut step) = (self.epochs * list.len().div_ceil(BATCH), 0);
        for epoch in 1..=self.epochs {
            list.shuffle(&mut rng);
            let mut loss = 0.0;
            for batch in list.chunks(BATCH) {
                loss += accumulate(&numbers.0, examples, batch, &mut gradient.0).loss;
                step += 1;
                let progress = step as f32 / steps as f32;
                adam.step(
                    &mut numbers.0,
                    &mut gradient.0,
                    self.rate * (progress / WARM_UP).min(1.0 - progress),
                );
            }
            let Fit { loss: unseen, matched } = accumulate(&numbers.0, examples, watched, &mut gradient.0);
            gradient.0.fill(0.0);
            let (loss, unseen) = (loss / list.len() as f64, unseen / WATCHED as f64);
            let matched = 100.0 * matched as f64 / WATCHED as f64;
            eprintln!("epoch {epoch}\tloss {loss:.4}\tunseen {unseen:.4}\tmatched {matched:.2}%");
        }
        numbers
    }
}
