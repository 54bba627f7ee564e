//! `/result`, which changes nothing until its Confirm button is pressed.

use std::sync::Arc;

use parlor_client::state::{Question, QuestionPhase};

use super::buttons::Confirm;
use super::cards::answer;
use super::find::{about_outcome, about_prediction, Outcome};
use super::ruling::{Deed, Locked, Ruling};
use super::Predictions;
use crate::discord::button::Press;
use crate::discord::command::{options, Command};
use crate::discord::option::Mentioning;
use crate::discord::Caller;
use crate::message::{colour, when, Button, Message, Style};
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::PendingResult;

/// A held result is paid at least this many seconds before its question could only be refunded.
const TIME_TO_PAY: i64 = 60;

/// When a result is paid.
#[derive(Clone, Copy)]
enum Payment {
    Now,
    OnceAgreed,
    At(i64),
}

options! {
    pub struct Settle for Predictions {
        prediction: i64 = about_prediction(),
        outcome: Mentioning = about_outcome(),
    }
}

impl Command for Settle {
    const NAME: &str = "result";
    const DESCRIPTION: &str = "Settle a prediction (its creator, its judge or a moderator)";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let locked = predictions.lock(caller, self.prediction).await?;
        let question = predictions.permit(&locked, Ruling::Settle).await?;
        let outcome = Outcome::Typed(self.outcome.named()).among(&locked.row)?;
        let effect = match payment(&locked, &question, outcome)? {
            Payment::Now if locked.unit.is_points() => {
                "This pays at once. Only a moderator can correct it, for 24 hours.".into()
            }
            Payment::Now => "This pays at once and can't be undone.".into(),
            Payment::OnceAgreed => {
                "You would gain by it, so this closes the betting and only proposes it. It is paid when a \
                                    moderator, or everyone who bet against it, presses **Agree**."
                    .into()
            }
            Payment::At(due) => format!(
                "This closes the betting and announces it. It is paid {}, unless a moderator with no bet replaces it.",
                when(due)
            ),
        };
        let (view, number) = (locked.view(&question), locked.row.number);
        let body = format!(
            "{}\nThe result will be **{}**, which has {} of the {} staked. {effect}",
            view.heading(),
            answer(view.row, outcome),
            view.unit.show(question.pools[usize::from(outcome)]),
            view.unit.show(view.total()),
        );
        let confirm = Button::press("Confirm", Style::Danger, Confirm { question: number, outcome });
        Ok(Message::card(format!("Settle prediction #{number}?"), body, colour::PLAYING).with([confirm]))
    }
}

fn payment(locked: &Locked, question: &Question, outcome: u8) -> Result<Payment, Refusal> {
    let (games, now, pools) = (&locked.server.games, locked.snapshot.now, &question.pools);
    // Naming an answer that nobody backed is a gain too: it turns a lost bet into a refund.
    let gains = locked.own_bet.as_ref().is_some_and(|own| {
        let opposed = pools.iter().sum::<u64>() > pools[usize::from(own.outcome)];
        opposed && (own.outcome == outcome || pools[usize::from(outcome)] == 0)
    });
    let due = (now + games.token_hold.0.as_secs() as i64).min(question.terms.deadline - TIME_TO_PAY);
    let payment = match locked.unit.is_points() {
        true if gains && !games.self_settle && !locked.by_moderator() => Payment::OnceAgreed,
        false if due > now => Payment::At(due),
        _ => return Ok(Payment::Now),
    };
    if let Some(pending) = locked.details.pending.as_ref().filter(|pending| pending.outcome == outcome) {
        let (answer, number) = (answer(&locked.row, outcome), locked.row.number);
        match pending.due {
            Some(due) => {
                refuse!("**{answer}** is already announced as the result of #{number}. It is paid {}.", when(due))
            }
            None => {
                refuse!("You have already proposed **{answer}** for #{number}. Ask a moderator to press **Agree**.")
            }
        }
    }
    Ok(payment)
}

impl Press for Confirm {
    type Feature = Predictions;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let (program, relayer, number) = (predictions.chain.program(), predictions.chain.relayer(), self.question);
        let mut locked = predictions.lock(caller, number.into()).await?;
        let question = predictions.permit(&locked, Ruling::Settle).await?;
        let outcome = Outcome::Position(self.outcome).among(&locked.row)?;
        let (answer, by, address) = (answer(&locked.row, outcome), caller.user.get(), locked.row.address);
        let payment = payment(&locked, &question, outcome)?;

        let (verb, due, done) = match payment {
            Payment::Now => ("settled", None, format!("The result of #{number} is **{answer}**.")),
            Payment::OnceAgreed => {
                let done =
                    format!("You have proposed **{answer}** as the result of #{number}. It is paid once it is agreed.");
                ("proposed a result for", None, done)
            }
            Payment::At(due) => {
                let done = format!("**{answer}** is announced as the result of #{number}. It is paid {}.", when(due));
                ("announced a result for", Some(due), done)
            }
        };
        let instruction = if let Payment::Now = payment {
            (locked.details.pending, locked.details.ruled_by) = (None, Some(by));
            Some(program.question_resolve(relayer, address, outcome))
        } else {
            locked.details.proposals += 1;
            locked.details.pending = Some(PendingResult { outcome, by, due, agreed: Vec::new() });
            (question.phase == QuestionPhase::Open).then(|| program.question_close(relayer, address))
        };
        let staked = locked.view(&question).total();
        let mut words = format!("{verb} #{number}, with {} staked.", locked.unit.show(staked));
        if let Some(own) = &locked.own_bet {
            words += &format!(" They have a bet of {} on it.", locked.unit.show(own.total));
        }
        let detail = format!("The result: **{answer}**");
        let records = locked.records(Deed { kind: Settle::NAME, words, detail, staked, outcome: Some(outcome) });
        predictions.rule(&locked, instruction, records, done).await
    }
}
