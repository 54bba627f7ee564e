//! Placing a bet.

use std::sync::Arc;

use parlor_client::state::{Bet, Purse, Question, QuestionPhase, Wager};

use super::buttons::Wording;
use super::cards::answer;
use super::find::Named;
use super::rows::QuestionRow;
use super::{undoing, Predictions};
use crate::chain::{Intent, Snapshot};
use crate::engine::{running_house, Actor, GameKind, Posting, Staker, Unit, Wish};
use crate::message::{clip, escape, Message};
use crate::refusal::{refuse, Refusal, Reply};
use crate::settings::{GameSettings, Id};
use crate::text::{join, say, Text};

/// An actor who may bet on a question, with what they have on it so far.
pub struct Bettor<'a> {
    pub purse: Purse,
    pub placed: Option<Bet>,
    row: &'a QuestionRow,
    unit: &'a Unit,
    staker: Staker<'a>,
    question: Question,
    snapshot: Arc<Snapshot>,
}

impl Bettor<'_> {
    fn earlier(&self) -> u64 {
        self.placed.as_ref().map_or(0, |bet| bet.total)
    }

    /// Refuses unless the limits, and a `purse` like this, let them add so much to a bet of `earlier`.
    async fn require_allowed(&self, purse: &Purse, earlier: u64, amount: u64) -> Result<(), Refusal> {
        let (Self { staker, unit, snapshot, .. }, terms) = (self, self.question.terms);
        let total = earlier.saturating_add(amount);
        if total < terms.min_bet {
            if unit.is_points() {
                // Telling them to bet more is no help if they can't.
                staker.require_funds(purse, terms.min_bet - earlier, snapshot.now).await?;
            }
            refuse!(bet_too_small, least = unit.show(terms.min_bet));
        }
        if total > terms.max_bet {
            let limit =
                say!(bet_too_large, most = unit.show(terms.max_bet), adds = earlier > 0, earlier = unit.show(earlier));
            return Err(join!(" "; limit, tease(&staker.server.games, staker.actor)).into());
        }
        staker.require_funds(purse, amount, snapshot.now).await
    }

    /// Refuses unless they could bet this much once their bet, if they have one, was undone.
    pub async fn require_allowed_afresh(&self, amount: u64) -> Result<(), Refusal> {
        let mut purse = self.purse.clone();
        purse.settle(self.earlier(), self.earlier()).map_err(|_| say!(account_missing))?;
        self.require_allowed(&purse, 0, amount).await
    }
}

