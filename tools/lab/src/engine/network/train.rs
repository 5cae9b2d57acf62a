//! Trains the network from nothing, labelling first whatever is not yet labelled.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::gradient::accumulate;
use super::label;
use super::model::{Model, Numbers};
use super::sample::Sample;

const BATCH: usize = 4096;
/// The rate climbs to its peak over this share of the steps, and then falls evenly to zero.
const WARM_UP: f32 = 0.02;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    labelling: label::Args,
    /// Where to write the weights
    #[arg(long, default_value = "chess-core/src/engine/network/weights.bin")]
    out: PathBuf,
    /// How many times to go through the positions
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u32).range(1..))]
    epochs: u32,
    /// The peak learning rate
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        self.labelling.run()?;
        let mut parts = self.labelling.paths();
        // The first part is never trained on, so its loss shows whether the network is learning or memorising.
        let unseen = parts.next().map_or(Ok(Vec::new()), |path| read(&path))?;
        let mut samples = Vec::new();
        for path in parts {
            samples.extend(read(&path)?);
        }
        ensure!(!samples.is_empty(), "training takes at least two parts");
        eprintln!("{} positions", samples.len());
        let file = self.fit(&mut samples, &unseen).file();
        fs::write(&self.out, file).with_context(|| format!("cannot write {}", self.out.display()))
    }

    fn fit(&self, samples: &mut [Sample], unseen: &[Sample]) -> Model {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let (mut model, mut gradient) = (Model::random(&mut rng), Numbers::zero());
        let (steps, mut step) = (self.epochs as usize * samples.len().div_ceil(BATCH), 0);
        for epoch in 1..=self.epochs {
            samples.shuffle(&mut rng);
            let mut loss = 0.0;
            for batch in samples.chunks(BATCH) {
                loss += accumulate(&model.numbers.0, batch, &mut gradient.0);
                step += 1;
                let progress = step as f32 / steps as f32;
                model.step(&mut gradient.0, self.rate * (progress / WARM_UP).min(1.0 - progress));
            }
            let unseen_loss =
                accumulate(&model.numbers.0, unseen, &mut Numbers::zero().0) / unseen.len() as f64;
            eprintln!("epoch {epoch}\tloss {:.6}\tunseen {unseen_loss:.6}", loss / samples.len() as f64);
        }
        model
    }
}

fn read(path: &Path) -> anyhow::Result<Vec<Sample>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (samples, rest) = bytes.as_chunks();
    ensure!(rest.is_empty(), "{} is not a whole file of labels", path.display());
    Ok(samples.iter().copied().map(Sample::from_bytes).collect())
}
