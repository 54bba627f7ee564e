//! The open questions, a member's open bets, and what one of their bets paid.

use futures::future::try_join_all;
use parlor_client::state::{Bet, Question};

use super::buttons::QuestionsPage;
use super::{cards, removal, summaries, Predictions};
use crate::engine::{results, Actor, Tag};
use crate::ids::{ServerId, UserId};
use crate::message::Message;
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::Text;

impl Predictions {
    /// The list is kept, so that a question can be erased from it.
    pub async fn list_publicly(&self, actor: &Actor, answers: bool) -> Reply {
        let kept_as = Some(format!("{}:{}", removal::lists_of(actor.server()?), actor.request));
        Ok(Message { kept_as, ..self.list(actor, answers, 0).await? })
    }

    pub async fn list(&self, actor: &Actor, answers: bool, page: usize) -> Reply {
        let rows = self.live_rows(actor.server()?).await?;
        // Everyone in this channel reads the list.
        let shown =
            rows.iter().filter_map(|row| Some(self.channels.may_repeat(row.server, row.channel?, actor.channel)));
        let shown = try_join_all(Vec::from_iter(shown)).await?;
        let rows: Vec<_> = rows.into_iter().zip(shown).filter_map(|(row, shown)| shown.then_some(row)).collect();
        let (snapshot, mut open) =
            (self.chain.read(&Vec::from_iter(rows.iter().map(|row| row.address))).await?, Vec::new());
        for row in rows {
            if let Some(question) = snapshot.get::<Question>(&row.address)?.filter(|question| !question.is_decided()) {
                let unit = self.assets.unit(row.asset).await?;
                open.push((row, question, unit));
            }
        }
        Ok(cards::open_questions(&open, QuestionsPage { answers, page }, snapshot.now, actor.language))
    }

    pub async fn open_bets(&self, user: UserId, server: ServerId) -> Result<Vec<(Tag, Text)>, Refusal> {
        let (mut candidates, mut bets) = (Vec::new(), Vec::new());
        for row in self.live_rows(server).await? {
            let unit = self.assets.unit(row.asset).await?;
            candidates.push((self.bet_address(&row, &unit, user), row, unit));
        }
        let snapshot = self.chain.read(&candidates.iter().map(|(address, ..)| *address).collect::<Vec<_>>()).await?;
        for (address, row, unit) in candidates {
            bets.extend(snapshot.get::<Bet>(&address)?.map(|bet| (row.tag(), cards::open_bet(&row, &bet, &unit))));
        }
        Ok(bets)
    }

    pub async fn own_result(&self, actor: &Actor, number: u32) -> Reply {
        let row = self.find(actor, number.into()).await?;
        let Some(bet) = results::find(&self.db, row.address, actor.user).await? else {
            refuse!(own_no_bet, tag = row.tag())
        };
        let debts = if bet.round > 0 { self.debts(&[bet]).await? } else { Vec::new() };
        let (unit, debt) = (self.assets.unit(row.asset).await?, debts.first().map(|(_, debt)| *debt));
        Ok(summaries::own_result(&row, &unit, &bet, debt).into())
    }
}
