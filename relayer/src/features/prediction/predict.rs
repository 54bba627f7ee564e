//! `/predict`, and the form behind a card's buttons.

use std::sync::Arc;

use parlor_client::state::Bet;
use parlor_client::NewBet;
use serenity::all::{CreateInputText, InputTextStyle};

use super::buttons::{BetOn, Wording};
use super::cards::answer;
use super::find::{about_outcome, about_prediction, Outcome};
use super::Predictions;
use crate::chain::Intent;
use crate::discord::button::Form;
use crate::discord::command::{options, Command};
use crate::discord::option::{about_amount, Mentioning};
use crate::discord::Caller;
use crate::engine::running_house;
use crate::message::{clip, escape};
use crate::refusal::{refuse, Answer};
use crate::settings::{GameSettings, Id};
use crate::store::{GameKind, QuestionRow};

options! {
    pub struct Predict for Predictions {
        prediction: i64 = about_prediction(),
        outcome: Mentioning = about_outcome(),
        amount: String = about_amount("Your bet"),
    }
}

impl Command for Predict {
    const NAME: &str = "predict";
    const DESCRIPTION: &str = "Bet on a prediction";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let row = predictions.find(caller, self.prediction).await?;
        let wording = predictions.wording(&row);
        bet(predictions, caller, (row, wording), Outcome::Typed(self.outcome.named()), &self.amount).await
    }
}

impl Form for BetOn {
    type Feature = Predictions;

    fn open(&self, label: Option<&str>) -> (String, Vec<CreateInputText>) {
        let amount = CreateInputText::new(InputTextStyle::Short, "Amount", "amount");
        let title = format!("#{}: bet on {}", self.question, label.unwrap_or("this outcome"));
        (title, vec![amount.max_length(40).placeholder("250, 1.5k, 25%, half or all")])
    }

    async fn submit(self, predictions: &Arc<Predictions>, caller: &Caller, typed: &[&str]) -> Answer {
        let amount = typed.first().copied().unwrap_or_default();
        let row = predictions.find(caller, self.question.into()).await?;
        bet(predictions, caller, (row, self.wording), Outcome::Position(self.outcome), amount).await
    }
}

/// `wording` is the one that the bettor saw.
async fn bet(
    predictions: &Arc<Predictions>,
    caller: &Caller,
    (row, wording): (QuestionRow, Wording),
    outcome: Outcome,
    amount: &str,
) -> Answer {
    let (chain, program, number) = (&*predictions.chain, predictions.chain.program(), row.number);
    let outcome = outcome.among(&row)?;
    let unit = predictions.assets.unit(row.asset).await?;

    let _guards = (predictions.users.lock(caller.user).await, predictions.wordings.share(row.address).await);
    let staker = predictions.stakes.staker(caller, row.server(), &unit).await?;
    let bet = program.bet(&row.address, &staker.alias);
    let snapshot = chain.read(&[program.house(), row.address, staker.purse, bet]).await?;
    let question = predictions.undecided(&row, &snapshot).await?;
    if !question.takes_bets(snapshot.now) {
        refuse!("Betting on #{number} has closed.");
    }
    predictions.require_wording(&row, wording, Wording::of(&question.terms.text_hash)).await?;
    running_house(program, &snapshot)?;
    let games = &staker.server.games;
    match predictions.judge(&row).await? {
        Some(judge) if judge == caller.user.get() => refuse!("You are the judge of #{number}, so you can't bet on it."),
        None if !unit.is_points() && !games.moderators_bet_tokens && caller.is_moderator(games) => refuse!(
            "In this server, a moderator can bet tokens only on a question that names someone else as its `judge`, and \
             #{number} names none."
        ),
        _ => {}
    }
    let purse = staker.purse_in(&snapshot).await?;

    let earlier = match snapshot.get::<Bet>(&bet)? {
        Some(bet) if bet.outcome != outcome => {
            let (staked, answer) = (unit.show(bet.total), answer(&row, bet.outcome));
            refuse!("You already have {staked} on **{answer}**, and can bet on only one outcome.")
        }
        Some(bet) if bet.purse != staker.purse => {
            refuse!("Your bet on #{number} came from another wallet, and only that one can add to it.")
        }
        bet => bet.map_or(0, |bet| bet.total),
    };
    let amount = staker.amount(amount, &purse, question.terms.max_bet.saturating_sub(earlier)).await?;
    let total = earlier.saturating_add(amount);
    if total < question.terms.min_bet {
        if unit.is_points() {
            // Telling them to bet more is no help if they can't.
            staker.require_funds(&purse, question.terms.min_bet - earlier, snapshot.now).await?;
        }
        refuse!("The minimum bet is {}.", unit.show(question.terms.min_bet));
    }
    if total > question.terms.max_bet {
        let already =
            if earlier > 0 { format!(", and you already have {} on this", unit.show(earlier)) } else { String::new() };
        let tease = tease(games, caller);
        refuse!("The maximum bet is {}{already}.{tease}", unit.show(question.terms.max_bet));
    }
    staker.require_funds(&purse, amount, snapshot.now).await?;

    let mut done = format!("You bet {} on **{}** in #{number}.", unit.show(amount), answer(&row, outcome));
    if earlier > 0 {
        done += &format!(" That makes {} in all.", unit.show(total));
    }
    let (relayer, purse, alias) = (chain.relayer(), staker.purse, staker.alias);
    let place = program.place_bet(NewBet { relayer, question: row.address, purse, alias, outcome, earlier, amount });
    let place = Intent::on(row.address, place).shared().opening::<Bet>((earlier == 0).into());
    let done = staker.commit(&snapshot, place, (GameKind::Question(row.number), amount), done).await?;
    predictions.touch(row.address, row.server());
    Ok(done)
}

/// Empty unless the server has someone to blame for outsized bets.
fn tease(settings: &GameSettings, caller: &Caller) -> String {
    let Some(blamed) = &settings.blame_name else { return String::new() };
    let name = settings.names.get(&Id(caller.user.get())).unwrap_or(&caller.name);
    format!(" Easy there, {}: one {} in this server is plenty.", escape(&clip(name, 100)), escape(&clip(blamed, 100)))
}
