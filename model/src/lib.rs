//! Gachamate without screens or words.
//!
//! A [`World`] holds the player's profile, their save and the activities in progress. Anything may read it. It
//! changes only by a [`Command`], which gives [`Event`]s or a [`Refusal`], and as time passes and jobs are answered.

#![allow(missing_docs, reason = "comments here say only what a name cannot")]

pub mod activities;
pub mod coaching;
mod command;
pub mod honours;
pub mod jobs;
pub mod journey;
pub mod profile;
pub mod record;
pub mod rewards;
pub mod save;
mod shared;
pub mod weekly;
mod world;

pub use activities::Kind;
pub use command::{Command, Event, Refusal, Start};
pub use shared::{PackState, Shared};
pub use world::World;
