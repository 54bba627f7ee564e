//! What the channel hears of an open question: its card, that it is new, its last call, and that it needs a result.

use anyhow::Result;
use parlor_client::read::Search;
use parlor_client::state::{Question, QuestionPhase};

use super::cards::QuestionView;
use super::details::{Details, Wait};
use super::rows::QuestionRow;
use super::{announcements, Predictions};
use crate::engine::Server;
use crate::ids::RoleId;
use crate::message::{colour, limits, Button, Message};
use crate::text::{moment, say, when};
use crate::wall_clock::DAY;

/// A fifth of the time for betting before it closes, but from one to ten minutes. A shorter question gets none.
pub fn last_call_at(question: &Question) -> Option<i64> {
    let (closes_at, open_for) = (question.terms.closes_at, question.terms.closes_at - question.created_at);
    (closes_at < question.terms.deadline && open_for >= 120).then(|| closes_at - (open_for / 5).clamp(60, 600))
}

pub fn reminder_at(question: &Question) -> Option<i64> {
    Some(question.terms.deadline - DAY).filter(|at| *at > question.created_at)
}

impl Predictions {
    /// Also retires the announcements of rulings that no longer wait.
    pub(super) async fn show_card(&self, view: &QuestionView<'_>, now: i64) -> Result<()> {
        let QuestionView { row, details, question, .. } = *view;
        let link = if question.is_decided() { self.check_button(row) } else { self.open_button(row) };
        if row.slate.is_none() {
            self.show(row, "card", view.card(now).with(link.filter(|_| details.removal.is_none()))).await?;
        }
        let waiting = (details.held().is_some() && !question.is_decided()).then_some(details.rulings_held);
        for nth in (1..=details.rulings_held).filter(|nth| Some(*nth) != waiting && details.removal.is_none()) {
            self.outbox
                .revise(row.server, &row.message_id(&announcements::part(nth)), announcements::retired(row))
                .await?;
        }
        Ok(())
    }

    /// Its own message, so that a card which is posted again pings nobody.
    pub(super) async fn announce(&self, view: &QuestionView<'_>, server: &Server) -> Result<()> {
        let QuestionView { row, details, question, .. } = *view;
        if question.phase == QuestionPhase::AwaitingJudge {
            let invitation = Message::from(say!(judge_invited, tag = row.tag())).pinging(details.judge.as_slice());
            return Ok(self.post(row, "judge", invitation).await?);
        }
        let Some(role): Option<RoleId> = server.games.ping_role.map(|role| role.typed()) else { return Ok(()) };
        Ok(self
            .post(row, "ping", Message { roles: vec![role], ..say!(question_ping, role, tag = row.tag()).into() })
            .await?)
    }

    /// Tells those who have bet that the betting has a new end.
    pub(super) async fn announce_move(&self, view: &QuestionView<'_>) -> Result<()> {
        let QuestionView { row, question, details, .. } = *view;
        let bets = self.chain.search(Search::bets(&row.address)).await?;
        let mut bettors: Vec<_> = bets.iter().map(|(_, bet)| self.aliases.user_behind(&bet.alias)).collect();
        bettors.sort_unstable();
        let notice = say!(moved_notice, tag = row.tag(), at = moment(question.terms.closes_at));
        for (index, some) in bettors.chunks(limits::PINGS).enumerate() {
            let message = Message::card(say!(question_plain_title, tag = row.tag()), view.heading(), colour::PLAYING);
            let message =
                Message { content: notice.clone(), ..message }.pinging(some).with(self.card_button(row).await?);
            self.post(row, &format!("moved:{}:{index}", question.edits), message).await?;
        }
        Ok(row.save_details(&self.db, &Details { is_moved: false, ..details.clone() }).await?)
    }

    pub(super) async fn card_button(&self, row: &QuestionRow) -> Result<Option<Button>> {
        let card = self.outbox.deliveries(vec![row.card_id()]).await?.into_values().next();
        Ok(card.map(|card| Button::link(say!(go_to_card), card.url(row.server))))
    }

    /// Posts the notices that are due, and returns when the next one is.
    pub(super) async fn post_notices(&self, view: &QuestionView<'_>, now: i64) -> Result<Option<i64>> {
        let QuestionView { row, question, details, .. } = *view;
        if row.slate.is_some() || row.tournament.is_some() {
            return Ok(None);
        }
        let (terms, tag, heading) = (question.terms, row.tag(), view.heading());
        let last_call = last_call_at(question).filter(|_| question.takes_bets(now));
        let reminder =
            reminder_at(question).filter(|_| details.held().is_none_or(|held| !matches!(held.wait, Wait::Until(_))));

        if last_call.is_some_and(|at| at <= now) {
            let message = Message::from(say!(last_call, tag, heading, closes = when(terms.closes_at)));
            let message = message.with(self.card_button(row).await?);
            self.post(row, &format!("last-call:{}", terms.closes_at), message).await?;
        }
        if reminder.is_some_and(|at| at <= now) {
            let advice = match details.judge {
                _ if details.held().is_some() => say!(reminder_held),
                Some(_) if question.rests_on_judge() => say!(reminder_signed),
                Some(_) => say!(reminder_judged),
                None if view.unit.is_points() => say!(reminder_points),
                None => say!(reminder_tokens),
            };
            let mut users: Vec<_> = row.creator.into_iter().chain(details.judge).collect();
            users.dedup();
            let message = Message::from(say!(reminder, tag, heading, when = when(terms.deadline), advice));
            self.post(row, &format!("reminder:{}", terms.deadline), message.pinging(&users)).await?;
        }
        Ok(last_call.into_iter().chain(reminder).filter(|at| *at > now).min())
    }
}
