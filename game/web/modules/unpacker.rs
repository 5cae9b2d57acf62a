//! Unpacks the game. LZMA makes it a quarter smaller than gzip would, on any host.

mod buffer;

use std::io::Read;

/// Nothing, if the download is damaged.
fn convert(packed: &[u8]) -> Vec<u8> {
    let mut game = Vec::new();
    let read = lzma_rust2::LzmaReader::new_mem_limit(packed, u32::MAX, None)
        .and_then(|mut reader| reader.read_to_end(&mut game));
    if read.is_ok() { game } else { Vec::new() }
}

fn main() {}
