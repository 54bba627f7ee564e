//! `parlor house show`.

use anyhow::Result;
use parlor_client::state::House;
use parlor_client::Client;

use super::describe_fee;
use crate::cli::terminal::{columns, say};
use crate::cli::tokens::mint_of;
use crate::cli::units::{of_asset, sol};

pub async fn show(client: &Client, house: &House) -> Result<()> {
    let upgrader = client.upgrade_authority().await?;
    let upgrades = upgrader.map_or("which nobody can replace".into(), |wallet| format!("which {wallet} can replace"));
    let offer = house.successor.map(|successor| format!(", offered to {successor}")).unwrap_or_default();
    let rows = [
        ("House", format!("{}, {}", client.program.house(), if house.paused { "paused" } else { "running" })),
        ("Program", format!("{}, {upgrades}", client.program.id())),
        ("Admin", format!("{}{offer}", house.admin)),
        ("Relayer", format!("{}, holding {}", house.relayer, sol(client.rpc.lamports(&house.relayer).await?))),
        ("Alias key", format!("fingerprint {}", hex::encode(house.alias_fingerprint))),
        ("Fee", describe_fee(house.fee)),
        ("Dice fees", format!("{} to withdraw", sol(house.dice_fees.available))),
    ];
    say!("{}", columns(&rows.map(|(name, value)| [name.to_owned(), value])));

    let mut rows = vec![["Token", "Smallest stake", "Owed to players", "Fees to withdraw", "Mint"].map(String::from)];
    rows.extend(client.tokens().await?.iter().map(|(_, asset)| {
        let [smallest, owed, fees] = [asset.min_stake, asset.owed, asset.fees.available].map(|n| of_asset(n, asset));
        [asset.symbol.clone(), smallest, owed, fees, mint_of(asset).map(|mint| mint.to_string()).unwrap_or_default()]
    }));
    say!("\n{}", if rows.len() > 1 { columns(&rows) } else { "No tokens are added.".into() });
    Ok(())
}
