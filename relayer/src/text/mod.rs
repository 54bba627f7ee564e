//! What members read, before it is in any language. The sentences themselves are in `locales/`.

mod currency;
mod direction;
mod language;
mod typist;
mod voice;

pub use currency::Currency;
pub use direction::isolated;
pub use language::Language;
pub use typist::Typist;
pub use voice::{points, Voice};

use crate::ids::{ChannelId, RoleId, UserId};

include!(concat!(env!("OUT_DIR"), "/locales.rs"));

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Text {
    /// Left out when texts are joined.
    #[default]
    Nothing,
    /// The same in every language. What a member typed must be escaped first.
    Plain(String),
    Number(i128),
    /// Digits that may have a decimal point, which some languages write as a comma.
    Decimal(String),
    /// What follows a number of points.
    Currency {
        is_one: bool,
    },
    /// A key and its arguments. [`say!`] makes one.
    Sentence(&'static str, Vec<(&'static str, Text)>),
    /// With what goes between them.
    Joined(Vec<Text>, &'static str),
    /// The first that is no longer than this in its reader's language, or else the last.
    FirstWithin(Vec<Text>, usize),
}

/// A sentence of `locales/en/`, by its key: `say!(minimum_bet, amount = unit.show(least))`. An argument with no value
/// is the variable of that name.
macro_rules! say {
    (@ $name:ident) => { $crate::text::Text::from($name.to_owned()) };
    (@ $name:ident $value:expr) => { $crate::text::Text::from($value) };
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::text::keys::$key { $($name: ()),* };
        let arguments = vec![$((stringify!($name), $crate::text::say!(@ $name $($value)?))),*];
        $crate::text::Text::Sentence(stringify!($key), arguments)
    }};
}

/// Texts with this between them: `join!("\n"; heading, body)`. One that is `None` is left out.
macro_rules! join {
    ($gap:literal; $($part:expr),+ $(,)?) => { $crate::text::joined([$($crate::text::Text::from($part)),+], $gap) };
}

pub(crate) use {join, say};

pub fn joined(parts: impl IntoIterator<Item = impl Into<Text>>, gap: &'static str) -> Text {
    let parts: Vec<_> = parts.into_iter().map(Into::into).filter(|part| *part != Text::Nothing).collect();
    if parts.is_empty() {
        return Text::Nothing;
    }
    Text::Joined(parts, gap)
}

pub fn bold(text: impl Into<Text>) -> Text {
    join!(""; "**", text.into(), "**")
}

/// A time that each reader's Discord counts down to, or up from.
pub fn when(seconds: i64) -> Text {
    format!("<t:{seconds}:R>").into()
}

/// A day and a time, by each reader's own clock, and how far off that is.
pub fn moment(seconds: i64) -> Text {
    format!("<t:{seconds}:f> (<t:{seconds}:R>)").into()
}

/// A day, as each reader's Discord writes it.
pub fn date(seconds: i64) -> Text {
    format!("<t:{seconds}:d>").into()
}

impl Text {
    /// For HTTP errors and the log, which have no reader to ask.
    pub fn in_english(&self) -> String {
        Voice::default().render(self)
    }
}

macro_rules! texts_from {
    ($($($type:ty),+ => |$value:ident| $text:expr;)+) => {$($(
        impl From<$type> for Text {
            fn from($value: $type) -> Self {
                $text
            }
        }
    )+)+};
}

texts_from! {
    String, &String, &str => |text| Self::Plain(text.to_owned());
    u8, u32, u64, usize, i32, i64, i128 => |number| Self::Number(number as i128);
    bool => |yes| if yes { "yes" } else { "no" }.into();
    UserId => |user| match user {
        UserId::BOT => say!(the_bot),
        UserId::FORGOTTEN => say!(former_member),
        _ => format!("<@{user}>").into(),
    };
    &UserId => |user| Self::from(*user);
    RoleId => |role| format!("<@&{role}>").into();
    ChannelId => |channel| format!("<#{channel}>").into();
}

impl<T: Into<Text>> From<Option<T>> for Text {
    fn from(text: Option<T>) -> Self {
        text.map(Into::into).unwrap_or_default()
    }
}
