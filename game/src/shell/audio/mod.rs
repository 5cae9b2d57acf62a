//! Plays the synthesised sounds and music: through ALSA on Linux, and through quad-snd elsewhere.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_os = "linux"))]
mod bank;
#[cfg(not(target_arch = "wasm32"))]
mod composer;
#[cfg(target_os = "linux")]
mod mixer;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;

#[cfg(not(target_os = "linux"))]
pub use bank::Bank;
#[cfg(target_os = "linux")]
use mixer::Bank;
#[cfg(not(target_arch = "wasm32"))]
pub use speaker::Speaker;
