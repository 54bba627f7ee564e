//! Finding the question and the answer that a member means.

use futures::future::try_join_all;
use parlor_client::state::{Question, QuestionPhase};
use parlor_client::{wording, Pubkey};
use parlor_rules::prediction::Outcomes;

use super::buttons::Wording;
use super::cards::{answers, result};
use super::matching::Unclear;
use super::rows::QuestionRow;
use super::{matching, Predictions};
use crate::chain::Snapshot;
use crate::engine::{Actor, Progress, Tag, Unit};
use crate::ids::{ChannelId, ServerId, UserId};
use crate::message::markup::rich_within;
use crate::refusal::{refuse, Refusal};
use crate::text::say;

/// Answers as typed, or as a button names them.
pub enum Named {
    Typed(String),
    Pressed(Outcomes),
}

fn unclear(row: &QuestionRow, Unclear { typed, meant }: Unclear) -> Refusal {
    let (typed, tag) = (rich_within(&typed, 120), row.tag());
    Refusal::from(match meant.is_empty() {
        true => say!(outcome_unknown, typed, tag, answers = answers(&row.answers)),
        false => say!(outcome_ambiguous, typed, tag, answers = answers(meant.iter().map(|at| &row.answers[*at]))),
    })
}

impl Named {
    /// The right answers that are meant: at least one.
    pub fn result(&self, row: &QuestionRow) -> Result<Outcomes, Refusal> {
        let named = match self {
            Self::Typed(typed) => matching::several(&row.answers, typed).map_err(|fault| unclear(row, fault))?,
            Self::Pressed(pressed) => *pressed,
        };
        if named.is_empty() || !named.are_among(row.answers.len() as u8) {
            refuse!(outcome_unknown, typed = say!(outcome_pressed), tag = row.tag(), answers = answers(&row.answers));
        }
        Ok(named)
    }

    /// The one answer that is meant.
    pub fn outcome(&self, row: &QuestionRow) -> Result<u8, Refusal> {
        match self.result(row)?.positions().collect::<Vec<_>>()[..] {
            [outcome] => Ok(outcome),
            _ => refuse!(bet_on_several),
        }
    }
}

/// What every bet on a question needs from the database.
pub(super) struct KeptQuestion {
    row: QuestionRow,
    judge: Option<UserId>,
}

impl Predictions {
    /// A question that the actor may know of. One that is hidden from them is refused as if it did not exist.
    pub(super) async fn find(&self, actor: &Actor, number: i64) -> Result<QuestionRow, Refusal> {
        let row = self.row(actor, number).await?;
        self.is_visible(actor, &row)
            .await?
            .then_some(row)
            .ok_or_else(|| say!(question_not_found, tag = Tag(number)).into())
    }

    /// [`Predictions::find`], with no query for a bet that is made in its question's own channel.
    pub(super) async fn find_for_bet(&self, actor: &Actor, number: i64) -> Result<QuestionRow, Refusal> {
        let kept = self.taking_bets.lock().unwrap().get(&(actor.server()?, number)).map(|kept| kept.row.clone());
        match kept.filter(|row| row.channel == Some(actor.channel)) {
            Some(row) => Ok(row),
            None => self.find(actor, number).await,
        }
    }

    pub(super) async fn judge(&self, row: &QuestionRow) -> Result<Option<UserId>, Refusal> {
        let kept = self.taking_bets.lock().unwrap().get(&(row.server, row.number.into())).map(|kept| kept.judge);
        match kept {
            Some(judge) => Ok(judge),
            None => Ok(row.details(&self.db).await?.judge),
        }
    }

    pub(super) fn keep_for_bets(&self, row: &QuestionRow, judge: Option<UserId>) {
        let kept = KeptQuestion { row: row.clone(), judge };
        self.taking_bets.lock().unwrap().insert((row.server, row.number.into()), kept);
    }

    pub(super) fn stop_keeping(&self, row: &QuestionRow) {
        self.taking_bets.lock().unwrap().remove(&(row.server, row.number.into()));
    }

    /// Whoever the actor is.
    pub(super) async fn row(&self, actor: &Actor, number: i64) -> Result<QuestionRow, Refusal> {
        match QuestionRow::numbered(&self.db, actor.server()?, number).await? {
            None => refuse!(question_not_found, tag = Tag(number)),
            Some(row) if row.slate.is_some() && row.progress == Progress::Opening => {
                refuse!(question_not_found, tag = row.tag())
            }
            Some(row) if row.is_pot() => refuse!(question_is_pot, tag = row.tag()),
            Some(row) if row.answers.is_empty() => refuse!(question_lost, tag = row.tag()),
            Some(row) => Ok(row),
        }
    }

