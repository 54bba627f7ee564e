//! `parlor forget`: for a user who asks the operator, since they no longer share a server with the bot.

use anyhow::Result;

use super::terminal::{counted, say};
use crate::db::Entry;
use crate::engine::Erasure;
use crate::features::privacy;
use crate::pairing;
use crate::settings::{Id, Settings};

pub async fn run(user: Id, settings: &Settings) -> Result<()> {
    let db = pairing::open_database(settings).await?;
    pairing::check(settings, &db).await?;
    let effects = privacy::everywhere(&db, (user.typed(), &[]), None, settings.client()?.rpc.now().await?).await?;
    let servers = effects.all::<Erasure>().count();
    db.write_entry(settings.discord.shard, Entry { name: format!("forget:{}", rand::random::<u128>()), effects })
        .await?;
    db.close().await;
    match servers {
        0 => say!("No server has a record of {user}, and they have no linked wallet now."),
        _ => say!(
            "The running bot will erase {user} from {}, once their open stakes have played out.",
            counted(servers, "server")
        ),
    }
    Ok(())
}
