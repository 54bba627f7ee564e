//! A slash command: a struct of its options, and a handler. `docs/architecture.md` shows how to add one.

use std::future::Future;
use std::sync::Arc;

use super::option::{Declared, Given};
use super::Caller;
use crate::refusal::{Answer, Refusal};

/// Implemented by [`options!`].
pub trait Options: Sized + Send + 'static {
    /// What the handler works with.
    type Feature: Send + Sync + 'static;

    fn declare() -> Vec<Declared<Self::Feature>>;

    fn read(given: Given<'_>) -> Result<Self, Refusal>;
}

pub trait Command: Options {
    /// Without its slash. A subcommand's has two words.
    const NAME: &'static str;
    const DESCRIPTION: &'static str;
    /// For a subcommand, the description of the command that it is under.
    const GROUP_DESCRIPTION: &'static str = Self::DESCRIPTION;
    /// Whether everyone sees the answer.
    const PUBLIC: bool = false;
    /// Whether it counts towards `limits.actions_per_minute`.
    const PACED: bool = true;

    /// Runs after the interaction has been saved and acknowledged.
    fn run(self, feature: &Arc<Self::Feature>, caller: &Caller) -> impl Future<Output = Answer> + Send;
}

/// Defines a command's options as a struct. Each field is an option of that name and type, in that order.
macro_rules! options {
    (pub struct $command:ident for $feature:ty { $($option:ident: $type:ty = $about:expr),* $(,)? }) => {
        pub struct $command {
            $($option: $type),*
        }

        impl $crate::discord::command::Options for $command {
            type Feature = $feature;

            fn declare() -> Vec<$crate::discord::option::Declared<$feature>> {
                vec![$($crate::discord::option::About::<$feature>::declare::<$type>($about, stringify!($option))),*]
            }

            fn read(_given: $crate::discord::option::Given<'_>) -> Result<Self, $crate::refusal::Refusal> {
                Ok(Self { $($option: _given.read(stringify!($option))?),* })
            }
        }
    };
}

/// Lists a feature's commands as `file::Command`. It declares each file as a module, and defines `add_commands`.
macro_rules! commands {
    ($feature:ty: $($file:ident::$command:ident),+ $(,)?) => {
        $(mod $file;)+

        fn add_commands(router: &mut $crate::discord::Router, feature: &std::sync::Arc<$feature>) {
            $(router.command::<$file::$command>(feature);)+
        }
    };
}

pub(crate) use {commands, options};
