//! Builds and packages Gachamate. The tests of the real window and browser borrow its server, display and Chromium.

pub mod android;
pub mod bot_speed;
pub mod chromium;
pub mod desktop;
pub mod display;
mod icon;
pub mod licences;
pub mod search_speed;
pub mod server;
pub mod tool;
pub mod web;
pub mod workspace;
