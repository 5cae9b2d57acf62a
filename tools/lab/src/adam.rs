//! AdamW, which fits both networks.

const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.999;

/// Aligned, since a vector that straddles two cache lines costs double.
#[repr(align(64))]
pub struct Numbers<const SIZE: usize>(pub [f32; SIZE]);

impl<const SIZE: usize> Numbers<SIZE> {
    pub fn zero() -> Box<Self> {
        Box::new(Numbers([0.0; SIZE]))
    }
}

/// The running means of each number's gradient, and of that squared.
pub struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    /// `SMOOTHING` to the power of the steps taken: the share of `squares` that is still its starting zero.
    unseen: f32,
    /// Keeps the weights of rare inputs from growing to fit their few positions.
    decay: f32,
    /// The largest size that a number may have.
    limit: f32,
}

impl Adam {
    pub fn new(size: usize, decay: f32, limit: f32) -> Adam {
        Adam { means: vec![0.0; size], squares: vec![0.0; size], unseen: 1.0, decay, limit }
    }

    /// Moves against the gradient, and zeroes it.
    pub fn step(&mut self, numbers: &mut [f32], gradient: &mut [f32], rate: f32) {
        self.unseen *= SMOOTHING;
        let (seen, kept, limit) = ((1.0 - self.unseen).sqrt(), 1.0 - rate * self.decay, self.limit);
        let state = self.means.iter_mut().zip(&mut self.squares);
        for ((number, slope), (mean, square)) in numbers.iter_mut().zip(gradient).zip(state) {
            // The tiny terms keep an unused input's means from sinking into slow subnormal numbers.
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *slope + 1e-20;
            *square = SMOOTHING * *square + (1.0 - SMOOTHING) * *slope * *slope + 1e-16;
            *number = (*number * kept - rate * seen * *mean / square.sqrt()).clamp(-limit, limit);
            *slope = 0.0;
        }
    }
}
