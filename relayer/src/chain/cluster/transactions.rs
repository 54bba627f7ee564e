//! Transactions whose fate is not yet acted on, and what the relayer has spent.

use base64::prelude::{Engine, BASE64_STANDARD};
use parlor_client::send::Signed;

use crate::chain::Intent;
use crate::db::{json, sql, Db, DbError, NewTransaction, Result, Row};
use crate::wall_clock;

/// `intents` are what it is sent for: enough to reply to those who asked, or to sign it again.
pub fn row(signed: &Signed, intents: &[&Intent], replaces: Option<&Signed>, cost: u64) -> NewTransaction {
    NewTransaction {
        signature: signed.signature,
        wire: BASE64_STANDARD.encode(&signed.wire),
        last_valid_height: signed.last_valid_height,
        intents: json(&intents),
        replaces: replaces.map(|old| old.signature),
        day: wall_clock::today(),
        cost,
    }
}

/// The remainder gives every row an owner after the number of shards has changed.
pub async fn of_shard(db: &Db, (shard, shards): (u32, u32)) -> Result<Vec<(Signed, Vec<Intent>)>> {
    let read = |row: &Row| {
        let wire = BASE64_STANDARD.decode(row.get::<String>("wire")?).map_err(|_| DbError::Unreadable("wire"))?;
        let signature = row.get::<String>("signature")?.parse().map_err(|_| DbError::Unreadable("signature"))?;
        Ok((Signed { signature, wire, last_valid_height: row.get("last_valid_height")? }, row.json("intents")?))
    };
    sql!("SELECT * FROM transactions WHERE shard % ? = ?", shards, shard).all(db, read).await
}

/// Lamports spent by all shards on this day, counted from 1970.
pub async fn spent(db: &Db, day: i64) -> Result<u64> {
    Ok(sql!("SELECT lamports FROM spending WHERE day = ?", day).find(db, |row| row.get("lamports")).await?.unwrap_or(0))
}
