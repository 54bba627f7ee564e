//! The log of what moderators and judges have done, and what members have done to a ruling or for a newcomer.

use serde::{Deserialize, Serialize};
use serde_with::{serde_as, DefaultOnError};

use crate::db::{cells, replace, sql, Db, Effect, Result, Writing};
use crate::ids::{ServerId, UserId};

/// Zero stands for no question or amount.
#[serde_as]
#[derive(Clone, Serialize, Deserialize)]
pub struct Deed {
    pub server: ServerId,
    pub at: i64,
    pub actor: UserId,
    /// The command's name.
    pub kind: String,
    /// Version 2 stored none as zero.
    #[serde_as(as = "DefaultOnError")]
    pub target: Option<UserId>,
    pub question: u32,
    pub amount: i64,
    /// A reason, an outcome's position, or a setting and its value.
    pub note: String,
    /// Tells apart the deeds of one entry.
    #[serde(default, skip_serializing_if = "is_first")]
    pub nth: usize,
}

fn is_first(nth: &usize) -> bool {
    *nth == 0
}

impl Deed {
    pub const EXCLUDE: &str = "exclude";

    pub fn new(kind: &str, server: ServerId, actor: UserId, at: i64) -> Self {
        Self { server, at, actor, kind: kind.into(), target: None, question: 0, amount: 0, note: String::new(), nth: 0 }
    }

    /// Who last did this to a member.
    pub async fn last_by(db: &Db, server: ServerId, kind: &str, target: UserId) -> Result<Option<UserId>> {
        let select = "SELECT actor_id FROM actions WHERE server_id = ? AND kind = ? AND target_id = ?";
        let last = sql!("{select} ORDER BY made_at DESC, entry DESC LIMIT 1", server, kind, target);
        last.find(db, |row| row.get("actor_id")).await
    }

    /// When its actor last did the same to its question, if they have since a time.
    pub async fn last_since(&self, db: &Db, since: i64) -> Result<Option<i64>> {
        let select = "SELECT made_at FROM actions WHERE server_id = ? AND actor_id = ? AND made_at >= ?";
        let (server, actor, kind, question) = (self.server, self.actor, &*self.kind, self.question);
        sql!(
            "{select} AND kind = ? AND question = ? ORDER BY made_at DESC LIMIT 1",
            server,
            actor,
            since,
            kind,
            question
        )
        .find(db, |row| row.get("made_at"))
        .await
    }

    /// How often its actor has done the same since a time.
    pub async fn count_since(&self, db: &Db, since: i64) -> Result<u64> {
        let count = "SELECT COUNT(*) AS times FROM actions WHERE server_id = ? AND actor_id = ?";
        let select = sql!("{count} AND made_at >= ? AND kind = ?", self.server, self.actor, since, &*self.kind);
        select.one(db, |row| row.get("times")).await
    }
}

#[typetag::serde(name = "action")]
#[async_trait::async_trait]
impl Effect for Deed {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        let Self { server, at, actor, kind, target, question, amount, note, nth } = self.clone();
        let entry = if nth == 0 { writing.entry.into() } else { format!("{}:{nth}", writing.entry) };
        let row = cells![entry, server, at, actor, kind, target, question, amount, note];
        let table = "actions (entry, server_id, made_at, actor_id, kind, target_id, question, amount, note)";
        replace(writing.sql, table, vec![row]).await
    }
}
