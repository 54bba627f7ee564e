//! The users who want no DMs.

use serde::{Deserialize, Serialize};

use crate::db::{sql, Db, Effect, Result, Writing};
use crate::ids::UserId;

#[derive(Serialize, Deserialize)]
pub struct DmChoice {
    pub user: UserId,
    pub refuses: bool,
}

#[typetag::serde(name = "dm_choice")]
#[async_trait::async_trait]
impl Effect for DmChoice {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        let change = match self.refuses {
            true => sql!("REPLACE INTO no_dms (user_id) VALUES (?)", self.user),
            false => sql!("DELETE FROM no_dms WHERE user_id = ?", self.user),
        };
        change.run(&mut *writing.sql).await.map(drop)
    }
}

pub async fn refuses_dms(db: &Db, user: UserId) -> Result<bool> {
    Ok(sql!("SELECT 1 FROM no_dms WHERE user_id = ?", user).find(db, |_| Ok(())).await?.is_some())
}