impl Predictions {
    /// Call under the actor's lock. `seen` is the wording of the button that they pressed, if they did.
    pub(super) async fn bettor<'a>(
        &'a self,
        actor: &'a Actor,
        (row, unit): (&'a QuestionRow, &'a Unit),
        seen: Option<Wording>,
        wish: Wish,
    ) -> Result<Bettor<'a>, Refusal> {
        let (program, mut staker) = (self.chain.program(), self.stakes.staker(actor, row.server, unit, wish).await?);
        let bet = program.bet(&row.address, &staker.alias);
        let snapshot = self.chain.read(&[program.house(), row.address, staker.purse, bet]).await?;
        let (question, placed) = (self.open_to(&staker, (row, unit), &snapshot).await?, snapshot.get::<Bet>(&bet)?);
        // A wallet can't add to a bet that an allowance made.
        staker.wish.page.take_if(|_| placed.is_some());
        self.require_wording(row, seen.unwrap_or_else(|| self.wording(row)), Wording::of(&question.terms.text_hash))
            .await?;
        let purse = staker.purse_in(&snapshot).await?;
        match &placed {
            Some(bet) if bet.by_wallet => Err(self.only_on_page(row, say!(bet_by_wallet, tag = row.tag()))),
            Some(bet) if bet.purse != staker.purse => refuse!(bet_from_other_wallet, tag = row.tag()),
            _ => Ok(Bettor { purse, placed, row, unit, staker, question, snapshot }),
        }
    }

    pub async fn bet(
        self: &Arc<Self>,
        actor: &Actor,
        (number, seen): (i64, Option<Wording>),
        outcome: Named,
        amount: &str,
    ) -> Reply {
        let row = self.find_for_bet(actor, number).await?;
        let (tag, outcome, unit) = (row.tag(), outcome.outcome(&row)?, self.assets.unit(row.asset).await?);
        // The relayer signs no wallet's bet on a question in a private thread, whose members it can't tell.
        let page = self.page(&row).filter(|_| actor.posting != Posting::IfAdded);
        let wish = Wish {
            page: page.map(|page| format!("{page}&answer={}", outcome + 1)),
            ..Wish::typed(actor, amount, &unit)
        };

        let _guard = self.users.lock(actor.user).await;
        let bettor = self.bettor(actor, (&row, &unit), seen, wish).await?;
        let (Bettor { staker, purse, question, placed, snapshot, .. }, earlier) = (&bettor, bettor.earlier());
        if let Some(bet) = placed.as_ref().filter(|bet| bet.outcome != outcome) {
            refuse!(bet_on_other, staked = unit.show(bet.total), answer = answer(&row, bet.outcome))
        }
        let amount = staker.amount(amount, purse, question.terms.max_bet.saturating_sub(earlier)).await?;
        let in_all = (earlier > 0).then(|| say!(bet_in_all, total = unit.show(earlier.saturating_add(amount))));
        let done =
            join!(" "; say!(bet_placed, amount = unit.show(amount), answer = answer(&row, outcome), tag), in_all);
        // An old layout keeps neither count.
        let bets_undone = if question.has_old_layout() { 0 } else { purse.bets_undone };
        let first = Bet { outcome, created_at: snapshot.now, edits: question.edits, bets_undone, ..Bet::default() };
        let undo = undoing::button_id(&row, question, placed.as_ref().unwrap_or(&first), snapshot.now);
        self.place(&bettor, outcome, amount, Message::from(done).with(undo.map(|id| undoing::button(say!(undo), id))))
            .await
    }

    /// Makes this the actor's whole bet, in place of any other. Asking for it twice changes nothing more.
    pub(super) async fn replace_bet(
        self: &Arc<Self>,
        actor: &Actor,
        (row, seen): (&QuestionRow, Wording),
        (outcome, amount): (u8, u64),
        done: Message,
    ) -> Reply {
        let (unit, _guard) = (self.assets.unit(row.asset).await?, self.users.lock(actor.user).await);
        let look = async || self.bettor(actor, (row, &unit), Some(seen), Wish::exactly(amount)).await;
        let bettor = look().await?;
        let Some(bet) = &bettor.placed else { return self.place(&bettor, outcome, amount, done).await };
        if (bet.outcome, bet.total) == (outcome, amount) {
            return Ok(done);
        }
        bettor.require_allowed_afresh(amount).await?;
        // These are two transactions, so a restart or the end of the betting can come between them.
        let only_undone = say!(only_undone, tag = row.tag());
        let (undo, effects) = self.undoing(actor, (row, &unit), (bet, &bettor.purse), bettor.snapshot.now);
        self.journal.step(undo, effects.with(actor.saved(&only_undone.clone().into()))).await?;
        self.touch(row.address, row.server);
        let placed = async { self.place(&look().await?, outcome, amount, done).await };
        placed.await.map_err(|refusal| join!("\n"; only_undone, refusal.into_message().content).into())
    }

    async fn place(self: &Arc<Self>, bettor: &Bettor<'_>, outcome: u8, amount: u64, done: Message) -> Reply {
        let (Bettor { row, staker, purse, question, snapshot, .. }, earlier) = (bettor, bettor.earlier());
        bettor.require_allowed(purse, earlier, amount).await?;
        let wager = Wager { alias: staker.alias, outcome, earlier, amount };
        let place =
            self.chain.program().bet_place(self.chain.relayer(), (row.address, question), (staker.purse, purse), wager);
        let place = Intent::on(row.address, place)
            .shared()
            .opening_sized((earlier == 0).into(), Bet::bytes(Bet::version_on(question)));
        let done = staker.commit(snapshot, place, (GameKind::Question(row.number), amount), done).await?;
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
        if row.tournament.is_some() && row.details(&self.db).await?.entrants.contains(&actor.user) {
            refuse!(entrant_cannot_bet, tag);
        }
        match self.judge(row).await? {
            Some(judge) if judge == actor.user => refuse!(judge_cannot_bet, tag),
            None if !unit.is_points() && !games.moderators_bet_tokens && actor.is_moderator(games) => {
                refuse!(moderator_cannot_bet, tag)
            }
            _ => Ok(question),
        }
    }
}

/// `None` unless the server has someone to blame for outsized bets.
fn tease(settings: &GameSettings, actor: &Actor) -> Option<Text> {
    let (name, blamed) =
        (settings.names.get(&Id(actor.user.get())).unwrap_or(&actor.name), settings.blame_name.as_ref()?);
    Some(say!(bet_tease, name = escape(&clip(name, 100)), blamed = escape(&clip(blamed, 100))))
}
