//! A page of a member's history.

use super::buttons::HistoryPage;
use super::Moderation;
use crate::engine::history::{self, HistoryRow};
use crate::engine::{points, Actor, Cause, Common};
use crate::ids::UserId;
use crate::message::{colour, Button, Message, Style};
use crate::refusal::{refuse, Reply};
use crate::text::{bold, join, joined, say, when, Text};

const LINES_IN_PAGE: u32 = 15;

impl Moderation {
    /// `position` is that of the page's newest line.
    pub async fn history(&self, actor: &Actor, user: UserId, position: i64) -> Reply {
        let server = actor.server()?;
        if user != actor.user {
            self.moderated(actor, say!(only_moderator_sees_history)).await?;
        }
        self.purses.reconcile(server, &[user]).await?;
        // One more than is shown tells whether there is an older page.
        let mut lines = history::page(&self.db, server, user, position, LINES_IN_PAGE + 1).await?;
        let older = lines.get(LINES_IN_PAGE as usize).map(|line| line.position);
        lines.truncate(LINES_IN_PAGE as usize);
        let total = history::totals(&mut *self.db.connection().await?, server, vec![user]).await?.remove(&user);
        let Some((total, newest)) = total.zip(lines.first()) else { refuse!(history_none, user) };

        let net = say!(net_points, owes = total.balance < 0, amount = bold(points(total.balance.unsigned_abs())));
        let heading = match total.in_play {
            ..=0 => say!(history_heading, user, net),
            in_play => say!(history_heading_in_play, user, net, in_play = points(in_play as u64)),
        };
        let body = join!("\n\n"; heading, joined(lines.iter().map(|line| self.describe(line)), "\n"));
        let newer = (newest.position < total.last_position).then(|| newest.position + i64::from(LINES_IN_PAGE));
        let turn = |label, position: Option<i64>| {
            Some(Button::press(label, Style::Secondary, HistoryPage { user, position: position? }))
        };
        Ok(Message::card(say!(history_title), body, colour::OPEN)
            .with(turn(say!(newer), newer))
            .with(turn(say!(older), older)))
    }

    /// The change, its cause, the balance after it, and its time.
    fn describe(&self, &HistoryRow { at, ref cause, amount, balance, .. }: &HistoryRow) -> Text {
        let time = (*cause != Cause::of(Common::Earlier)).then(|| when(at));
        let cause = self.reasons.iter().find_map(|words| words(cause, amount));
        join!(" · "; say!(history_line, amount = join!(""; (amount > 0).then_some("+"), amount), cause, balance), time)
    }
}
