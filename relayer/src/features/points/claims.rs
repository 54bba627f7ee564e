//! Where a member stands with their daily points, which is also what to tell one who has run out.

use std::sync::Arc;

use parlor_rules::points::{self, DAY_SECONDS};
use serenity::all::{GuildId, UserId};

use crate::chain::Chain;
use crate::engine::{Funding, Lack, Services};
use crate::message::{count, when};
use crate::refusal::Refusal;
use crate::store::{self, Store};

/// A member's run of daily claims, as of one UTC day.
pub struct Streak {
    pub today: u32,
    pub claimed_today: bool,
    /// Days in a row that end with today, or with yesterday while today's is still to claim.
    pub days: u32,
}

impl Streak {
    pub async fn read(store: &Store, server: GuildId, user: UserId, now: i64) -> store::Result<Self> {
        let today = points::day(now);
        let last = store.last_claim(server.get(), user.get()).await?.filter(|(day, _)| day + 1 >= today);
        let (claimed_today, days) = last.map_or((false, 0), |(day, days)| (day >= today, days));
        Ok(Self { today, claimed_today, days })
    }

    pub fn tomorrow(&self) -> i64 {
        (i64::from(self.today) + 1) * DAY_SECONDS
    }

    /// What the next claim gives, if it is made in time.
    pub fn next_grant(&self, base: u64) -> u64 {
        points::daily(base, self.days).unwrap_or(u64::MAX)
    }

    pub fn next_claim(&self, base: u64) -> String {
        let grant = count(self.next_grant(base), "point");
        match self.claimed_today {
            true => format!("Your next `/daily`, of {grant}, is due {}.", when(self.tomorrow())),
            false => format!("`/daily` has {grant} for you now."),
        }
    }
}

/// How members come by more points.
pub struct Claims {
    chain: Arc<dyn Chain>,
    store: Store,
}

impl Claims {
    pub fn new(services: &Services) -> Self {
        Self { chain: services.chain.clone(), store: services.store.clone() }
    }

    async fn advice(&self, Lack { caller, server, .. }: &Lack<'_>) -> Result<String, Refusal> {
        if server.games.daily_points == 0 {
            return Ok("This server has no daily points, so only a win, a gift or a moderator can add more.".into());
        }
        let now = self.chain.read(&[self.chain.program().house()]).await?.now;
        Ok(Streak::read(&self.store, server.id, caller.user, now).await?.next_claim(server.games.daily_points))
    }
}

#[async_trait::async_trait]
impl Funding for Claims {
    async fn refuse(&self, lack: Lack<'_>) -> Refusal {
        self.advice(&lack).await.map_or_else(|fault| fault, |advice| Refusal::said(format!("{} {advice}", lack.words)))
    }
}
