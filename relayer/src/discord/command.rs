//! A slash command: a struct of its options. `docs/architecture.md` shows how to add one.

use super::option::{Declared, Given};
use crate::refusal::Refusal;
use crate::text::Text;

/// Implemented by [`commands!`].
pub trait Command: Sized + Send + 'static {
    /// What its suggestions are looked up in.
    type Feature;
    /// Without its slash. A subcommand's has two words.
    const NAME: &'static str;

    /// Its description and, for the first subcommand of a command, that command's.
    fn descriptions() -> Vec<Text>;

    fn declare() -> Vec<Declared<Self::Feature>>;

    fn read(given: Given<'_>) -> Result<Self, Refusal>;
}

/// Defines a feature's commands, each with its name and the keys of its descriptions. Each field is an option of that
/// name and type, in that order.
macro_rules! commands {
    (for $feature:ty: $(
        struct $command:ident($name:literal, $($description:ident),+) { $($option:ident: $type:ty = $about:expr),* $(,)? }
    )+) => {$(
        struct $command {
            $($option: $type),*
        }

        impl $crate::discord::Command for $command {
            type Feature = $feature;
            const NAME: &'static str = $name;

            fn descriptions() -> Vec<$crate::text::Text> {
                vec![$($crate::text::say!($description)),+]
            }

            fn declare() -> Vec<$crate::discord::option::Declared<$feature>> {
                vec![$($crate::discord::option::About::<$feature>::declare::<$type>($about, stringify!($option))),*]
            }

            fn read(_given: $crate::discord::option::Given<'_>) -> Result<Self, $crate::refusal::Refusal> {
                Ok(Self { $($option: _given.read(stringify!($option))?),* })
            }
        }
    )+};
}
pub(crate) use commands;
