//! `/question`.

use std::sync::Arc;

use parlor_client::state::{Asset, AssetKind, Question, QuestionTerms};

use super::answers::{self, TextError, MAX_ANSWER_CHARS, MAX_QUESTION_CHARS};
use super::{closes, Predictions};
use crate::chain::Intent;
use crate::discord::command::{options, Command};
use crate::discord::option::{about, Member, Mentioning};
use crate::discord::Caller;
use crate::engine::{running_house, Server, Unit};
use crate::message::{mention, Message};
use crate::refusal::{refuse, Answer, Refusal};
use crate::settings::{GameSettings, Id, Payout};
use crate::store::{Progress, QuestionDetails, QuestionRow};

options! {
    pub struct Ask for Predictions {
        question: Mentioning = about(format!("Up to {MAX_QUESTION_CHARS} characters")),
        answers: Option<Mentioning> = about(format!(
            "2 to 10, split by commas or |, up to {MAX_ANSWER_CHARS} characters each; yes/no if left out"
        )),
        token: Option<String> = about("What to stake; points if left out")
            .suggesting(async |predictions: Arc<Predictions>, typing| predictions.assets.suggest(typing).await),
        closes: Option<String> = about("When betting ends, such as 10m, 2 hours or 20:00 UTC"),
        judge: Option<Member> = about("Who gives the result; they can't bet"),
        payout: Option<String> = about("capped: winners gain a limited amount; pool: they share all that the losers staked")
            .one_of_these(&["capped", "pool"]),
    }
}

impl Command for Ask {
    const NAME: &str = "question";
    const DESCRIPTION: &str = "Ask a question to bet on";

    async fn run(self, predictions: &Arc<Predictions>, caller: &Caller) -> Answer {
        let Predictions { chain, assets, follower, .. } = &**predictions;
        let (program, own) = (chain.program(), predictions.servers.get(caller.server()?).await?);
        let (server, settings) = (own.id, &own.games);
        let now = chain.read(&[program.house()]).await?.now;
        require_asker(caller, &own, now)?;
        caller.require_card(&predictions.outbox).await?;
        let (text, answers) = self.texts().map_err(|error| Refusal::said(error.to_string()))?;
        let unit = assets.named(server, self.token.as_deref()).await?;
        // Checked now too, so that a refusal comes before anything has changed.
        self.betting_time(&unit, settings, now)?;
        let judge = self.judge(caller, &own, &unit)?;
        if unit.is_points() {
            own.require_points_free()?;
        }
        predictions.budget.require_share(server).await?;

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
        require_room(predictions, caller, &own, number).await?;

        let (min_bet, max_bet, settler) = match unit {
            Unit::Points { .. } => (settings.min_bet, settings.max_bet, "You or a moderator"),
            Unit::Token { min_stake, .. } => (min_stake, u64::MAX, "A moderator with no bet on it"),
        };
        let terms = QuestionTerms {
            number,
            text_hash: predictions.aliases.question_hash(server, number, &text, &answers),
            answers: answers.len() as u8,
            min_bet,
            max_bet,
            closes_at: snapshot.now + self.betting_time(&unit, settings, snapshot.now)?,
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
        let (asked_by_moderator, token_hold) = (caller.is_moderator(settings), settings.token_hold.0.as_secs() as i64);
        let details = QuestionDetails { judge, asked_by_moderator, token_hold, ..QuestionDetails::default() };
        predictions.store.save_question_details(&address, &details).await?;
        predictions.judges.lock().unwrap().insert(address, judge);
        predictions.store.save_question(&row).await?;
        predictions.touch(address, server);
        let open = match self.payout.as_deref().map_or(settings.payout == Payout::Pool, |payout| payout == "pool") {
            true => program.question_open_pool(chain.relayer(), points, unit.asset(), terms),
            false => program.question_open(chain.relayer(), points, unit.asset(), terms),
        };
        let settler = judge.map_or(settler.to_owned(), |judge| format!("{} or a moderator", mention(judge)));
        let done = format!("Prediction #{number} is open. {settler} can settle it with `/result`.");
        caller.commit(&**chain, Intent::on(address, open).opening::<Question>(1), Message::text(done)).await
    }
}

impl Ask {
    fn texts(&self) -> Result<(String, Vec<String>), TextError> {
        let (text, list) = (answers::question(&self.question.named())?, self.answers.as_ref());
        let with_names = |part: &str| list.map_or(part.to_owned(), |list| list.with_names(part));
        let answers = answers::answers(list.map(|list| list.typed.as_str()), with_names)?;
        answers::require_fit(&text, &answers).map(|()| (text, answers))
    }

    /// For how many seconds bets are taken.
    fn betting_time(&self, unit: &Unit, settings: &GameSettings, now: i64) -> Result<i64, Refusal> {
        let longest = settings.refund_after;
        match (&self.closes, settings.token_closes) {
            (Some(text), _) => closes::betting_time(text, longest, now),
            (None, Some(usual)) if !unit.is_points() => Ok(usual.0.min(longest.0).as_secs() as i64),
            (None, _) => Ok(longest.0.as_secs() as i64),
        }
    }

    fn judge(&self, caller: &Caller, server: &Server, unit: &Unit) -> Result<Option<u64>, Refusal> {
        let Some(Member(judge)) = self.judge else { return Ok(None) };
        if !unit.is_points() {
            caller.require_moderator(&server.games, "name the judge of a question in tokens")?;
        }
        if server.is_excluded(judge) {
            refuse!("<@{judge}> is excluded from games in this server, so they can't be a judge.");
        }
        Ok(Some(judge.get()))
    }
}

fn require_asker(caller: &Caller, server: &Server, now: i64) -> Result<(), Refusal> {
    server.require_player(caller.user, now)?;
    match server.games.asker_role {
        Some(Id(role)) if !caller.has_role(Some(Id(role))) && !caller.is_moderator(&server.games) => {
            refuse!("In this server, only moderators and members with the role <@&{role}> can ask a question.")
        }
        _ => Ok(()),
    }
}

/// Each open question locks some of the relayer's SOL as rent, so nobody may ask them without end.
async fn require_room(predictions: &Predictions, caller: &Caller, server: &Server, number: u32) -> Result<(), Refusal> {
    let settings = &server.games;
    let mut open = predictions.store.unfinished_questions(Some(server.id.get())).await?;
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
