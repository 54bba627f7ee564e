//! Who may close, settle or refund a question, and the record of their doing so.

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
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{Action, QuestionChange, QuestionDetails, QuestionRow, Record};

#[derive(Clone, Copy, PartialEq)]
pub enum Ruling {
    Close,
    Settle,
    Refund,
}

/// A question that only the caller can change while this is kept. Their own bets wait meanwhile.
pub struct Locked<'a> {
    pub caller: &'a Caller,
    pub row: QuestionRow,
    /// [`Predictions::rule`] saves what the caller has made of them.
    pub details: QuestionDetails,
    pub unit: Unit,
    pub server: Arc<Server>,
    pub snapshot: Arc<Snapshot>,
    pub own_bet: Option<Bet>,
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

    /// The details as they are now, and the log's entry.
    pub fn records(&self, deed: Deed) -> Vec<Record> {
        let Self { caller, row, .. } = self;
        let mut post = Message::default();
        if self.details.removed_by.is_none() {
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
        records.push(self.record(QuestionChange::Details(Box::new(self.details.clone()))));
        records
    }

    pub fn require_no_token_bet(&self, verb: &str) -> Result<(), Refusal> {
        if !self.unit.is_points() && self.own_bet.is_some() {
            let number = self.row.number;
            let other = if self.details.judge.is_some() && verb != "remove" { "its judge or " } else { "" };
            refuse!("You have a bet on #{number}, which is in tokens, so {other}another moderator must {verb} it.");
        }
        Ok(())
    }

    fn require_right(&self, ruling: Ruling, verb: &str) -> Result<(), Refusal> {
        if self.by_moderator() {
            return Ok(());
        }
        let (number, judge) = (self.row.number, self.details.judge);
        let creator_may = match ruling {
            Ruling::Close => true,
            Ruling::Settle => self.unit.is_points() && judge.is_none(),
            Ruling::Refund => false,
        };
        if judge != Some(self.caller.user.get()) && !(creator_may && self.by_creator()) {
            match (creator_may, judge) {
                (true, Some(_)) => {
                    refuse!("Only its creator, its judge or a moderator can {verb} prediction #{number}.")
                }
                (true, None) => refuse!("Only its creator or a moderator can {verb} prediction #{number}."),
                (false, Some(judge)) => {
                    refuse!("Only its judge, <@{judge}>, or a moderator can {verb} prediction #{number}.")
                }
                (false, None) if self.unit.is_points() => refuse!("Only a moderator can {verb} a prediction."),
                (false, None) => refuse!("Only a moderator can {verb} a prediction in tokens."),
            }
        }
        if ruling != Ruling::Close && self.details.pending.as_ref().is_some_and(|pending| pending.due.is_some()) {
            refuse!("The result of #{number} has been announced. Only a moderator with no bet on it can change that.");
        }
        self.server.require_admitted(self.caller.user)
    }
}

impl Predictions {
    pub(super) async fn lock<'a>(&self, caller: &'a Caller, number: i64) -> Result<Locked<'a>, Refusal> {
        let address = self.row(caller, number).await?.address;
        let guards = [self.users.lock(caller.user).await, self.follower.locks.lock(address).await];
        // It may have been edited during the wait.
        let row = self.row(caller, number).await?;
        let unit = self.assets.unit(row.asset).await?;
        let own_bet = self.chain.program().bet(&address, &self.aliases.staking(caller.user, row.server(), &unit));
        let snapshot = self.chain.read(&[address, own_bet]).await?;
        let (details, server) = (self.store.question_details(&address).await?, self.servers.get(row.server()).await?);
        Ok(Locked { caller, own_bet: snapshot.get(&own_bet)?, row, details, unit, server, snapshot, _guards: guards })
    }

    /// The question, if it is undecided and the caller may rule on it.
    pub(super) async fn permit(&self, locked: &Locked<'_>, ruling: Ruling) -> Result<Question, Refusal> {
        let verb = match ruling {
            Ruling::Close => "close",
            Ruling::Settle => "settle",
            Ruling::Refund => "refund",
        };
        locked.require_right(ruling, verb)?;
        let question = self.undecided(&locked.row, &locked.snapshot).await?;
        locked.require_no_token_bet(verb)?;
        Ok(question)
    }

    /// Makes a change to a question, on chain too if there is an instruction, and has the question advance.
    pub(super) async fn rule(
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
