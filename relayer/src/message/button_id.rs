//! What a button carries, and brings back when it is pressed.

/// Implemented by [`button_ids!`].
pub trait ButtonId: Sized + Send + 'static {
    /// The start of its id, which no other button has.
    const NAME: &'static str;

    fn parse(id: &str) -> Option<Self>;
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

        impl $crate::message::ButtonId for $button {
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
