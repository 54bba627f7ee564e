//! Noting each ticket before it is used, so that a database which lacks the note is known to be an older copy.

use parlor_client::state::Counters;
use parlor_client::{Change, Pubkey};
use serde::{Deserialize, Serialize};
use serde_with::{serde_as, DisplayFromStr};

use crate::db::{cells, json, replace, sql, Effect, Effects, Entry, Result, Sql, Writing};

/// The most that each lane of a server's Counters can have reached.
#[serde_as]
#[derive(Serialize, Deserialize)]
pub struct Tickets {
    #[serde_as(as = "DisplayFromStr")]
    pub asset: Pubkey,
    pub counts: Vec<u32>,
}

impl Tickets {
    /// To be written before `change` is sent.
    pub fn note(counters: &Counters, change: Change) -> Entry {
        let mut counts = counters.counts.to_vec();
        counts[usize::from(change.ticket.lane)] += 1;
        let effects = Effects::of(Self { asset: change.asset, counts });
        Entry { name: format!("ticket:{}", rand::random::<u128>()), effects }
    }

    /// Raises each stored count to this one. The caller has taken its turn.
    pub async fn raise(&self, sql: &mut Sql) -> Result<()> {
        let select = sql!("SELECT counts FROM tickets WHERE asset = ?", self.asset);
        let known: Vec<u32> = select.find(&mut *sql, |row| row.json("counts")).await?.unwrap_or_default();
        let raised: Vec<_> = self.counts.iter().enumerate().map(|(lane, it)| known.get(lane).max(Some(it))).collect();
        replace(sql, "tickets (asset, counts)", vec![cells![self.asset, json(&raised)]]).await
    }
}

#[typetag::serde(name = "tickets")]
#[async_trait::async_trait]
impl Effect for Tickets {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()> {
        self.raise(writing.sql).await
    }
}
