//! A slate's next step: opening it, giving the results that were confirmed, its card, its notices and its summaries.

use std::sync::Arc;

use anyhow::Result;
use parlor_client::Pubkey;

use super::rows::{Slate, Stage};
use super::sheet::{Entry, Sheet};
use super::table::{places, Paid};
use super::{address, Slates};
use crate::db::{self, Effects};
use crate::engine::{id_behind, Game, Next, Observation, Server};
use crate::features::prediction::details::Wait;
use crate::features::prediction::notices::{last_call_at, reminder_at};
use crate::ids::ServerId;
use crate::message::{escape, Message, Place};
use crate::refusal::Refusal;
use crate::text::{say, when, Text};
use crate::wall_clock::DAY;

pub const PLACES_ON_CARD: usize = 10;
const PLACES_IN_SUMMARY: usize = 5;

/// The top of a slate's table, as of some state of its questions.
#[derive(Clone)]
pub struct KeptTable {
    /// For each question: whether it is over, how often it has been corrected, and whether it was removed.
    state: Vec<(bool, u32, bool)>,
    /// How many of its server's members are excluded, have left, and have been forgotten.
    unranked: [usize; 3],
    lines: Vec<Text>,
    has_more: bool,
}

#[async_trait::async_trait]
impl Game for Slates {
    fn name(&self) -> &'static str {
        "slate"
    }

    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> Result<Next> {
        // A question or a ruling from before a restart may still be on its way.
        self.journal.recovered().await;
        let Some(slate) = Slate::find(&self.db, id_behind(seen.address)).await? else { return Ok(Next::Never) };
        let (stage, sheet) = (slate.stage.clone(), self.sheet(slate).await?);
        match stage {
            Stage::Draft(_) => Ok(Next::Never),
            Stage::Opening { questions, by_moderator } => self.open_next(sheet, &questions, by_moderator).await,
            Stage::Posted { confirmed: Some(confirmed), summaries } => {
                self.give_results(&sheet, &confirmed).await?;
                let slate = Slate { stage: Stage::Posted { confirmed: None, summaries }, ..sheet.slate };
                slate.save(&mut *self.db.connection().await?).await?;
                Ok(Next::Now)
            }
            Stage::Posted { confirmed: None, summaries } => self.keep_up(sheet, summaries).await,
        }
    }

    async fn unfinished(&self) -> Result<Vec<(Pubkey, Option<ServerId>)>> {
        Ok(Slate::followed(&self.db).await?.iter().map(|slate| (address(slate.id), Some(slate.server))).collect())
    }
}

/// Whether it will be paid with nobody doing anything more, and so is worth a summary's wait.
fn is_on_its_way(entry: &Entry) -> bool {
    let is_due = entry.details.held().is_some_and(|held| matches!(held.wait, Wait::Until(_)));
    !entry.is_over() && (is_due || !entry.is_undecided())
}

impl Slates {
    /// Posts one of a slate's messages, once.
    pub(super) async fn announce(&self, slate: &Slate, part: &str, message: impl Into<Message>) -> db::Result<()> {
        self.outbox.post(slate.server, &slate.message_id(part), Place::Channel(slate.channel), message).await
    }

    async fn keep_up(&self, sheet: Sheet, mut summaries: Vec<Vec<u32>>) -> Result<Next> {
        let (Sheet { slate, entries, .. }, server) = (&sheet, self.servers.get(sheet.slate.server).await?);
        // While some are being paid, their results are only partly written.
        let is_paying = entries.iter().any(|entry| !entry.is_over() && !entry.is_undecided());
        let table = self.kept_table(&sheet, &server, &summaries, is_paying).await?;
        // Between an account's closing and the record of its end, the card would lose that question's result.
        if entries.iter().all(|entry| entry.question.is_some() || entry.is_over()) {
            self.outbox
                .show(
                    slate.server,
                    &slate.message_id("card"),
                    Place::Channel(slate.channel),
                    sheet.card((&table.lines, table.has_more)),
                )
                .await?;
        }

        let told = summaries.concat();
        let new = Vec::from_iter(
            entries.iter().filter(|it| it.is_over()).map(|it| it.row.number).filter(|it| !told.contains(it)),
        );
        if !new.is_empty() && !entries.iter().any(is_on_its_way) {
            summaries.push(new);
            let (part, paid) = (format!("summary:{}", summaries.len()), self.paid(&sheet).await?);
            let summary = slate.post(&server, &part, self.summary(&sheet, &server, &paid, &summaries).await?);
            let effects = Effects::of(summary)
                .with(Slate { stage: Stage::Posted { confirmed: None, summaries }, ..slate.clone() });
            self.journal.write(db::Entry { name: slate.message_id(&part), effects }).await;
            return Ok(Next::Now);
        }
        if entries.iter().all(Entry::is_over) {
            self.slate_tables.lock().unwrap().remove(&slate.id);
            slate.stop_following(&self.db).await?;
            return Ok(Next::Never);
        }
        Ok(Next::At(self.post_notices(&sheet).await?.unwrap_or(i64::MAX)))
    }

