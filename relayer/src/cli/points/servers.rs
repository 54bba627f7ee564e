//! Which server is meant when none is named.

use std::collections::BTreeSet;

use anyhow::{bail, Context, Result};
use parlor_client::alias::AliasKey;
use parlor_client::state::{Asset, AssetKind};
use parlor_client::Client;

use crate::cli::operator::Operator;
use crate::discord::setup;
use crate::outbox::Api;

const MOST_SHOWN: usize = 10;

pub async fn with_points(client: &Client, key: &AliasKey) -> Result<BTreeSet<u64>> {
    let server = |(_, asset): (_, Asset)| match asset.kind {
        AssetKind::Points { server, .. } => Some(key.open(&server).1),
        _ => None,
    };
    Ok(client.all().await?.into_iter().filter_map(server).collect())
}

/// Those with points, and those that have none yet.
pub async fn known(operator: &Operator) -> Result<BTreeSet<u64>> {
    let settings = &operator.settings;
    let mut servers = with_points(&operator.wallet.client, &operator.alias_key).await?;
    servers.extend(settings.servers.keys().chain(settings.limits.allowed_servers.listed()).map(|server| server.0));
    // The bot may be in a server where nobody has registered, which is just where an import tends to go.
    if let Ok(api) = Api::new(settings) {
        let joined = setup::memberships(&api).await.context("cannot list the bot's servers; name one with --server")?;
        servers.extend(joined.iter().map(|membership| membership.server));
    }
    servers.retain(|server| settings.may_serve(*server));
    Ok(servers)
}

pub fn only(servers: BTreeSet<u64>) -> Result<u64> {
    match servers.iter().copied().take(MOST_SHOWN).collect::<Vec<_>>()[..] {
        [server] => Ok(server),
        [] => bail!("no server is known yet; name one with --server ID"),
        ref several => {
            let ids: Vec<_> = several.iter().map(u64::to_string).collect();
            bail!("there are {} servers; name one with --server, such as {}", servers.len(), ids.join(", "))
        }
    }
}
