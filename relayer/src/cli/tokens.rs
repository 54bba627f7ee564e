//! Finding a token by what a person calls it.

use anyhow::{bail, ensure, Result};
use parlor_client::state::{Asset, AssetKind};
use parlor_client::{Client, Pubkey};

use super::terminal::quoted;
use crate::deployment::house;

pub fn mint_of(asset: &Asset) -> Option<Pubkey> {
    match asset.kind {
        AssetKind::Token { mint, .. } => Some(mint),
        _ => None,
    }
}

/// A token by its symbol, in any case, or its mint.
pub async fn named(client: &Client, name: &str) -> Result<(Pubkey, Asset)> {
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
