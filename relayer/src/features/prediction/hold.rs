//! A held ruling's next step: keeping its question from being refunded, announcing it, and paying it.

use std::sync::Arc;

use anyhow::Result;
use parlor_client::read::Search;
use parlor_client::state::{Bet, QuestionPhase};
use parlor_client::Instruction;
use parlor_rules::prediction::MAX_HOLD_SECONDS;

use super::cards::QuestionView;
use super::details::{Agreed, Details, HeldRuling, Ruling, Stage, Wait};
use super::rights::MEMBERS_HOLD;
use super::rows::Change;
use super::{announcements, removal, Predictions};
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::{Clock, Next, Server, Turn};
use crate::ids::UserId;
use crate::message::limits;
use crate::refusal::Refusal;
use crate::wall_clock::DAY;

impl Predictions {
    /// Whether nobody is left to wait for, once these members have agreed. In points, that is when they hold every
    /// bet that the ruling goes against. In tokens the hold is for moderators, so it is when there is no bet at all.
    pub(super) async fn is_unopposed(
        &self,
        view: &QuestionView<'_>,
        ruling: Ruling,
        agreed: &[UserId],
    ) -> Result<bool, Refusal> {
        if !view.unit.is_points() {
            return Ok(view.question.bets == 0);
        }
        let bets: Vec<_> = agreed.iter().map(|user| self.bet_address(view.row, view.unit, *user)).collect();
        let mut content = view.question.pool(ruling.result()).map_or(0, |pool| pool.winners);
        let snapshot = self.chain.read(&bets).await?;
        for address in &bets {
            content += snapshot.get::<Bet>(address)?.filter(|bet| ruling.goes_against(bet)).map_or(0, |bet| bet.total);
        }
        Ok(content == view.total())
    }

    /// `Next::Never` if it waits for no time.
    pub(super) async fn advance_hold(
        self: &Arc<Self>,
        view: &QuestionView<'_>,
        server: &Server,
        now: i64,
    ) -> Result<Next> {
        let (QuestionView { row, question, unit, details }, chain) = (*view, &self.chain);
        let Some(held) = details.held() else { return Ok(Next::Never) };
        let part = announcements::part(details.rulings_held);
        let id = row.message_id(&part);
        if !held.is_disputed() && self.is_unopposed(view, held.ruling, &held.in_favour()).await? {
            return self.release(view, held, (!held.agreed.is_empty()).then_some(Agreed::Losers), now).await;
        }
        let Wait::Until(due) = held.wait else {
            self.show(row, &part, announcements::held(view, held)).await?;
            return Ok(Next::Never);
        };
        if question.judge.is_some() {
            self.show(row, &part, announcements::held(view, held)).await?;
            return self.release(view, held, None, now).await;
        }
        let seconds = if unit.is_points() { MEMBERS_HOLD } else { details.hold_in_tokens(&server.games) };
        let turn = Turn { game: row.address, server: row.server, message: &id, seconds };
        let stated = self.clocks.stated_end(turn, due, now);
        if stated > due {
            return self.change(view, HeldRuling { wait: Wait::Until(stated), ..held.clone() }).await;
        }
        if let Some(safeguard) = self.safeguard(view, server, (held, due), now) {
            chain.step(Intent::on(row.address, safeguard).for_server(server.id)).await?;
            return Ok(Next::Now);
        }
        if unit.is_points() && held.pinged.is_none() {
            return self.ping_losers(view, held).await;
        }

        let (predictions, address, server) = (self.clone(), row.address, server.id);
        self.outbox.after_delivery(&id, move || predictions.touch(address, server));
        let announcement = |end| announcements::held(view, &HeldRuling { wait: Wait::Until(end), ..held.clone() });
        self.show(row, &part, announcement(due)).await?;
        let wait = match self.clocks.read(turn, announcement, due, now).await? {
            Clock::Running(until) => return Ok(Next::At(until)),
            Clock::Extended(end) => Wait::Until(end),
            // Whoever can delete messages must not be able to take away the others' Dispute.
            Clock::DeletedAgain | Clock::NeverShown if unit.is_points() => Wait::Agreement,
            Clock::RunOut | Clock::DeletedAgain | Clock::NeverShown => {
                return self.release(view, held, None, now).await
            }
        };
        self.change(view, HeldRuling { wait, ..held.clone() }).await
    }

