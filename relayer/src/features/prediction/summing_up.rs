//! Showing a question, and once it is paid, recording what it paid and posting its summary.

use futures::future::join_all;
use parlor_client::events::QuestionDecided;
use parlor_client::history::Event;
use parlor_client::state::Question;

use super::buttons::Wording;
use super::cards::QuestionView;
use super::correction::verdict;
use super::{announcements, message_id, Predictions};
use crate::engine::Ending;
use crate::message::{mention, Message, Place};
use crate::store::{Entry, Finished, GameKind, GameResult, QuestionDetails, QuestionRow};

impl Predictions {
    /// Text that the chain does not vouch for is as good as lost: nobody could say what a result would mean.
    pub(super) fn is_lost(&self, row: &QuestionRow, question: &Question) -> bool {
        Wording::of(&question.terms.text_hash) != self.wording(row)
    }

    /// Also retires the announcements of rulings that no longer wait.
    pub(super) async fn show_card(&self, view: &QuestionView<'_>, now: i64) -> anyhow::Result<()> {
        let Some(channel) = view.row.channel() else { return Ok(()) };
        self.outbox.show(&message_id(view.row, "card"), &Place::Channel(channel.get()), &view.card(now)).await?;
        let QuestionView { row, details, question, .. } = *view;
        let waiting = (details.held.is_some() && !question.is_decided()).then_some(details.rulings_held);
        for nth in (1..=details.rulings_held).filter(|nth| Some(*nth) != waiting && details.removed_by.is_none()) {
            self.outbox.revise(&announcements::id(row, nth), &announcements::retired(row)).await?;
        }
        Ok(())
    }

    /// Writes each batch of payouts to its bettors' histories and records, unless that was done before.
    async fn record_payouts(&self, row: &QuestionRow, ending: &Ending, now: i64) -> anyhow::Result<Vec<GameResult>> {
        let in_points = self.assets.unit(row.asset).await?.is_points();
        let (mut all, mut writes) = (Vec::new(), Vec::new());
        for past in &ending.events {
            let Event::BetsPaid(batch) = &past.event else { continue };
            let results = batch.bets.iter().map(|bet| GameResult {
                game: row.address,
                server: row.server,
                user: self.aliases.user_behind(&bet.alias).get(),
                at: now,
                asset: row.asset,
                kind: GameKind::Question(row.number),
                verdict: verdict(batch.question.outcome(), bet.outcome),
                stake: bet.stake,
                payout: bet.payout,
                outcome: bet.outcome,
                round: 0,
                short: 0,
            });
            let results: Vec<_> = results.collect();
            let records = results.iter().flat_map(|result| result.records(in_points)).collect();
            writes.push(
                self.journal
                    .write(Entry { name: message_id(row, &format!("paid:{}", batch.question.bets_paid)), records }),
            );
            all.extend(results);
        }
        join_all(writes).await;
        Ok(all)
    }

    /// `None` if the node's history lacks some of the payouts.
    pub(super) async fn sum_up(
        &self,
        row: &QuestionRow,
        details: &QuestionDetails,
        ending: &Ending,
        now: i64,
    ) -> anyhow::Result<Option<Finished>> {
        let (bets, server) = (self.record_payouts(row, ending, now).await?, self.servers.get(row.server()).await?);
        let (summary, finished) = match ending.events.first().map(|past| &past.event) {
            Some(Event::QuestionDecided(QuestionDecided { question, decided_at, .. }))
                if bets.len() == question.bets as usize =>
            {
                self.store.save_question_ending(&row.address, question.outcome()).await?;
                let view = QuestionView { row, details, question, unit: &self.assets.unit(row.asset).await? };
                self.show_card(&view, now).await?;
                let summary = match (question.outcome(), details.ruled_by.map(mention)) {
                    (Some(outcome), _) => view.settled(outcome, &bets),
                    (None, Some(by)) if details.removed_by.is_some() => view.refunded(&format!("{by} removed it.")),
                    (None, Some(by)) => view.refunded(&format!("{by} called it off.")),
                    _ if *decided_at >= question.terms.deadline => view.refunded("Nobody gave a result in time."),
                    _ if self.is_lost(row, question) => view.refunded("The bot lost its record of it."),
                    _ if server.is_season_ending() => view.refunded("The season ended."),
                    _ => view.refunded("A moderator called it off."),
                };
                (summary, Some(Finished::new(question, *decided_at, server.seasons_over())))
            }
            _ => {
                ending.await_more()?;
                (Message::text(format!("Prediction #{} is over. `/balance` shows what it paid.", row.number)), None)
            }
        };
        self.outbox.post(&message_id(row, "result"), &Place::Channel(row.channel), &summary).await?;
        Ok(finished)
    }
}
