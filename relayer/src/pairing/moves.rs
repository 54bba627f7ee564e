//! How far a database has got in a move, so that neither side of one is served by mistake.

use anyhow::{bail, Result};
use serde::{Deserialize, Serialize};

use crate::db::{json, sql, Db};

/// The stages that name a move have the same text on both of its sides.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveStage {
    #[default]
    Unmoved,
    Leaving(String),
    Left(String),
    Arriving(String),
    Arrived(String),
}

impl MoveStage {
    pub async fn of(db: &Db) -> Result<Self> {
        let stored: String = sql!("SELECT move_stage FROM pairing").one(db, |row| row.get("move_stage")).await?;
        Ok(if stored.is_empty() { Self::Unmoved } else { serde_json::from_str(&stored)? })
    }

    pub async fn save(&self, db: &Db) -> Result<()> {
        Ok(sql!("UPDATE pairing SET move_stage = ?", json(self)).run(db).await.map(drop)?)
    }

    pub(super) fn require_at_home(&self) -> Result<()> {
        match self {
            Self::Unmoved | Self::Arrived(_) => Ok(()),
            Self::Left(_) => bail!("its servers have been moved. Use the settings that `parlor move` had as --to"),
            Self::Leaving(_) => {
                bail!("its servers are being moved. Run `parlor move` again, or undo it with --abandon")
            }
            Self::Arriving(_) => bail!("a move to it is not finished. Run `parlor move` again"),
        }
    }
}
