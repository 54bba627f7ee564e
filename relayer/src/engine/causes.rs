//! Why a member's points changed. Each feature has an enum of its own reasons, and history stores any of them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{json, Value};

use super::game::GameKind;
use crate::text::{say, Text};

/// Variants are stored by their names, so those never change, and no two features may share one.
pub trait Reason: Serialize + DeserializeOwned {
    /// `amount` is what the change added to the balance.
    fn words(self, amount: i64) -> Text;

    /// The number of the question that it is about.
    fn question(&self) -> Option<u32> {
        None
    }
}

/// Any feature's reason, as it is stored.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Cause(Value);

/// [`Cause::words`] for one feature's reasons.
pub type Describe = fn(&Cause, i64) -> Option<(Option<u32>, Text)>;

impl Cause {
    pub fn of(reason: impl Reason) -> Self {
        Self(json!(reason))
    }

    /// With its question. `None` if it is another feature's.
    pub fn words<R: Reason>(&self, amount: i64) -> Option<(Option<u32>, Text)> {
        R::deserialize(&self.0).ok().map(|reason| (reason.question(), reason.words(amount)))
    }
}

/// The reasons that belong to no one feature.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Common {
    /// All that came before the member's first line.
    Earlier,
    /// A difference from their purse that was found later.
    Missing,
    Registered,
    /// What a member who was forgotten has come back with: nothing, or a debt.
    Returned,
    /// A purse that an import made, and one whose balance it replaced.
    Imported,
    Replaced,
    Staked(GameKind),
    Paid(GameKind),
    Refunded(GameKind),
}

impl Reason for Common {
    fn words(self, amount: i64) -> Text {
        match self {
            Self::Earlier => say!(cause_earlier),
            Self::Missing => say!(cause_missing),
            Self::Registered => say!(cause_registered),
            Self::Returned => say!(cause_returned),
            Self::Imported => say!(cause_imported),
            Self::Replaced => say!(cause_replaced),
            Self::Staked(game) => say!(cause_staked, game),
            Self::Paid(game) if amount == 0 => say!(cause_lost, game),
            Self::Paid(game) => say!(cause_paid, game),
            Self::Refunded(game) => say!(cause_refunded, game),
        }
    }

    fn question(&self) -> Option<u32> {
        let (Self::Staked(game) | Self::Paid(game) | Self::Refunded(game)) = self else { return None };
        game.question()
    }
}