    async fn change(&self, view: &QuestionView<'_>, held: HeldRuling) -> Result<Next> {
        view.row.save_details(&self.db, &Details { stage: Stage::Held { held }, ..view.details.clone() }).await?;
        Ok(Next::Now)
    }

    /// The announcement pings as many as it has room for. The rest get messages of their own.
    async fn ping_losers(&self, view: &QuestionView<'_>, held: &HeldRuling) -> Result<Next> {
        let bets = self.chain.search(Search::bets(&view.row.address)).await?;
        anyhow::ensure!(bets.len() == view.question.bets as usize, "the node does not list every bet yet");
        let losing = bets.iter().filter(|(_, bet)| held.ruling.goes_against(bet));
        let mut losers: Vec<_> = losing.map(|(_, bet)| self.aliases.user_behind(&bet.alias)).collect();
        losers.retain(|loser| *loser != held.by);
        losers.sort_unstable();
        let part = announcements::part(view.details.rulings_held);
        for (index, more) in losers.chunks(limits::PINGS).enumerate().skip(1) {
            self.post(view.row, &format!("{part}:ping:{index}"), announcements::ping(view.row, more)).await?;
        }
        losers.truncate(limits::PINGS);
        self.change(view, HeldRuling { pinged: Some(losers), ..held.clone() }).await
    }

    /// What keeps anyone from ending the question before `due`, if they could.
    fn safeguard(
        &self,
        view: &QuestionView<'_>,
        server: &Server,
        (held, due): (&HeldRuling, i64),
        now: i64,
    ) -> Option<Instruction> {
        let (QuestionView { row, question, unit, .. }, program) = (*view, self.chain.program());
        if let QuestionPhase::Held { payable_at, .. } = question.phase {
            let hold = (due - now).clamp(0, MAX_HOLD_SECONDS.into());
            let again =
                program.question_rule(self.chain.relayer(), (row.address, question), held.ruling.result(), hold as u32);
            return (hold > 0 && payable_at < now + hold && now < question.last_deadline()).then_some(again);
        }
        // A ruling in tokens is sure to be paid, so the bot may have as long for that as the question had. One in
        // points may end in a dispute that nobody decides, which must not keep the bets for long.
        let to_spare = if unit.is_points() { DAY } else { DAY.max(server.games.refund_after.0.as_secs() as i64) };
        let deadline = (due + to_spare).min(question.last_deadline());
        (question.terms.deadline < deadline)
            .then(|| program.question_extend(self.chain.relayer(), row.address, deadline))
    }

    /// Makes a held ruling the question's, as soon as the chain allows.
    async fn release(
        &self,
        view: &QuestionView<'_>,
        held: &HeldRuling,
        agreed: Option<Agreed>,
        now: i64,
    ) -> Result<Next> {
        match view.question.phase {
            QuestionPhase::Held { payable_at, .. } if now < payable_at => return Ok(Next::At(payable_at)),
            _ => {}
        }
        let (row, mut details) = (view.row, view.details.clone());
        let instruction = self.enact((row, view.question), &mut details, (held.ruling, held.by), agreed);
        let erasure = removal::erasure(row, &details, &*self.servers.get(row.server).await?);
        let effects = Effects::of(row.change(Change::Details(details.into()))).with_all(erasure);
        self.journal.step(Intent::on(row.address, instruction).for_server(row.server), effects).await?;
        Ok(Next::Now)
    }
}