    /// When a question has ended, or been corrected or removed, it makes the table again, and puts the summaries right.
    async fn kept_table(
        &self,
        sheet: &Sheet,
        server: &Server,
        summaries: &[Vec<u32>],
        is_paying: bool,
    ) -> Result<KeptTable> {
        let of =
            |it: &Entry| (it.is_over(), it.details.correction.map_or(0, |it| it.round), it.details.removal.is_some());
        let (state, kept) =
            (sheet.entries.iter().map(of).collect(), self.slate_tables.lock().unwrap().get(&sheet.slate.id).cloned());
        let erased = server.forgotten.keys().filter(|user| server.is_erased(**user)).count();
        let unranked = [server.excluded.len(), server.absent.len(), erased];
        if let Some(kept) = kept.filter(|kept| is_paying || (kept.state == state && kept.unranked == unranked)) {
            return Ok(kept);
        }
        let paid = self.paid(sheet).await?;
        for count in 1..=summaries.len() {
            let summary = self.summary(sheet, server, &paid, &summaries[..count]).await?;
            self.outbox.revise(server.id, &sheet.slate.message_id(&format!("summary:{count}")), summary).await?;
        }
        let (lines, has_more) = self.top(sheet, server, &paid).await?;
        let table = KeptTable { state, unranked, lines, has_more };
        self.slate_tables.lock().unwrap().insert(sheet.slate.id, table.clone());
        Ok(table)
    }

    /// The lines of the table that the card has, and whether there are more.
    pub(super) async fn top(&self, sheet: &Sheet, server: &Server, paid: &Paid) -> Result<(Vec<Text>, bool), Refusal> {
        let places = places(paid.values().flatten(), server);
        let lines = self.table_lines(sheet, &places[..places.len().min(PLACES_ON_CARD)]).await?;
        Ok((lines, places.len() > PLACES_ON_CARD && sheet.unit.is_points()))
    }

    /// The last of `summaries`, with the table as they leave it.
    async fn summary(&self, sheet: &Sheet, server: &Server, paid: &Paid, summaries: &[Vec<u32>]) -> Result<Message> {
        let places = places(summaries.iter().flatten().filter_map(|number| paid.get(number)).flatten(), server);
        let table = self.table_lines(sheet, &places[..places.len().min(PLACES_IN_SUMMARY)]).await?;
        Ok(sheet.summary(summaries.last().map_or(&[], Vec::as_slice), paid, &table))
    }

    /// One last call before the first question closes, and one reminder for each day on which some would be
    /// refunded. Returns when the next is due.
    async fn post_notices(&self, Sheet { slate, entries, now, .. }: &Sheet) -> Result<Option<i64>> {
        let name = escape(&slate.name);
        let questions = || entries.iter().filter_map(|entry| Some((entry, entry.question.as_ref()?)));
        let first = questions()
            .filter(|(_, it)| it.takes_bets(*now))
            .filter_map(|(entry, it)| Some((last_call_at(it)?, entry, it)));
        let last_call = first.min_by_key(|(at, ..)| *at);
        if let Some((_, entry, question)) = last_call.filter(|(at, ..)| at <= now) {
            let notice = say!(slate_last_call, name, tag = entry.row.tag(), closes = when(question.terms.closes_at));
            self.announce(slate, "last-call", Message::from(notice).with(self.card_button(&entry.row).await?)).await?;
        }
        let waiting =
            questions().filter(|(entry, question)| entry.is_undecided() && !is_on_its_way(entry) && question.bets > 0);
        let reminder = waiting.filter_map(|(_, question)| reminder_at(question)).min();
        if let Some(at) = reminder.filter(|at| at <= now) {
            let notice = Message::from(say!(slate_reminder, name, when = when(at + DAY))).pinging(&[slate.creator]);
            self.announce(slate, &format!("reminder:{}", at / DAY), notice).await?;
        }
        Ok(last_call.map(|(at, ..)| at).into_iter().chain(reminder).filter(|at| at > now).min())
    }
}
