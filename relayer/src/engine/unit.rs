//! What a stake is counted in: the part of an asset that never changes.

use parlor_client::state::Asset;
use parlor_client::Pubkey;
use parlor_rules::amount;

use super::boards::Figures;
use crate::text::{join, points, say, Text};

pub fn sol(lamports: u64) -> Text {
    join!(" "; Text::Decimal(amount::format(lamports, 9)), "SOL")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unit {
    /// One server's.
    Points { asset: Pubkey },
    /// SOL or an SPL token.
    Token { asset: Pubkey, symbol: String, decimals: u8, min_stake: u64 },
}

impl Unit {
    pub fn of(address: Pubkey, asset: &Asset) -> Self {
        let Asset { symbol, decimals, min_stake, .. } = asset.clone();
        match asset.is_points() {
            true => Self::Points { asset: address },
            false => Self::Token { asset: address, symbol, decimals, min_stake },
        }
    }

    pub fn asset(&self) -> Pubkey {
        let (Self::Points { asset } | Self::Token { asset, .. }) = self;
        *asset
    }

    pub fn is_points(&self) -> bool {
        matches!(self, Self::Points { .. })
    }

    /// As members type it: `points` or `ICY`.
    pub fn name(&self) -> &str {
        match self {
            Self::Points { .. } => "points",
            Self::Token { symbol, .. } => symbol,
        }
    }

    /// Its name in a sentence.
    pub fn label(&self) -> Text {
        let Self::Token { symbol, .. } = self else { return say!(points_unit) };
        symbol.into()
    }

    pub fn decimals(&self) -> u8 {
        match self {
            Self::Points { .. } => 0,
            Self::Token { decimals, .. } => *decimals,
        }
    }

    pub fn min_stake(&self) -> u64 {
        match self {
            Self::Points { .. } => 1,
            Self::Token { min_stake, .. } => *min_stake,
        }
    }

    /// `+1,200 points` or `−4.9 ICY`.
    pub fn signed(&self, amount: i128) -> Text {
        let sign = if amount < 0 { Some("−") } else { (amount > 0).then_some("+") };
        join!(""; sign, self.show(amount.unsigned_abs().try_into().unwrap_or(u64::MAX)))
    }

    /// `9 right of 12, +300 points`.
    pub fn right_answers(&self, Figures { amount, hits, guesses }: Figures) -> Text {
        say!(right_answers, hits, guesses, gain = self.signed(amount))
    }

    /// `1,200 points` or `4.9 ICY`.
    pub fn show(&self, base_units: u64) -> Text {
        match self {
            Self::Points { .. } => points(base_units),
            Self::Token { symbol, decimals, .. } => {
                join!(" "; Text::Decimal(amount::format(base_units, *decimals)), symbol)
            }
        }
    }
}
