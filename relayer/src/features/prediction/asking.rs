//! Asking a question.

use std::sync::Arc;

use parlor_client::state::{self, Asset, AssetKind, Question, QuestionOptions, QuestionTerms};

use super::details::Details;
use super::prize::NewPrize;
use super::rows::QuestionRow;
use super::{wording, Predictions};
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::{running_house, Actor, Deed, GameKind, Progress, Server, Unit};
use crate::features::typed_time::{seconds_until, TimeError};
use crate::ids::{RoleId, UserId};
use crate::message::excerpt;
use crate::message::markup::Mentioning;
use crate::refusal::{refuse, Refusal, Reply};
use crate::settings::{GameSettings, Payout, Span};
use crate::text::{join, say};

/// What is left out is up to the server's settings.
pub struct NewQuestion {
    pub question: Mentioning,
    pub answers: Option<Mentioning>,
    pub token: Option<String>,
    pub closes: Option<String>,
    pub judge: Option<UserId>,
    pub payout: Option<Payout>,
    pub prize: Option<String>,
    pub changes: bool,
    pub signed: bool,
}

/// For how many seconds bets are taken, on a question that is refunded after `longest`.
pub fn betting_time(closes: &str, longest: Span, now: i64) -> Result<i64, Refusal> {
    let (span, typed) = (longest.to_string(), excerpt(closes));
    match seconds_until(closes, now) {
        Ok(..0) => refuse!(closes_passed, span),
        Ok(seconds) if (1..=longest.0.as_secs() as i64).contains(&seconds) => Ok(seconds),
        Ok(_) => refuse!(closes_out_of_range, span),
        Err(TimeError::Unreadable) => refuse!(closes_unreadable, typed),
        Err(TimeError::NoZone) => refuse!(closes_without_zone, typed),
        Err(TimeError::DayOrMonth) => refuse!(closes_day_or_month, typed),
    }
}

impl NewQuestion {
    fn betting_time(&self, unit: &Unit, settings: &GameSettings, now: i64) -> Result<i64, Refusal> {
        let longest = settings.refund_after;
        match (&self.closes, settings.token_closes) {
            (Some(closes), _) => betting_time(closes, longest, now),
            (None, Some(usual)) if !unit.is_points() => Ok(usual.0.min(longest.0).as_secs() as i64),
            (None, _) => Ok(longest.0.as_secs() as i64),
        }
    }
}

