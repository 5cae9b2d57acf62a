//! The twelve opponents.
