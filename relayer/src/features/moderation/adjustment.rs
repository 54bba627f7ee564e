//! A moderator's change to someone's points. The purse is read under its owner's lock, so that no stake comes in between.

use parlor_client::state::{Purse, MAX_POINTS};
use parlor_rules::amount::{self, AmountError};
use serde::{Deserialize, Serialize};

use super::{log, Moderation};
use crate::chain::Intent;
use crate::engine::{bad_amount, points, without_unit, Actor, Anyone, Deed, Line, Reason, Server};
use crate::ids::UserId;
use crate::refusal::{refuse, Reply};
use crate::text::{join, say, Text};

/// As keyboards and word processors write it.
const MINUS: [char; 5] = ['-', '−', '–', '—', '－'];

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Adjusted {
    AddedBy(UserId),
    SetBy(UserId),
}

impl Reason for Adjusted {
    fn words(self, amount: i64) -> Text {
        match self {
            Self::AddedBy(user) if amount < 0 => say!(cause_taken_by, user),
            Self::AddedBy(user) => say!(cause_added_by, user),
            Self::SetBy(user) => say!(cause_set_by, user),
        }
    }
}

impl Moderation {
    pub async fn add_points(&self, actor: &Actor, whom: Anyone, typed: &str) -> Reply {
        let (user, _guard) = (whom.user, self.users.lock(whom.user).await);
        let server = self.moderated(actor, say!(only_moderator_adds)).await?;
        let purse = match self.chain.get::<Purse>(self.purses.address(user, server.id)).await? {
            Some(purse) => purse,
            None => self.purses.first_purse(whom.member()?, &server),
        };
        let (typed, negative) = (typed.trim(), typed.trim().strip_prefix(MINUS));
        let bare = without_unit(negative.unwrap_or(typed), &self.assets.points(server.id))
            .map_err(|cause| bad_amount(typed, cause))?;
        let amount = amount::parse(&bare, 0, Some(purse.balance)).map_err(|error| bad_amount(typed, error))?;
        let balance = match negative {
            None => purse.net().saturating_add_unsigned(amount),
            Some(_) if amount <= purse.balance => purse.net() - amount as i64,
            Some(_) => refuse!(take_too_much, user, balance = points(purse.balance), amount = points(amount)),
        };
        self.adjust(actor, &server, Adjusted::AddedBy(actor.user), (user, &purse), balance).await
    }

    pub async fn set_points(&self, actor: &Actor, user: UserId, typed: &str) -> Reply {
        let _guard = self.users.lock(user).await;
        let server = self.moderated(actor, say!(only_moderator_sets)).await?;
        let Some(purse) = self.chain.get::<Purse>(self.purses.address(user, server.id)).await? else {
            refuse!(set_unregistered, user)
        };
        let bare = without_unit(typed, &self.assets.points(server.id)).map_err(|cause| bad_amount(typed, cause))?;
        let balance = match amount::parse_or_zero(&bare, 0, Some(purse.balance)) {
            Err(AmountError::Negative) => Err(say!(set_below_zero)),
            Ok(_) if bare.starts_with('+') => Err(say!(set_does_not_add)),
            read => read.map_err(Text::from),
        };
        let balance = balance.map_err(|cause| bad_amount(typed, cause))?.try_into().unwrap_or(i64::MAX);
        self.adjust(actor, &server, Adjusted::SetBy(actor.user), (user, &purse), balance).await
    }

    /// A newcomer's purse is not on chain yet. `balance` is what they are to have, or below zero to owe.
    async fn adjust(
        &self,
        actor: &Actor,
        server: &Server,
        why: Adjusted,
        (user, purse): (UserId, &Purse),
        balance: i64,
    ) -> Reply {
        if balance > MAX_POINTS as i64 {
            refuse!(adjust_too_large, most = points(MAX_POINTS));
        }
        server.require_points_free()?;
        server.require_remembered(user)?;
        self.budget.require_share(server.id).await?;
        let shown = |net: i64| say!(net_points, owes = net < 0, amount = points(net.unsigned_abs()));
        let in_play = (purse.in_play > 0).then(|| say!(adjust_in_play, in_play = points(purse.in_play)));
        let (done, amount) = (
            join!(" "; say!(adjusted, user, new = shown(balance), old = shown(purse.net())), in_play),
            balance - purse.net(),
        );
        if amount == 0 {
            return Ok(done.into());
        }
        let registered = self.purses.register(user, server).await?.then(|| say!(adjust_registered));
        let lane = self.purses.lane(server.id).await?;
        let kind = if let Adjusted::AddedBy(_) = why { "addpoints" } else { "setpoints" };
        let deed = Deed {
            target: Some(user),
            amount,
            note: balance.to_string(),
            ..Deed::new(kind, server.id, actor.user, lane.now)
        };
        let words = say!(
            log_adjusted,
            by = actor.user,
            adds = amount > 0,
            amount = points(amount.unsigned_abs()),
            user,
            new = shown(balance)
        );
        let effects = log(server, actor, deed, words).with(Line::new(server.id, user, lane.now, why, amount));
        let adjust = self.chain.program().points_adjust(lane.change, &[(self.purses.address(user, server.id), amount)]);
        self.journal.commit(actor, Intent::new(adjust), effects, join!(" "; done, registered)).await
    }
}
