//! A held ruling's next step: keeping its question from being refunded, announcing it, and paying it.

use std::sync::Arc;

use parlor_client::read::Search;
use parlor_client::state::Bet;

use super::cards::QuestionView;
use super::rights::MEMBERS_HOLD;
use super::{announcements, Predictions};
use crate::chain::Intent;
use crate::engine::{Clock, Next, Server, Turn};
use crate::message::{limits, Place};
use crate::refusal::Refusal;
use crate::store::{Agreed, HeldRuling, QuestionChange, QuestionDetails, Record, Ruling, Wait};
use crate::wall_clock::DAY;

impl Predictions {
    /// Whether nobody is left to wait for, once these members have agreed. In points, that is when they hold every
    /// bet that the ruling goes against. In tokens the hold is for moderators, so it is when there is no bet at all.
    pub(super) async fn is_unopposed(
        &self,
        view: &QuestionView<'_>,
        ruling: Ruling,
        agreed: &[u64],
    ) -> Result<bool, Refusal> {
        if !view.unit.is_points() {
            return Ok(view.question.bets == 0);
        }
        let bets: Vec<_> = agreed.iter().map(|user| self.bet_address(view.row, view.unit, *user)).collect();
        let mut content = ruling.outcome().map_or(0, |outcome| view.question.pools[usize::from(outcome)]);
        let snapshot = self.chain.read(&bets).await?;
        for address in &bets {
            content += snapshot.get::<Bet>(address)?.filter(|bet| loses(bet, ruling)).map_or(0, |bet| bet.total);
        }
        Ok(content == view.total())
    }

    /// `Next::Never` if it waits for no time.
    pub(super) async fn advance_hold(
        self: &Arc<Self>,
        view: &QuestionView<'_>,
        held: &HeldRuling,
        server: &Server,
        now: i64,
    ) -> anyhow::Result<Next> {
        let (QuestionView { row, question, unit, details }, chain) = (*view, &self.chain);
        let id = announcements::id(row, details.rulings_held);
        let is_disputed = matches!(held.wait, Wait::Disputed { .. });
        if !is_disputed && self.is_unopposed(view, held.ruling, &held.in_favour()).await? {
            return self.release(view, held, (!held.agreed.is_empty()).then_some(Agreed::Losers)).await;
        }
        let Wait::Until(due) = held.wait else {
            self.outbox.show(&id, &Place::Channel(row.channel), &announcements::held(view, held)).await?;
            return Ok(Next::Never);
        };
        let seconds = if unit.is_points() { MEMBERS_HOLD } else { details.hold_in_tokens(&server.games) };
        let turn = Turn { game: row.address, message: &id, seconds };
        let stated = self.clocks.stated_end(turn, due, now);
        if stated > due {
            return self.change(view, HeldRuling { wait: Wait::Until(stated), ..held.clone() }).await;
        }
        // A ruling in tokens is sure to be paid, so the bot may have as long for that as the question had. One in
        // points may end in a dispute that nobody decides, which must not keep the bets for long.
        let to_spare = if unit.is_points() { DAY } else { DAY.max(server.games.refund_after.0.as_secs() as i64) };
        let deadline = (due + to_spare).min(question.last_deadline());
        if question.terms.deadline < deadline {
            let extend = chain.program().question_extend(chain.relayer(), row.address, deadline);
            chain.step(Intent::on(row.address, extend).for_server(server.id)).await?;
            return Ok(Next::Now);
        }
        if unit.is_points() && held.pinged.is_none() {
            return self.ping_losers(view, held).await;
        }

        let (predictions, address, server) = (self.clone(), row.address, server.id);
        self.outbox.after_delivery(&id, move || predictions.touch(address, server));
        let announcement = |end| announcements::held(view, &HeldRuling { wait: Wait::Until(end), ..held.clone() });
        self.outbox.show(&id, &Place::Channel(row.channel), &announcement(due)).await?;
        let wait = match self.clocks.read(turn, announcement, due, now).await? {
            Clock::Running(until) => return Ok(Next::At(until)),
            Clock::Extended(end) => Wait::Until(end),
            // Whoever can delete messages must not be able to take away the others' Dispute.
            Clock::DeletedAgain | Clock::NeverShown if unit.is_points() => Wait::Agreement,
            Clock::RunOut | Clock::DeletedAgain | Clock::NeverShown => return self.release(view, held, None).await,
        };
        self.change(view, HeldRuling { wait, ..held.clone() }).await
    }

    async fn change(&self, view: &QuestionView<'_>, held: HeldRuling) -> anyhow::Result<Next> {
        let details = QuestionDetails { held: Some(held), ..view.details.clone() };
        self.store.save_question_details(&view.row.address, &details).await?;
        Ok(Next::Now)
    }

    /// The announcement pings as many as it has room for. The rest get messages of their own.
    async fn ping_losers(&self, view: &QuestionView<'_>, held: &HeldRuling) -> anyhow::Result<Next> {
        let bets = self.chain.search(Search::bets(&view.row.address)).await?;
        anyhow::ensure!(bets.len() == view.question.bets as usize, "the node does not list every bet yet");
        let losing = bets.iter().filter(|(_, bet)| loses(bet, held.ruling));
        let mut losers: Vec<_> = losing.map(|(_, bet)| self.aliases.user_behind(&bet.alias).get()).collect();
        losers.retain(|loser| *loser != held.by);
        losers.sort_unstable();
        let id = announcements::id(view.row, view.details.rulings_held);
        for (index, more) in losers.chunks(limits::PINGS).enumerate().skip(1) {
            let ping = announcements::ping(view.row, more);
            self.outbox.post(&format!("{id}:ping:{index}"), &Place::Channel(view.row.channel), &ping).await?;
        }
        losers.truncate(limits::PINGS);
        self.change(view, HeldRuling { pinged: Some(losers), ..held.clone() }).await
    }

    /// Makes a held ruling the question's.
    async fn release(
        &self,
        view: &QuestionView<'_>,
        held: &HeldRuling,
        agreed: Option<Agreed>,
    ) -> anyhow::Result<Next> {
        let (address, mut details) = (view.row.address, QuestionDetails { agreed, ..view.details.clone() });
        let (instruction, more) = self.enact(view.row, &mut details, held.ruling, held.by);
        let record = Record::Question { address, change: QuestionChange::Details(Box::new(details)) };
        let intent = Intent::on(address, instruction).for_server(view.row.server());
        self.journal.step(intent, [record].into_iter().chain(more).collect()).await?;
        Ok(Next::Now)
    }
}

/// A refund, or a result that nobody backed, counts too: the bet might have won.
pub fn loses(bet: &Bet, ruling: Ruling) -> bool {
    ruling.outcome() != Some(bet.outcome)
}
