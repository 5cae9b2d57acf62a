//! Stands in for the ALSA functions that quad-snd calls, and loads the real library at run time.
//! So one program builds with no ALSA package, runs with no sound card, and has sound where it can.
//!
//! quad-snd mixes 93 ms at a time, and would queue a new sound behind two blocks of silence. Here a
//! silent block is waited out instead of played, and a new sound cuts the wait short.

#![expect(unsafe_code, reason = "this is the edge of ALSA's C interface")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use macroquad::miniquad::native::module::Module;

const PLAYBACK: c_int = 0;
const FLOAT_LITTLE_ENDIAN: c_int = 14;
const INTERLEAVED: c_int = 3;
const CHANNELS: usize = 2;
const RATE: u32 = 44_100;
const LATENCY_MICROSECONDS: c_uint = 50_000;

type Pcm = *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;

struct Device {
    pcm: Pcm,
    write: unsafe extern "C" fn(Pcm, *const f32, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
}

// SAFETY: ALSA lets any thread use a handle, and `DEVICE` lets one at a time.
unsafe impl Send for Device {}

static DEVICE: Mutex<Option<Device>> = Mutex::new(None);
static SOUND_STARTED: (Mutex<bool>, Condvar) = (Mutex::new(false), Condvar::new());

/// Opens the default device, and tells whether there is one.
pub fn connect() -> bool {
    let mut device = DEVICE.lock().unwrap_or_else(PoisonError::into_inner);
    *device = Device::open();
    device.is_some()
}

/// Has the mixer start on its next block at once, if it is waiting out silence.
pub fn wake() {
    *SOUND_STARTED.0.lock().unwrap_or_else(PoisonError::into_inner) = true;
    SOUND_STARTED.1.notify_one();
}

impl Device {
    fn open() -> Option<Device> {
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
            let (channels, resample) = (CHANNELS as c_uint, 1);
            [c"default", c"pipewire"].iter().any(|name| open(&mut pcm, name.as_ptr(), PLAYBACK, 0) >= 0)
                && set_params(
                    pcm,
                    FLOAT_LITTLE_ENDIAN,
                    INTERLEAVED,
                    channels,
                    RATE,
                    resample,
                    LATENCY_MICROSECONDS,
                ) >= 0
        };
        ready.then_some(Device { pcm, write, recover })
    }

    /// Blocks until the device has taken the samples, and tells whether it did.
    fn play(&self, samples: &[f32]) -> bool {
        let frames = (samples.len() / CHANNELS) as c_ulong;
        // SAFETY: `pcm` is open, and `samples` holds that many frames.
        unsafe {
            let written = (self.write)(self.pcm, samples.as_ptr(), frames);
            // The device runs dry after every sound, and has to be restarted for the next.
            written >= 0
                || (self.recover)(self.pcm, written as c_int, 1) >= 0
                    && (self.write)(self.pcm, samples.as_ptr(), frames) >= 0
        }
    }
}

fn wait_out(frames: usize) {
    let length = Duration::from_secs(frames as u64) / RATE;
    let started = SOUND_STARTED.0.lock().unwrap_or_else(PoisonError::into_inner);
    if let Ok((mut started, _)) = SOUND_STARTED.1.wait_timeout_while(started, length, |started| !*started) {
        *started = false;
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn snd_pcm_writei(_pcm: Pcm, samples: *const f32, frames: c_ulong) -> c_long {
    // SAFETY: quad-snd passes that many frames of stereo floats.
    let samples = unsafe { std::slice::from_raw_parts(samples, frames as usize * CHANNELS) };
    let played = samples.iter().any(|&sample| sample != 0.0)
        && DEVICE.lock().is_ok_and(|device| device.as_ref().is_some_and(|device| device.play(samples)));
    if !played {
        wait_out(frames as usize);
    }
    frames as c_long
}

/// `connect` has set the device up already, so these only report success.
macro_rules! already_done {
    ($($name:ident($($parameter:ty),*);)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($(_: $parameter),*) -> c_int {
            0
        }
    )*};
}

type Params = *mut c_void;

already_done! {
    snd_pcm_open(*mut Pcm, *const c_char, c_uint, c_int);
    snd_pcm_hw_params_malloc(*mut Params);
    snd_pcm_hw_params_any(Pcm, Params);
    snd_pcm_hw_params_set_access(Pcm, Params, c_uint);
    snd_pcm_hw_params_set_format(Pcm, Params, c_int);
    snd_pcm_hw_params_set_buffer_size(Pcm, Params, c_ulong);
    snd_pcm_hw_params_set_channels(Pcm, Params, c_uint);
    snd_pcm_hw_params_set_rate_near(Pcm, Params, *mut c_uint, *mut c_int);
    snd_pcm_hw_params(Pcm, Params);
    snd_pcm_hw_params_free(Params);
    snd_pcm_sw_params_malloc(*mut Params);
    snd_pcm_sw_params_current(Pcm, Params);
    snd_pcm_sw_params_set_start_threshold(Pcm, Params, c_ulong);
    snd_pcm_sw_params(Pcm, Params);
    snd_pcm_sw_params_free(Params);
    snd_pcm_prepare(Pcm);
    snd_pcm_wait(Pcm, c_int);
    snd_pcm_recover(Pcm, c_int, c_int);
}
