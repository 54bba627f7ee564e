//! A member's starting points, and their daily ones.

use parlor_client::state::{Purse, MAX_POINTS};
use parlor_client::DailyClaim;
use parlor_rules::points::day;

use super::claims::{Claim, Streak};
use super::{Granted, Points};
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::{points, Actor, Line};
use crate::refusal::{refuse, Reply};
use crate::text::{join, say};

impl Points {
    pub async fn register(&self, actor: &Actor) -> Reply {
        let server = self.servers.get(actor.server()?).await?;
        let (_guard, address) = (self.users.lock(actor.user).await, self.purses.address(actor.user, server.id));
        let snapshot = self.chain.read(&[address]).await?;
        if let Some(purse) = snapshot.get::<Purse>(&address)? {
            refuse!(already_registered_with, balance = points(purse.balance));
        }
        server.require_player(actor.user, snapshot.now)?;
        server.require_points_free()?;
        self.budget.require_share(server.id).await?;
        let Some((intent, line, _guard)) = self.purses.registration(actor.user, &server).await? else {
            refuse!(already_registered)
        };
        self.journal.commit(actor, intent, Effects::of(line), join!(" "; server.welcome(), say!(see_help))).await
    }

    pub async fn claim_daily(&self, actor: &Actor) -> Reply {
        let (Self { chain, purses, journal, .. }, user) = (self, actor.user);
        let _guard = self.users.lock(user).await;
        let server = self.servers.get(actor.server()?).await?;
        let (base, address) = (server.games.daily_points, purses.address(user, server.id));
        if base == 0 {
            refuse!(daily_none);
        }
        // A claim from before a restart may still be on its way.
        journal.recovered().await;
        let snapshot = chain.read(&[address]).await?;
        server.require_player(user, snapshot.now)?;
        server.require_points_free()?;
        let streak = self.claims.streak(&server, user, snapshot.now).await?;
        if streak.due.is_some() {
            refuse!(daily_already, next = streak.next_claim(base));
        }
        let (purse, grant) = (snapshot.get::<Purse>(&address)?, streak.next_grant(base));
        let net = purse.as_ref().map_or(server.games.initial_balance as i64, Purse::net).saturating_add_unsigned(grant);
        if net > MAX_POINTS as i64 {
            refuse!(daily_too_rich, most = points(MAX_POINTS));
        }
        self.budget.require_share(server.id).await?;

        let welcome = (purse.is_none() && purses.register(user, &server).await?).then(|| server.welcome());
        let (made_at, days) = (snapshot.now, streak.days + 1);
        let (day, due_at) = (day(made_at), server.games.zone().next_midnight(made_at));
        let claimed =
            say!(daily_claimed, grant = points(grant), days, owes = net < 0, balance = points(net.unsigned_abs()));
        let done = join!(" "; welcome, claimed, Streak { due: Some(due_at), days }.next_claim(base));
        let lane = purses.lane(server.id).await?;
        let line = Line::new(server.id, user, lane.now, Granted::Daily { streak: days }, grant as i64);
        let effects = Effects::of(line).with(Claim { server: server.id, user, day, streak: days, made_at, due_at });
        let claim = chain
            .program()
            .points_claim(lane.change, DailyClaim { purse: address, day, base, days_before: streak.days });
        journal.commit(actor, Intent::new(claim).shared(), effects, done).await
    }
}
