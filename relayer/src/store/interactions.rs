//! Interactions that Discord may be showing as "thinking", kept so that a restart can answer them.

use std::collections::BTreeMap;

use parlor_ledger::Ledger;
use solana_signature::Signature;
use sqlx::AnyConnection;

use super::rows::{cells, remove, replace, Cell};
use super::{entries, json, members, pairing, Columns, Entry, Named, Result, Spending, Store};
use crate::message::{Message, ReplyToken};

pub(crate) struct InteractionRow {
    pub id: u64,
    pub token: ReplyToken,
    /// Set if it changed this database. What it changed on chain is in its transaction's row.
    pub answer: Option<Message>,
}

/// The answer to an interaction, saved in one step with the change that it reports.
pub(crate) struct SavedAnswer<'a> {
    pub interaction: u64,
    pub message: &'a Message,
}

impl SavedAnswer<'_> {
    pub(super) async fn save(&self, sql: &mut AnyConnection) -> Result<()> {
        let update = sqlx::query("UPDATE interactions SET answer = ? WHERE id = ?");
        update.bind(json(self.message)).bind(self.interaction as i64).execute(sql).await?;
        Ok(())
    }
}

/// Changes that are committed together.
#[derive(Default)]
pub(super) struct Batch {
    pub added: Vec<(u64, ReplyToken)>,
    pub names: Vec<Named>,
    pub entries: Vec<Entry>,
    pub answered: Vec<u64>,
    pub finished_transactions: Vec<Signature>,
    /// By server and day.
    pub spending: BTreeMap<(u64, i64), Spending>,
}

impl Store {
    pub(super) async fn write_batch(&self, shard: u32, batch: &Batch, ledger: Option<&Ledger>) -> Result<()> {
        let mut sql = self.pool.begin().await?;
        entries::write(&mut sql, shard, &batch.entries).await?;
        let added = batch.added.iter().map(|(id, token)| cells![*id, shard, token.0.as_str(), "null"]);
        replace(&mut sql, "interactions (id, shard, token, answer)", added.collect()).await?;
        members::renew_names(&mut sql, &batch.names).await?;
        for (&(server, day), spending) in &batch.spending {
            spending.write(&mut sql, server, day).await?;
        }
        remove(&mut sql, "interactions", "id", batch.answered.iter().map(|id| Cell::from(*id)).collect()).await?;
        let finished = batch.finished_transactions.iter().map(|signature| signature.to_string().into());
        remove(&mut sql, "transactions", "signature", finished.collect()).await?;
        let Some(ledger) = ledger else { return Ok(sql.commit().await?) };
        // Each file records only what the other has on disk already, so no kill can leave one looking too old.
        let revision = pairing::count_commit(&mut sql, ledger.reader().head()?.transactions).await?;
        sql.commit().await?;
        ledger.note_database(revision);
        Ok(())
    }

    /// The remainder gives every row an owner after the number of shards has changed.
    pub(crate) async fn unanswered_interactions(&self, shard: u32, shards: u32) -> Result<Vec<InteractionRow>> {
        let select = sqlx::query("SELECT * FROM interactions WHERE shard % ? = ?");
        let rows = select.bind(i64::from(shards)).bind(i64::from(shard)).fetch_all(&self.pool).await?;
        rows.iter()
            .map(|row| {
                let token = ReplyToken(row.text("token")?);
                Ok(InteractionRow { id: row.number("id")?, token, answer: row.json("answer")? })
            })
            .collect()
    }
}
