//! Turns a file in any encoding into UTF-8. Its tables are too large for the first screen's download.

mod buffer;

fn convert(file: &[u8]) -> Vec<u8> {
    chess_core::text::transcode(file).into_owned().into_bytes()
}

fn main() {}
