//! Finding an asset by its symbol or its address.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use parlor_client::state::{Asset, POINTS_SYMBOL};
use parlor_client::{Pubkey, RpcError};

use super::{refuse, Games, Refusal};
use crate::message::{clip, escape};
use crate::views::Unit;

const LIST_AGE: Duration = Duration::from_secs(60);

/// A unit never changes and is never removed, so only the list of them goes stale.
#[derive(Default)]
pub struct Tokens {
    units: Mutex<HashMap<Pubkey, Unit>>,
    listed: Mutex<Option<(Instant, Vec<Unit>)>>,
    points: Mutex<HashMap<u64, Pubkey>>,
}

impl Games {
    pub(super) fn points(&self, server: u64) -> Unit {
        let mut points = self.tokens.points.lock().unwrap();
        Unit::points(*points.entry(server).or_insert_with(|| self.program.points_asset(&self.aliases.server(server))))
    }

    pub(super) async fn unit(&self, address: Pubkey) -> Result<Unit, RpcError> {
        if let Some(unit) = self.tokens.units.lock().unwrap().get(&address) {
            return Ok(unit.clone());
        }
        let asset: Option<Asset> = self.reader.read(&[address]).await?.get(&address)?;
        let unit = Unit::of(address, &asset.ok_or_else(|| RpcError::Malformed(format!("asset {address} is missing")))?);
        self.tokens.units.lock().unwrap().insert(address, unit.clone());
        Ok(unit)
    }

    /// SOL and the tokens, as of at most `age` ago.
    async fn tokens_within(&self, age: Duration) -> Result<Vec<Unit>, RpcError> {
        if let Some((_, units)) = self.tokens.listed.lock().unwrap().as_ref().filter(|(at, _)| at.elapsed() < age) {
            return Ok(units.clone());
        }
        let units: Vec<_> =
            self.client.tokens().await?.iter().map(|(address, asset)| Unit::of(*address, asset)).collect();
        *self.tokens.listed.lock().unwrap() = Some((Instant::now(), units.clone()));
        Ok(units)
    }

    pub(super) async fn tokens(&self) -> Result<Vec<Unit>, RpcError> {
        self.tokens_within(LIST_AGE).await
    }

    pub(super) fn require_tokens(&self, server: u64) -> Result<(), Refusal> {
        if !self.settings.has_tokens(server) {
            refuse!(
                "Tokens are off in this server, so only points can be staked. Parlor's operator can switch them on."
            );
        }
        Ok(())
    }

    /// What a `token` option names, in any case; points if it was left out.
    pub(super) async fn named_unit(&self, server: u64, token: Option<&str>) -> Result<Unit, Refusal> {
        let typed = token.map_or(POINTS_SYMBOL, |token| token.trim().trim_start_matches('$'));
        if typed.eq_ignore_ascii_case(POINTS_SYMBOL) {
            return Ok(self.points(server));
        }
        self.require_tokens(server)?;
        let is_named = |unit: &Unit| unit.symbol.eq_ignore_ascii_case(typed);
        let mut tokens = self.tokens().await?;
        if !tokens.iter().any(is_named) {
            tokens = self.tokens_within(Duration::ZERO).await?;
        }
        match tokens.iter().filter(|unit| is_named(unit)).collect::<Vec<_>>()[..] {
            [unit] => Ok(unit.clone()),
            [] => {
                let known: String = tokens.iter().map(|unit| format!(", {}", unit.symbol)).collect();
                refuse!(
                    "There is no token called {}. You can stake points{}.",
                    escape(&clip(typed, 20)),
                    clip(&known, 500)
                )
            }
            [first, ..] => refuse!(
                "Two tokens are both called {}, so neither can be staked. Please tell my operator.",
                first.symbol
            ),
        }
    }

    /// For autocomplete.
    pub async fn token_names(&self, server: u64) -> Vec<String> {
        let tokens =
            if self.settings.has_tokens(server) { self.tokens().await.unwrap_or_default() } else { Vec::new() };
        ["points".to_owned()].into_iter().chain(tokens.into_iter().map(|unit| unit.symbol)).collect()
    }
}
