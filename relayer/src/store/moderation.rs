//! What moderators have set and done in each server.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use serenity::all::UserId;
use sqlx::AnyConnection;

use super::rows::{cells, query, replace};
use super::{Columns, Result, Store};

/// One thing that a moderator or a judge did. Zero stands for no target, question or amount.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Action {
    pub server: u64,
    pub at: i64,
    pub actor: u64,
    /// The command's name.
    pub kind: String,
    pub target: u64,
    pub question: u32,
    pub amount: i64,
    /// A reason, an outcome's position, or a setting and its value.
    pub note: String,
}

impl Action {
    pub fn new(kind: &str, actor: UserId, at: i64) -> Self {
        Self { kind: kind.to_owned(), actor: actor.get(), at, ..Self::default() }
    }

    pub(super) async fn write(&self, sql: &mut AnyConnection, entry: &str) -> Result<()> {
        let Self { server, at, actor, kind, target, question, amount, note } = self.clone();
        let row = cells![entry, server, at, actor, kind, target, question, amount, note];
        let table = "actions (entry, server_id, made_at, actor_id, kind, target_id, question, amount, note)";
        replace(sql, table, vec![row]).await
    }
}

impl Store {
    /// By name.
    pub(crate) async fn server_settings(&self, server: u64) -> Result<BTreeMap<String, serde_json::Value>> {
        let rows =
            query("SELECT * FROM server_settings WHERE server_id = ?", cells![server]).fetch_all(&self.pool).await?;
        rows.iter().map(|row| Ok((row.text("name")?, row.json("setting")?))).collect()
    }

    /// Each excluded member, and why.
    pub(crate) async fn exclusions(&self, server: u64) -> Result<HashMap<u64, String>> {
        let rows = query("SELECT * FROM exclusions WHERE server_id = ?", cells![server]).fetch_all(&self.pool).await?;
        rows.iter().map(|row| Ok((row.number("user_id")?, row.text("reason")?))).collect()
    }
}
