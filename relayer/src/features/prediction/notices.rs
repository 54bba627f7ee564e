//! What the channel hears of an open question besides its card: that it is new, its last call, and that it needs a result.

use parlor_client::state::Question;

use super::cards::QuestionView;
use super::{message_id, Predictions};
use crate::engine::Server;
use crate::message::{when, Button, Message, Place};
use crate::outbox::Showing;
use crate::settings::Id;
use crate::store::{QuestionRow, Wait};
use crate::wall_clock::DAY;

/// A fifth of the time for betting before it closes, but from one to ten minutes. A shorter question gets none.
fn last_call_at(question: &Question) -> Option<i64> {
    let (closes_at, open_for) = (question.terms.closes_at, question.terms.closes_at - question.created_at);
    (closes_at < question.terms.deadline && open_for >= 120).then(|| closes_at - (open_for / 5).clamp(60, 600))
}

fn reminder_at(question: &Question) -> Option<i64> {
    Some(question.terms.deadline - DAY).filter(|at| *at > question.created_at)
}

impl Predictions {
    /// Its own message, so that a card which is posted again pings nobody.
    pub(super) async fn announce(&self, row: &QuestionRow, server: &Server) -> anyhow::Result<()> {
        let Some(Id(role)) = server.games.ping_role else { return Ok(()) };
        let ping =
            Message { pings: vec![role], ..Message::text(format!("<@&{role}> Prediction #{} is open.", row.number)) };
        Ok(self.outbox.post(&message_id(row, "ping"), &Place::Channel(row.channel), &ping).await?)
    }

    /// Posts the notices that are due, and returns when the next one is.
    pub(super) async fn post_notices(&self, view: &QuestionView<'_>, now: i64) -> anyhow::Result<Option<i64>> {
        let QuestionView { row, question, details, .. } = *view;
        let (terms, number, place) = (question.terms, row.number, Place::Channel(row.channel));
        let last_call = last_call_at(question).filter(|_| question.takes_bets(now));
        let reminder = reminder_at(question)
            .filter(|_| details.held.as_ref().is_none_or(|held| !matches!(held.wait, Wait::Until(_))));

        if last_call.is_some_and(|at| at <= now) {
            let text =
                format!("⏰ Last call for #{number}: {}\nBetting closes {}.", view.heading(), when(terms.closes_at));
            let card = match self.outbox.showing(&message_id(row, "card")).await? {
                Showing::At(at) => {
                    Some(format!("https://discord.com/channels/{}/{}/{}", row.server, at.channel, at.message))
                }
                Showing::NotYet | Showing::GivenUp => None,
            };
            let message = Message::text(text).with(card.map(|url| Button::link("Go to its card", url)));
            self.outbox.post(&message_id(row, &format!("last-call:{}", terms.closes_at)), &place, &message).await?;
        }
        if reminder.is_some_and(|at| at <= now) {
            let advice = match details.judge {
                _ if details.held.is_some() => "Its ruling is waiting: ask a moderator to decide it.",
                Some(_) => "Its judge or a moderator can give one with `/result`.",
                None if view.unit.is_points() => "Give one with `/result`.",
                None => "Ask a moderator to give one with `/result`.",
            };
            let mut users: Vec<_> = [row.creator].into_iter().chain(details.judge).collect();
            users.dedup();
            let mut message = Message::default().pinging(&users);
            message.content += &format!(
                " Prediction #{number}, {}, has no result, and will be refunded {}. {advice}",
                view.heading(),
                when(terms.deadline)
            );
            self.outbox.post(&message_id(row, &format!("reminder:{}", terms.deadline)), &place, &message).await?;
        }
        Ok(last_call.into_iter().chain(reminder).filter(|at| *at > now).min())
    }
}
