//! Who may close, settle, refund or remove a question, and how long their ruling is held.

use parlor_client::state::{Bet, Question};

use super::locked::Locked;
use super::Predictions;
use crate::refusal::{refuse, Refusal};
use crate::store::{Action, HeldRuling, Wait};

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
    fn verb(self) -> &'static str {
        match self {
            Self::Close => "close",
            Self::Settle => "settle",
            Self::Refund => "refund",
            Self::Remove => "remove",
        }
    }
}

impl Locked<'_> {
    fn by_judge(&self) -> bool {
        self.details.judge == Some(self.caller.user.get())
    }

    /// For how many seconds a ruling of the caller's is held.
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
        let (number, judge, verb) = (self.row.number, self.details.judge, right.verb());
        let creator_may = match right {
            Right::Close => true,
            Right::Settle => self.unit.is_points() && judge.is_none(),
            Right::Refund => false,
            Right::Remove => refuse!("Only a moderator can remove a prediction."),
        };
        match (creator_may, judge) {
            _ if self.by_judge() || (creator_may && self.by_creator()) => Ok(()),
            (true, Some(_)) => refuse!("Only its creator, its judge or a moderator can {verb} prediction #{number}."),
            (true, None) => refuse!("Only its creator or a moderator can {verb} prediction #{number}."),
            (false, Some(judge)) => {
                refuse!("Only its judge, <@{judge}>, or a moderator can {verb} prediction #{number}.")
            }
            (false, None) if self.unit.is_points() => refuse!("Only a moderator can {verb} a prediction."),
            (false, None) => refuse!("Only a moderator can {verb} a prediction in tokens."),
        }
    }

    /// For a caller who is no moderator.
    fn require_replaceable(&self) -> Result<(), Refusal> {
        let number = self.row.number;
        match self.details.held {
            None => Ok(()),
            Some(_) if !self.unit.is_points() => {
                refuse!(
                    "The ruling on #{number} has been announced. Only a moderator with no bet on it can change that."
                )
            }
            Some(HeldRuling { wait: Wait::Disputed { .. }, .. }) => {
                refuse!("The ruling on #{number} is disputed, so only a moderator can decide it now.")
            }
            Some(_) if self.details.rulings_held >= MOST_RULINGS => {
                refuse!("#{number} has had {MOST_RULINGS} rulings, so only a moderator can change it again.")
            }
            Some(_) => Ok(()),
        }
    }

    fn require_no_token_bet(&self, right: Right) -> Result<(), Refusal> {
        if !self.unit.is_points() && self.own_bet.is_some() {
            let (number, verb) = (self.row.number, right.verb());
            let other = if self.details.judge.is_some() && right != Right::Remove { "its judge or " } else { "" };
            refuse!("You have a bet on #{number}, which is in tokens, so {other}another moderator must {verb} it.");
        }
        Ok(())
    }
}

impl Predictions {
    /// The question, if it is undecided and the caller has this right to it.
    pub(super) async fn permit(&self, locked: &Locked<'_>, right: Right) -> Result<Question, Refusal> {
        if !locked.by_moderator() {
            locked.require_role(right)?;
            if right != Right::Close {
                locked.require_replaceable()?;
            }
            if !self.is_judge_excluded_by_bettor(locked).await? {
                locked.server.require_admitted(locked.caller.user)?;
            }
        }
        let question = self.undecided(&locked.row, &locked.snapshot).await?;
        locked.require_no_token_bet(right)?;
        Ok(question)
    }

    /// A moderator who is losing a bet must not be able to silence its judge.
    async fn is_judge_excluded_by_bettor(&self, locked: &Locked<'_>) -> Result<bool, Refusal> {
        let (Locked { row, unit, .. }, judge) = (locked, locked.caller.user);
        if !locked.by_judge() || !locked.server.is_excluded(judge) {
            return Ok(false);
        }
        let Some(moderator) = self.store.last_actor(row.server, Action::EXCLUDE, judge.get()).await? else {
            return Ok(false);
        };
        Ok(self.chain.get::<Bet>(self.bet_address(row, unit, moderator)).await?.is_some())
    }
}
