//! State in, message out. Nothing here does I/O, and all users' text passes through `escape`.

pub mod dice;
pub mod help;
pub mod lists;
pub mod question;
pub mod rps;
pub mod wallet;

use parlor_client::state::{Asset, POINTS_SYMBOL};
use parlor_client::Pubkey;
use parlor_rules::amount;

const OPEN: u32 = 0x5865f2;
const PLAYING: u32 = 0xf0b232;
const WON: u32 = 0x23a55a;
const OVER: u32 = 0x80848e;

/// What never changes about an asset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unit {
    pub asset: Pubkey,
    pub symbol: String,
    pub decimals: u8,
    pub min_stake: u64,
}

impl Unit {
    pub fn of(address: Pubkey, asset: &Asset) -> Self {
        Self { asset: address, symbol: asset.symbol.clone(), decimals: asset.decimals, min_stake: asset.min_stake }
    }

    pub fn points(asset: Pubkey) -> Self {
        Self { asset, symbol: POINTS_SYMBOL.into(), decimals: 0, min_stake: 1 }
    }

    pub fn is_points(&self) -> bool {
        self.symbol == POINTS_SYMBOL
    }

    /// `1,200 points` or `4.9 ICY`. Either number can be typed back in.
    pub fn show(&self, base_units: u64) -> String {
        match self.is_points() {
            true => count(base_units, "point"),
            false => format!("{} {}", amount::format(base_units, self.decimals), self.symbol),
        }
    }
}

pub fn sol(lamports: u64) -> String {
    format!("{} SOL", amount::format(lamports, 9))
}

/// `1 bet`, `1,200 bets`.
pub fn count(number: u64, noun: &str) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{} {noun}{}", groups.join(","), if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests;
