//! Paying a decided question's bets, recording what they were paid, and posting its summary.

use std::collections::HashSet;

use futures::future::join_all;
use futures::{stream, StreamExt};
use parlor_client::events::QuestionSettled;
use parlor_client::history::Event;
use parlor_client::read::Search;
use parlor_client::state::{Bet, Question};
use parlor_client::{Instruction, Pubkey};
use parlor_rules::prediction::Outcomes;

use super::cards::QuestionView;
use super::details::{verdict, Details, Finished};
use super::rows::QuestionRow;
use super::Predictions;
use crate::chain::Intent;
use crate::db::Entry;
use crate::engine::{results, Ending, GameResult, Played, Server};
use crate::ids::{ServerId, UserId};
use crate::text::say;

const CONCURRENT_BATCHES: usize = 16;

impl Predictions {
    /// Pays whatever is unpaid, which is all it takes to resume. Every batch is seen to its end before any error counts.
    pub(super) async fn pay_bets(&self, question: Pubkey, state: &Question, server: ServerId) -> anyhow::Result<()> {
        let bets = self.chain.search(Search::bets(&question)).await?;
        anyhow::ensure!(!bets.is_empty(), "the node lists none of the unpaid bets");
        // Each of these has a batch to itself, and its rent was never the server's.
        let wallets: HashSet<_> = bets.iter().filter(|(_, bet)| bet.by_wallet).map(|(_, bet)| bet.rent_payer).collect();
        let batches = self.chain.program().question_pay_in_batches(question, bets, self.chain.bets_per_batch());
        let pay = |batch: Instruction| {
            let (rent_payer, bets) = parlor_client::bets_paid_by(&batch);
            let pay = Intent::on(question, batch);
            self.chain.step(match wallets.contains(&rent_payer) {
                true => pay.shared().for_server(server),
                false => pay.closing_sized(bets, Bet::bytes(Bet::version_on(state)), server),
            })
        };
        let paid = stream::iter(batches).map(pay).buffer_unordered(CONCURRENT_BATCHES);
        Ok(paid.collect::<Vec<_>>().await.into_iter().collect::<Result<(), _>>()?)
    }

    /// Writes each batch of payouts to its bettors' histories and records, unless that was done before.
    async fn record_payouts(
        &self,
        (row, details): (&QuestionRow, &Details),
        server: &Server,
        ending: &Ending,
        at: i64,
    ) -> anyhow::Result<Vec<GameResult>> {
        let played = Played::new(row.address, server, at, row.asset, row.kind());
        let (in_points, mut all, mut writes) = (self.assets.unit(row.asset).await?.is_points(), Vec::new(), Vec::new());
        let is_official = details.asked_by_moderator || (server.games.asker_role.is_some() && row.tournament.is_none());
        for past in &ending.events {
            let Event::QuestionPaid(batch) = &past.event else { continue };
            let paid = Vec::from_iter(batch.bets.iter().map(|bet| {
                let (user, verdict) =
                    (self.aliases.user_behind(&bet.alias), verdict(batch.question.right(), bet.outcome));
                GameResult { outcome: bet.outcome, is_official, ..played.by(user, verdict, bet.stake, bet.payout) }
            }));
            let name = row.message_id(&format!("paid:{}", batch.question.bets_paid));
            let members = Vec::from_iter(paid.iter().copied().filter(|result| result.user != UserId::BOT));
            writes.push(self.journal.write(Entry { name, effects: results::effects(&members, in_points) }));
            all.extend(paid);
        }
        join_all(writes).await;
        Ok(all)
    }

    /// `None` if the node's history lacks some of the payouts.
    pub(super) async fn sum_up(
        &self,
        row: &QuestionRow,
        details: &Details,
        ending: &Ending,
        now: i64,
    ) -> anyhow::Result<Option<Finished>> {
        let (server, unit) = (self.servers.get(row.server).await?, self.assets.unit(row.asset).await?);
        let bets = self.record_payouts((row, details), &server, ending, now).await?;
        if let Some(settled) = ending.question_settled() {
            self.record_prize((row, &settled.question), &server, &unit, now).await;
        }
        let (question, decided_at) = match ending.question_settled() {
            Some(QuestionSettled { question, decided_at, .. }) if bets.len() == question.bets as usize => {
                (question, *decided_at)
            }
            _ => {
                ending.await_more()?;
                return Ok(self
                    .post(row, "result", say!(question_result_unknown, tag = row.tag()))
                    .await
                    .map(|()| None)?);
            }
        };
        row.save_ending(&self.db, question.right()).await?;
        let view = QuestionView { row, details, question, unit: &unit };
        self.show_card(&view, now).await?;
        let summary = match details.ruled_by() {
            _ if question.right() != Outcomes::NONE => view.settled(&bets),
            Some(by) if details.removal.is_some() => view.refunded(say!(refund_as_removed, by)),
            Some(UserId::BOT) => view.refunded(say!(refund_as_no_champion)),
            Some(by) => view.refunded(say!(refund_as_called_off, by)),
            _ if details.signed && question.judge.is_none() => view.refunded(say!(refund_as_unaccepted)),
            _ if decided_at >= question.terms.deadline => view.refunded(say!(refund_as_overdue)),
            _ if self.is_lost(row, question) => view.refunded(say!(refund_as_lost)),
            _ if server.is_season_ending() => view.refunded(say!(season_ended_it)),
            _ => view.refunded(say!(refund_by_moderator)),
        };
        if row.slate.is_none() {
            self.post(row, "result", summary.with(self.check_button(row))).await?;
        }
        Ok(Some(Finished::new(question, decided_at, server.seasons_over())))
    }
}
