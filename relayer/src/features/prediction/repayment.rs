//! Carrying out a correction: moving each bettor of a settled question to what another result pays.
//!
//! Each batch lands together with its bettors' new results, so after a kill those say which batches are left.

use anyhow::{anyhow, Result};
use futures::{stream, StreamExt};
use parlor_client::state::{Correction, Purse, WrongBet};
use parlor_client::{Pubkey, CORRECTIONS_PER_BATCH, DEBT_BYTES, POINTS_PURSE_BYTES};
use parlor_rules::prediction::{Payer, PayoutRule};
use serde::{Deserialize, Serialize};

use super::cards::QuestionView;
use super::details::{verdict, CorrectionRound};
use super::rows::QuestionRow;
use super::Predictions;
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::{results, GameResult, Line, Reason, Tag};
use crate::ids::{ServerId, UserId};
use crate::refusal::Refusal;
use crate::text::{say, Text};

const CONCURRENT_BATCHES: usize = 8;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Repaid {
    Corrected { question: u32 },
}

impl Reason for Repaid {
    fn words(self, _: i64) -> Text {
        let Self::Corrected { question } = self;
        say!(cause_corrected, tag = Tag(question.into()))
    }
}

impl Predictions {
    /// `view` has the question as it stands.
    pub(super) async fn repay(&self, view: &QuestionView<'_>, correction: CorrectionRound, now: i64) -> Result<()> {
        let QuestionView { row, question, details, .. } = *view;
        self.journal.recovered().await;
        let bets = results::of_game(&self.db, row.address).await?;
        let unpayable = || anyhow!("the recorded bets do not add up to the question's pools");
        let mut payer = Payer::new(question.rule(), &question.pools, correction.outcome).ok_or_else(unpayable)?;
        let mut batches = Vec::new();
        for batch in bets.chunks(CORRECTIONS_PER_BATCH) {
            if batch[0].round < correction.round {
                batches.push(self.repay_batch(view, correction.round, payer, batch));
            }
            for bet in batch {
                payer.pay(bet.outcome, bet.stake).ok_or_else(unpayable)?;
            }
        }
        let landed: Vec<_> = stream::iter(batches).buffer_unordered(CONCURRENT_BATCHES).collect().await;
        landed.into_iter().collect::<Result<()>>()?;

        row.save_ending(&self.db, correction.outcome).await?;
        let summary_of = |round| if round == 0 { "result".into() } else { format!("correction:{round}") };
        if details.removal.is_none() {
            self.outbox.revise(&row.message_id("card"), view.card(now)).await?;
            self.outbox.revise(&row.message_id(&summary_of(correction.round - 1)), view.superseded()).await?;
        }
        let bets = results::of_game(&self.db, row.address).await?;
        let summary = view.corrected(correction.by, &bets, self.debts(&bets).await?);
        Ok(self.post(row, &summary_of(correction.round), summary).await?)
    }

    fn purses_of(&self, bets: &[GameResult]) -> Vec<Pubkey> {
        bets.iter().map(|bet| self.purses.address(bet.user, bet.server)).collect()
    }

    /// Those of the bettors who owe points, each with how many.
    pub(super) async fn debts(&self, bets: &[GameResult]) -> Result<Vec<(UserId, u64)>, Refusal> {
        let purses = self.purses_of(bets);
        let (snapshot, mut debts) = (self.chain.read(&purses).await?, Vec::new());
        for (bet, purse) in bets.iter().zip(&purses) {
            debts.extend(snapshot.get::<Purse>(purse)?.filter(|it| it.debt > 0).map(|it| (bet.user, it.debt)));
        }
        Ok(debts)
    }

    async fn make_room_for_debt(&self, server: ServerId, purse: Pubkey) -> Result<()> {
        let chain = &self.chain;
        let lasting_rent = chain.rent(POINTS_PURSE_BYTES + DEBT_BYTES).await? - chain.rent(POINTS_PURSE_BYTES).await?;
        let open = Intent::new(chain.program().debt_open(chain.relayer(), purse)).for_server(server);
        Ok(chain.step(Intent { lasting_rent, ..open }).await?)
    }

    /// `payer` has counted the bets before these. If a bettor spends what was about to be taken, and their purse has no
    /// room for a debt yet, this fails and is retried.
    async fn repay_batch(&self, view: &QuestionView<'_>, round: u32, payer: Payer, bets: &[GameResult]) -> Result<()> {
        let QuestionRow { address, number, server, .. } = *view.row;
        let lane = self.purses.lane(server).await?;
        let wrong = |&GameResult { outcome, stake, payout, .. }: &GameResult| WrongBet {
            outcome,
            stake,
            held: payout,
            spendable: payout,
        };
        let (purses, wrong) = (self.purses_of(bets), bets.iter().map(wrong).collect());
        let snapshot = self.chain.read(&purses).await?;
        let Payer { rule, outcome, winners_paid, losers_paid, .. } = payer;
        let (pool_rule, pools) = (rule == PayoutRule::Pool, view.question.pools.clone());
        let correction =
            Correction { number, round, pool_rule, pools, outcome, winners_paid, losers_paid, bets: wrong };

        let (mut effects, outcomes) = (Effects::default(), correction.outcomes().map_err(|error| anyhow!("{error}"))?);
        for ((bet, purse), (payout, _)) in bets.iter().zip(&purses).zip(outcomes) {
            let (verdict, amount) = (verdict(outcome, bet.outcome), payout as i64 - bet.payout as i64);
            let line = Line::new(server, bet.user, snapshot.now, Repaid::Corrected { question: number }, amount);
            effects = effects
                .with(GameResult { verdict, payout, round, short: 0, ..*bet })
                .with_all((amount != 0).then_some(line));
            if snapshot.get::<Purse>(purse)?.is_some_and(|it| !it.can_owe() && it.net() + amount < 0) {
                self.make_room_for_debt(server, *purse).await?;
            }
        }
        let correct = self.chain.program().question_correct(lane.change, correction, &purses);
        Ok(self.journal.step(Intent::on(address, correct).for_server(server), effects).await?)
    }
}
