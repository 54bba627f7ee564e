//! Moving each bettor of a settled question to what another result pays.
//!
//! Each batch lands together with its bettors' new results, so after a kill those say which batches are left.

use futures::{stream, StreamExt};
use parlor_client::state::{Correction, Purse, Question, QuestionPhase, WrongBet};
use parlor_client::{Pubkey, CORRECTIONS_PER_BATCH, DEBT_BYTES, POINTS_PURSE_BYTES};
use parlor_rules::prediction::{Payer, PayoutRule};
use serenity::all::GuildId;

use super::cards::{answer, QuestionView};
use super::locked::Locked;
use super::{message_id, Predictions};
use crate::chain::Intent;
use crate::message::Place;
use crate::refusal::{refuse, Refusal};
use crate::store::{
    typed, Cause, CorrectionRound, GameResult, Line, Progress, QuestionChange, QuestionDetails, QuestionRow, Record,
    Verdict,
};
use crate::wall_clock::DAY;

const CONCURRENT_BATCHES: usize = 8;

pub fn verdict(result: Option<u8>, bet_on: u8) -> Verdict {
    match result {
        None => Verdict::Refunded,
        Some(result) if result == bet_on => Verdict::Won,
        Some(_) => Verdict::Lost,
    }
}

/// A finished question, with the result of its latest correction.
pub fn as_it_stands(details: &QuestionDetails) -> Option<Question> {
    let question = details.finished.as_ref()?.question()?;
    let phase = match details.correction {
        None => question.phase,
        Some(CorrectionRound { outcome: Some(outcome), .. }) => QuestionPhase::Resolved { outcome },
        Some(CorrectionRound { outcome: None, .. }) => QuestionPhase::Refunded,
    };
    Some(Question { phase, ..question })
}

impl Locked<'_> {
    pub fn require_paid(&self) -> Result<(), Refusal> {
        if self.row.progress != Progress::Done {
            refuse!(
                "The bets on #{} are still being paid. Nothing changed; please try again in a moment.",
                self.row.number
            );
        }
        Ok(())
    }

    /// The question as it stands, if its result can be changed.
    pub fn correctable(&self) -> Result<Question, Refusal> {
        let number = self.row.number;
        if self.snapshot.get::<Question>(&self.row.address)?.is_some_and(|question| !question.is_decided()) {
            refuse!("Prediction #{number} has not been paid yet. Give or replace its result with `/result`.");
        }
        self.require_paid()?;
        let (Some(finished), Some(question)) = (&self.details.finished, as_it_stands(&self.details)) else {
            refuse!(
                "I have no record of what #{number} paid, so I can't change it. `/addpoints` can put a balance right."
            )
        };
        // A refund that somebody gave as their ruling may have been as wrong as a result.
        let QuestionDetails { ruled_by, removed_by, correction, .. } = self.details;
        let settled = match (question.outcome(), ruled_by, removed_by, correction) {
            (Some(outcome), ..) => {
                format!("Prediction #{number} is already settled as **{}**", answer(&self.row, outcome))
            }
            (None, Some(_), None, None) => format!("Prediction #{number} was refunded"),
            (None, ..) => refuse!("Prediction #{number} was refunded, so it is over."),
        };
        if !self.unit.is_points() {
            refuse!("{settled}. It was in tokens, which can't be taken back once they are paid.");
        }
        if self.snapshot.now > finished.decided_at + DAY {
            refuse!("{settled}, more than 24 hours ago, so that stands. `/addpoints` can put a balance right.");
        }
        if finished.seasons_over != self.server.seasons_over() {
            refuse!("{settled}, in a season that has ended, so that stands.");
        }
        self.server.require_points_free()?;
        Ok(question)
    }

    /// [`Locked::correctable`], for a change to a refund.
    pub fn refundable(&self) -> Result<Question, Refusal> {
        if as_it_stands(&self.details).is_some_and(|question| question.outcome().is_none()) {
            refuse!("Prediction #{} was refunded, so it is over.", self.row.number);
        }
        self.correctable()
    }

    pub fn next_round(&self) -> u32 {
        self.details.correction.map_or(1, |last| last.round + 1)
    }

    /// Puts a correction in the details. Gives the record that has `advance` carry it out.
    pub fn begin_correction(&mut self, round: u32, outcome: Option<u8>) -> Result<Record, Refusal> {
        if round != self.next_round() {
            refuse!(
                "The result of #{} has changed since you asked. Nothing changed; look at its card.",
                self.row.number
            );
        }
        self.details.correction = Some(CorrectionRound { round, outcome, by: self.caller.user.get(), done: false });
        Ok(self.record(QuestionChange::Resume))
    }
}

