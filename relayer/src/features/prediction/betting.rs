//! Placing a bet.

use std::sync::Arc;

use parlor_client::state::{Bet, Question, QuestionPhase, Wager};

use super::buttons::Wording;
use super::cards::answer;
use super::find::Named;
use super::rows::QuestionRow;
use super::{undoing, Predictions};
use crate::chain::{Intent, Snapshot};
use crate::engine::{running_house, Actor, GameKind, Posting, Staker, Unit, Wish};
use crate::ids::UserId;
use crate::message::{clip, escape, Message};
use crate::refusal::{refuse, Refusal, Reply};
use crate::settings::{GameSettings, Id};
use crate::text::{join, say, Text};

impl Predictions {
    /// `seen` is the wording of the card that the bettor pressed, if they did.
    pub async fn bet(
        self: &Arc<Self>,
        actor: &Actor,
        (number, seen): (i64, Option<Wording>),
        outcome: Named,
        amount: &str,
    ) -> Reply {
        let (chain, program, row) = (&*self.chain, self.chain.program(), self.find(actor, number).await?);
        let (tag, outcome, unit) = (row.tag(), outcome.outcome(&row)?, self.assets.unit(row.asset).await?);

        let _guard = self.users.lock(actor.user).await;
        // The relayer signs no wallet's bet on a question in a private thread, whose members it can't tell.
        let page = self.page(&row).filter(|_| actor.posting != Posting::IfAdded);
        let page = page.map(|page| format!("{page}&answer={}", outcome + 1));
        let mut staker =
            self.stakes.staker(actor, row.server, &unit, Wish { page, ..Wish::typed(amount, &unit) }).await?;
        let bet = program.bet(&row.address, &staker.alias);
        let snapshot = chain.read(&[program.house(), row.address, staker.purse, bet]).await?;
        let (question, placed) = (self.open_to(&staker, (&row, &unit), &snapshot).await?, snapshot.get::<Bet>(&bet)?);
        // A wallet can't add to a bet that an allowance made.
        staker.wish.page.take_if(|_| placed.is_some());
        let (terms, games) = (question.terms, &staker.server.games);
        self.require_wording(&row, seen.unwrap_or_else(|| self.wording(&row)), Wording::of(&terms.text_hash)).await?;
        let purse = staker.purse_in(&snapshot).await?;

        let earlier = match &placed {
            Some(bet) if bet.by_wallet => return Err(self.only_on_page(&row, say!(bet_by_wallet, tag))),
            Some(bet) if bet.outcome != outcome => {
                refuse!(bet_on_other, staked = unit.show(bet.total), answer = answer(&row, bet.outcome))
            }
            Some(bet) if bet.purse != staker.purse => refuse!(bet_from_other_wallet, tag),
            bet => bet.as_ref().map_or(0, |bet| bet.total),
        };
        let amount = staker.amount(amount, &purse, terms.max_bet.saturating_sub(earlier)).await?;
        let total = earlier.saturating_add(amount);
        if total < terms.min_bet {
            if unit.is_points() {
                // Telling them to bet more is no help if they can't.
                staker.require_funds(&purse, terms.min_bet - earlier, snapshot.now).await?;
            }
            refuse!(bet_too_small, least = unit.show(terms.min_bet));
        }
        if total > terms.max_bet {
            let limit =
                say!(bet_too_large, most = unit.show(terms.max_bet), adds = earlier > 0, earlier = unit.show(earlier));
            return Err(join!(" "; limit, tease(games, actor)).into());
        }
        staker.require_funds(&purse, amount, snapshot.now).await?;

        let in_all = (earlier > 0).then(|| say!(bet_in_all, total = unit.show(total)));
        let done =
            join!(" "; say!(bet_placed, amount = unit.show(amount), answer = answer(&row, outcome), tag), in_all);
        // An old layout keeps neither count.
        let bets_undone = if question.has_old_layout() { 0 } else { purse.bets_undone };
        let first = Bet { outcome, created_at: snapshot.now, edits: question.edits, bets_undone, ..Bet::default() };
        let undo = undoing::button_id(&row, &question, &placed.unwrap_or(first), snapshot.now);
        let done = Message::from(done).with(undo.map(|id| undoing::button(say!(undo), id)));
        let wager = Wager { alias: staker.alias, outcome, earlier, amount };
        let place = program.bet_place(chain.relayer(), (row.address, &question), (staker.purse, &purse), wager);
        let place = Intent::on(row.address, place)
            .shared()
            .opening_sized((earlier == 0).into(), Bet::bytes(Bet::version_on(&question)));
        let done = staker.commit(&snapshot, place, (GameKind::Question(row.number), amount), done).await?;
        self.touch(row.address, row.server);
        Ok(done)
    }

    /// The question, if it takes bets and the server's rules let this member make one. `snapshot` has it and the House.
    pub(super) async fn open_to(
        &self,
        Staker { actor, server, .. }: &Staker<'_>,
        (row, unit): (&QuestionRow, &Unit),
        snapshot: &Snapshot,
    ) -> Result<Question, Refusal> {
        let (question, tag, games) = (self.undecided(row, snapshot).await?, row.tag(), &server.games);
        if question.phase == QuestionPhase::AwaitingJudge {
            refuse!(not_accepted_yet, tag);
        }
        if !question.takes_bets(snapshot.now) {
            refuse!(betting_closed, tag);
        }
        running_house(self.chain.program(), snapshot)?;
        match self.judge(row).await? {
            Some(judge) if judge == actor.user => refuse!(judge_cannot_bet, tag),
            None if !unit.is_points() && !games.moderators_bet_tokens && actor.is_moderator(games) => {
                refuse!(moderator_cannot_bet, tag)
            }
            _ => Ok(question),
        }
    }

    async fn judge(&self, row: &QuestionRow) -> Result<Option<UserId>, Refusal> {
        if let Some(judge) = self.judges.lock().unwrap().get(&row.address) {
            return Ok(*judge);
        }
        let judge = row.details(&self.db).await?.judge;
        Ok(*self.judges.lock().unwrap().entry(row.address).or_insert(judge))
    }
}

/// `None` unless the server has someone to blame for outsized bets.
fn tease(settings: &GameSettings, actor: &Actor) -> Option<Text> {
    let (name, blamed) =
        (settings.names.get(&Id(actor.user.get())).unwrap_or(&actor.name), settings.blame_name.as_ref()?);
    Some(say!(bet_tease, name = escape(&clip(name, 100)), blamed = escape(&clip(blamed, 100))))
}
