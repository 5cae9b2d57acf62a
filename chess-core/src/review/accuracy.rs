//! Accuracy of a move and of a game, by Lichess's formulas.

pub(super) fn of_move(loss: f32) -> f32 {
    (103.1668 * (-0.043_544_2 * loss).exp() - 2.1669).clamp(0.0, 100.0)
}

/// `chances` holds the Win% of every position, and `losses` one side's plies with what each lost.
pub(super) fn of_game(chances: &[f32], losses: impl Iterator<Item = (usize, f32)>) -> Option<f32> {
    let width = (chances.len().saturating_sub(1) / 10).clamp(2, 8).min(chances.len());
    let (mut count, mut reciprocals, mut weighted, mut weights) = (0.0, 0.0, 0.0, 0.0);
    for (ply, loss) in losses {
        // The window ends on the position after the move. The first moves share the first window.
        let first = (ply + 2).saturating_sub(width);
        let weight = deviation(&chances[first..first + width]).clamp(0.5, 12.0);
        let accuracy = of_move(loss);
        count += 1.0;
        reciprocals += 1.0 / accuracy.max(1.0);
        weighted += accuracy * weight;
        weights += weight;
    }
    (count > 0.0).then(|| (count / reciprocals + weighted / weights) / 2.0)
}

fn deviation(values: &[f32]) -> f32 {
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / count).sqrt()
}
