//! Keeping a member out of a server's games, and letting them back in.

use super::{log, Moderation};
use crate::engine::{Actor, Deed, Exclusion};
use crate::ids::UserId;
use crate::message::escape;
use crate::message::markup::{plain, Mentioning};
use crate::refusal::{refuse, Reply};
use crate::text::{join, say};

const LONGEST_REASON: usize = 200;

impl Moderation {
    pub async fn exclude(&self, actor: &Actor, user: UserId, reason: Option<Mentioning>) -> Reply {
        let _guard = self.users.lock(user).await;
        let server = self.moderated(actor, say!(only_moderator_excludes)).await?;
        if server.is_excluded(user) {
            refuse!(already_excluded, user);
        }
        let reason = reason.map(|reason| plain(&reason.named()).trim().to_owned()).unwrap_or_default();
        if reason.chars().count() > LONGEST_REASON {
            refuse!(reason_too_long, most = LONGEST_REASON, length = reason.chars().count());
        }
        let why = (!reason.is_empty()).then(|| say!(log_reason, reason = escape(&reason)));
        let deed = Deed { target: Some(user), note: reason.clone(), ..self.deed(actor, Deed::EXCLUDE).await? };
        let effects = log(&server, actor, deed, join!(" "; say!(log_excluded, by = actor.user, user), why));
        let effects = effects.with(Exclusion { server: server.id, user, reason: Some(reason) });
        Ok(self.journal.save(actor, effects, say!(now_excluded, user)).await)
    }

    pub async fn readmit(&self, actor: &Actor, user: UserId) -> Reply {
        let _guard = self.users.lock(user).await;
        let server = self.moderated(actor, say!(only_moderator_readmits)).await?;
        if !server.is_excluded(user) {
            refuse!(not_excluded, user);
        }
        if user == actor.user && !actor.manages_server {
            refuse!(readmit_self);
        }
        let deed = Deed { target: Some(user), ..self.deed(actor, "readmit").await? };
        let effects = log(&server, actor, deed, say!(log_readmitted, by = actor.user, user));
        let effects = effects.with(Exclusion { server: server.id, user, reason: None });
        Ok(self.journal.save(actor, effects, say!(readmitted, user)).await)
    }
}
