//! A moderator's change to someone's points. The purse is read under its owner's lock, so that no stake comes in between.

use std::collections::BTreeSet;

use parlor_client::state::{Purse, MAX_POINTS};
use parlor_client::Pubkey;
use parlor_rules::amount::{self, AmountError};
use serde::{Deserialize, Serialize};

use super::Moderation;
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::{bad_amount, bare_amount, points, Actor, Anyone, Deed, Line, Reason, Server};
use crate::ids::UserId;
use crate::message::{colour, Message};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, joined, say, Text};

/// As keyboards and word processors write it.
const MINUS: [char; 5] = ['-', '−', '–', '—', '－'];

#[derive(Clone, Copy, Serialize, Deserialize)]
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

/// One member's part of a change. A newcomer's purse is not on chain yet.
struct Target {
    user: UserId,
    purse: Purse,
    /// What they are to have, or below zero to owe.
    balance: i64,
}

impl Moderation {
    /// It changes all of them, or none.
    pub async fn add_points(&self, actor: &Actor, whom: Vec<Anyone>, typed: &str) -> Reply {
        let mut guards = Vec::new();
        // In order, so that two such commands can't each wait for the other.
        for user in BTreeSet::from_iter(whom.iter().map(|it| it.user)) {
            guards.push(self.users.lock(user).await);
        }
        let server = self.moderated(actor, say!(only_moderator_adds)).await?;
        let (typed, negative) = (typed.trim(), typed.trim().strip_prefix(MINUS));
        let bare = bare_amount(negative.unwrap_or(typed), &self.assets.points(server.id), &actor.typist())
            .map_err(|cause| bad_amount(typed, cause))?;
        let addresses = Vec::from_iter(whom.iter().map(|it| self.purses.address(it.user, server.id)));
        let (snapshot, is_several) = (self.chain.read(&addresses).await?, whom.len() > 1);
        let target = |(whom, address): (&Anyone, &Pubkey)| {
            let (user, purse) = match snapshot.get::<Purse>(address)? {
                Some(purse) if whom.user != UserId::BOT => (whom.user, purse),
                _ => (whom.user, self.purses.first_purse(whom.member()?, &server)),
            };
            let amount = match amount::parse(&bare, 0, Some(purse.balance).filter(|_| !is_several)) {
                Err(AmountError::NoBalance) => return Err(bad_amount(typed, say!(add_part_to_several))),
                read => read.map_err(|error| bad_amount(typed, error))?,
            };
            if negative.is_some() && amount > purse.balance {
                let lack = say!(take_too_much, user, balance = points(purse.balance), amount = points(amount));
                return Err(join!(" "; is_several.then(|| say!(nobody_changed)), lack).into());
            }
            let change = if negative.is_some() { i64::saturating_sub_unsigned } else { i64::saturating_add_unsigned };
            Ok(Target { user, balance: change(purse.net(), amount), purse })
        };
        let targets = whom.iter().zip(&addresses).map(target).collect::<Result<_, Refusal>>()?;
        self.adjust(actor, &server, Adjusted::AddedBy(actor.user), targets).await
    }

    pub async fn set_points(&self, actor: &Actor, user: UserId, typed: &str) -> Reply {
        let _guard = self.users.lock(user).await;
        let server = self.moderated(actor, say!(only_moderator_sets)).await?;
        let Some(purse) = self.chain.get::<Purse>(self.purses.address(user, server.id)).await? else {
            refuse!(set_unregistered, user)
        };
        let bare = bare_amount(typed, &self.assets.points(server.id), &actor.typist())
            .map_err(|cause| bad_amount(typed, cause))?;
        let balance = match amount::parse_or_zero(&bare, 0, Some(purse.balance)) {
            Err(AmountError::Negative) => Err(say!(set_below_zero)),
            Ok(_) if bare.starts_with('+') => Err(say!(set_does_not_add)),
            read => read.map_err(Text::from),
        };
        let balance = balance.map_err(|cause| bad_amount(typed, cause))?.try_into().unwrap_or(i64::MAX);
        self.adjust(actor, &server, Adjusted::SetBy(actor.user), vec![Target { user, purse, balance }]).await
    }

    async fn adjust(&self, actor: &Actor, server: &Server, why: Adjusted, targets: Vec<Target>) -> Reply {
        if targets.iter().any(|it| it.balance > MAX_POINTS as i64) {
            refuse!(adjust_too_large, most = points(MAX_POINTS));
        }
        server.require_points_free()?;
        targets.iter().try_for_each(|it| server.require_remembered(it.user))?;
        self.budget.require_share(server.id).await?;
        let shown = |net: i64| say!(net_points, owes = net < 0, amount = points(net.unsigned_abs()));
        let kind = if let Adjusted::AddedBy(_) = why { "addpoints" } else { "setpoints" };
        let (deed, is_alone) = (self.deed(actor, kind).await?, targets.len() == 1);
        let (mut done, mut logged, mut amounts, mut effects) = (Vec::new(), Vec::new(), Vec::new(), Effects::default());
        for (nth, Target { user, purse, balance }) in targets.into_iter().enumerate() {
            let (new, amount) = (shown(balance), balance - purse.net());
            let said = say!(adjusted, user, new, old = shown(purse.net()));
            let in_play = (purse.in_play > 0).then(|| say!(adjust_in_play, in_play = points(purse.in_play)));
            if amount == 0 {
                return Ok(join!(" "; said, in_play).into());
            }
            let registered = self.purses.register(user, server).await?.then(|| say!(adjust_registered));
            done.push(join!(" "; said, is_alone.then(|| join!(" "; in_play, registered))));
            let moved = points(amount.unsigned_abs());
            logged.push(say!(log_adjusted, by = actor.user, adds = amount > 0, amount = moved, user, new));
            amounts.push((self.purses.address(user, server.id), amount));
            let deed = Deed { target: Some(user), amount, note: balance.to_string(), nth, ..deed.clone() };
            effects = effects.with(Line::new(server.id, user, deed.at, why, amount)).with(deed);
        }
        let effects = effects.with_all(server.log_post(format!("log:{}", actor.request), listing(logged)));
        let lane = self.purses.lane(server.id).await?;
        let adjust = self.chain.program().points_adjust(lane.change, &amounts);
        self.journal.commit(actor, Intent::new(adjust), effects, listing(done)).await
    }
}

/// Several lines go in a card, which has twice the room.
fn listing(lines: Vec<Text>) -> Message {
    match lines.len() {
        1 => joined(lines, "").into(),
        _ => Message::card(say!(settings_points), joined(lines, "\n"), colour::OPEN),
    }
}
