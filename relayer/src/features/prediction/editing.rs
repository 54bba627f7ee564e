//! Rewording or postponing a question, and closing its betting.

use std::sync::Arc;

use parlor_client::state::{Edit, Question, QuestionPhase, Schedule};

use super::betting_time::betting_time;
use super::details::Stage;
use super::locked::{Locked, Logged};
use super::rights::Right;
use super::rows::{Change, QuestionRow};
use super::{cards, matching, wording, Predictions};
use crate::engine::Actor;
use crate::message::markup::{rich, Mentioning};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, joined, moment, say};

/// What is left out stays as it is.
pub struct Changes {
    pub question: Option<Mentioning>,
    pub answers: Option<Mentioning>,
    pub closes: Option<String>,
}

impl Predictions {
    pub async fn close(self: &Arc<Self>, actor: &Actor, number: i64) -> Reply {
        let locked = self.lock(actor, number).await?;
        let (question, tag) = (self.permit(&locked, Right::Close).await?, locked.row.tag());
        if question.phase == QuestionPhase::AwaitingJudge {
            refuse!(not_accepted_yet, tag);
        }
        if !question.takes_bets(locked.snapshot.now) {
            refuse!(closed_already, tag);
        }
        let close = self.chain.program().question_close(self.chain.relayer(), locked.row.address);
        let (words, staked) = (say!(log_closed, by = actor.user, tag), locked.view(&question).total());
        let effects = locked.effects(Logged { kind: "close", words, staked, ..Logged::default() });
        self.commit(&locked, Some(close), effects, say!(you_closed, tag)).await
    }

    pub async fn edit(self: &Arc<Self>, actor: &Actor, number: i64, changes: Changes) -> Reply {
        let mut locked = self.lock(actor, number).await?;
        let (row, tag) = (&locked.row, locked.row.tag());
        locked.require_members_question()?;
        if !locked.by_moderator() {
            if !locked.by_creator() {
                refuse!(only_creator, verb = say!(verb_edit), tag);
            }
            locked.server.require_admitted(actor.user)?;
        }
        let question = self.undecided(row, &locked.snapshot).await?;
        if question.bets > 0 && !locked.unit.is_points() {
            refuse!(edit_tokens_bet, tag, is_signed = question.judge.is_some());
        }
        if question.bets > 0 && !locked.by_moderator() {
            refuse!(edit_after_bet, tag);
        }
        let (text, answers) = changes.texts(row)?;
        if answers.len() > row.answers.len() && question.has_old_layout() {
            refuse!(edit_old_question, tag);
        }
        if answers.len() > cards::ANSWER_BUTTONS && row.slate.is_some() {
            refuse!(slate_too_many_answers, most = cards::ANSWER_BUTTONS);
        }
        let schedule = changes.closes.as_deref().map(|closes| schedule(&locked, &question, closes)).transpose()?;
        if text == row.text && answers == row.answers && schedule.is_none() {
            refuse!(edit_nothing);
        }
        let (kept, added) = answers.split_at(row.answers.len());
        let is_reworded = kept != row.answers;
        let changes = [
            (text != row.text).then(|| say!(edit_text, text = rich(&text))),
            is_reworded.then(|| say!(edit_answers, answers = cards::answers(&answers))),
            (!added.is_empty() && !is_reworded).then(|| say!(edit_added, answers = cards::answers(added))),
            schedule.map(|schedule| say!(betting_closes_at, at = moment(schedule.closes_at))),
        ];
        let before = is_reworded.then(|| say!(edit_old_answers, answers = cards::answers(&row.answers)));
        self.budget.require_share(row.server).await?;

        let (text_hash, lane) = (self.text_hash(row, &text, &answers), self.purses.lane(row.server).await?);
        let edit = Edit { text_hash, answers: answers.len() as u8, schedule, before_bets: !locked.by_moderator() };
        let edit = self.chain.program().question_edit(lane.change, row.address, edit);
        let withdrawn = locked.details.held().map(|_| say!(edit_withdraws_ruling));
        (locked.details.edited, locked.details.stage) = (Some((actor.user, locked.snapshot.now)), Stage::Open {});
        locked.details.is_moved |= schedule.is_some() && question.bets > 0;
        let done = join!(" "; say!(you_edited, tag), joined(changes.clone(), " "), withdrawn);
        let (words, detail) = (say!(log_edited, by = actor.user, tag), join!("\n"; joined(changes, "\n"), before));
        let effects = locked.effects(Logged {
            kind: "edit",
            words,
            detail,
            staked: locked.view(&question).total(),
            ..Logged::default()
        });
        self.commit(&locked, Some(edit), effects.with(row.change(Change::Text { text, answers })), done).await
    }
}

impl Changes {
    fn texts(&self, row: &QuestionRow) -> Result<(String, Vec<String>), Refusal> {
        let text = self.question.as_ref().map_or(Ok(row.text.clone()), |text| wording::question(&text.named()))?;
        let answers = match &self.answers {
            Some(list) => wording::answers(&list.typed, |part| list.with_names(part))?,
            None => row.answers.clone(),
        };
        if answers.len() < row.answers.len() {
            refuse!(edit_answer_count, tag = row.tag(), old = row.answers.len(), new = answers.len());
        }
        // Bets are on positions, so moving an answer would move its bets to another.
        for (at, answer) in answers.iter().enumerate().filter(|(at, answer)| row.answers.get(*at) != Some(answer)) {
            if let Some(old) =
                row.answers.iter().position(|old| matching::look_alike(old, answer)).filter(|old| *old != at)
            {
                refuse!(edit_answer_moved, answer = rich(answer), position = old + 1);
            }
        }
        wording::require_fit(&text, &answers)?;
        Ok((text, answers))
    }
}

/// A postponed question gets as long for its result as a new one would.
fn schedule(locked: &Locked, question: &Question, closes: &str) -> Result<Schedule, Refusal> {
    let (now, refund_after) = (locked.snapshot.now, locked.server.games.refund_after);
    let (closes_at, latest) = (
        now + betting_time(Some((closes, &locked.actor.typist())), &locked.unit, &locked.server.games, now)?,
        question.last_deadline(),
    );
    if closes_at > latest {
        refuse!(edit_past_a_year, latest = format!("<t:{latest}:f>"));
    }
    Ok(Schedule {
        closes_at,
        deadline: (now + refund_after.0.as_secs() as i64).min(latest).max(question.terms.deadline),
    })
}
