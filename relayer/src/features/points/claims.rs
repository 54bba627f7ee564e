//! Where a member stands with their daily points, which is also what to tell one who has run out.

use std::sync::Arc;

use parlor_client::Pubkey;
use parlor_rules::points::{daily, day, DAY_SECONDS};
use serde::{Deserialize, Serialize};

use crate::chain::Chain;
use crate::db::{self, cells, replace, sql, Db, Effect, Row, Sql, Writing};
use crate::engine::{outages, part, points, Actor, Funding, Purses, Server, Unit, Wish};
use crate::ids::{ServerId, UserId};
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::text::{join, say, when, Text};

/// A member's last claim, and how many days in a row end with it.
#[derive(Serialize, Deserialize)]
pub struct Claim {
    pub server: ServerId,
    pub user: UserId,
    /// In UTC. It is all that versions 1 and 2 kept, and for their claims the two times are zero.
    pub day: u32,
    pub streak: u32,
    #[serde(default)]
    pub made_at: i64,
    /// The next midnight, by the server's zone as it was then.
    #[serde(default)]
    pub due_at: i64,
}

#[typetag::serde(name = "claim")]
#[async_trait::async_trait]
impl Effect for Claim {
    async fn write(&self, writing: &mut Writing<'_>) -> db::Result<()> {
        let row = cells![self.server, self.user, self.day, self.streak, self.made_at, self.due_at];
        replace(writing.sql, "claims (server_id, user_id, day, streak, made_at, due_at)", vec![row]).await
    }
}

pub async fn move_dates_back(sql: &mut Sql, now: i64, ahead: i64) -> db::Result<()> {
    sql!("UPDATE claims SET day = day - ? WHERE day > ?", day(now + ahead) - day(now), day(now)).run(&mut *sql).await?;
    sql!("UPDATE claims SET made_at = made_at - ?, due_at = 0 WHERE made_at > ?", ahead, now).run(sql).await.map(drop)
}

/// A member's run of daily claims.
#[derive(Default)]
pub struct Streak {
    /// When they can claim again, if they can't now.
    pub due: Option<i64>,
    /// Days in a row that end with today, or with yesterday while today's is still to claim.
    pub days: u32,
}

impl Streak {
    /// What the next claim gives, if it is made in time.
    pub fn next_grant(&self, base: u64) -> u64 {
        daily(base, self.days).unwrap_or(u64::MAX)
    }

    pub fn next_claim(&self, base: u64) -> Text {
        let grant = points(self.next_grant(base));
        self.due.map_or(say!(daily_waiting, grant), |due| say!(daily_next, grant, due = when(due)))
    }
}

part! {
    /// How members come by more points.
    pub struct Claims { settings: Arc<Settings>, chain: Arc<dyn Chain>, db: Db, purses: Arc<Purses> }
}

impl Claims {
    pub async fn streak(&self, server: &Server, user: UserId, now: i64) -> db::Result<Streak> {
        let read = |row: &Row| match row.get("made_at")? {
            0 => Ok(((row.get::<i64>("day")? + 1) * DAY_SECONDS - 1, 0, row.get("streak")?)),
            made_at => Ok((made_at, row.get::<i64>("due_at")?, row.get("streak")?)),
        };
        let select = sql!("SELECT * FROM claims WHERE server_id = ? AND user_id = ?", server.id, user);
        let Some((made_at, due_at, days)) = select.find(&self.db, read).await? else { return Ok(Streak::default()) };
        // Midnight must have come by the zone of the claim and by today's, so that changing it gives no second claim.
        let zone = server.games.zone();
        let due = due_at.max(zone.next_midnight(made_at));
        let is_unbroken = now < zone.next_midnight(due + outages::SHORTEST_DAY - 1)
            || outages::was_down(&self.db, self.settings.discord.shard, due, zone.start_of_day(now)).await?;
        Ok(Streak { due: (now < due).then_some(due), days: if is_unbroken { days } else { 0 } })
    }

    pub async fn with_advice(&self, user: UserId, server: &Server, lack: Text) -> Refusal {
        self.advice(user, server).await.map_or_else(|fault| fault, |advice| join!(" "; lack, advice).into())
    }

    async fn advice(&self, user: UserId, server: &Server) -> Result<Text, Refusal> {
        Ok(match server.games.daily_points {
            0 => say!(daily_none_advice),
            base => self.streak(server, user, self.chain.now().await?).await?.next_claim(base),
        })
    }
}

#[async_trait::async_trait]
impl Funding for Claims {
    async fn purse(&self, actor: &Actor, server: &Server, _: &Unit) -> Result<Option<Pubkey>, Refusal> {
        server.require_points_free().map(|()| Some(self.purses.address(actor.user, server.id)))
    }

    async fn refuse(&self, actor: &Actor, server: &Server, lack: Text, _: (&Unit, &Wish)) -> Refusal {
        self.with_advice(actor.user, server, lack).await
    }
}
