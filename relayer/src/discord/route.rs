//! From a command or a button to the game that handles it.

use std::sync::Arc;

use parlor_rules::rps::DEFAULT_ROUNDS;
use serenity::all::CommandData;

use super::options::{required, Options};
use crate::games::prediction::{NewQuestion, Outcome};
use crate::games::rps::NewMatch;
use crate::games::{refuse, Answer, Caller, Games};
use crate::message::{Action, Listing};
use crate::views;

/// The commands whose answer everyone sees.
pub const PUBLIC: [&str; 2] = ["leaderboard", "openpredictions"];

pub async fn command(games: &Arc<Games>, caller: &Caller, data: &CommandData) -> Answer {
    let options = Options::of(data);
    let text = |name| required(options.text(name));
    let prediction = || required(options.integer("prediction"));
    let outcome = || text("outcome").map(Outcome::Typed);
    match data.name.as_str() {
        "help" => {
            let server = caller.server()?;
            Ok(views::help::help(games.settings.games_in(server), games.settings.has_tokens(server)))
        }
        "register" => games.register(caller).await,
        "balance" => games.balance(caller, options.user("user")?).await,
        "leaderboard" => match options.integer("max").unwrap_or(i32::MAX.into()) {
            ..1 => refuse!("`max` must be at least 1."),
            max => games.leaderboard(caller, max as usize, 0).await,
        },
        "setpoints" => games.set_points(caller, required(options.user("user")?)?, &text("amount")?).await,
        "wallet" => games.wallet(caller).await,
        "dice" => games.invite_to_dice(caller, &text("stake")?, options.user("opponent")?).await,
        "rps" => {
            let rounds = options.integer("rounds").unwrap_or(DEFAULT_ROUNDS.into());
            let request =
                NewMatch { players: options.players()?, amount: text("amount")?, token: options.text("token"), rounds };
            games.new_match(caller, request).await
        }
        "question" => {
            let [answers, token, closes] = ["answers", "token", "closes"].map(|name| options.text(name));
            games.ask(caller, NewQuestion { text: text("question")?, answers, token, closes }).await
        }
        "openpredictions" => games.open_questions(caller, options.flag("answers"), 0).await,
        "predict" => games.bet(caller, prediction()?, outcome()?, &text("amount")?).await,
        "result" => games.propose_result(caller, prediction()?, outcome()?).await,
        "close" => games.close_question(caller, prediction()?).await,
        "refund" => games.refund_question(caller, prediction()?).await,
        _ => required(None),
    }
}

/// `amount` is what the bet form was filled in with.
pub async fn action(games: &Arc<Games>, caller: &Caller, action: Option<Action>, amount: Option<&str>) -> Answer {
    let Some(action) = action else { refuse!("That button no longer does anything.") };
    match action {
        Action::Join(game) => games.join_match(caller, game).await,
        Action::Reject(game) => games.reject_match(caller, game).await,
        Action::Leave(game) => games.leave_match(caller, game).await,
        Action::Start(game) => games.start_match(caller, game).await,
        Action::Cancel(game) => games.cancel_match(caller, game).await,
        Action::Pick { game, round, pick } => games.pick(caller, game, round, pick).await,
        Action::Bet { question, outcome } => {
            games.bet(caller, question.into(), Outcome::Position(outcome), amount.unwrap_or_default()).await
        }
        Action::Confirm { question, outcome } => {
            games.confirm_result(caller, question.into(), Outcome::Position(outcome)).await
        }
        Action::Page { listing: Listing::Leaderboard { max }, page } => games.leaderboard(caller, max, page).await,
        Action::Page { listing: Listing::Questions { answers }, page } => {
            games.open_questions(caller, answers, page).await
        }
    }
}
