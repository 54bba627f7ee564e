//! Setting values that are written as text.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::time::Duration;

use parlor_rules::{amount, digits};
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A Discord id of any kind, as an operator or Discord writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u64);

/// Lamports, written in SOL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sol(pub u64);

/// A length of time, such as `30d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span(pub Duration);

/// Which servers may use the bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "toml::Value", into = "Vec<String>")]
pub enum AllowedServers {
    /// Written as an empty list. While there are none, the first to use the bot becomes one.
    AlreadyServed,
    Listed(Vec<Id>),
    /// Written as `"*"`, alone or in a list.
    All,
}

impl AllowedServers {
    pub fn listed(&self) -> &[Id] {
        let Self::Listed(ids) = self else { return &[] };
        ids
    }
}

impl TryFrom<toml::Value> for AllowedServers {
    type Error = toml::de::Error;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let items = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
        Ok(match items {
            [] => Self::AlreadyServed,
            _ if items.iter().any(|item| item.as_str().map(str::trim) == Some("*")) => Self::All,
            _ => Self::Listed(items.iter().map(|item| item.clone().try_into()).collect::<Result<_, _>>()?),
        })
    }
}

impl From<AllowedServers> for Vec<String> {
    fn from(allowed: AllowedServers) -> Self {
        match allowed {
            AllowedServers::All => vec!["*".into()],
            _ => allowed.listed().iter().map(Id::to_string).collect(),
        }
    }
}

impl Id {
    pub(crate) fn typed<Kind>(self) -> crate::ids::Id<Kind> {
        crate::ids::Id::of(self.0)
    }
}

impl FromStr for Id {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        digits::in_ascii(text)
            .trim()
            .parse()
            .ok()
            .filter(|id| *id > 0)
            .map(Self)
            .ok_or_else(|| format!("`{text}` is not a Discord id"))
    }
}

impl Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Sol {
    type Err = amount::AmountError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bare = parlor_rules::unit::strip(text, "SOL").map_err(|_| amount::AmountError::NotAnAmount)?;
        amount::parse_or_zero(&bare, 9, None).map(Self)
    }
}

impl Display for Sol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&amount::format(self.0, 9))
    }
}

impl FromStr for Span {
    type Err = humantime::DurationError;

    /// Lower case first, or `10M` would be ten months.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        humantime::parse_duration(&digits::in_ascii(text).trim().to_lowercase()).map(Self)
    }
}

impl Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The library would spell out days and months, in English.
        match (self.0.as_secs() / 86_400, Duration::from_secs(self.0.as_secs() % 86_400)) {
            (0, _) => humantime::format_duration(self.0).fmt(f),
            (days, Duration::ZERO) => write!(f, "{days}d"),
            (days, rest) => write!(f, "{days}d {}", humantime::format_duration(rest)),
        }
    }
}

/// Serde through `Display` and `FromStr`, for a value written with quotes or without.
pub mod as_text {
    use super::*;

    struct AnyScalar;

    impl Visitor<'_> for AnyScalar {
        type Value = String;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("text or a number")
        }

        fn visit_str<E>(self, value: &str) -> Result<String, E> {
            Ok(value.to_owned())
        }

        fn visit_i64<E>(self, value: i64) -> Result<String, E> {
            Ok(value.to_string())
        }

        fn visit_u64<E>(self, value: u64) -> Result<String, E> {
            Ok(value.to_string())
        }

        fn visit_f64<E: de::Error>(self, value: f64) -> Result<String, E> {
            Err(E::custom(format!("write it in quotes, as \"{value}\", so that it is not rounded")))
        }
    }

    pub fn serialize<S: Serializer>(value: &impl Display, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(value)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(input: D) -> Result<T, D::Error> {
        input.deserialize_any(AnyScalar)?.parse().map_err(de::Error::custom)
    }
}

macro_rules! serde_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
                as_text::serialize(self, output)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                as_text::deserialize(input)
            }
        }
    )*};
}

serde_as_text!(Id, Sol, Span);
