//! Transactions whose fate is not yet acted on, and what the relayer has spent.

use base64::prelude::{Engine, BASE64_STANDARD};
use parlor_client::send::Signed;
use serde::de::DeserializeOwned;
use serde::Serialize;
use solana_signature::Signature;

use super::{inserted, json, Columns, Result, Store, StoreError};

pub struct TransactionRow<I> {
    pub signed: Signed,
    /// What it was sent for: enough to answer those who asked, or to sign it again.
    pub intents: Vec<I>,
}

impl Store {
    /// Records a transaction in place of the one it `replaces`, and adds its cost to the day's spending.
    pub async fn save_transaction<I: Serialize>(
        &self,
        shard: u32,
        signed: &Signed,
        intents: &[I],
        replaces: Option<&Signature>,
        (day, cost): (i64, u64),
    ) -> Result<()> {
        let mut sql = self.pool.begin().await?;
        sqlx::query(
            "INSERT INTO transactions (signature, shard, wire, last_valid_height, intents) VALUES (?, ?, ?, ?, ?)",
        )
        .bind(signed.signature.to_string())
        .bind(i64::from(shard))
        .bind(BASE64_STANDARD.encode(&signed.wire))
        .bind(signed.last_valid_height as i64)
        .bind(json(&intents))
        .execute(&mut *sql)
        .await?;
        if let Some(old) = replaces {
            sqlx::query("DELETE FROM transactions WHERE signature = ?")
                .bind(old.to_string())
                .execute(&mut *sql)
                .await?;
        }
        let add =
            || sqlx::query("UPDATE spending SET lamports = lamports + ? WHERE day = ?").bind(cost as i64).bind(day);
        if add().execute(&mut *sql).await?.rows_affected() == 0 {
            inserted(
                sqlx::query("INSERT INTO spending (day, lamports) VALUES (?, 0)").bind(day).execute(&mut *sql).await,
            )?;
            add().execute(&mut *sql).await?;
        }
        Ok(sql.commit().await?)
    }

    pub async fn delete_transaction(&self, signature: &Signature) -> Result<()> {
        sqlx::query("DELETE FROM transactions WHERE signature = ?")
            .bind(signature.to_string())
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    /// The remainder gives every row an owner after the number of shards has changed.
    pub async fn transactions<I: DeserializeOwned>(&self, shard: u32, shards: u32) -> Result<Vec<TransactionRow<I>>> {
        let select = sqlx::query("SELECT * FROM transactions WHERE shard % ? = ?")
            .bind(i64::from(shards))
            .bind(i64::from(shard));
        let rows = select.fetch_all(&self.pool).await?;
        rows.iter()
            .map(|row| {
                let wire = BASE64_STANDARD.decode(row.text("wire")?).map_err(|_| StoreError::Unreadable("wire"))?;
                let signed = Signed {
                    signature: row.parsed("signature")?,
                    wire,
                    last_valid_height: row.number("last_valid_height")?,
                };
                Ok(TransactionRow { signed, intents: row.json("intents")? })
            })
            .collect()
    }

    /// Lamports spent by all shards on this day, counted from 1970.
    pub async fn spent(&self, day: i64) -> Result<u64> {
        let row =
            sqlx::query("SELECT lamports FROM spending WHERE day = ?").bind(day).fetch_optional(&self.pool).await?;
        row.map_or(Ok(0), |row| row.number("lamports"))
    }
}
