//! Taking a break from staking.

use super::buttons::ConfirmBreak;
use super::Privacy;
use crate::engine::Actor;
use crate::features::typed_time::seconds_until;
use crate::message::{excerpt, Message};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, moment, say};
use crate::wall_clock::DAY;

const LONGEST: i64 = 366 * DAY;

impl Privacy {
    async fn require_longer(&self, actor: &Actor, ends_at: i64) -> Result<(), Refusal> {
        match self.breaks.ends_at(actor.user).await? {
            Some(end) if end >= ends_at => refuse!(break_already, ends = moment(end)),
            _ => Ok(()),
        }
    }

    pub async fn preview_break(&self, actor: &Actor, length: &str) -> Reply {
        let (server, now) = (self.servers.get(actor.server()?).await?, self.chain.now().await?);
        let ends_at = match seconds_until(length, now, server.games.time_zone.as_ref(), &actor.typist()) {
            Ok(seconds @ DAY..=LONGEST) => now + seconds,
            Ok(_) => refuse!(break_out_of_range),
            Err(_) => refuse!(break_unreadable, typed = excerpt(length)),
        };
        self.require_longer(actor, ends_at).await?;
        let on_chain = self.chain.is_cluster().then(|| say!(break_limits_on_chain));
        let body = join!("\n\n"; say!(break_preview, ends = moment(ends_at)), join!(" "; say!(break_limits), on_chain));
        Ok(Message::confirmation(say!(break_title), body, ConfirmBreak { ends_at }))
    }

    pub async fn take_break(&self, actor: &Actor, ends_at: i64) -> Reply {
        let (_guard, now) = (self.users.lock(actor.user).await, self.chain.now().await?);
        if ends_at <= now {
            refuse!(break_passed);
        }
        self.require_longer(actor, ends_at).await?;
        Ok(self.breaks.begin(actor, (now, ends_at), say!(break_begun, ends = moment(ends_at))).await)
    }
}
