//! Turns a file's bytes into text, whichever way it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// How much the detector is shown from the first byte that is not ASCII. It is too slow for all of a large file.
const SAMPLE_BYTES: usize = 64 * 1024;

/// The text in `bytes`, without any byte-order mark.
///
/// It reads what a browser would: UTF-8, UTF-16 with a mark, and the older encodings such as Windows-1252 and
/// Windows-1251. Bytes that mean nothing become U+FFFD.
///
/// In a page it reads only UTF-8. The other encodings' tables are a tenth of the first download, so the page runs such
/// a file through [`transcode`] first, in a module of its own.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if cfg!(target_arch = "wasm32") {
        return String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes));
    }
    transcode(bytes)
}

/// [`decode`], in every encoding on every platform.
pub fn transcode(bytes: &[u8]) -> Cow<'_, str> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, KOI8_U, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

    use super::{SAMPLE_BYTES, decode};

    #[test]
    fn names_come_back_from_the_encoding_of_their_country() {
        for (encoding, name) in [
            (UTF_8, "Ding 丁立人 🏆"),
            (WINDOWS_1252, "Réti"),
            (WINDOWS_1252, "Hübner"),
            (WINDOWS_1252, "Muñoz"),
            (WINDOWS_1251, "Петров"),
            (WINDOWS_1251, "Ботвинник, Михаил"),
            (KOI8_U, "Чигорин, Михаил"),
            (WINDOWS_1250, "Świercz, Przepiórka, Łódź"),
            (WINDOWS_1253, "Παπαϊωάννου"),
            (GBK, "中国国际象棋甲级联赛"),
        ] {
            let text = format!("[White \"{name}\"]\n\n1. e4 *");
            assert_eq!(decode(&encoding.encode(&text).0), text);
        }
    }

    #[test]
    fn a_byte_order_mark_decides_and_is_dropped() {
        let units = || "\u{feff}Zoë ♞".encode_utf16();
        assert_eq!(decode("\u{feff}Zoë ♞".as_bytes()), "Zoë ♞");
        assert_eq!(decode(&units().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()), "Zoë ♞");
        assert_eq!(decode(&units().flat_map(u16::to_be_bytes).collect::<Vec<u8>>()), "Zoë ♞");
    }

    #[test]
    fn a_long_file_is_judged_where_its_accents_are() {
        let late = format!("{}Петров", "1. e4 *\n".repeat(SAMPLE_BYTES));
        assert!(decode(&WINDOWS_1251.encode(&late).0) == late);
        let cut_inside_a_letter = "♞".repeat(SAMPLE_BYTES);
        assert!(decode(cut_inside_a_letter.as_bytes()) == cut_inside_a_letter);
    }
}
