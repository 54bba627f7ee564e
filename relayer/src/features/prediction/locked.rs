//! A question that one actor is changing, and the record of their doing so.

use std::future::Future;
use std::sync::Arc;

use parlor_client::state::{Bet, Question};
use parlor_client::Instruction;
use parlor_rules::prediction::Outcomes;

use super::cards::QuestionView;
use super::details::Details;
use super::rows::{Change, QuestionChange, QuestionRow};
use super::Predictions;
use crate::chain::{Intent, Snapshot};
use crate::db::Effects;
use crate::engine::{Actor, Deed, Guard, Server, Unit};
use crate::message::markup::rich;
use crate::message::{colour, Message};
use crate::refusal::{Refusal, Reply};
use crate::text::{bold, join, say, Text};

/// A question that only the actor can change while this is kept. Their own bets wait meanwhile.
pub struct Locked<'a> {
    pub actor: &'a Actor,
    pub row: QuestionRow,
    /// [`Locked::effects`] saves what the actor has made of them.
    pub details: Details,
    pub unit: Unit,
    pub server: Arc<Server>,
    pub snapshot: Arc<Snapshot>,
    pub own_bet: Option<Bet>,
    /// False if some who read the log can't see the question's channel.
    log_shows_text: bool,
    _guards: (Option<Guard>, Guard),
}

/// What the log is told of the actor's deed.
#[derive(Default)]
pub struct Logged {
    /// The command's name.
    pub kind: &'static str,
    /// It holds none of the question's text, so that it can stay if the question is removed.
    pub words: Text,
    /// Follows the question's text.
    pub detail: Text,
    pub staked: u64,
    pub result: Outcomes,
}

impl Locked<'_> {
    pub fn view<'a>(&'a self, question: &'a Question) -> QuestionView<'a> {
        QuestionView { row: &self.row, details: &self.details, question, unit: &self.unit }
    }

    pub fn by_moderator(&self) -> bool {
        self.actor.is_moderator(&self.server.games)
    }

    pub fn by_creator(&self) -> bool {
        self.row.creator == Some(self.actor.user)
    }

    pub fn saving_details(&self) -> QuestionChange {
        self.row.change(Change::Details(Box::new(self.details.clone())))
    }

    /// The details as they are now, and the log's line.
    pub fn effects(&self, Logged { kind, words, detail, staked, result }: Logged) -> Effects {
        let (Self { actor, row, .. }, mut post) = (self, Message::default());
        if self.log_shows_text && self.details.removal.is_none() {
            post = Message::card(
                say!(question_plain_title, tag = row.tag()),
                join!("\n"; bold(rich(&row.text)), detail),
                colour::OVER,
            );
        }
        let deed = Deed {
            target: row.creator,
            question: row.number,
            amount: staked.try_into().unwrap_or(i64::MAX),
            note: result.positions().map(|outcome| outcome.to_string()).collect::<Vec<_>>().join(","),
            ..Deed::new(kind, row.server, actor.user, self.snapshot.now)
        };
        let id = row.message_id(&format!("log:{}", actor.request));
        self.server.log(id, deed, Message { content: words, ..post }).with(self.saving_details())
    }
}

impl Predictions {
    pub(super) async fn lock<'a>(&self, actor: &'a Actor, number: i64) -> Result<Locked<'a>, Refusal> {
        self.lock_with(actor, number, async { Some(self.users.lock(actor.user).await) }).await
    }

    /// `user` takes the actor's lock, unless the caller holds it.
    pub(super) async fn lock_with<'a>(
        &self,
        actor: &'a Actor,
        number: i64,
        user: impl Future<Output = Option<Guard>>,
    ) -> Result<Locked<'a>, Refusal> {
        let QuestionRow { address, server, channel, .. } = self.find(actor, number).await?;
        let log_shows_text = match channel.zip(self.servers.get(server).await?.games.log_channel) {
            // A ruling is worth more than its log's detail, so it goes on if Discord can't say.
            Some((channel, log)) => self.channels.may_repeat(server, channel, Some(log.typed())).await.unwrap_or(false),
            None => false,
        };
        let _guards = (user.await, self.follower.locks.lock(address).await);
        // It may have been edited during the wait.
        let row = self.row(actor, number).await?;
        let unit = self.assets.unit(row.asset).await?;
        let own_bet = self.bet_address(&row, &unit, actor.user);
        let snapshot = self.chain.read(&[address, own_bet]).await?;
        let (details, server) = (row.details(&self.db).await?, self.servers.get(server).await?);
        Ok(Locked {
            actor,
            own_bet: snapshot.get(&own_bet)?,
            row,
            details,
            unit,
            server,
            snapshot,
            log_shows_text,
            _guards,
        })
    }

    /// Makes a change to a question, on chain too if there is an instruction, and has the question advance.
    pub(super) async fn commit(
        self: &Arc<Self>,
        locked: &Locked<'_>,
        on_chain: Option<Instruction>,
        effects: Effects,
        done: Text,
    ) -> Reply {
        let Locked { actor, row, .. } = locked;
        self.stop_keeping(row);
        let done = match on_chain {
            Some(instruction) => {
                self.journal.commit(actor, Intent::on(row.address, instruction), effects, done).await?
            }
            None => self.journal.save(actor, effects, done).await,
        };
        self.touch(row.address, row.server);
        Ok(done)
    }
}
