//! A slate with all its questions, as they stand.

use parlor_client::state::Question;
use sha2::{Digest, Sha256};

use super::rows::{Slate, Stage};
use super::Slates;
use crate::engine::{Actor, Progress, Unit};
use crate::features::prediction::buttons::Wording;
use crate::features::prediction::cards::QuestionView;
use crate::features::prediction::details::Details;
use crate::features::prediction::rows::{QuestionRow, SlateId};
use crate::refusal::{refuse, Refusal};

pub struct Sheet {
    pub slate: Slate,
    pub unit: Unit,
    /// In the order of its lines.
    pub entries: Vec<Entry>,
    pub now: i64,
}

pub struct Entry {
    pub row: QuestionRow,
    pub details: Details,
    /// `None` between its account's closing and the record of its end, and for good if that record can't be made.
    pub question: Option<Question>,
}

impl Entry {
    pub fn view<'a>(&'a self, unit: &'a Unit) -> Option<QuestionView<'a>> {
        Some(QuestionView { row: &self.row, details: &self.details, question: self.question.as_ref()?, unit })
    }

    pub fn takes_bets(&self, now: i64) -> bool {
        self.question.as_ref().is_some_and(|question| question.takes_bets(now))
    }

    pub fn is_undecided(&self) -> bool {
        self.question.as_ref().is_some_and(|question| !question.is_decided())
    }

    pub fn awaits_ruling(&self) -> bool {
        self.is_undecided() && self.details.held().is_none()
    }

    /// Whether it is paid, and its results are in the database.
    pub fn is_over(&self) -> bool {
        self.row.progress == Progress::Done
    }
}

impl Slates {
    pub(super) async fn unit(&self, slate: &Slate) -> Result<Unit, Refusal> {
        Ok(self.assets.of_result(slate.server, slate.asset).await?)
    }

    pub(super) async fn sheet(&self, slate: Slate) -> Result<Sheet, Refusal> {
        let rows = QuestionRow::of_slate(&self.db, slate.id).await?;
        let snapshot = self.chain.read(&Vec::from_iter(rows.iter().map(|(row, _)| row.address))).await?;
        let mut entries = Vec::new();
        for (row, details) in rows {
            let question = snapshot.get(&row.address)?.or_else(|| details.as_it_stands());
            entries.push(Entry { row, details, question });
        }
        Ok(Sheet { unit: self.unit(&slate).await?, slate, entries, now: snapshot.now })
    }

    /// A slate belongs to those who can see its questions.
    pub(super) async fn sheet_for(&self, actor: &Actor, id: SlateId) -> Result<Sheet, Refusal> {
        let is_posted = |it: &Slate| Some(it.server) == actor.server && matches!(it.stage, Stage::Posted { .. });
        let Some(slate) = Slate::find(&self.db, id).await?.filter(is_posted) else { refuse!(slate_unknown) };
        let sheet = self.sheet(slate).await?;
        match sheet.entries.first() {
            Some(first) if self.is_visible(actor, &first.row).await? => Ok(sheet),
            _ => refuse!(slate_unknown),
        }
    }

    /// It changes when any of the questions is reworded.
    pub(super) fn whole_wording(&self, sheet: &Sheet) -> Wording {
        let hashes = sheet.entries.iter().map(|Entry { row, .. }| self.text_hash(row, &row.text, &row.answers));
        Wording::of(&hashes.fold(Sha256::new(), Sha256::chain_update).finalize().into())
    }
}
