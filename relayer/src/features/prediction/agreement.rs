//! Agreeing to a held ruling in points, and disputing it.

use std::sync::Arc;

use parlor_client::state::Question;

use super::details::{Agreed, HeldRuling, Stage, Wait};
use super::locked::{Locked, Logged};
use super::{announcements, removal, Predictions};
use crate::db::Effects;
use crate::engine::Actor;
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::say;

impl Predictions {
    /// A question and its `nth` held ruling, if that is the one which waits.
    async fn lock_held<'a>(
        &self,
        actor: &'a Actor,
        number: u32,
        nth: u32,
    ) -> Result<(Locked<'a>, Question, HeldRuling), Refusal> {
        let locked = self.lock(actor, number.into()).await?;
        let question = self.undecided(&locked.row, &locked.snapshot).await?;
        match locked.details.held().cloned() {
            Some(held) if locked.details.rulings_held == nth && locked.unit.is_points() => Ok((locked, question, held)),
            _ => refuse!(ruling_gone, tag = locked.row.tag()),
        }
    }

    pub async fn agree(self: &Arc<Self>, actor: &Actor, number: u32, nth: u32) -> Reply {
        let (mut locked, question, mut held) = self.lock_held(actor, number, nth).await?;
        let (tag, user) = (locked.row.tag(), actor.user);
        if held.by == user {
            refuse!(agree_own);
        }
        if locked.by_moderator() {
            let logged = locked.logged(held.ruling, false, locked.view(&question).total());
            let logged = Logged { kind: "agree", words: say!(log_agreed, by = user, ruler = held.by, tag), ..logged };
            let instruction = self.enact(
                (&locked.row, &question),
                &mut locked.details,
                (held.ruling, held.by),
                Some(Agreed::Moderator(user)),
            );
            let erasure = removal::erasure(&locked.row, &locked.details, &locked.server);
            return self
                .commit(&locked, Some(instruction), locked.effects(logged).with_all(erasure), say!(agreed_paid, tag))
                .await;
        }
        if held.is_disputed() {
            refuse!(ruling_disputed, tag);
        }
        if !locked.own_bet.as_ref().is_some_and(|bet| held.ruling.goes_against(bet)) {
            refuse!(agree_not_loser);
        }
        if held.agreed.contains(&user) {
            refuse!(agreed_already, tag);
        }
        held.agreed.push(user);
        let done = match self.is_unopposed(&locked.view(&question), held.ruling, &held.in_favour()).await? {
            true => say!(agreed_paid, tag),
            false => say!(agreed_waiting, tag),
        };
        locked.details.stage = Stage::Held { held };
        self.commit(&locked, None, Effects::of(locked.saving_details()), done).await
    }

    pub async fn dispute(self: &Arc<Self>, actor: &Actor, number: u32, nth: u32) -> Reply {
        let (mut locked, question, held) = self.lock_held(actor, number, nth).await?;
        let (tag, by) = (locked.row.tag(), actor.user);
        match locked.own_bet {
            _ if held.is_disputed() => refuse!(disputed_already, tag),
            None if locked.by_moderator() => refuse!(dispute_as_moderator),
            None => refuse!(dispute_without_bet, tag),
            Some(_) => {}
        }
        let logged = locked.logged(held.ruling, true, locked.view(&question).total());
        let logged = Logged { kind: "dispute", words: say!(log_disputed, by, ruler = held.by, tag), ..logged };
        locked.details.stage = Stage::Held { held: HeldRuling { wait: Wait::Disputed { disputed_by: by }, ..held } };
        let Locked { row, server, .. } = &locked;
        let id = row.message_id(&format!("{}:disputed", announcements::part(nth)));
        let notice = row.channel.map(|it| server.post(id, it, announcements::disputed(row, by, &server.games)));
        self.commit(&locked, None, locked.effects(logged).with_all(notice), say!(you_disputed, tag)).await
    }
}
