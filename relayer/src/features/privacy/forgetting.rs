//! Asking to be forgotten. `erasing.rs` then does it.

use std::sync::Arc;

use parlor_client::state::Purse;
use serde::{Deserialize, Serialize};

use super::buttons::ConfirmForget;
use super::copy::servers_of;
use super::{scrubbing, Privacy};
use crate::db::{self, Db, Effect, Effects, Writing};
use crate::engine::{points, Actor, Deed, Erasure, Server};
use crate::ids::{ServerId, UserId};
use crate::message::Message;
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, say, Text};

/// After this, what a Confirm would give up may no longer be what it says.
const CONFIRM_SECONDS: i64 = 900;

/// The part of a user's erasure that belongs to no server, and waits for nothing.
#[derive(Serialize, Deserialize)]
struct Unlinking(UserId);

#[typetag::serde(name = "unlinking")]
#[async_trait::async_trait]
impl Effect for Unlinking {
    async fn write(&self, writing: &mut Writing<'_>) -> db::Result<()> {
        scrubbing::erase_user(writing.sql, self.0).await
    }
}

/// What has a user forgotten in `here` and in every server that has a record of them. `names` are any that they go by.
pub async fn everywhere(
    db: &Db,
    (user, names): (UserId, &[String]),
    here: Option<ServerId>,
    now: i64,
) -> db::Result<Effects> {
    let mut servers = servers_of(db, user).await?;
    servers.extend(here);
    let erasures = servers.into_iter().map(|server| Erasure::new(server, user, now, names.to_vec()));
    Ok(Effects::of(Unlinking(user)).with_all(erasures))
}

impl Privacy {
    /// The actor's server, if they may have this user forgotten, and the points that the user would give up there.
    async fn permit(&self, actor: &Actor, user: UserId) -> Result<(Arc<Server>, Text), Refusal> {
        let server = self.servers.get(actor.server()?).await?;
        if user != actor.user {
            actor.require_moderator(&server.games, say!(only_moderator_forgets))?;
            if self.channels.is_member(server.id, user).await? {
                refuse!(forget_still_here, user);
            }
            if server.forgotten.contains_key(&user) {
                refuse!(forget_already, user);
            }
        }
        let purse = self.chain.get::<Purse>(self.purses.address(user, server.id)).await?;
        Ok((server, points(purse.map_or(0, |purse| purse.balance + purse.in_play))))
    }

    pub async fn preview_forgetting(&self, actor: &Actor, user: UserId) -> Reply {
        let ((_, balance), is_own) = (self.permit(actor, user).await?, user == actor.user);
        let body = if is_own {
            let tokens = self.wallets.wallet_of(user).await?.filter(|_| self.chain.is_cluster());
            let tokens = tokens.map(|_| say!(forget_preview_tokens, url = self.settings.app_url("purse")));
            join!("\n\n"; say!(forget_preview, balance), tokens)
        } else {
            say!(forget_preview_other, user, balance)
        };
        let id = ConfirmForget { user, shown_at: self.chain.now().await? };
        Ok(Message::confirmation(say!(forget_title, is_own), body, id))
    }

    pub async fn forget(self: &Arc<Self>, actor: &Actor, ConfirmForget { user, shown_at }: ConfirmForget) -> Reply {
        let (_guard, now) = (self.users.lock(user).await, self.chain.now().await?);
        let ((server, balance), is_own) = (self.permit(actor, user).await?, user == actor.user);
        if now > shown_at + CONFIRM_SECONDS {
            refuse!(forget_stale);
        }
        let effects = if is_own {
            everywhere(&self.db, (user, &[actor.name.clone(), actor.username.clone()]), Some(server.id), now).await?
        } else {
            let deed = Deed { target: Some(user), ..Deed::new("forget", server.id, actor.user, now) };
            let words = say!(log_forgotten, by = actor.user, user, balance);
            server.log(format!("log:{}", actor.request), deed, words).with(Erasure::new(
                server.id,
                user,
                now,
                Vec::new(),
            ))
        };
        let (servers, mut waits) = (Vec::from_iter(effects.all::<Erasure>().map(|it| it.server)), false);
        for server in &servers {
            waits = waits || self.is_playing(user, *server).await?;
        }
        let done = if waits { say!(forget_waits, is_own, user) } else { say!(forget_begun, is_own, user) };
        let done = match is_own {
            true => self.journal.save_wish(actor, effects, done.into()).await,
            false => self.journal.save(actor, effects, done).await,
        };
        servers.into_iter().for_each(|server| self.touch(server));
        Ok(done)
    }
}
