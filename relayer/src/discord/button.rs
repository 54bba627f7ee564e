//! Buttons, and the forms that some of them open.

use std::future::Future;
use std::sync::Arc;

use serenity::all::CreateInputText;

use super::Caller;
use crate::refusal::Answer;

/// What a button carries. Implemented by [`button_ids!`].
pub trait ButtonId: Sized + Send + 'static {
    /// The start of its id, which no other button has.
    const NAME: &'static str;

    fn parse(id: &str) -> Option<Self>;
}

pub trait Press: ButtonId {
    type Feature: Send + Sync + 'static;
    /// Whether it counts towards `limits.actions_per_minute`.
    const PACED: bool = true;
    /// Whether the answer takes the place of the pressed message, if that is a private one.
    const REPLACES_MESSAGE: bool = false;

    fn run(self, feature: &Arc<Self::Feature>, caller: &Caller) -> impl Future<Output = Answer> + Send;
}

/// A button that opens a form. The form comes back under the button's id.
pub trait Form: ButtonId {
    type Feature: Send + Sync + 'static;
    /// Whether it counts towards `limits.actions_per_minute`.
    const PACED: bool = true;

    /// The title and the inputs. A form can't be deferred, so this has only the id and the button's label to go by.
    fn open(&self, label: Option<&str>) -> (String, Vec<CreateInputText>);

    /// `typed` is in the order of the inputs.
    fn submit(
        self,
        feature: &Arc<Self::Feature>,
        caller: &Caller,
        typed: &[&str],
    ) -> impl Future<Output = Answer> + Send;
}

/// Defines structs that are written as `name:field:field`. An id lives on in Discord's messages, so one that was
/// released must always parse: a field that is added to it is read from the empty text.
macro_rules! button_ids {
    ($($(#[$doc:meta])* pub struct $button:ident($name:literal) { $($field:ident: $type:ty),* $(,)? })+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $button {
            $(pub $field: $type),*
        }

        impl std::fmt::Display for $button {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str($name)?;
                $(write!(f, ":{}", self.$field)?;)*
                Ok(())
            }
        }

        impl $crate::discord::button::ButtonId for $button {
            const NAME: &'static str = $name;

            fn parse(id: &str) -> Option<Self> {
                let mut parts = id.split(':');
                parts.next().filter(|name| *name == $name)?;
                let button = Self { $($field: parts.next().unwrap_or_default().parse().ok()?),* };
                parts.next().is_none().then_some(button)
            }
        }
    )+};
}
pub(crate) use button_ids;
