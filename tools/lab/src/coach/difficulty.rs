//! Estimates a puzzle's rating with a linear model, and fits that model to Lichess's ratings.

use std::path::Path;

use anyhow::Result;
use chess_core::rules::{Move, Position};

use super::lichess::{self, RatedPuzzle};
use super::traits;

/// What `lab rating-fit` printed: a trait's name and weight on each line.
const WEIGHTS: &str = include_str!("difficulty.tsv");

/// Keeps the weights of traits that nearly repeat each other small.
const RIDGE: f64 = 1.0;

fn raw_estimate(position: &Position, solution: &[Move]) -> f64 {
    let weight = |name: &str| {
        WEIGHTS.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('\t')?.parse::<f64>().ok())
    };
    traits::of(position, solution).iter().map(|&(name, value)| value * weight(name).unwrap_or(0.0)).sum()
}

/// In steps of ten, since the model knows no better.
pub fn estimate(position: &Position, solution: &[Move]) -> u16 {
    (raw_estimate(position, solution).clamp(400.0, 2800.0) / 10.0).round() as u16 * 10
}

/// Fits to the file's odd rows and prints the weights.
pub fn fit(path: &Path) -> Result<()> {
    let puzzles = lichess::read(path)?;
    let names = traits::of(&puzzles[0].position, &puzzles[0].solution);
    let size = names.len();
    // The normal equations, with the right-hand side as a last column.
    let mut system = vec![vec![0.0; size + 1]; size];
    for puzzle in puzzles.iter().step_by(2) {
        let values = traits::of(&puzzle.position, &puzzle.solution).into_iter().map(|(_, value)| value);
        let row: Vec<f64> = values.chain([puzzle.rating]).collect();
        for (equation, left) in system.iter_mut().zip(&row) {
            equation.iter_mut().zip(&row).for_each(|(sum, right)| *sum += left * right);
        }
    }
    for ((name, _), weight) in names.iter().zip(solve(system)) {
        println!("{name}\t{weight:.1}");
    }
    Ok(())
}

/// Gauss-Jordan elimination. The ridge makes the matrix positive definite, so it needs no pivoting.
fn solve(mut system: Vec<Vec<f64>>) -> Vec<f64> {
    let size = system.len();
    (0..size).for_each(|index| system[index][index] += RIDGE);
    for column in 0..size {
        let pivot: Vec<f64> = system[column].iter().map(|value| value / system[column][column]).collect();
        for equation in &mut system {
            let factor = equation[column];
            equation.iter_mut().zip(&pivot).for_each(|(value, pivot)| *value -= factor * pivot);
        }
        system[column] = pivot;
    }
    system.iter().map(|equation| equation[size]).collect()
}

/// Prints how well the stored weights rank the file's even rows, which the fit never saw.
pub fn check(path: &Path) -> Result<()> {
    let puzzles = lichess::read(path)?;
    let unseen: Vec<&RatedPuzzle> = puzzles.iter().skip(1).step_by(2).collect();
    let actual: Vec<f64> = unseen.iter().map(|puzzle| puzzle.rating).collect();
    let estimated: Vec<f64> =
        unseen.iter().map(|puzzle| estimate(&puzzle.position, &puzzle.solution).into()).collect();
    let error: f64 = actual.iter().zip(&estimated).map(|(a, b)| (a - b).abs()).sum();
    println!(
        "rank correlation\t{:.3}\t{} puzzles",
        correlation(&ranks(&actual), &ranks(&estimated)),
        unseen.len()
    );
    println!("mean error\t{:.0}", error / unseen.len() as f64);
    Ok(())
}

/// Ties share their mean rank.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| sorted.partition_point(|v| v < value) + sorted.partition_point(|v| v <= value);
    values.iter().map(|value| rank(value) as f64 / 2.0).collect()
}

fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let covariance = |a: &[f64], b: &[f64]| {
        let (mean_a, mean_b) = (mean(a), mean(b));
        a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b)).sum::<f64>()
    };
    covariance(a, b) / (covariance(a, a) * covariance(b, b)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::{WEIGHTS, correlation, ranks, traits};
    use chess_core::rules::Position;

    #[test]
    fn every_trait_has_a_stored_weight() {
        let start = Position::default();
        let names = traits::of(&start, &start.legal_moves()[..1]).into_iter().map(|(name, _)| name);
        assert!(names.eq(WEIGHTS.lines().filter_map(|line| line.split('\t').next())));
    }

    #[test]
    fn rank_correlation_sees_only_order() {
        assert_eq!(ranks(&[9.0, 1.0, 9.0]), [2.0, 0.5, 2.0]);
        assert_eq!(correlation(&ranks(&[1.0, 2.0, 90.0]), &ranks(&[3.0, 2.0, 1.0])), -1.0);
    }
}
