//! The network's numbers, and the file that holds them.

use std::sync::{LazyLock, OnceLock};

use super::{HIDDEN, INPUTS, STAGES};

/// Most weights fit in a byte. This one says that the next two hold a larger weight.
const ESCAPE: i8 = i8::MIN;

static INSTALLED: OnceLock<&[u8]> = OnceLock::new();

pub(super) static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
    let file = Weights::EMBEDDED
        .or(INSTALLED.get().copied())
        .expect("a page installs the weights before it searches");
    Weights::from_bytes(file).expect("the shipped weights fit the network")
});

/// One number for each hidden unit, aligned to a cache line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Row(pub [i16; HIDDEN]);

/// A trained network.
#[derive(Debug, PartialEq, Eq)]
pub struct Weights {
    pub(super) inputs: Box<[Row; INPUTS]>,
    pub(super) hidden_bias: Row,
    /// For the mover's view and then the opponent's.
    pub(super) outputs: Box<[[Row; 2]; STAGES]>,
    /// In centipawns.
    pub(super) output_bias: [i16; STAGES],
}

impl Weights {
    /// The shipped file. A browser fetches it apart from the code, and calls [`Weights::install`].
    pub const EMBEDDED: Option<&'static [u8]> =
        if cfg!(target_arch = "wasm32") { None } else { Some(include_bytes!("weights.bin")) };

    /// Hands over the shipped file, where it is not embedded.
    pub fn install(file: &'static [u8]) {
        INSTALLED.get_or_init(|| file);
    }
    /// The file for these numbers: each input's row, the hidden biases, each stage's two output rows, and each
    /// stage's bias.
    pub fn encode(numbers: impl IntoIterator<Item = i16>) -> Vec<u8> {
        let mut bytes = Vec::new();
        for number in numbers {
            match i8::try_from(number) {
                Ok(small) if small != ESCAPE => bytes.push(small as u8),
                _ => bytes.extend([ESCAPE as u8].into_iter().chain(number.to_le_bytes())),
            }
        }
        bytes
    }

    /// `None` if the file is for a network of another shape.
    fn from_bytes(bytes: &[u8]) -> Option<Weights> {
        let numbers = decode(bytes)?;
        let (rows, output_bias) = numbers.as_chunks::<HIDDEN>();
        let (inputs, rest) = rows.split_at_checked(INPUTS)?;
        let (hidden_bias, outputs) = rest.split_first()?;
        let (outputs, []) = outputs.as_chunks::<2>() else { return None };
        Some(Weights {
            inputs: inputs.iter().copied().map(Row).collect::<Vec<_>>().try_into().ok()?,
            hidden_bias: Row(*hidden_bias),
            outputs: outputs.iter().map(|pair| pair.map(Row)).collect::<Vec<_>>().try_into().ok()?,
            output_bias: output_bias.try_into().ok()?,
        })
    }
}

fn decode(bytes: &[u8]) -> Option<Vec<i16>> {
    let (mut numbers, mut bytes) = (Vec::with_capacity(bytes.len()), bytes.iter().copied());
    while let Some(byte) = bytes.next() {
        numbers.push(match byte as i8 {
            ESCAPE => i16::from_le_bytes([bytes.next()?, bytes.next()?]),
            small => small.into(),
        });
    }
    Some(numbers)
}

#[cfg(test)]
mod tests {
    use super::super::OUTPUT_LIMIT;
    use super::*;

    #[test]
    fn every_number_survives_the_file() {
        let numbers: Vec<i16> = (i16::MIN..=i16::MAX).collect();
        assert_eq!(decode(&Weights::encode(numbers.clone())), Some(numbers));
    }

    #[test]
    fn a_file_of_another_shape_is_refused() {
        let whole = (INPUTS + 1 + 2 * STAGES) * HIDDEN + STAGES;
        assert!(Weights::from_bytes(&vec![0; whole]).is_some());
        for length in [0, whole - 1, whole + 1, whole + HIDDEN] {
            assert_eq!(Weights::from_bytes(&vec![0; length]), None);
        }
    }

    #[test]
    fn the_shipped_weights_are_small_and_keep_their_products_in_sixteen_bits() {
        assert!(include_bytes!("weights.bin").len() <= 600_000);
        let mut outputs = SHIPPED.outputs.iter().flatten().flat_map(|row| row.0);
        assert!(outputs.all(|weight| weight.abs() <= OUTPUT_LIMIT));
    }
}
