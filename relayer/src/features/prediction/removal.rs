//! Removing a question: refunding it, and taking its text out of the messages that the bot has posted.

use std::sync::Arc;

use parlor_client::state::Question;
use parlor_rules::prediction::Outcomes;

use super::buttons::ConfirmRemoval;
use super::details::{Details, Removal, Ruling};
use super::locked::Locked;
use super::rights::Right;
use super::rows::{Change, QuestionChange, QuestionRow};
use super::{cards, lists, Predictions};
use crate::engine::{Actor, Server};
use crate::ids::ServerId;
use crate::message::markup::rich;
use crate::message::{Message, Rendered};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, say};

/// The start of the outbox's ids for a server's public lists of questions.
pub fn lists_of(server: ServerId) -> String {
    format!("questions:{server}")
}

/// Takes the text out of the question's own row.
fn blank_text(row: &QuestionRow, server: &Server) -> QuestionChange {
    let words = |text| server.voice.render(&text);
    let answers = (1..=row.answers.len()).map(|position| words(say!(removed_answer, position))).collect();
    row.change(Change::Text { text: words(say!(removed_question)), answers })
}

/// What a ruling that stands does to the question's text: nothing, unless it is a removal.
pub fn erasure(row: &QuestionRow, details: &Details, server: &Server) -> Option<QuestionChange> {
    details.removal.map(|_| blank_text(row, server))
}

/// What a removal does with a question's bets.
enum Bets {
    /// By a ruling on this question, which is undecided.
    Refunded(Box<Question>),
    /// As by the refund of a settled question. They come to this much.
    TakenBack(u64),
    LeftAlone,
}

impl Predictions {
    async fn bets_on_removal(&self, locked: &Locked<'_>) -> Result<Bets, Refusal> {
        locked.actor.require_moderator(&locked.server.games, say!(only_moderator, verb = say!(verb_remove)))?;
        if locked.details.removal.is_some() {
            refuse!(removed_already, tag = locked.row.tag());
        }
        if locked.is_undecided()? {
            return self.permit(locked, Right::Remove).await.map(|question| Bets::Refunded(question.into()));
        }
        Ok(locked.refundable().map_or(Bets::LeftAlone, |question| Bets::TakenBack(locked.view(&question).total())))
    }

    pub async fn preview_removal(&self, actor: &Actor, number: i64) -> Reply {
        let locked @ Locked { row, .. } = &self.lock(actor, number).await?;
        let effect = match self.bets_on_removal(locked).await? {
            Bets::Refunded(question) => {
                join!(" "; say!(remove_refunds), self.preview(locked, &question, Ruling::Removal).await?)
            }
            Bets::TakenBack(_) => say!(remove_takes_back),
            Bets::LeftAlone => say!(remove_leaves_alone),
        };
        let id = ConfirmRemoval { question: row.number, wording: self.wording(row) };
        Ok(Message::confirmation(
            say!(remove_title, tag = row.tag()),
            say!(remove_preview, text = rich(&row.text), effect),
            id,
        ))
    }

    pub async fn remove(self: &Arc<Self>, actor: &Actor, wish: ConfirmRemoval) -> Reply {
        let mut locked = self.lock(actor, wish.question.into()).await?;
        let bets = self.bets_on_removal(&locked).await?;
        self.require_wording(&locked.row, wish.wording, self.wording(&locked.row)).await?;
        let (resume, staked) = match bets {
            Bets::Refunded(question) => return self.rule(locked, &question, Ruling::Removal).await,
            Bets::TakenBack(staked) => (locked.begin_correction(locked.next_round(), Outcomes::NONE)?, staked),
            Bets::LeftAlone => (locked.row.change(Change::Resume), 0),
        };
        locked.details.removal = Some(Removal { by: actor.user, was_over: true, erased: false });
        let effects = locked
            .effects(locked.logged(Ruling::Removal, false, staked))
            .with(blank_text(&locked.row, &locked.server))
            .with(resume);
        self.commit(&locked, None, effects, locked.outcome_in_words(Ruling::Removal, staked)).await
    }

    pub(super) async fn erase(&self, row: &QuestionRow) -> anyhow::Result<()> {
        for posted in self.outbox.group(&format!("question:{}", row.address)).await? {
            match posted.id.starts_with(&row.message_id("log:")) {
                true => self.outbox.rewrite(&posted, &Rendered { embed: None, ..posted.message.clone() }).await?,
                false => self.outbox.revise(row.server, &posted.id, cards::removed(row)).await?,
            }
        }
        for list in self.outbox.group(&lists_of(row.server)).await? {
            if let Some(erased) =
                lists::without_question(&list.message, row, &self.servers.get(row.server).await?.voice)
            {
                self.outbox.rewrite(&list, &erased).await?;
            }
        }
        Ok(())
    }
}
