//! ALSA, loaded at run time. So one program builds with no ALSA package, runs with no sound card, and has sound where it can.

#![expect(unsafe_code, reason = "this is the edge of ALSA's C interface")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::time::Duration;

use assets::sound::RATE;
use macroquad::miniquad::native::module::Module;

const PLAYBACK: c_int = 0;
const FLOAT_LITTLE_ENDIAN: c_int = 14;
const INTERLEAVED: c_int = 3;
/// How much the device holds.
pub const BUFFER: Duration = Duration::from_millis(25);

type Pcm = *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;

pub struct Device {
    pcm: Pcm,
    write: unsafe extern "C" fn(Pcm, *const [f32; 2], c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
}

// SAFETY: ALSA lets any one thread use a handle.
unsafe impl Send for Device {}

impl Device {
    pub fn open() -> Option<Device> {
        extern "C" fn keep_quiet() {}
        let library = Box::leak(Box::new(Module::load("libasound.so.2").ok()?));
        let set_error_handler: SetErrorHandler = library.get_symbol("snd_lib_error_set_handler").ok()?;
        let open: Open = library.get_symbol("snd_pcm_open").ok()?;
        let set_params: SetParams = library.get_symbol("snd_pcm_set_params").ok()?;
        let write = library.get_symbol("snd_pcm_writei").ok()?;
        let recover = library.get_symbol("snd_pcm_recover").ok()?;
        let mut pcm = std::ptr::null_mut();
        // SAFETY: the types above are those of ALSA's headers, and the library stays loaded.
        let ready = unsafe {
            // With no card, ALSA would print a page of complaints.
            set_error_handler(keep_quiet);
            let (channels, resample, latency) = (2, 1, BUFFER.as_micros() as c_uint);
            [c"default", c"pipewire"].iter().any(|name| open(&mut pcm, name.as_ptr(), PLAYBACK, 0) >= 0)
                && set_params(
                    pcm,
                    FLOAT_LITTLE_ENDIAN,
                    INTERLEAVED,
                    channels,
                    RATE as c_uint,
                    resample,
                    latency,
                ) >= 0
        };
        ready.then_some(Device { pcm, write, recover })
    }

    /// Blocks until the device has taken the frames.
    pub fn play(&self, frames: &[[f32; 2]]) {
        // SAFETY: `pcm` is open, and the count is that of the slice.
        unsafe {
            let written = (self.write)(self.pcm, frames.as_ptr(), frames.len() as c_ulong);
            // The device runs dry in a silence, and has to be restarted.
            if written < 0 && (self.recover)(self.pcm, written as c_int, 1) >= 0 {
                (self.write)(self.pcm, frames.as_ptr(), frames.len() as c_ulong);
            }
        }
    }
}
