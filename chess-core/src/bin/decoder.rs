//! A module for the page, which turns a file in any encoding into UTF-8. See `game/web/scripts/decoder.js`.

#![expect(unsafe_code, reason = "these are the module's exports")]

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the buffer this length, keeping what it holds, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces what the buffer holds, and returns its new length.
#[unsafe(no_mangle)]
extern "C" fn transcode() -> usize {
    BUFFER.set(chess_core::text::transcode(&BUFFER.take()).into_owned().into_bytes());
    BUFFER.with_borrow(Vec::len)
}

fn main() {}