impl Predictions {
    /// `view` has the question as it stands.
    pub(super) async fn correct(
        &self,
        view: &QuestionView<'_>,
        correction: CorrectionRound,
        now: i64,
    ) -> anyhow::Result<()> {
        let QuestionView { row, question, details, .. } = *view;
        self.journal.recovered().await;
        let bets = self.store.results_of_game(&row.address).await?;
        let unpayable = || anyhow::anyhow!("the recorded bets do not add up to the question's pools");
        let mut payer = Payer::new(question.rule(), &question.pools, correction.outcome).ok_or_else(unpayable)?;
        let mut batches = Vec::new();
        for batch in bets.chunks(CORRECTIONS_PER_BATCH) {
            if batch[0].round < correction.round {
                batches.push(self.correct_batch(view, correction.round, payer, batch));
            }
            for bet in batch {
                payer.pay(bet.outcome, bet.stake).ok_or_else(unpayable)?;
            }
        }
        let landed: Vec<_> = stream::iter(batches).buffer_unordered(CONCURRENT_BATCHES).collect().await;
        landed.into_iter().collect::<anyhow::Result<()>>()?;

        self.store.save_question_ending(&row.address, correction.outcome).await?;
        let summary_id = |round| match round {
            0 => message_id(row, "result"),
            round => message_id(row, &format!("correction:{round}")),
        };
        if details.removed_by.is_none() {
            self.outbox.revise(&message_id(row, "card"), &view.card(now)).await?;
            self.outbox.revise(&summary_id(correction.round - 1), &view.superseded()).await?;
        }
        let bets = self.store.results_of_game(&row.address).await?;
        let summary = view.corrected(correction.by, &bets, &self.debts(row, &bets).await?);
        Ok(self.outbox.post(&summary_id(correction.round), &Place::Channel(row.channel), &summary).await?)
    }

    fn purses_of(&self, row: &QuestionRow, bets: &[GameResult]) -> Vec<Pubkey> {
        bets.iter().map(|bet| self.purses.address(typed(bet.user).unwrap_or_default(), row.server())).collect()
    }

    /// Those of the bettors who owe points, each with how many.
    pub(super) async fn debts(&self, row: &QuestionRow, bets: &[GameResult]) -> Result<Vec<(u64, u64)>, Refusal> {
        let purses = self.purses_of(row, bets);
        let (snapshot, mut debts) = (self.chain.read(&purses).await?, Vec::new());
        for (bet, purse) in bets.iter().zip(&purses) {
            debts.extend(snapshot.get::<Purse>(purse)?.filter(|it| it.debt > 0).map(|it| (bet.user, it.debt)));
        }
        Ok(debts)
    }

    async fn make_room_for_debt(&self, server: GuildId, purse: Pubkey) -> anyhow::Result<()> {
        let chain = &self.chain;
        let lasting_rent = chain.rent(POINTS_PURSE_BYTES + DEBT_BYTES).await? - chain.rent(POINTS_PURSE_BYTES).await?;
        let open = Intent::new(chain.program().debt_open(chain.relayer(), purse)).for_server(server);
        Ok(chain.step(Intent { lasting_rent, ..open }).await?)
    }

    /// `payer` has counted the bets before these. If a bettor spends what was about to be taken, and their purse has no
    /// room for a debt yet, this fails and is retried.
    async fn correct_batch(
        &self,
        view: &QuestionView<'_>,
        round: u32,
        payer: Payer,
        bets: &[GameResult],
    ) -> anyhow::Result<()> {
        let QuestionRow { address, number, .. } = *view.row;
        let (server, user) = (view.row.server(), |bet: &GameResult| typed(bet.user).unwrap_or_default());
        let lane = self.purses.lane(server).await?;
        let wrong = |bet: &GameResult| WrongBet {
            outcome: bet.outcome,
            stake: bet.stake,
            held: bet.payout,
            spendable: bet.payout,
        };
        let (purses, wrong) = (self.purses_of(view.row, bets), bets.iter().map(wrong).collect());
        let snapshot = self.chain.read(&purses).await?;
        let Payer { rule, outcome, winners_paid, losers_paid, .. } = payer;
        let (pool_rule, pools) = (rule == PayoutRule::Pool, view.question.pools.clone());
        let correction =
            Correction { number, round, pool_rule, pools, outcome, winners_paid, losers_paid, bets: wrong };

        let (mut records, outcomes) = (Vec::new(), correction.outcomes().map_err(|error| anyhow::anyhow!("{error}"))?);
        for ((bet, purse), (payout, _)) in bets.iter().zip(&purses).zip(outcomes) {
            let (verdict, amount) = (verdict(outcome, bet.outcome), payout as i64 - bet.payout as i64);
            records.push(Record::Result(GameResult { verdict, payout, round, short: 0, ..*bet }));
            if amount != 0 {
                let cause = Cause::Corrected { question: number };
                records.push(Record::Line(Line::new(server, user(bet), snapshot.now, cause, amount)));
            }
            if snapshot.get::<Purse>(purse)?.is_some_and(|it| !it.can_owe() && it.net() + amount < 0) {
                self.make_room_for_debt(server, *purse).await?;
            }
        }
        let correct = self.chain.program().question_correct(lane.change, correction, &purses);
        Ok(self.journal.step(Intent::on(address, correct).for_server(server), records).await?)
    }
}
