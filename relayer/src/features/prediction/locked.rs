//! A question that one caller is changing, and the record of their doing so.

use std::sync::Arc;

use parlor_client::state::{Bet, Question};
use parlor_client::Instruction;
use serenity::all::Mentionable;

use super::cards::QuestionView;
use super::{message_id, Predictions};
use crate::chain::{Intent, Snapshot};
use crate::discord::Caller;
use crate::engine::{Guard, Server, Unit};
use crate::message::markup::rich;
use crate::message::{colour, Message};
use crate::refusal::{Answer, Refusal};
use crate::store::{Action, QuestionChange, QuestionDetails, QuestionRow, Record};

/// A question that only the caller can change while this is kept. Their own bets wait meanwhile.
pub struct Locked<'a> {
    pub caller: &'a Caller,
    pub row: QuestionRow,
    /// [`Locked::records`] saves what the caller has made of them.
    pub details: QuestionDetails,
    pub unit: Unit,
    pub server: Arc<Server>,
    pub snapshot: Arc<Snapshot>,
    pub own_bet: Option<Bet>,
    /// False if some who read the log can't see the question's channel.
    log_shows_text: bool,
    _guards: [Guard; 2],
}

/// What the caller did, for the log.
#[derive(Default)]
pub struct Deed {
    /// The command's name.
    pub kind: &'static str,
    /// Follows their name. It holds none of the question's text, so that it can stay if the question is removed.
    pub words: String,
    /// Follows the question's text.
    pub detail: String,
    pub staked: u64,
    pub outcome: Option<u8>,
}

impl Locked<'_> {
    pub fn view<'a>(&'a self, question: &'a Question) -> QuestionView<'a> {
        QuestionView { row: &self.row, details: &self.details, question, unit: &self.unit }
    }

    pub fn by_moderator(&self) -> bool {
        self.caller.is_moderator(&self.server.games)
    }

    pub fn by_creator(&self) -> bool {
        self.row.creator() == Some(self.caller.user)
    }

    pub fn record(&self, change: QuestionChange) -> Record {
        Record::Question { address: self.row.address, change }
    }

    pub fn details_record(&self) -> Record {
        self.record(QuestionChange::Details(Box::new(self.details.clone())))
    }

    /// The details as they are now, and the log's entry.
    pub fn records(&self, deed: Deed) -> Vec<Record> {
        let Self { caller, row, .. } = self;
        let mut post = Message::default();
        if self.log_shows_text && self.details.removed_by.is_none() {
            let body = format!("**{}**\n{}", rich(&row.text), deed.detail);
            post = Message::card(format!("Prediction #{}", row.number), body.trim_end(), colour::OVER);
        }
        post.content = format!("{} {}", caller.user.mention(), deed.words);
        let action = Action {
            target: row.creator,
            question: row.number,
            amount: deed.staked.try_into().unwrap_or(i64::MAX),
            note: deed.outcome.map(|outcome| outcome.to_string()).unwrap_or_default(),
            ..Action::new(deed.kind, caller.user, self.snapshot.now)
        };
        let mut records = self.server.log(message_id(row, &format!("log:{}", caller.interaction)), action, post);
        records.push(self.details_record());
        records
    }
}

impl Predictions {
    pub(super) async fn lock<'a>(&self, caller: &'a Caller, number: i64) -> Result<Locked<'a>, Refusal> {
        let found = self.find(caller, number).await?;
        let log_shows_text = match self.servers.get(found.server()).await?.games.log_channel {
            // A ruling is worth more than its log's detail, so it goes on if Discord can't say.
            Some(log) => self.channels.may_repeat(found.server(), found.channel, log.0).await.unwrap_or(false),
            None => false,
        };
        let address = found.address;
        let _guards = [self.users.lock(caller.user).await, self.follower.locks.lock(address).await];
        // It may have been edited during the wait.
        let row = self.row(caller, number).await?;
        let unit = self.assets.unit(row.asset).await?;
        let own_bet = self.bet_address(&row, &unit, caller.user.get());
        let snapshot = self.chain.read(&[address, own_bet]).await?;
        let (details, server) = (self.store.question_details(&address).await?, self.servers.get(row.server()).await?);
        let own_bet = snapshot.get(&own_bet)?;
        Ok(Locked { caller, own_bet, row, details, unit, server, snapshot, log_shows_text, _guards })
    }

    /// Makes a change to a question, on chain too if there is an instruction, and has the question advance.
    pub(super) async fn commit(
        self: &Arc<Self>,
        locked: &Locked<'_>,
        instruction: Option<Instruction>,
        records: Vec<Record>,
        done: String,
    ) -> Answer {
        let (Locked { caller, row, .. }, done) = (locked, Message::text(done));
        let done = match instruction {
            Some(instruction) => {
                self.journal.commit(caller, Intent::on(row.address, instruction), records, done).await?
            }
            None => self.journal.save(caller, records, done).await,
        };
        self.touch(row.address, row.server());
        Ok(done)
    }
}
