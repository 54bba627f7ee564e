//! Taking a bet back.

use std::sync::Arc;

use parlor_client::state::{Bet, Purse, Question};

use super::buttons::Undo;
use super::cards::answer;
use super::causes::OnQuestion;
use super::rows::QuestionRow;
use super::Predictions;
use crate::chain::Intent;
use crate::db::Effects;
use crate::engine::{Actor, Line, Unit};
use crate::message::{Button, Style};
use crate::refusal::{refuse, Reply};
use crate::text::{say, Text};

/// What undoes a bet, if a button can.
pub fn button_id(row: &QuestionRow, question: &Question, bet: &Bet, now: i64) -> Option<Undo> {
    let undo = Undo { question: row.number, outcome: bet.outcome, nth: bet.bets_undone };
    (!bet.by_wallet && bet.can_be_undone(question, now)).then_some(undo)
}

pub fn button(label: Text, id: Undo) -> Button {
    Button::press(label, Style::Secondary, id)
}

impl Predictions {
    /// It only returns what is the actor's, so it is open to a member who has been excluded too.
    pub async fn undo(self: &Arc<Self>, actor: &Actor, wish: Undo) -> Reply {
        let (chain, row) = (&*self.chain, self.row(actor, wish.question.into()).await?);
        let (tag, unit) = (row.tag(), self.assets.unit(row.asset).await?);
        let (_guard, address) = (self.users.lock(actor.user).await, self.bet_address(&row, &unit, actor.user));
        let snapshot = chain.read(&[row.address, address]).await?;
        let question = self.undecided(&row, &snapshot).await?;
        let bet = match snapshot.get::<Bet>(&address)? {
            None => refuse!(undo_no_bet, tag),
            Some(bet) if bet.by_wallet => return Err(self.only_on_page(&row, say!(undo_by_wallet, tag))),
            Some(bet) if (bet.outcome, bet.bets_undone) != (wish.outcome, wish.nth) => refuse!(undo_stale, tag),
            Some(_) if !question.takes_bets(snapshot.now) => refuse!(undo_closed, tag),
            Some(bet) if !bet.can_be_undone(&question, snapshot.now) => refuse!(undo_too_late, tag),
            Some(bet) => bet,
        };
        let Some(purse) = chain.get::<Purse>(bet.purse).await? else { refuse!(account_missing) };
        let (undo, effects) = self.undoing(actor, (&row, &unit), (&bet, &purse), snapshot.now);
        let done = say!(undone, amount = unit.show(bet.total), answer = answer(&row, bet.outcome), tag);
        let done = self.journal.commit(actor, undo, effects, done).await?;
        self.touch(row.address, row.server);
        Ok(done)
    }

    pub(super) fn undoing(
        &self,
        actor: &Actor,
        (row, unit): (&QuestionRow, &Unit),
        (bet, purse): (&Bet, &Purse),
        now: i64,
    ) -> (Intent, Effects) {
        let undo = Intent::on(row.address, self.chain.program().bet_undo(self.chain.relayer(), bet, purse));
        let line = Line::new(row.server, actor.user, now, OnQuestion::Undone { question: row.number }, 0);
        let effects = Effects::default().with_all(unit.is_points().then(|| line.staking(-(bet.total as i64))));
        (undo.closing_sized(1, Bet::bytes(bet.version), row.server), effects)
    }
}
