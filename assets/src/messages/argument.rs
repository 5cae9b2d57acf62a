//! The values that may be put into a message.

use chess_core::rules::{Color, Role, Square};
use fluent_bundle::FluentValue;
use gacha::{Gems, Shards};

use super::Message;
use super::catalog::{ANY, NAME, NUMBER};

/// A value of the kind that a message's text asks for.
#[diagnostic::on_unimplemented(
    message = "this message cannot take a `{Self}` here",
    note = "a plural or NUMBER() takes a number; a piece or a side is written NAME($piece)"
)]
pub trait Argument<const KIND: u8> {
    /// The value as Fluent takes it.
    fn value(&self) -> FluentValue<'static>;
}

impl<const KIND: u8, T: Argument<KIND> + ?Sized> Argument<KIND> for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

macro_rules! arguments {
    ($($kinds:tt: $($source:ty),+ => $convert:expr;)+) => {
        $($(arguments!(@each $kinds $source, $convert);)+)+
    };
    (@each [$($kind:ident),+] $source:ty, $convert:expr) => {$(
        impl Argument<$kind> for $source {
            fn value(&self) -> FluentValue<'static> {
                let convert: fn(&$source) -> _ = $convert;
                convert(self).into()
            }
        }
    )+};
}

arguments! {
    [ANY, NUMBER]: u8, u16, u32, u64, usize, i32, i64, f32, f64 => |number| *number;
    [ANY, NUMBER]: Gems, Shards => |amount| amount.0;
    [ANY]: str, String, Square => |text| text.to_string();
    [ANY]: Message => |message| message.text();
    [NAME]: Role, Color => |name| name.to_string().to_lowercase();
}
