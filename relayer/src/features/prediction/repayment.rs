//! Carrying out a correction: moving each bettor of a settled question to what another result pays.
//!
//! Each batch lands together with its bettors' new results, so after a kill those say which batches are left.

use anyhow::{anyhow, Result};
use futures::{stream, StreamExt};
use parlor_client::state::{Correction, Purse, Repayment, WrongBet};
use parlor_client::{Pubkey, CORRECTIONS_PER_BATCH, DEBT_BYTES, POINTS_PURSE_BYTES};
use parlor_rules::prediction::{Outcomes, Payer};

use super::cards::QuestionView;
use super::causes::OnQuestion;
use super::details::{verdict, CorrectionRound};
use super::prize::game_of_prize;
use super::rows::QuestionRow;
use super::Predictions;
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::{results, GameResult, Line};
use crate::ids::{ServerId, UserId};
use crate::refusal::Refusal;

const CONCURRENT_BATCHES: usize = 8;

impl Predictions {
    /// `view` has the question as it stands.
    pub(super) async fn repay(&self, view: &QuestionView<'_>, correction: CorrectionRound, now: i64) -> Result<()> {
        let QuestionView { row, question, details, .. } = *view;
        self.journal.recovered().await;
        let bets = results::of_game(&self.db, row.address).await?;
        let unpayable = || anyhow!("the recorded bets do not add up to the question's pools");
        let mut payer = question.pool(correction.result).map(Payer::new).ok_or_else(unpayable)?;
        let sponsor = results::of_game(&self.db, game_of_prize(row.address)).await?;
        if let [GameResult { round, payout, .. }] = sponsor[..] {
            let sponsors =
                Correction { sponsor_held: Some(payout), ..Correction::new(question, correction.round, payer) };
            if round < correction.round {
                self.repay_batch(row, sponsors, &sponsor).await?;
            }
        }
        let wrong = |&GameResult { outcome, stake, payout, .. }: &GameResult| WrongBet {
            outcome,
            stake,
            held: payout,
            spendable: payout,
        };
        let mut batches = Vec::new();
        for batch in bets.chunks(CORRECTIONS_PER_BATCH) {
            if batch[0].round < correction.round {
                let bets = batch.iter().map(wrong).collect();
                let theirs = Correction { bets, ..Correction::new(question, correction.round, payer) };
                batches.push(self.repay_batch(row, theirs, batch));
            }
            for bet in batch {
                payer.pay(bet.outcome, bet.stake).ok_or_else(unpayable)?;
            }
        }
        let landed: Vec<_> = stream::iter(batches).buffer_unordered(CONCURRENT_BATCHES).collect().await;
        landed.into_iter().collect::<Result<()>>()?;

        row.save_ending(&self.db, correction.result).await?;
        let summary_of = |round| if round == 0 { "result".into() } else { format!("correction:{round}") };
        if details.removal.is_none() {
            self.outbox
                .revise(row.server, &row.message_id("card"), view.card(now).with(self.check_button(row)))
                .await?;
            self.outbox
                .revise(row.server, &row.message_id(&summary_of(correction.round - 1)), view.superseded())
                .await?;
        }
        let bets = results::of_game(&self.db, row.address).await?;
        let owing = sponsor.iter().filter(|it| bets.iter().all(|bet| bet.user != it.user)).chain(&bets).copied();
        let summary = view.corrected(correction.by, &bets, self.debts(&Vec::from_iter(owing)).await?);
        Ok(self.post(row, &summary_of(correction.round), summary.with(self.check_button(row))).await?)
    }

    fn purses_of(&self, bets: &[GameResult]) -> Vec<Pubkey> {
        bets.iter().map(|bet| self.purses.address(bet.user, bet.server)).collect()
    }

    /// Those of the bettors who owe points, each with how many.
    pub(super) async fn debts(&self, bets: &[GameResult]) -> Result<Vec<(UserId, u64)>, Refusal> {
        let purses = self.purses_of(bets);
        let (snapshot, mut debts) = (self.chain.read(&purses).await?, Vec::new());
        for (bet, purse) in bets.iter().zip(&purses) {
            debts.extend(snapshot.get::<Purse>(purse)?.filter(|it| it.debt > 0).map(|it| (bet.player(), it.debt)));
        }
        Ok(debts)
    }

    async fn make_room_for_debt(&self, server: ServerId, purse: Pubkey) -> Result<()> {
        let chain = &self.chain;
        let lasting_rent = chain.rent(POINTS_PURSE_BYTES + DEBT_BYTES).await? - chain.rent(POINTS_PURSE_BYTES).await?;
        let open = Intent::new(chain.program().debt_open(chain.relayer(), purse)).for_server(server);
        Ok(chain.step(Intent { lasting_rent, ..open }).await?)
    }

    /// `bets` are the results of those whom it corrects. If one spends what was about to be taken, and their purse has no
    /// room for a debt yet, this fails and is retried.
    async fn repay_batch(&self, row: &QuestionRow, correction: Correction, bets: &[GameResult]) -> Result<()> {
        let (&QuestionRow { address, number, server, .. }, round) = (row, correction.round);
        let (lane, purses) = (self.purses.lane(server).await?, self.purses_of(bets));
        let snapshot = self.chain.read(&purses).await?;
        // A sponsor neither wins nor loses.
        let result = if correction.sponsor_held.is_some() { Outcomes::NONE } else { Outcomes(correction.right) };
        let (mut effects, repayments) = (Effects::default(), correction.repayments().map_err(|it| anyhow!("{it}"))?);
        for ((bet, purse), Repayment { due: payout, .. }) in bets.iter().zip(&purses).zip(repayments) {
            let (verdict, amount) = (verdict(result, bet.outcome), payout as i64 - bet.payout as i64);
            let line = Line::new(server, bet.user, snapshot.now, OnQuestion::Corrected { question: number }, amount);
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
