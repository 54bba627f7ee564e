//! Amounts, rates, times and addresses, as they are typed and shown.

use std::time::Duration;

use anyhow::{anyhow, Result};
use parlor_client::state::Asset;
use parlor_client::Pubkey;
use parlor_rules::{amount, unit};
use serde_json::{json, Value};

use super::terminal::quoted;

pub const SOL_DECIMALS: u8 = 9;
/// A basis point is a hundredth of a percent.
const PERCENT_DECIMALS: u8 = 2;

pub fn sol(lamports: u64) -> String {
    format!("{} SOL", amount::format(lamports, SOL_DECIMALS))
}

fn symbol(asset: &Asset) -> &str {
    if asset.is_points() {
        "points"
    } else {
        &asset.symbol
    }
}

pub fn of_asset(amount: u64, asset: &Asset) -> String {
    format!("{} {}", amount::format(amount, asset.decimals), symbol(asset))
}

/// What JSON says beside amounts, which it gives in base units, as text.
pub fn token_json(asset: &Asset) -> Value {
    json!({"symbol": symbol(asset), "decimals": asset.decimals})
}

pub fn parse_amount(text: &str, symbol: &str, decimals: u8, balance: Option<u64>) -> Result<u64> {
    let read = || anyhow::Ok(amount::parse(&unit::strip(text, symbol)?, decimals, balance)?);
    read().map_err(|error| anyhow!("the amount {}: {error}", quoted(text)))
}

pub fn percent(basis_points: u16) -> String {
    format!("{}%", amount::format(basis_points.into(), PERCENT_DECIMALS))
}

/// Basis points, from `2.5%` or `2.5`.
pub fn parse_percent(text: &str) -> Result<u16, String> {
    let number = text.trim().trim_end_matches('%');
    match amount::parse_or_zero(number, PERCENT_DECIMALS, None) {
        Ok(basis_points @ ..=10_000) => Ok(basis_points as u16),
        _ => Err("write a percentage from 0% to 100% with at most two decimals, such as 2.5%".into()),
    }
}

pub fn parse_address(text: &str) -> Result<Pubkey, String> {
    text.trim().parse().map_err(|_| "not a Solana address".into())
}

/// A game's address, alone or at the end of its link. A shared link also names a referrer.
pub fn parse_game(text: &str) -> Result<Pubkey, String> {
    let path = text.rsplit('#').next().unwrap_or(text).split('?').next().unwrap_or(text);
    parse_address(path.rsplit('/').next().unwrap_or(path))
}

pub fn seconds(seconds: i64) -> String {
    let seconds = seconds.max(0).unsigned_abs();
    // humantime's months are 30.44 days, which makes a round number of days unreadable.
    match (seconds / 86_400, seconds % 86_400 / 3_600) {
        (0, _) => humantime::format_duration(Duration::from_secs(seconds)).to_string(),
        (days, 0) => format!("{days}d"),
        (days, hours) => format!("{days}d {hours}h"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentages_are_read_exactly() {
        assert_eq!(["2%", "2.5", " 0 %", "0,25%", "100%"].map(parse_percent), [200, 250, 0, 25, 10_000].map(Ok));
        for text in ["", "-1%", "100.01%", "0.001%", "half", "1k"] {
            assert!(parse_percent(text).is_err(), "{text}");
        }
        assert_eq!(percent(250), "2.5%");
    }

    #[test]
    fn a_game_is_named_by_its_address_or_its_link() {
        let table = Pubkey::new_unique();
        assert_eq!(parse_game(&format!("https://example.com/#/table/{table}")), Ok(table));
        assert_eq!(parse_game(&format!("https://example.com/#/table/{table}?ref={}", Pubkey::new_unique())), Ok(table));
        assert_eq!(parse_game(&table.to_string()), Ok(table));
        assert!(parse_game("0.02").is_err());
    }
}
