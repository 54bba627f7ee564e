//! A result that is named and not yet paid: a creator's proposal, which waits for **Agree**, or a held result in tokens.

use std::sync::Arc;

use parlor_client::state::{Bet, Question};

use super::buttons::Agree;
use super::cards::{answer, QuestionView};
use super::ruling::{Deed, Locked};
use super::{message_id, Predictions};
use crate::discord::button::Press;
use crate::discord::Caller;
use crate::message::colour::{OVER, PLAYING};
use crate::message::{count, mention, when, Button, Message, Place, Style};
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{typed, Agreed, PendingResult, QuestionChange};

fn announcement(view: &QuestionView, pending: &PendingResult) -> Message {
    let (heading, by, number) = (view.heading(), mention(pending.by), view.row.number);
    let answer = answer(view.row, pending.outcome);
    if let Some(due) = pending.due {
        let body = format!(
            "{heading}\n{by} says that the result is **{answer}**. It is paid {}. If it is wrong, tell a moderator now: \
             one with no bet can replace it with `/result`.",
            when(due)
        );
        return Message::card(format!("⏳ Prediction #{number} has a result"), body, PLAYING);
    }
    let mut body = format!(
        "{heading}\n{by} says that the result is **{answer}**, and would gain by it. It is paid when a moderator, or \
         everyone who bet against it, presses **Agree**. If it is wrong, ask a moderator for the `/result`."
    );
    if !pending.agreed.is_empty() {
        body += &format!("\n\nAgreed so far: {}.", count(pending.agreed.len() as u64, "bettor"));
    }
    let agree = Button::press("Agree", Style::Success, Agree { question: number, proposal: view.details.proposals });
    Message::card(format!("🤝 A result is proposed for prediction #{number}"), body, PLAYING).with([agree])
}

impl Predictions {
    /// Shows the result that is pending, if one is, and retires those that were.
    pub(super) async fn show_proposals(&self, view: &QuestionView<'_>) -> anyhow::Result<()> {
        let QuestionView { row, details, question, .. } = *view;
        for proposal in (1..=details.proposals).filter(|_| details.removed_by.is_none()) {
            let id = message_id(row, &format!("proposal:{proposal}"));
            match details.pending.as_ref().filter(|_| proposal == details.proposals && !question.is_decided()) {
                Some(pending) => {
                    self.outbox.show(&id, &Place::Channel(row.channel), &announcement(view, pending)).await?
                }
                None => {
                    let body = "The result that was named here is no longer waiting. The prediction's card says how it stands.";
                    self.outbox.revise(&id, &Message::card(format!("Prediction #{}", row.number), body, OVER)).await?
                }
            }
        }
        Ok(())
    }

    /// Betting is closed, so all have agreed once their stakes come to all that is on the other answers.
    async fn all_agree(
        &self,
        locked: &Locked<'_>,
        question: &Question,
        pending: &PendingResult,
    ) -> Result<bool, Refusal> {
        let Locked { row, unit, .. } = locked;
        let users = pending.agreed.iter().chain([&pending.by]).copied().filter_map(typed);
        let bet = |user| self.chain.program().bet(&row.address, &self.aliases.staking(user, row.server(), unit));
        let bets: Vec<_> = users.map(bet).collect();
        let (snapshot, mut agreed) = (self.chain.read(&bets).await?, question.pools[usize::from(pending.outcome)]);
        for address in &bets {
            agreed +=
                snapshot.get::<Bet>(address)?.filter(|bet| bet.outcome != pending.outcome).map_or(0, |bet| bet.total);
        }
        Ok(agreed == locked.view(question).total())
    }
}

impl Press for Agree {
    type Feature = Predictions;

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let (chain, number, user) = (&predictions.chain, self.question, caller.user.get());
        let mut locked = predictions.lock(caller, number.into()).await?;
        let question = predictions.undecided(&locked.row, &locked.snapshot).await?;
        let current = |pending: &PendingResult| pending.due.is_none() && locked.details.proposals == self.proposal;
        let Some(mut pending) = locked.details.pending.clone().filter(current) else {
            refuse!("That proposal no longer stands. The card of #{number} says how things are now.")
        };
        let (outcome, answer) = (pending.outcome, answer(&locked.row, pending.outcome));
        if pending.by == user {
            refuse!("This is your own proposal. A moderator, or everyone who bet against it, has to agree.");
        }
        let (agreed, words) = if locked.by_moderator() {
            (
                Agreed::Moderator(user),
                format!("agreed to the result that {} proposed for #{number}.", mention(pending.by)),
            )
        } else {
            if locked.own_bet.as_ref().is_none_or(|bet| bet.outcome == outcome) {
                refuse!("Only a moderator, or someone who bet against **{answer}**, can agree to it.");
            }
            if pending.agreed.contains(&user) {
                refuse!("You have already agreed. #{number} waits for the others, or for a moderator.");
            }
            pending.agreed.push(user);
            if !predictions.all_agree(&locked, &question, &pending).await? {
                locked.details.pending = Some(pending);
                let records = vec![locked.record(QuestionChange::Details(Box::new(locked.details.clone())))];
                let done =
                    format!("You have agreed to **{answer}**. #{number} waits for the others, or for a moderator.");
                return predictions.rule(&locked, None, records, done).await;
            }
            (
                Agreed::Losers,
                format!("was the last to agree to the result that {} proposed for #{number}.", mention(pending.by)),
            )
        };
        (locked.details.pending, locked.details.ruled_by, locked.details.agreed) =
            (None, Some(pending.by), Some(agreed));
        let (detail, staked) = (format!("The result: **{answer}**"), locked.view(&question).total());
        let records = locked.records(Deed { kind: "agree", words, detail, staked, outcome: Some(outcome) });
        let resolve = chain.program().question_resolve(chain.relayer(), locked.row.address, outcome);
        predictions.rule(&locked, Some(resolve), records, format!("The result of #{number} is **{answer}**.")).await
    }
}