    /// A question belongs to those who can see its channel, and only one who is typing in a private thread is known to
    /// be in it. Its judge keeps it whatever is done to them, and moderators look after one whose channel is gone.
    pub(super) async fn is_visible(&self, actor: &Actor, row: &QuestionRow) -> Result<bool, Refusal> {
        Ok(row.channel == Some(actor.channel) || self.is_visible_from_elsewhere(actor, row).await?)
    }

    pub(super) async fn is_visible_from_elsewhere(&self, actor: &Actor, row: &QuestionRow) -> Result<bool, Refusal> {
        let Some(channel) = row.channel.filter(|_| !actor.is_administrator) else { return Ok(true) };
        Ok(match self.channels.is_seen_by((row.server, channel), actor.user, &actor.roles).await? {
            Some(true) => true,
            None if actor.is_moderator(&self.servers.get(row.server).await?.games) => true,
            _ => row.details(&self.db).await?.judge == Some(actor.user),
        })
    }

    pub(super) async fn only_visible(
        &self,
        actor: &Actor,
        rows: Vec<QuestionRow>,
    ) -> Result<Vec<QuestionRow>, Refusal> {
        let visible = try_join_all(rows.iter().map(|row| self.is_visible(actor, row))).await?;
        Ok(rows.into_iter().zip(visible).filter_map(|(row, visible)| visible.then_some(row)).collect())
    }

    /// Those that everyone who reads the channel `to` can see; with none, that any member can.
    pub(super) async fn only_repeatable(
        &self,
        mut rows: Vec<QuestionRow>,
        to: Option<ChannelId>,
    ) -> Result<Vec<QuestionRow>, Refusal> {
        rows.retain(|row| row.channel.is_some());
        let shown = rows.iter().filter_map(|row| Some(self.channels.may_repeat(row.server, row.channel?, to)));
        let shown = try_join_all(Vec::from_iter(shown)).await?;
        Ok(rows.into_iter().zip(shown).filter_map(|(row, shown)| shown.then_some(row)).collect())
    }

    /// What the question's account would hold for this text and these answers.
    pub(super) fn text_hash(&self, row: &QuestionRow, text: &str, answers: &[String]) -> [u8; 32] {
        match &row.salt {
            Some(salt) => wording::hash(salt, text, answers),
            None => self.aliases.question_hash(row.server, row.number, text, answers),
        }
    }

    pub(super) fn wording(&self, row: &QuestionRow) -> Wording {
        Wording::of(&self.text_hash(row, &row.text, &row.answers))
    }

    /// Text that the chain does not vouch for is as good as lost: nobody could say what a result would mean.
    pub(super) fn is_lost(&self, row: &QuestionRow, question: &Question) -> bool {
        Wording::of(&question.terms.text_hash) != self.wording(row)
    }

    /// Refuses a form or a Confirm that was opened on another wording than the `current` one.
    pub(super) async fn require_wording(
        &self,
        row: &QuestionRow,
        seen: Wording,
        current: Wording,
    ) -> Result<(), Refusal> {
        let unchanged = match seen {
            Wording::Hashed(_) => seen == current,
            Wording::Unstated => row.details(&self.db).await?.edited.is_none(),
        };
        unchanged.then_some(()).ok_or_else(|| say!(question_reworded, tag = row.tag()).into())
    }

    pub(super) fn bet_address(&self, row: &QuestionRow, unit: &Unit, user: UserId) -> Pubkey {
        self.chain.program().bet(&row.address, &self.aliases.staking(user, row.server, unit))
    }

    /// The question, if it has no result yet.
    pub(super) async fn undecided(&self, row: &QuestionRow, snapshot: &Snapshot) -> Result<Question, Refusal> {
        let (tag, question) = (row.tag(), snapshot.get::<Question>(&row.address)?);
        let phase = match &question {
            Some(question) => Some(question.phase),
            None => row.ending(&self.db).await?,
        };
        match (phase, question) {
            (Some(QuestionPhase::Resolved { right }), _) => {
                refuse!(question_settled, tag, answer = result(row, Outcomes(right)))
            }
            (Some(QuestionPhase::Refunded), _) => refuse!(question_refunded, tag),
            (_, None) => refuse!(question_over, tag),
            (_, Some(question)) => Ok(question),
        }
    }

    /// The questions that are not yet paid. From the database alone, so that it is quick enough for suggestions.
    pub(super) async fn live_rows(&self, server: ServerId) -> Result<Vec<QuestionRow>, Refusal> {
        let mut rows = QuestionRow::unfinished(&self.db, Some(server)).await?;
        rows.retain(|row| row.progress == Progress::Live && row.channel.is_some());
        Ok(rows)
    }
}
