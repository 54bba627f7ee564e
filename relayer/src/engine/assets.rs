//! Finding an asset by its server, its symbol or its address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use parlor_client::read::Search;
use parlor_client::state::{Asset, AssetKind};
use parlor_client::{Pubkey, RpcError, ASSET_BYTES};

use super::aliases::Aliases;
use super::locks::Locks;
use super::unit::Unit;
use crate::chain::{Chain, Intent};
use crate::ids::ServerId;
use crate::message::{clip, escape};
use crate::refusal::{refuse, Refusal};
use crate::settings::Settings;
use crate::text::join;

const LIST_AGE: Duration = Duration::from_secs(60);

/// A unit never changes and is never removed, so only the list of them goes stale.
pub struct Assets {
    settings: Arc<Settings>,
    chain: Arc<dyn Chain>,
    aliases: Arc<Aliases>,
    units: Mutex<HashMap<Pubkey, Unit>>,
    listed: Mutex<Option<(Instant, Vec<Unit>)>>,
    points: Mutex<HashMap<ServerId, Pubkey>>,
    opening: Locks<ServerId>,
}

impl Assets {
    pub fn new(settings: Arc<Settings>, chain: Arc<dyn Chain>, aliases: Arc<Aliases>) -> Self {
        let (units, listed, points, opening) = Default::default();
        Self { settings, chain, aliases, units, listed, points, opening }
    }

    pub fn points(&self, server: ServerId) -> Unit {
        let derive = || self.chain.program().points_asset(&self.aliases.server(server));
        Unit::Points { asset: *self.points.lock().unwrap().entry(server).or_insert_with(derive) }
    }

    /// Makes the server's points asset, unless it exists.
    pub async fn open_points(&self, server: ServerId) -> Result<(), Refusal> {
        let (chain, asset) = (&self.chain, self.points(server).asset());
        let _guard = self.opening.lock(server).await;
        if chain.get::<Asset>(asset).await?.is_some() {
            return Ok(());
        }
        let open = Intent::on(asset, chain.program().points_open(chain.relayer(), self.aliases.server(server)))
            .for_server(server);
        match chain.step(Intent { lasting_rent: chain.rent(ASSET_BYTES).await?, ..open }).await {
            // A transaction from before a restart may have got there first.
            Err(failure) if chain.get::<Asset>(asset).await?.is_none() => Err(failure.into()),
            _ => Ok(()),
        }
    }

    pub async fn servers_with_points(&self) -> Result<Vec<ServerId>, RpcError> {
        let server = |(_, asset): (Pubkey, Asset)| match asset.kind {
            AssetKind::Points { server, .. } => Some(self.aliases.server_behind(&server)),
            _ => None,
        };
        Ok(self.chain.search(Search::<Asset>::all()).await?.into_iter().filter_map(server).collect())
    }

    pub async fn unit(&self, address: Pubkey) -> Result<Unit, RpcError> {
        if let Some(unit) = self.units.lock().unwrap().get(&address) {
            return Ok(unit.clone());
        }
        let asset = self.chain.get::<Asset>(address).await?;
        let unit = Unit::of(address, &asset.ok_or_else(|| RpcError::Malformed(format!("asset {address} is missing")))?);
        self.units.lock().unwrap().insert(address, unit.clone());
        Ok(unit)
    }

    /// The unit of a result. Its account need not exist: dice are played for SOL without one.
    pub async fn of_result(&self, server: ServerId, asset: Pubkey) -> Result<Unit, RpcError> {
        match self.points(server) {
            points if points.asset() == asset => Ok(points),
            _ if asset == self.chain.program().sol_asset() => {
                Ok(Unit::Token { asset, symbol: "SOL".into(), decimals: 9, min_stake: 1 })
            }
            _ => self.unit(asset).await,
        }
    }

    /// As [`Assets::named`], but SOL has results even where it has no account.
    pub async fn named_in_results(&self, server: ServerId, token: Option<&str>) -> Result<Unit, Refusal> {
        if token.is_some_and(|token| token.trim().eq_ignore_ascii_case("sol")) {
            self.require_tokens(server)?;
            return Ok(self.of_result(server, self.chain.program().sol_asset()).await?);
        }
        self.named(server, token).await
    }

    /// SOL and the tokens, by symbol, as of at most `age` ago.
    async fn tokens_within(&self, age: Duration) -> Result<Vec<Unit>, RpcError> {
        if let Some((_, units)) = self.listed.lock().unwrap().as_ref().filter(|(at, _)| at.elapsed() < age) {
            return Ok(units.clone());
        }
        let mut units = Vec::new();
        for search in Search::tokens() {
            units.extend(self.chain.search(search).await?.iter().map(|(address, asset)| Unit::of(*address, asset)));
        }
        units.sort_by(|a, b| (a.name(), a.asset()).cmp(&(b.name(), b.asset())));
        *self.listed.lock().unwrap() = Some((Instant::now(), units.clone()));
        Ok(units)
    }

    pub async fn tokens(&self) -> Result<Vec<Unit>, RpcError> {
        self.tokens_within(LIST_AGE).await
    }

    pub fn require_tokens(&self, server: ServerId) -> Result<(), Refusal> {
        if self.settings.is_embedded() {
            refuse!(tokens_off);
        }
        if !self.settings.has_tokens(server.get()) {
            refuse!(tokens_not_switched_on);
        }
        Ok(())
    }

    /// What a member's word for an asset names, in any case; points if they gave none.
    pub async fn named(&self, server: ServerId, token: Option<&str>) -> Result<Unit, Refusal> {
        let points = self.points(server);
        let typed = token.map(|token| token.trim().trim_start_matches('$'));
        let Some(typed) = typed.filter(|typed| !typed.eq_ignore_ascii_case(points.name())) else { return Ok(points) };
        self.require_tokens(server)?;
        let is_named = |unit: &Unit| unit.name().eq_ignore_ascii_case(typed);
        let mut tokens = self.tokens().await?;
        if !tokens.iter().any(is_named) {
            tokens = self.tokens_within(Duration::ZERO).await?;
        }
        match tokens.iter().filter(|unit| is_named(unit)).collect::<Vec<_>>()[..] {
            [unit] => Ok(unit.clone()),
            [] => {
                let known: String = tokens.iter().map(|unit| format!(", {}", unit.name())).collect();
                refuse!(
                    no_such_token,
                    typed = escape(&clip(typed, 20)),
                    known = join!(""; points.label(), clip(&known, 500))
                )
            }
            [first, ..] => refuse!(tokens_share_name, symbol = first.name()),
        }
    }

    /// What can be staked in a server. Tokens are left out if they can't be read.
    pub async fn offered(&self, server: ServerId) -> Vec<Unit> {
        let mut units = vec![self.points(server)];
        if self.settings.has_tokens(server.get()) {
            units.extend(self.tokens().await.unwrap_or_default());
        }
        units
    }
}
