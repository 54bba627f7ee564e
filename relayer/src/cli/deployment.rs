//! Finding the House and its tokens, or saying what is missing.

use anyhow::{bail, ensure, Result};
use parlor_client::alias::AliasKey;
use parlor_client::state::{Asset, AssetKind, House};
use parlor_client::{Client, Pubkey};

use super::terminal::quoted;

pub async fn require_program(client: &Client) -> Result<()> {
    let id = client.program.id();
    let deployed = client.rpc.account(&id).await?.is_some_and(|account| account.executable);
    ensure!(deployed, "there is no program at {id} on this cluster; check --url and --program-id");
    Ok(())
}

pub async fn house(client: &Client) -> Result<House> {
    if let Some(house) = client.house().await? {
        return Ok(house);
    }
    require_program(client).await?;
    bail!("the program has no House yet; its upgrade authority makes one with `parlor house init`")
}

pub fn require_alias_key(house: &House, key: &AliasKey) -> Result<()> {
    ensure!(
        house.alias_fingerprint == key.fingerprint(),
        "the alias key is not the one this House was made with; restore that one, as all points depend on it"
    );
    Ok(())
}

pub fn require_relayer(house: &House, relayer: &Pubkey) -> Result<()> {
    ensure!(
        house.relayer == *relayer,
        "the relayer key is {relayer}, but the House's is {}; use that key, or `parlor house rotate-relayer`",
        house.relayer
    );
    Ok(())
}

pub fn mint_of(asset: &Asset) -> Option<Pubkey> {
    match asset.kind {
        AssetKind::Token { mint, .. } => Some(mint),
        _ => None,
    }
}

/// A token by its symbol, in any case, or its mint.
pub async fn token(client: &Client, name: &str) -> Result<(Pubkey, Asset)> {
    let name = name.trim();
    let (mut named, others): (Vec<_>, Vec<_>) = client.tokens().await?.into_iter().partition(|(_, asset)| {
        asset.symbol.eq_ignore_ascii_case(name) || mint_of(asset).is_some_and(|mint| mint.to_string() == name)
    });
    if named.len() > 1 {
        let mints: Vec<_> = named.iter().filter_map(|(_, asset)| Some(mint_of(asset)?.to_string())).collect();
        bail!("several tokens are called {}; name one by its mint: {}", quoted(name), mints.join(", "));
    }
    if let Some(token) = named.pop() {
        return Ok(token);
    }
    house(client).await?;
    ensure!(!others.is_empty(), "this House has no tokens; its admin adds them with `parlor house add-asset`");
    let symbols: Vec<_> = others.iter().map(|(_, asset)| asset.symbol.as_str()).collect();
    bail!("there is no token {}; this House has {}", quoted(name), symbols.join(", "))
}
