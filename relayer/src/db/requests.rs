//! Requests that are under way, kept so that a restart can finish them, and reply where Discord shows "thinking".

use std::collections::BTreeMap;

use parlor_ledger::Ledger;
use serde::{Deserialize, Serialize};
use solana_signature::Signature;

use super::{cells, effects, json, members, replace, sql, Db, Effect, Entry, Named, Result, Spending, Sql, Writing};
use crate::ids::{RequestId, ServerId};
use crate::message::{Rendered, ReplyToken};
use crate::text::Language;

pub struct RequestRow {
    pub id: RequestId,
    /// `None` for a step of the relayer's own.
    pub token: Option<ReplyToken>,
    pub language: Language,
    /// Set if it changed this database. What it changed on chain is in its transaction's row.
    pub reply: Option<Rendered>,
}

/// The reply to a request, saved in one step with the change that it reports.
#[derive(Serialize, Deserialize)]
pub struct SavedReply {
    #[serde(rename = "interaction")]
    pub request: RequestId,
    pub message: Rendered,
}

impl SavedReply {
    pub async fn save(&self, sql: &mut Sql) -> Result<()> {
        sql!("UPDATE interactions SET answer = ? WHERE id = ?", json(&self.message), self.request).run(sql).await?;
        Ok(())
    }
}

#[typetag::serde(name = "answer")]
#[async_trait::async_trait]
impl Effect for SavedReply {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        self.save(writing.sql).await
    }
}

/// A transaction that is about to be sent to a cluster.
pub struct NewTransaction {
    pub signature: Signature,
    pub wire: String,
    pub last_valid_height: u64,
    pub intents: String,
    /// An earlier one for the same intents, which can no longer land.
    pub replaces: Option<Signature>,
    /// Its cost in lamports is added to that day's spending.
    pub day: i64,
    pub cost: u64,
}

async fn add_transactions(sql: &mut Sql, shard: u32, all: &[NewTransaction]) -> Result<()> {
    let row =
        |it: &NewTransaction| cells![it.signature.to_string(), shard, &*it.wire, it.last_valid_height, &*it.intents];
    replace(sql, "transactions (signature, shard, wire, last_valid_height, intents)", all.iter().map(row).collect())
        .await?;
    for same_day in all.chunk_by(|one, next| one.day == next.day) {
        let (day, cost) = (same_day[0].day, same_day.iter().map(|it| it.cost).sum::<u64>());
        let add = || sql!("UPDATE spending SET lamports = lamports + ? WHERE day = ?", cost, day);
        if !add().run(&mut *sql).await? {
            sql!("INSERT INTO spending (day, lamports) VALUES (?, 0)", day).run_unless_taken(&mut *sql).await?;
            add().run(&mut *sql).await?;
        }
    }
    Ok(())
}

/// Changes that are committed together.
#[derive(Default)]
pub(super) struct Batch {
    pub added: Vec<(RequestId, Option<ReplyToken>, Language)>,
    pub names: Vec<Named>,
    pub entries: Vec<Entry>,
    pub transactions: Vec<NewTransaction>,
    pub finished: Vec<RequestId>,
    pub finished_transactions: Vec<Signature>,
    /// By server and day.
    pub spending: BTreeMap<(ServerId, i64), Spending>,
}

impl Db {
    pub(super) async fn write_batch(&self, shard: u32, batch: &Batch, ledger: Option<&Ledger>) -> Result<()> {
        let mut sql = self.begin().await?;
        effects::write(&mut sql, shard, &batch.entries).await?;
        let added = batch.added.iter().cloned();
        let added = added.map(|(id, token, language)| {
            cells![id, shard, token.map(|it| it.0).unwrap_or_default(), "null", language.locale()]
        });
        replace(&mut sql, "interactions (id, shard, token, answer, locale)", added.collect()).await?;
        members::renew_names(&mut sql, &batch.names).await?;
        for (&(server, day), spending) in &batch.spending {
            spending.write(&mut sql, server, day).await?;
        }
        sql!("DELETE FROM interactions WHERE id").among(&mut sql, batch.finished.clone(), |_| Ok(())).await?;
        add_transactions(&mut sql, shard, &batch.transactions).await?;
        let replaced = batch.transactions.iter().filter_map(|it| it.replaces.as_ref());
        let signatures = batch.finished_transactions.iter().chain(replaced).map(Signature::to_string).collect();
        sql!("DELETE FROM transactions WHERE signature").among(&mut sql, signatures, |_| Ok(())).await?;
        let Some(ledger) = ledger else { return Ok(sql.commit().await?) };
        // Each file records only what the other has on disk already, so no kill can leave one looking too old.
        let transactions = ledger.reader().head()?.transactions;
        sql!("UPDATE pairing SET revision = revision + 1, ledger_transactions = ?", transactions).run(&mut sql).await?;
        let revision = sql!("SELECT revision FROM pairing").one(&mut sql, |row| row.get("revision")).await?;
        sql.commit().await?;
        ledger.note_database(revision);
        Ok(())
    }

    /// The remainder gives every row an owner after the number of shards has changed.
    pub async fn unfinished_requests(&self, shard: u32, shards: u32) -> Result<Vec<RequestRow>> {
        let select = sql!("SELECT * FROM interactions WHERE shard % ? = ?", shards, shard);
        let read = |row: &super::Row| {
            let token = Some(ReplyToken(row.get("token")?)).filter(|token| !token.0.is_empty());
            let language = Language::of(&row.get::<String>("locale")?);
            Ok(RequestRow { id: row.get("id")?, token, language, reply: row.json("answer")? })
        };
        select.all(self, read).await
    }
}
