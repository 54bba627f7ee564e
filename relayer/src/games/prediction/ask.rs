//! `/question`.

use std::sync::Arc;

use parlor_client::state::{Asset, AssetKind, QuestionTerms};

use super::answers;
use crate::chain::Intent;
use crate::games::follow::Kind;
use crate::games::{refuse, Answer, Caller, Games, Refusal};
use crate::message::{clip, escape, Message};
use crate::settings::{GameSettings, Span};
use crate::store::{Progress, QuestionRow};

pub struct NewQuestion {
    pub text: String,
    pub answers: Option<String>,
    pub token: Option<String>,
    pub closes: Option<String>,
}

/// For how many seconds bets are taken.
fn betting_time(closes: Option<&str>, settings: &GameSettings) -> Result<i64, Refusal> {
    let longest = settings.refund_after;
    let Some(text) = closes else { return Ok(longest.0.as_secs() as i64) };
    match text.parse::<Span>() {
        Ok(span) if span.0.as_secs() > 0 && span.0 <= longest.0 => Ok(span.0.as_secs() as i64),
        Ok(_) => refuse!("`closes` must be from 1s to {longest}, when a question without a result is refunded."),
        Err(_) => refuse!("“{}” is not a duration. Write `closes` like 90s, 10m, 2h or 1d.", escape(&clip(text, 40))),
    }
}

impl Games {
    pub async fn ask(self: &Arc<Self>, caller: &Caller, request: NewQuestion) -> Answer {
        let server = caller.server()?;
        let settings = self.settings.games_in(server);
        self.require_card(caller).await?;
        let text = answers::question(&request.text).map_err(|error| Refusal::said(error.to_string()))?;
        let answers = answers::answers(request.answers.as_deref()).map_err(|error| Refusal::said(error.to_string()))?;
        let betting_time = betting_time(request.closes.as_deref(), settings)?;
        let unit = self.named_unit(server, request.token.as_deref()).await?;
        self.require_budget()?;

        let points = self.points(server).asset;
        self.open_server(server).await?;
        // A server's questions are numbered one at a time.
        let _numbering = self.game_locks.lock(points).await;
        let mut claim = self.game_locks.claim();
        let (chain, number, address) = loop {
            let chain = self.reader.read(&[self.program.house(), points]).await?;
            let kind = chain.get::<Asset>(&points)?.map(|asset| asset.kind);
            let Some(AssetKind::Points { last_question: last, .. }) = kind else {
                refuse!("This server's points can't be found on the chain; please try again.")
            };
            let Some(number) = last.checked_add(1) else { refuse!("This server has used up its question numbers.") };
            let address = self.program.question(&points, number);
            if claim.confirms(address).await {
                break (chain, number, address);
            }
        };
        self.running_house(&chain)?;
        self.require_room(caller, server, number).await?;

        let (min_bet, max_bet) =
            if unit.is_points() { (settings.min_bet, settings.max_bet) } else { (unit.min_stake, u64::MAX) };
        let terms = QuestionTerms {
            number,
            text_hash: self.aliases.question_hash(server, number, &text, &answers),
            answers: answers.len() as u8,
            min_bet,
            max_bet,
            closes_at: chain.now + betting_time,
            deadline: chain.now + settings.refund_after.0.as_secs() as i64,
        };
        let row = QuestionRow {
            address,
            server,
            number,
            channel: caller.channel,
            creator: caller.user,
            asset: unit.asset,
            text,
            answers,
            created_at: chain.now,
            progress: Progress::Opening,
        };
        self.store.save_question(&row).await?;
        self.touch(Kind::Question, address, server);
        let judge = if unit.is_points() { "You or a moderator" } else { "A moderator with no bet on it" };
        let done = Message::text(format!("Prediction #{number} is open. {judge} can settle it with `/result`."));
        self.commit(
            caller,
            Intent::on(address, self.program.question_open(self.relayer, points, unit.asset, terms)),
            done,
        )
        .await
    }

    async fn require_room(&self, caller: &Caller, server: u64, number: u32) -> Result<(), Refusal> {
        let settings = self.settings.games_in(server);
        let mut open = self.store.unfinished_questions(Some(server)).await?;
        open.retain(|row| row.number != number);
        if open.len() >= settings.open_questions_per_server {
            refuse!(
                "This server already has {} open questions, the most it can. Settle or refund one first.",
                open.len()
            );
        }
        let own = open.iter().filter(|row| row.creator == caller.user).count();
        if own >= settings.open_questions_per_user {
            refuse!("You already have {own} open questions, the most one person can. Settle one with `/result` first.");
        }
        Ok(())
    }
}
