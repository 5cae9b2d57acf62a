//! Every word that a player reads. The text is in `messages/en/*.ftl`, and docs/content.md says how to write it.
//!
//! ```
//! assert_eq!(assets::tr!("gems", gems = 1600), "1,600 gems");
//! ```
//!
//! An id that does not exist fails the build:
//!
//! ```compile_fail,E0080
//! assets::tr!("jems", gems = 1600);
//! ```
//!
//! So does an argument that is missing, misnamed or of the wrong kind:
//!
//! ```compile_fail,E0080
//! assets::tr!("gems");
//! ```
//!
//! ```compile_fail,E0080
//! assets::tr!("gems", count = 1600);
//! ```
//!
//! ```compile_fail,E0277
//! assets::tr!("gems", gems = "many");
//! ```

mod argument;
#[doc(hidden)]
pub mod catalog;
mod language;
mod pseudo;
pub mod recording;
#[cfg(test)]
mod tests;
mod translator;

pub use argument::Argument;
pub use language::Language;
pub use translator::{format, language, named, number, set_language};

/// The text of a message in the current language: `tr!("id")` or `tr!("id", name = value, ...)`.
#[macro_export]
macro_rules! tr {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        use $crate::messages::catalog;
        const _: () = catalog::check($id, &[$(stringify!($name)),*]);
        $crate::messages::format($id, &[$((
            stringify!($name),
            $crate::messages::Argument::<{ catalog::kind($id, stringify!($name)) }>::value(&$value),
        )),*])
    }};
}

/// A [`Message`], for a table of constants.
#[macro_export]
macro_rules! message {
    ($id:literal) => {{
        const MESSAGE: $crate::messages::Message = $crate::messages::Message::checked($id);
        MESSAGE
    }};
}

/// A message without arguments, which is put into words when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(&'static str);

impl Message {
    #[doc(hidden)]
    pub const fn checked(id: &'static str) -> Message {
        catalog::check(id, &[]);
        Message(id)
    }

    /// Its text in the current language.
    pub fn text(self) -> String {
        format(self.0, &[])
    }
}
