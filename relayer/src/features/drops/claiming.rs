//! Posting a drop, and claiming it.

use std::sync::Arc;

use parlor_client::state::{Purse, MAX_POINTS};

use super::rows::{Claimed, Prize};
use super::{address, Dropped, Drops};
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::{points, read_amount, Actor, Deed, Line};
use crate::ids::{RequestId, RoleId};
use crate::refusal::{refuse, Reply};
use crate::text::{join, say};
use crate::wall_clock::DAY;

const LARGEST: u64 = MAX_POINTS / 1_000;
const MOST_CLAIMS: i64 = 100_000;

impl Drops {
    pub async fn post(
        self: &Arc<Self>,
        actor: &Actor,
        typed: &str,
        claims: Option<i64>,
        role: Option<RoleId>,
    ) -> Reply {
        let server = self.servers.get(actor.server()?).await?;
        actor.require_moderator(&server.games, say!(only_moderator_drops))?;
        let amount = read_amount(typed, &self.assets.points(server.id), &actor.typist(), None)?;
        if amount > LARGEST {
            refuse!(drop_too_large, most = points(LARGEST));
        }
        if claims.is_some_and(|claims| !(1..=MOST_CLAIMS).contains(&claims)) {
            refuse!(drop_claims_wrong, most = MOST_CLAIMS);
        }
        actor.require_card(&self.channels).await?;
        let (id, by, now) = (actor.request, actor.user, self.chain.now().await?);
        // Discord lists @everyone among nobody's roles.
        let (role, claims) = (role.filter(|role| role.get() != server.id.get()), claims.map(i64::unsigned_abs));
        let prize =
            Prize { id, server: server.id, channel: actor.channel, by, amount, claims, role, ends_at: now + DAY };
        let deed = Deed { amount: amount as i64, ..Deed::new("drop", server.id, by, now) };
        let effects = server.log(format!("log:{id}"), deed, say!(log_dropped, by, amount = points(amount)));
        let done = self.journal.save(actor, effects.with(prize), say!(drop_posted)).await;
        self.follower.touch(self.clone(), address(id), Some(server.id));
        Ok(done)
    }

    pub async fn claim(self: &Arc<Self>, actor: &Actor, id: RequestId) -> Reply {
        let user = actor.user;
        let _guards = (self.users.lock(user).await, self.follower.locks.lock(address(id)).await);
        self.journal.recovered().await;
        let server = self.servers.get(actor.server()?).await?;
        let (purse, claim) = (self.purses.address(user, server.id), Claimed { id, user });
        let (snapshot, found) = (self.chain.read(&[purse]).await?, Prize::find(&self.db, id).await?);
        if claim.exists(&self.db).await? {
            refuse!(drop_already);
        }
        let open = found.filter(|(it, claimed)| it.server == server.id && !it.is_over(*claimed, snapshot.now));
        let Some((Prize { amount, role, .. }, _)) = open else { refuse!(drop_over) };
        server.require_player(user, snapshot.now)?;
        server.require_points_free()?;
        if let Some(role) = role.filter(|role| !actor.roles.contains(role)) {
            refuse!(drop_needs_role, role);
        }
        // Or anyone could bring in one new account after another, and have each claim it.
        if role.is_none() && actor.joined_at.is_none_or(|joined| joined.as_millisecond() > id.made_at()) {
            refuse!(drop_joined_later);
        }
        if snapshot.get::<Purse>(&purse)?.map_or(server.games.initial_balance, |it| it.balance) + amount > MAX_POINTS {
            refuse!(daily_too_rich, most = points(MAX_POINTS));
        }
        self.budget.require_share(server.id).await?;
        let welcome = self.purses.register(user, &server).await?.then(|| server.welcome());
        let lane = self.purses.lane(server.id).await?;
        let effects = Effects::of(Line::new(server.id, user, lane.now, Dropped::Drop, amount as i64)).with(claim);
        let give = Intent::new(self.chain.program().points_adjust(lane.change, &[(purse, amount as i64)]));
        let done =
            self.journal.commit(actor, give, effects, join!(" "; say!(drop_yours, amount = points(amount)), welcome));
        done.await.inspect(|_| self.follower.touch(self.clone(), address(id), Some(server.id)))
    }
}
