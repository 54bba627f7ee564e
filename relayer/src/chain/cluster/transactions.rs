//! Transactions whose fate is not yet acted on, and what the relayer has spent.

use base64::prelude::{Engine, BASE64_STANDARD};
use parlor_client::send::Signed;

use crate::chain::Intent;
use crate::db::{json, sql, Db, DbError, Result, Row};

/// Records a transaction in place of the one it `replaces`, and adds its cost to the day's spending. `intents` are what
/// it was sent for: enough to reply to those who asked, or to sign it again.
pub async fn save(
    db: &Db,
    shard: u32,
    (signed, intents): (&Signed, &[&Intent]),
    replaces: Option<&Signed>,
    (day, cost): (i64, u64),
) -> Result<()> {
    let (mut sql, columns) = (db.begin().await?, "signature, shard, wire, last_valid_height, intents");
    let (signature, wire, height) =
        (signed.signature.to_string(), BASE64_STANDARD.encode(&signed.wire), signed.last_valid_height);
    sql!("INSERT INTO transactions ({columns}) VALUES (?, ?, ?, ?, ?)", signature, shard, wire, height, json(&intents))
        .run(&mut sql)
        .await?;
    if let Some(old) = replaces {
        sql!("DELETE FROM transactions WHERE signature = ?", old.signature.to_string()).run(&mut sql).await?;
    }
    let add = || sql!("UPDATE spending SET lamports = lamports + ? WHERE day = ?", cost, day);
    if !add().run(&mut sql).await? {
        sql!("INSERT INTO spending (day, lamports) VALUES (?, 0)", day).run_unless_taken(&mut sql).await?;
        add().run(&mut sql).await?;
    }
    Ok(sql.commit().await?)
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
