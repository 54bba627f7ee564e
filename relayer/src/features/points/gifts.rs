//! Giving points to another member.

use parlor_client::state::{Purse, MAX_POINTS};
use parlor_client::Gift;
use parlor_rules::amount::{self, AmountError};
use parlor_rules::points::{day, giftable, DAY_SECONDS};

use super::{Granted, Points};
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::{bad_amount, bare_amount, points, Actor, Deed, Line};
use crate::ids::UserId;
use crate::refusal::{refuse, Reply};
use crate::text::{join, say, when};

/// Each costs the operator the rent of a purse, for good.
const NEWCOMERS_IN_DAY: u64 = 3;

impl Points {
    /// `all`, `half` and percentages are parts of what the actor can spare.
    pub async fn give(&self, actor: &Actor, receiver: UserId, typed: &str) -> Reply {
        let (Self { chain, purses, users, .. }, giver) = (self, actor.user);
        if giver == receiver {
            refuse!(gift_to_self);
        }
        // In order, so that two members who give to each other can't each wait for the other.
        let _guards = (users.lock(giver.min(receiver)).await, users.lock(giver.max(receiver)).await);
        let server = self.servers.get(actor.server()?).await?;
        if !server.games.gifts {
            refuse!(gifts_off);
        }
        let (from, to) = (purses.address(giver, server.id), purses.address(receiver, server.id));
        let snapshot = chain.read(&[from, to]).await?;
        server.require_player(giver, snapshot.now)?;
        if server.is_excluded(receiver) {
            refuse!(gift_to_excluded, receiver);
        }
        server.require_remembered(receiver)?;
        if let Some(until) = server.too_young_until(receiver, snapshot.now) {
            refuse!(gift_to_new_account, receiver, when = when(until));
        }
        server.require_points_free()?;

        let keep = server.games.initial_balance;
        let held = snapshot.get::<Purse>(&from)?.map_or(keep, |purse| purse.balance);
        let bare = bare_amount(typed, &self.assets.points(server.id), &actor.typist())
            .map_err(|cause| bad_amount(typed, cause))?;
        let amount = match amount::parse(&bare, 0, Some(giftable(held, keep))) {
            Ok(amount) if amount <= giftable(held, keep) => amount,
            Ok(_) | Err(AmountError::EmptyBalance) => {
                let lack = say!(gift_too_large, keep = points(keep), spare = points(giftable(held, keep)));
                return Err(self.claims.with_advice(actor.user, &server, lack).await);
            }
            Err(error) => return Err(bad_amount(typed, error)),
        };
        let theirs = snapshot.get::<Purse>(&to)?.map(|purse| purse.balance);
        if theirs.unwrap_or(keep).saturating_add(amount) > MAX_POINTS {
            refuse!(gift_too_rich, receiver, most = points(MAX_POINTS));
        }
        // Only the gifts that register their receivers are deeds, so that those can be counted.
        let deed = Deed { target: Some(receiver), ..Deed::new("give", server.id, giver, snapshot.now) };
        let midnight = i64::from(day(snapshot.now)) * DAY_SECONDS;
        if theirs.is_none() && deed.count_since(&self.db, midnight).await? >= NEWCOMERS_IN_DAY {
            refuse!(gift_too_many_newcomers, receiver, most = NEWCOMERS_IN_DAY, when = when(midnight + DAY_SECONDS));
        }
        self.budget.require_share(server.id).await?;

        let is_new = theirs.is_none() && purses.register_with(receiver, &server, Effects::of(deed)).await?;
        let registered = is_new.then(|| say!(gift_registered, receiver, start = points(keep)));
        let notice = join!(" "; say!(gift_notice, giver, receiver, amount = points(amount)), registered);
        let lane = purses.lane(server.id).await?;
        let effects = Effects::of(Line::new(server.id, giver, lane.now, Granted::GiftTo(receiver), -(amount as i64)))
            .with(Line::new(server.id, receiver, lane.now, Granted::GiftFrom(giver), amount as i64))
            .with(server.post(format!("gift:{}", actor.request), actor.channel, notice));
        let give = chain.program().points_give(lane.change, Gift { from, to, amount, keep });
        let done = say!(gift_given, receiver, amount = points(amount), left = points(held - amount));
        self.journal.commit(actor, Intent::new(give).shared(), effects, done).await
    }
}
