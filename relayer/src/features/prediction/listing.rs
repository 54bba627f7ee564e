//! The open questions, a member's open bets, and what one of their bets paid.

use std::collections::{BTreeSet, HashMap};

use parlor_client::state::{Bet, Question};

use super::buttons::{AnswersPage, QuestionsPage};
use super::cards::QuestionView;
use super::rows::QuestionRow;
use super::{lists, removal, summaries, undoing, Predictions};
use crate::engine::{results, Actor, Tag};
use crate::ids::{ServerId, UserId};
use crate::message::markup::rich_within;
use crate::message::{limits, Button, Message};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, say, Text};

/// By Discord's count, so that a page of history has room for one on each line.
const NAME_ROOM: usize = 100;

/// A question, as a line of history refers to it.
pub struct Name {
    pub text: Text,
    pub check: Option<String>,
}

impl Predictions {
    /// The list is kept, so that a question can be erased from it.
    pub async fn list_publicly(&self, actor: &Actor, answers: bool) -> Reply {
        let kept_as = Some(format!("{}:{}", removal::lists_of(actor.server()?), actor.request));
        Ok(Message { kept_as, ..self.list(actor, answers, 0).await? })
    }

    pub async fn list(&self, actor: &Actor, answers: bool, page: usize) -> Reply {
        // Everyone in this channel reads the list.
        let rows = self.only_repeatable(self.live_rows(actor.server()?).await?, Some(actor.channel)).await?;
        let (snapshot, mut open) =
            (self.chain.read(&Vec::from_iter(rows.iter().map(|row| row.address))).await?, Vec::new());
        let cards = self.outbox.deliveries(rows.iter().map(QuestionRow::card_id).collect()).await?;
        for row in rows {
            if let Some(question) = snapshot.get::<Question>(&row.address)?.filter(|question| !question.is_decided()) {
                let (unit, card) =
                    (self.assets.unit(row.asset).await?, cards.get(&row.card_id()).map(|it| it.url(row.server)));
                open.push(lists::Listed { row, question, unit, card });
            }
        }
        Ok(lists::open_questions(&open, QuestionsPage { answers, page }, snapshot.now, &actor.voice()))
    }

    pub async fn answers(&self, actor: &Actor, page: AnswersPage) -> Reply {
        let row = self.find(actor, page.question.into()).await?;
        let (snapshot, unit) = (self.chain.read(&[row.address]).await?, self.assets.unit(row.asset).await?);
        let (question, details) = (self.undecided(&row, &snapshot).await?, row.details(&self.db).await?);
        let view = QuestionView { row: &row, details: &details, question: &question, unit: &unit };
        Ok(lists::all_answers(&view, page, snapshot.now, &actor.voice()))
    }

    /// A member's bets, and the buttons that undo those which can be.
    pub async fn open_bets(&self, user: UserId, server: ServerId) -> Result<(Vec<(Tag, Text)>, Vec<Button>), Refusal> {
        let (mut candidates, mut bets, mut undos) = (Vec::new(), Vec::new(), Vec::new());
        for row in self.live_rows(server).await? {
            let unit = self.assets.unit(row.asset).await?;
            candidates.push((self.bet_address(&row, &unit, user), row, unit));
        }
        let addresses: Vec<_> = candidates.iter().flat_map(|(bet, row, _)| [*bet, row.address]).collect();
        let snapshot = self.chain.read(&addresses).await?;
        for (address, row, unit) in candidates {
            let Some((bet, question)) = snapshot.get::<Bet>(&address)?.zip(snapshot.get::<Question>(&row.address)?)
            else {
                continue;
            };
            bets.push((row.tag(), lists::open_bet(&row, &bet, &unit)));
            undos.extend(undoing::button_id(&row, &question, &bet, snapshot.now).map(|id| (row.tag(), id)));
        }
        let label = |tag: Tag| if bets.len() == 1 { say!(undo) } else { say!(undo_on, tag) };
        let buttons =
            undos.into_iter().take(limits::BUTTONS).map(|(tag, id)| undoing::button(label(tag), id)).collect();
        Ok((bets, buttons))
    }

    pub async fn own_result(&self, actor: &Actor, number: u32) -> Reply {
        let row = self.find(actor, number.into()).await?;
        let Some(bet) = results::find(&self.db, row.address, actor.user).await? else {
            refuse!(own_no_bet, tag = row.tag())
        };
        let debts = if bet.round > 0 { self.debts(&[bet]).await? } else { Vec::new() };
        let (unit, debt) = (self.assets.unit(row.asset).await?, debts.first().map(|(_, debt)| *debt));
        let check = self.check_url(&row, Some((actor.user, &unit))).map(|url| Button::link(say!(check), url));
        let advice = check.is_some().then(|| say!(own_check_is_private));
        Ok(Message::from(join!("\n"; summaries::own_result(&row, &unit, &bet, debt), advice)).with(check))
    }

    /// The text of each of these questions that the actor may know of, cut to share a line, and the page that checks it.
    pub async fn named(&self, actor: &Actor, numbers: BTreeSet<u32>) -> Result<HashMap<u32, Name>, Refusal> {
        let mut rows = QuestionRow::with_numbers(&self.db, actor.server()?, numbers).await?;
        rows.retain(|row| !row.answers.is_empty());
        let name = |row: QuestionRow| {
            let (text, check) = (rich_within(&row.text, NAME_ROOM).into(), self.check_url(&row, None));
            (row.number, Name { text, check })
        };
        Ok(self.only_visible(actor, rows).await?.into_iter().map(name).collect())
    }
}
