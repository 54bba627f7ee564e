//! A page of the changes to a member's points.

use super::buttons::{HistoryPage, TokenGamesPage};
use super::History;
use crate::engine::history::{self, HistoryRow};
use crate::engine::{points, Actor, Cause, Common};
use crate::ids::UserId;
use crate::message::{colour, Button, Message, Style};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{bold, join, joined, say, when, Text};

const LINES_IN_PAGE: u32 = 15;

impl History {
    pub async fn show(&self, actor: &Actor, user: UserId, token: Option<String>) -> Reply {
        match self.assets.named_in_results(actor.server()?, actor.token_meant(token).as_deref()).await? {
            unit if unit.is_points() => self.of_points(actor, user, i64::MAX).await,
            // The amounts would lead to their wallet.
            _ if user != actor.user => refuse!(history_tokens_are_private),
            unit => self.in_token(actor, TokenGamesPage { asset: unit.asset(), page: 0 }).await,
        }
    }

    /// `position` is that of the page's newest line.
    pub async fn of_points(&self, actor: &Actor, user: UserId, position: i64) -> Reply {
        let server = actor.server()?;
        if user != actor.user {
            actor.require_moderator(&self.servers.get(server).await?.games, say!(only_moderator_sees_history))?;
        }
        let tokens = if user == actor.user { self.token_buttons(actor).await? } else { Vec::new() };
        self.purses.reconcile(server, &[user]).await?;
        // One more than is shown tells whether there is an older page.
        let mut lines = history::page(&self.db, server, user, position, LINES_IN_PAGE + 1).await?;
        let older = lines.get(LINES_IN_PAGE as usize).map(|line| line.position);
        lines.truncate(LINES_IN_PAGE as usize);
        let total = history::totals(&mut *self.db.connection().await?, server, vec![user]).await?.remove(&user);
        let Some((total, newest)) = total.zip(lines.first()) else {
            return Ok(Message::from(if tokens.is_empty() {
                say!(history_none, user)
            } else {
                say!(history_only_tokens)
            })
            .with(tokens));
        };

        let net = say!(net_points, owes = total.balance < 0, amount = bold(points(total.balance.unsigned_abs())));
        let heading = match total.in_play {
            ..=0 => say!(history_heading, user, net),
            in_play => say!(history_heading_in_play, user, net, in_play = points(in_play as u64)),
        };
        let body = join!("\n\n"; heading, self.describe(actor, &lines).await?);
        let newer = (newest.position < total.last_position).then(|| newest.position + i64::from(LINES_IN_PAGE));
        let turn = |label, position: Option<i64>| {
            Some(Button::press(label, Style::Secondary, HistoryPage { user, position: position? }))
        };
        Ok(Message::card(say!(history_title), body, colour::OPEN)
            .with(turn(say!(newer), newer))
            .with(turn(say!(older), older))
            .with(tokens))
    }

    /// For each line: the change, its cause, the balance after it, its question, and its time.
    async fn describe(&self, actor: &Actor, lines: &[HistoryRow]) -> Result<Text, Refusal> {
        let cause = |line: &HistoryRow| self.reasons.iter().find_map(|words| words(&line.cause, line.amount));
        let causes: Vec<_> = lines.iter().map(|line| cause(line).unwrap_or_default()).collect();
        let names =
            self.predictions.named(actor, causes.iter().filter_map(|(question, _)| *question).collect()).await?;
        let describe = |(line @ &HistoryRow { at, amount, balance, .. }, (question, cause)): (
            &HistoryRow,
            (Option<u32>, Text),
        )| {
            let name = question.and_then(|number| names.get(&number)).map(|name| name.text.clone());
            let time = (line.cause != Cause::of(Common::Earlier)).then(|| when(at));
            let amount = join!(""; (amount > 0).then_some("+"), amount);
            join!(" · "; say!(history_line, amount, cause, balance), name, time)
        };
        Ok(joined(lines.iter().zip(causes).map(describe), "\n"))
    }
}
