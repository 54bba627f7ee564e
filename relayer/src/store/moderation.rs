//! What moderators have set and done in each server.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use serenity::all::UserId;
use sqlx::AnyConnection;

use super::rows::{cells, query, replace};
use super::{Columns, Result, Store};

/// One thing that a moderator or a judge did, or a member did to a ruling or a newcomer.
/// Zero stands for no target, question or amount.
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
    pub const EXCLUDE: &str = "exclude";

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

    /// Who last did this to a member.
    pub(crate) async fn last_actor(&self, server: u64, kind: &str, target: u64) -> Result<Option<u64>> {
        let select = "SELECT actor_id FROM actions WHERE server_id = ? AND kind = ? AND target_id = ? \
                      ORDER BY made_at DESC, entry DESC LIMIT 1";
        let row = query(select, cells![server, kind, target]).fetch_optional(&self.pool).await?;
        row.map(|row| row.number("actor_id")).transpose()
    }

    /// How often a member has done this since a time.
    pub(crate) async fn count_actions(&self, server: u64, kind: &str, actor: u64, since: i64) -> Result<u64> {
        let select =
            "SELECT COUNT(*) AS times FROM actions WHERE server_id = ? AND actor_id = ? AND made_at >= ? AND kind = ?";
        query(select, cells![server, actor, since, kind]).fetch_one(&self.pool).await?.number("times")
    }

    /// Each excluded member, and why.
    pub(crate) async fn exclusions(&self, server: u64) -> Result<HashMap<u64, String>> {
        let rows = query("SELECT * FROM exclusions WHERE server_id = ?", cells![server]).fetch_all(&self.pool).await?;
        rows.iter().map(|row| Ok((row.number("user_id")?, row.text("reason")?))).collect()
    }
}
