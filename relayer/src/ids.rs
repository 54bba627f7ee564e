//! Ids, typed so that one kind can't stand for another. None is zero, which the database stores for "none".

use std::marker::PhantomData;
use std::num::{NonZeroU64, ParseIntError};
use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_with::{serde_as, DisplayFromStr, PickFirst};

/// Discord's ids count milliseconds from the start of 2015.
pub const EPOCH_MILLIS: i64 = 1_420_070_400_000;

/// It is stored as a number, and also read from the text that Discord sends.
#[serde_as]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Id<Kind>(#[serde_as(as = "PickFirst<(_, DisplayFromStr)>")] NonZeroU64, #[serde(skip)] PhantomData<Kind>);

macro_rules! kinds {
    ($($(#[$doc:meta])* $id:ident of $kind:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $kind {}
        $(#[$doc])*
        pub type $id = Id<$kind>;
    )*};
}

kinds! {
    UserId of User, ServerId of Server, ChannelId of Channel, RoleId of Role,
    /// That of an interaction, or one that the relayer draws for a step of its own.
    RequestId of Request
}

impl<Kind> Id<Kind> {
    /// `None` for zero.
    pub fn new(id: u64) -> Option<Self> {
        NonZeroU64::new(id).map(|id| Self(id, PhantomData))
    }

    /// Zero gives an id that nobody has.
    pub const fn of(id: u64) -> Self {
        Self(if id == 0 { NonZeroU64::MIN } else { NonZeroU64::new(id).unwrap() }, PhantomData)
    }

    pub fn get(self) -> u64 {
        self.0.get()
    }

    /// When Discord made it, in milliseconds since 1970.
    pub fn made_at(self) -> i64 {
        (self.get() >> 22) as i64 + EPOCH_MILLIS
    }
}

impl UserId {
    /// The bot as a player. It stays the same if the bot's account on Discord is replaced.
    pub const BOT: Self = Self::of(parlor_client::alias::BOT);
    /// Stands in others' records for a member who has been forgotten.
    pub const FORGOTTEN: Self = Self::of(0xf09);
}

impl RequestId {
    /// Far above any of Discord's ids, and still a positive number in SQL.
    pub fn draw() -> Self {
        Self::of((rand::random::<u64>() >> 2) | (1 << 62))
    }
}

impl<Kind> fmt::Display for Id<Kind> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<Kind> FromStr for Id<Kind> {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        Ok(Self(text.parse()?, PhantomData))
    }
}
