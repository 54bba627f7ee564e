//! Asking a question.

use std::sync::Arc;

use super::betting_time::betting_time;
use super::details::Details;
use super::opening::Asked;
use super::prize::NewPrize;
use super::{wording, Predictions};
use crate::db::Effects;
use crate::engine::{Actor, Deed, GameKind};
use crate::ids::UserId;
use crate::message::markup::Mentioning;
use crate::refusal::{refuse, Reply};
use crate::settings::Payout;
use crate::text::{join, moment, say};

/// What is left out is up to the server's settings.
pub struct NewQuestion {
    pub question: Mentioning,
    pub answers: Option<Mentioning>,
    pub token: Option<String>,
    pub closes: Option<String>,
    pub judge: Option<UserId>,
    pub payout: Option<Payout>,
    pub prize: Option<String>,
    pub changes: bool,
    pub signed: bool,
}

impl Predictions {
    pub async fn ask(self: &Arc<Self>, actor: &Actor, new: NewQuestion) -> Reply {
        let now = self.chain.now().await?;
        let own = self.require_asker(actor, now).await?;
        let (server, settings, judge, signed) = (own.id, &own.games, new.judge, new.signed);
        let text = wording::question(&new.question.named())?;
        let answers = match &new.answers {
            Some(list) => wording::answers(&list.typed, |part| list.with_names(part))?,
            None => wording::answers(&own.voice.render(&say!(usual_answers)), str::to_owned)?,
        };
        wording::require_fit(&text, &answers)?;
        let unit = self.assets.named(server, actor.token_meant(new.token).as_deref()).await?;
        // Checked now too, so that a refusal comes before anything has changed.
        let typist = actor.typist();
        let closes = new.closes.as_deref().map(|typed| (typed, &typist));
        betting_time(closes, &unit, settings, now)?;
        if new.signed && unit.is_points() {
            refuse!(signed_needs_token);
        }
        if new.signed && judge.is_none() {
            refuse!(signed_needs_judge);
        }
        if judge.is_some() && !unit.is_points() {
            actor.require_moderator(settings, say!(only_moderator_names_judge))?;
        }
        if judge.is_some_and(|judge| own.is_excluded(judge)) {
            refuse!(judge_excluded, judge);
        }
        if unit.is_points() {
            own.require_points_free()?;
        }
        self.budget.require_share(server).await?;
        let _guard = self.users.lock(actor.user).await;
        let prize = match &new.prize {
            Some(typed) => self.new_prize(actor, (&own, &unit), typed).await?,
            None => NewPrize::default(),
        };
        let sponsor = prize.sponsor.as_ref().map(|sponsor| (sponsor.purse, sponsor.alias));
        let next = self.next_number(server, sponsor.map(|(purse, _)| purse)).await?;
        let (number, snapshot, created_at) = (next.number, &next.snapshot, next.snapshot.now);
        self.require_room(actor, &own, number, 1).await?;
        let closes_at = created_at + betting_time(closes, &unit, settings, created_at)?;
        let asked = Asked {
            channel: actor.channel,
            creator: actor.user,
            text,
            answers,
            closes_at,
            payout: new.payout.unwrap_or(settings.payout),
            changes: new.changes,
            prize: prize.amount,
            sponsor,
            part_of: None,
            details: Details { judge, signed, asked_by_moderator: actor.is_moderator(settings), ..Details::default() },
        };
        let (row, open) = self.prepare(&next, (&own, &unit), asked).await?;
        let (tag, shown, in_points) = (row.tag(), unit.show(prize.amount), unit.is_points());
        let done = match judge {
            Some(judge) if signed => say!(asked_signed, tag, judge),
            Some(judge) => say!(asked_with_judge, tag, judge),
            None => say!(asked, tag, in_points),
        };
        let done = join!(" "; done, new.closes.map(|_| say!(betting_closes_at, at = moment(closes_at))));
        match prize {
            NewPrize { amount: 0, .. } => self.journal.commit(actor, open, Effects::default(), done).await,
            NewPrize { amount, sponsor: Some(sponsor) } => {
                let done = join!(" "; done, say!(prize_staked, prize = shown, in_points));
                sponsor.commit(snapshot, open, (GameKind::Question(number), amount), done).await
            }
            NewPrize { amount, sponsor: None } => {
                let deed = Deed::new("prize", server, actor.user, created_at);
                let deed = Deed { question: number, amount: amount as i64, ..deed };
                let logged = own.log(
                    row.message_id("log:prize"),
                    deed,
                    say!(log_prize, by = actor.user, tag, prize = shown.clone()),
                );
                self.journal.commit(actor, open, logged, join!(" "; done, say!(prize_from_server, prize = shown))).await
            }
        }
    }
}
