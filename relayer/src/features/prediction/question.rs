//! `/question`.

use std::sync::Arc;

use parlor_client::state::{Asset, AssetKind, QuestionTerms};
use serenity::all::GuildId;

use super::answers::{self, TextError, MAX_ANSWER_CHARS, MAX_QUESTION_CHARS};
use super::{closes, Predictions};
use crate::chain::Intent;
use crate::discord::command::{options, Command};
use crate::discord::option::{about, Mentioning};
use crate::discord::Caller;
use crate::engine::{running_house, Unit};
use crate::message::{clip, escape};
use crate::refusal::{refuse, Answer, Refusal};
use crate::settings::GameSettings;
use crate::store::{Progress, QuestionRow};

options! {
    pub struct Ask for Predictions {
        question: Mentioning = about(format!("Up to {MAX_QUESTION_CHARS} characters")),
        answers: Option<Mentioning> = about(format!(
            "2 to 10, split by commas or |, up to {MAX_ANSWER_CHARS} characters each; yes/no if left out"
        )),
        token: Option<String> = about("What to stake; points if left out")
            .suggesting(async |predictions: Arc<Predictions>, typing| predictions.assets.suggest(typing).await),
        closes: Option<String> = about("When betting ends, such as 10m, 2 hours or 20:00 UTC"),
    }
}

impl Command for Ask {
    const NAME: &str = "question";
    const DESCRIPTION: &str = "Ask a question to bet on";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let Predictions { chain, assets, follower, .. } = &**predictions;
        let (program, server) = (chain.program(), caller.server()?);
        let settings = predictions.settings.games_in(server.get());
        caller.require_card(&predictions.outbox).await?;
        let (text, answers) = self.texts().map_err(|error| Refusal::said(error.to_string()))?;
        if self.closes.is_some() {
            // Checked now too, so that a refusal comes before anything has changed.
            betting_time(self.closes.as_deref(), settings, chain.read(&[program.house()]).await?.now)?;
        }
        let unit = assets.named(server, self.token.as_deref()).await?;
        predictions.budget.require()?;

        let points = assets.points(server).asset();
        assets.open_points(server).await?;
        // A server's questions are numbered one at a time.
        let _numbering = follower.locks.lock(points).await;
        let mut claim = follower.locks.claim();
        let (snapshot, number, address) = loop {
            let snapshot = chain.read(&[program.house(), points]).await?;
            let kind = snapshot.get::<Asset>(&points)?.map(|asset| asset.kind);
            let Some(AssetKind::Points { last_question: last, .. }) = kind else {
                refuse!("This server's points can't be found on the chain; please try again.")
            };
            let Some(number) = last.checked_add(1) else { refuse!("This server has used up its question numbers.") };
            let address = program.question(&points, number);
            if claim.confirms(address).await {
                break (snapshot, number, address);
            }
        };
        running_house(program, &snapshot)?;
        require_room(predictions, caller, server, number).await?;

        let (min_bet, max_bet, judge) = match unit {
            Unit::Points { .. } => (settings.min_bet, settings.max_bet, "You or a moderator"),
            Unit::Token { min_stake, .. } => (min_stake, u64::MAX, "A moderator with no bet on it"),
        };
        let terms = QuestionTerms {
            number,
            text_hash: predictions.aliases.question_hash(server, number, &text, &answers),
            answers: answers.len() as u8,
            min_bet,
            max_bet,
            closes_at: snapshot.now + betting_time(self.closes.as_deref(), settings, snapshot.now)?,
            deadline: snapshot.now + settings.refund_after.0.as_secs() as i64,
        };
        let row = QuestionRow {
            address,
            server: server.get(),
            number,
            channel: caller.channel.get(),
            creator: caller.user.get(),
            asset: unit.asset(),
            text,
            answers,
            created_at: snapshot.now,
            progress: Progress::Opening,
        };
        predictions.store.save_question(&row).await?;
        predictions.touch(address, server);
        let open = Intent::on(address, program.question_open(chain.relayer(), points, unit.asset(), terms));
        caller
            .commit(&**chain, open, format!("Prediction #{number} is open. {judge} can settle it with `/result`."))
            .await
    }
}

impl Ask {
    fn texts(&self) -> Result<(String, Vec<String>), TextError> {
        let (text, list) = (answers::question(&self.question.named())?, self.answers.as_ref());
        let with_names = |part: &str| list.map_or(part.to_owned(), |list| list.with_names(part));
        let answers = answers::answers(list.map(|list| list.typed.as_str()), with_names)?;
        answers::require_fit(&text, &answers).map(|()| (text, answers))
    }
}

/// For how many seconds bets are taken.
fn betting_time(closes: Option<&str>, settings: &GameSettings, now: i64) -> Result<i64, Refusal> {
    let (span, longest) = (settings.refund_after, settings.refund_after.0.as_secs() as i64);
    let Some(text) = closes else { return Ok(longest) };
    match closes::seconds_until(text, now) {
        Ok(..0) => refuse!("That time has passed. `closes` must be from 1s to {span} from now."),
        Ok(seconds) if (1..=longest).contains(&seconds) => Ok(seconds),
        Ok(_) => refuse!("`closes` must be from 1s to {span}, when a question without a result is refunded."),
        Err(cause) => refuse!("“{}” {cause}.", escape(&clip(text, 40))),
    }
}

/// Each open question locks some of the relayer's SOL as rent, so nobody may ask them without end.
async fn require_room(predictions: &Predictions, caller: &Caller, server: GuildId, number: u32) -> Result<(), Refusal> {
    let settings = predictions.settings.games_in(server.get());
    let mut open = predictions.store.unfinished_questions(Some(server.get())).await?;
    open.retain(|row| row.number != number);
    if open.len() >= settings.open_questions_per_server {
        refuse!("This server already has {} open questions, the most it can. Settle or refund one first.", open.len());
    }
    let own = open.iter().filter(|row| row.creator() == Some(caller.user)).count();
    if own >= settings.open_questions_per_user {
        refuse!("You already have {own} open questions, the most one person can. Settle one with `/result` first.");
    }
    Ok(())
}
