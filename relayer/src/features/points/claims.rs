//! Where a member stands with their daily points, which is also what to tell one who has run out.

use std::sync::Arc;

use parlor_client::Pubkey;
use parlor_rules::points::{daily, day, DAY_SECONDS};
use serde::{Deserialize, Serialize};

use crate::chain::Chain;
use crate::db::{self, cells, replace, sql, Db, Effect, Sql, Writing};
use crate::engine::{part, points, Actor, Funding, Purses, Server, Unit, Wish};
use crate::ids::{ServerId, UserId};
use crate::refusal::Refusal;
use crate::text::{join, say, when, Text};

/// A member's last claim, and how many days in a row end with it.
#[derive(Serialize, Deserialize)]
pub struct Claim {
    pub server: ServerId,
    pub user: UserId,
    pub day: u32,
    pub streak: u32,
}

#[typetag::serde(name = "claim")]
#[async_trait::async_trait]
impl Effect for Claim {
    async fn write(&self, writing: &mut Writing<'_>) -> db::Result<()> {
        let row = cells![self.server, self.user, self.day, self.streak];
        replace(writing.sql, "claims (server_id, user_id, day, streak)", vec![row]).await
    }
}

pub async fn move_dates_back(sql: &mut Sql, now: i64, ahead: i64) -> db::Result<()> {
    sql!("UPDATE claims SET day = day - ? WHERE day > ?", day(now + ahead) - day(now), day(now))
        .run(sql)
        .await
        .map(drop)
}

/// A member's run of daily claims, as of one UTC day.
pub struct Streak {
    pub today: u32,
    pub claimed_today: bool,
    /// Days in a row that end with today, or with yesterday while today's is still to claim.
    pub days: u32,
}

impl Streak {
    pub async fn read(db: &Db, server: ServerId, user: UserId, now: i64) -> db::Result<Self> {
        let select = sql!("SELECT day, streak FROM claims WHERE server_id = ? AND user_id = ?", server, user);
        let (last, today) = (select.find(db, |row| Ok((row.get::<u32>("day")?, row.get("streak")?))).await?, day(now));
        let (claimed_today, days) =
            last.filter(|(day, _)| day + 1 >= today).map_or((false, 0), |(day, days)| (day >= today, days));
        Ok(Self { today, claimed_today, days })
    }

    /// What the next claim gives, if it is made in time.
    pub fn next_grant(&self, base: u64) -> u64 {
        daily(base, self.days).unwrap_or(u64::MAX)
    }

    pub fn next_claim(&self, base: u64) -> Text {
        let grant = points(self.next_grant(base));
        match self.claimed_today {
            true => say!(daily_next, grant, due = when((i64::from(self.today) + 1) * DAY_SECONDS)),
            false => say!(daily_waiting, grant),
        }
    }
}

part! {
    /// How members come by more points.
    pub struct Claims { chain: Arc<dyn Chain>, db: Db, purses: Arc<Purses> }
}

impl Claims {
    pub async fn with_advice(&self, user: UserId, server: &Server, lack: Text) -> Refusal {
        self.advice(user, server).await.map_or_else(|fault| fault, |advice| join!(" "; lack, advice).into())
    }

    async fn advice(&self, user: UserId, server: &Server) -> Result<Text, Refusal> {
        Ok(match server.games.daily_points {
            0 => say!(daily_none_advice),
            base => Streak::read(&self.db, server.id, user, self.chain.now().await?).await?.next_claim(base),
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
