//! Who may close, settle, refund or remove a question, and how long their ruling is held.

use parlor_client::state::{Bet, Question};

use super::locked::Locked;
use super::Predictions;
use crate::engine::Deed;
use crate::refusal::{refuse, Refusal};
use crate::text::{say, when, Text};

/// How long the others have to dispute a ruling in points that no moderator stands behind.
pub const MEMBERS_HOLD: i64 = 3_600;
/// Each pings the losers and puts the payout off, so a member can't go on giving them.
const MOST_RULINGS: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Right {
    Close,
    Settle,
    Refund,
    Remove,
}

impl Right {
    fn verb(self) -> Text {
        match self {
            Self::Close => say!(verb_close),
            Self::Settle => say!(verb_settle),
            Self::Refund => say!(verb_refund),
            Self::Remove => say!(verb_remove),
        }
    }
}

impl Locked<'_> {
    fn by_judge(&self) -> bool {
        self.details.judge == Some(self.actor.user)
    }

    /// Refuses to change the wording or the result of a question that the bot runs.
    pub fn require_members_question(&self) -> Result<(), Refusal> {
        if self.row.tournament.is_some() {
            refuse!(question_settles_itself, tag = self.row.tag());
        }
        Ok(())
    }

    /// For how many seconds a ruling of the actor's is held.
    pub fn hold(&self) -> i64 {
        let games = &self.server.games;
        if !self.unit.is_points() {
            return self.details.hold_in_tokens(games);
        }
        let trusted = self.by_moderator() || (self.by_judge() && self.details.asked_by_moderator);
        if trusted || games.self_settle {
            0
        } else {
            MEMBERS_HOLD
        }
    }

    fn require_role(&self, right: Right) -> Result<(), Refusal> {
        let (tag, judge, verb) = (self.row.tag(), self.details.judge, right.verb());
        let creator_may = match right {
            Right::Close => true,
            Right::Settle => self.unit.is_points() && judge.is_none(),
            Right::Refund => false,
            Right::Remove => refuse!(only_moderator, verb),
        };
        match (creator_may, judge) {
            _ if self.by_judge() || (creator_may && self.by_creator()) => Ok(()),
            (true, Some(_)) => refuse!(only_creator_or_judge, verb, tag),
            (true, None) => refuse!(only_creator, verb, tag),
            (false, Some(judge)) => refuse!(only_judge, judge, verb, tag),
            (false, None) if self.unit.is_points() => refuse!(only_moderator, verb),
            (false, None) => refuse!(only_moderator_in_tokens, verb),
        }
    }

    /// For an actor who is no moderator.
    fn require_replaceable(&self) -> Result<(), Refusal> {
        let tag = self.row.tag();
        match self.details.held() {
            Some(_) if !self.unit.is_points() => refuse!(ruling_announced, tag),
            Some(held) if held.is_disputed() => refuse!(ruling_disputed, tag),
            Some(_) if self.details.rulings_held >= MOST_RULINGS => refuse!(ruling_too_many, tag, most = MOST_RULINGS),
            _ => Ok(()),
        }
    }

    fn require_no_token_bet(&self, right: Right) -> Result<(), Refusal> {
        if !self.unit.is_points() && self.own_bet.is_some() {
            let judge_may = self.details.judge.is_some() && right != Right::Remove;
            refuse!(ruling_own_bet, tag = self.row.tag(), judge_may, verb = right.verb());
        }
        Ok(())
    }
}

impl Predictions {
    /// The question, if it is undecided and the actor has this right to it.
    pub(super) async fn permit(&self, locked: &Locked<'_>, right: Right) -> Result<Question, Refusal> {
        if right == Right::Settle {
            locked.require_members_question()?;
        }
        let is_signed = locked
            .snapshot
            .get::<Question>(&locked.row.address)?
            .is_some_and(|it| it.rests_on_judge() && !it.is_decided());
        if is_signed && right != Right::Close {
            refuse!(only_judges_wallet, tag = locked.row.tag(), judge = locked.details.judge);
        }
        if !locked.by_moderator() {
            locked.require_role(right)?;
            if right != Right::Close {
                locked.require_replaceable()?;
            }
            if !self.is_judge_excluded_by_bettor(locked).await? {
                locked.server.require_admitted(locked.actor.user)?;
            }
        }
        let question = self.undecided(&locked.row, &locked.snapshot).await?;
        locked.require_no_token_bet(right)?;
        if let Some(until) = self.consent_lasts(&locked.row, locked.actor.user, locked.snapshot.now).await? {
            refuse!(ruling_bet_pending, tag = locked.row.tag(), verb = right.verb(), until = when(until));
        }
        Ok(question)
    }

    /// A moderator who is losing a bet must not be able to silence its judge.
    async fn is_judge_excluded_by_bettor(&self, locked: &Locked<'_>) -> Result<bool, Refusal> {
        let (Locked { row, unit, .. }, judge) = (locked, locked.actor.user);
        if !locked.by_judge() || !locked.server.is_excluded(judge) {
            return Ok(false);
        }
        let Some(moderator) = Deed::last_by(&self.db, row.server, Deed::EXCLUDE, judge).await? else {
            return Ok(false);
        };
        Ok(self.chain.get::<Bet>(self.bet_address(row, unit, moderator)).await?.is_some())
    }
}