impl Predictions {
    pub async fn ask(self: &Arc<Self>, actor: &Actor, new: NewQuestion) -> Reply {
        let Self { chain, assets, follower, .. } = &**self;
        let (program, own) = (chain.program(), self.servers.get(actor.server()?).await?);
        let (server, settings, judge, now) = (own.id, &own.games, new.judge, chain.now().await?);
        own.require_player(actor.user, now)?;
        if let Some(role) = settings.asker_role.filter(|role| !actor.has_role(Some(*role))) {
            actor.require_moderator(settings, say!(only_askers, role = RoleId::of(role.0)))?;
        }
        actor.require_card(&self.channels).await?;
        let text = wording::question(&new.question.named())?;
        let answers = match &new.answers {
            Some(list) => wording::answers(&list.typed, |part| list.with_names(part))?,
            None => wording::answers(&actor.language.render(&say!(usual_answers)), str::to_owned)?,
        };
        wording::require_fit(&text, &answers)?;
        let unit = assets.named(server, new.token.as_deref()).await?;
        // Checked now too, so that a refusal comes before anything has changed.
        new.betting_time(&unit, settings, now)?;
        if new.signed && unit.is_points() {
            refuse!(signed_needs_token);
        }
        if new.signed && judge.is_none() {
            refuse!(signed_needs_judge);
        }
        if judge.is_some() && !unit.is_points() {
            actor.require_moderator(settings, say!(only_moderator_names_judge))?;
        }
        if judge.is_some_and(|judge| own.is_excluded(judge)) {
            refuse!(judge_excluded, judge);
        }
        if unit.is_points() {
            own.require_points_free()?;
        }
        self.budget.require_share(server).await?;
        let _guard = self.users.lock(actor.user).await;
        let prize = match &new.prize {
            Some(typed) => self.new_prize(actor, (&own, &unit), typed).await?,
            None => NewPrize { amount: 0, sponsor: None },
        };
        let sponsor = prize.sponsor.as_ref().map(|sponsor| sponsor.purse);

        let points = assets.points(server).asset();
        assets.open_points(server).await?;
        // A server's questions are numbered one at a time.
        let (_numbering, mut claim) = (follower.locks.lock(points).await, follower.locks.claim());
        let (snapshot, number, address) = loop {
            let snapshot = chain.read(&[program.house(), points, sponsor.unwrap_or(points)]).await?;
            let kind = snapshot.get::<Asset>(&points)?.map(|asset| asset.kind);
            let Some(AssetKind::Points { last_question: last, .. }) = kind else { refuse!(question_points_missing) };
            let Some(number) = last.checked_add(1) else { refuse!(question_numbers_used) };
            let address = program.question(&points, number);
            if claim.confirms(address).await {
                break (snapshot, number, address);
            }
        };
        running_house(program, &snapshot)?;
        self.require_room(actor, &own, number).await?;

        let (min_bet, max_bet) =
            if unit.is_points() { (settings.min_bet, settings.max_bet) } else { (unit.min_stake(), u64::MAX) };
        let (asset, created_at, salt) = (unit.asset(), snapshot.now, rand::random());
        let terms = QuestionTerms {
            number,
            text_hash: parlor_client::wording::hash(&salt, &text, &answers),
            answers: answers.len() as u8,
            min_bet,
            max_bet,
            closes_at: created_at + new.betting_time(&unit, settings, created_at)?,
            deadline: created_at + settings.refund_after.0.as_secs() as i64,
        };
        let (channel, creator, progress, salt) = (Some(actor.channel), Some(actor.user), Progress::Opening, Some(salt));
        let row =
            QuestionRow { address, server, number, channel, creator, asset, text, answers, salt, created_at, progress };
        let (asked_by_moderator, token_hold) = (actor.is_moderator(settings), settings.token_hold.0.as_secs() as i64);
        let signed = new.signed;
        row.save_details(&self.db, &Details { judge, signed, asked_by_moderator, token_hold, ..Details::default() })
            .await?;
        self.judges.lock().unwrap().insert(address, judge);
        row.save(&self.db).await?;
        self.touch(address, server);
        let options = QuestionOptions {
            payout: match new.payout.unwrap_or(settings.payout) {
                Payout::Pool => state::Payout::Pool,
                Payout::Capped => state::Payout::Capped,
            },
            changes: new.changes,
            signed,
            hold: if unit.is_points() { 0 } else { token_hold as u32 },
            prize: prize.amount,
            sponsor_alias: prize.sponsor.as_ref().map_or([0; 16], |sponsor| sponsor.alias),
        };
        let open = parlor_client::NewQuestion { relayer: chain.relayer(), points, asset, terms, options, sponsor };
        let open = Intent::on(address, program.question_open(open))
            .opening_sized(1, Question::bytes(terms.answers, prize.amount > 0, signed));
        let (tag, shown, in_points) = (row.tag(), unit.show(prize.amount), unit.is_points());
        let done = match judge {
            Some(judge) if signed => say!(asked_signed, tag, judge),
            Some(judge) => say!(asked_with_judge, tag, judge),
            None => say!(asked, tag, in_points),
        };
        match prize {
            NewPrize { amount: 0, .. } => self.journal.commit(actor, open, Effects::default(), done).await,
            NewPrize { amount, sponsor: Some(sponsor) } => {
                let done = join!(" "; done, say!(prize_staked, prize = shown, in_points));
                sponsor.commit(&snapshot, open, (GameKind::Question(number), amount), done).await
            }
            NewPrize { amount, sponsor: None } => {
                let deed = Deed::new("prize", server, actor.user, created_at);
                let deed = Deed { question: number, amount: amount as i64, ..deed };
                let logged = own.log(
                    row.message_id("log:prize"),
                    deed,
                    say!(log_prize, by = actor.user, tag, prize = shown.clone()),
                );
                self.journal.commit(actor, open, logged, join!(" "; done, say!(prize_from_server, prize = shown))).await
            }
        }
    }

    /// Each open question locks some of the relayer's SOL as rent, so nobody may ask them without end.
    async fn require_room(&self, actor: &Actor, server: &Server, number: u32) -> Result<(), Refusal> {
        let mut open = QuestionRow::unfinished(&self.db, Some(server.id)).await?;
        open.retain(|row| row.number != number);
        if open.len() >= server.games.open_questions_per_server {
            refuse!(server_asks_too_many, open = open.len());
        }
        open.retain(|row| row.creator == Some(actor.user));
        if open.len() >= server.games.open_questions_per_user {
            refuse!(you_ask_too_many, open = open.len());
        }
        Ok(())
    }
}
