//! The one buffer through which the page uses a small module. See `scripts/modules.js`.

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
extern "C" fn convert() -> usize {
    BUFFER.set(crate::convert(&BUFFER.take()));
    BUFFER.with_borrow(Vec::len)
}
