//! What has happened to a question besides its bets: its judge, edits, rulings and corrections.

use anchor_lang::{AnchorDeserialize, AnchorSerialize};
use parlor_client::state::{Bet, Question, QuestionPhase};
use serde::{Deserialize, Serialize};

use crate::engine::Verdict;
use crate::ids::UserId;
use crate::settings::GameSettings;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub judge: Option<UserId>,
    /// Whether its creator, who names the judge, was a moderator.
    pub asked_by_moderator: bool,
    /// The server's `token_hold` when it was asked, in seconds.
    pub token_hold: i64,
    /// By whom, and when.
    pub edited: Option<(UserId, i64)>,
    #[serde(flatten)]
    pub stage: Stage,
    /// How many rulings have been held, which tells a button of an earlier one from the current one's.
    #[serde(rename = "proposals")]
    pub rulings_held: u32,
    #[serde(flatten)]
    pub removal: Option<Removal>,
    pub finished: Option<Finished>,
    /// The latest.
    pub correction: Option<CorrectionRound>,
}

/// How far a question's ruling has got. The stored fields that are set tell which, in this order.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Stage {
    Ruled {
        #[serde(rename = "ruled_by")]
        by: UserId,
        /// Whose agreement ended the hold.
        agreed: Option<Agreed>,
    },
    Held {
        #[serde(rename = "pending")]
        held: HeldRuling,
    },
    Open {},
}

impl Default for Stage {
    fn default() -> Self {
        Self::Open {}
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Removal {
    #[serde(rename = "removed_by")]
    pub by: UserId,
    #[serde(default, rename = "removed_late")]
    pub was_over: bool,
    /// Whether its text has been taken out of its messages.
    #[serde(default)]
    pub erased: bool,
}

/// Of a bet on one outcome, under a result or with `None` a refund.
pub fn verdict(result: Option<u8>, bet_on: u8) -> Verdict {
    result.map_or(Verdict::Refunded, |result| if result == bet_on { Verdict::Won } else { Verdict::Lost })
}

impl Details {
    pub fn held(&self) -> Option<&HeldRuling> {
        let Stage::Held { held } = &self.stage else { return None };
        Some(held)
    }

    pub fn ruled_by(&self) -> Option<UserId> {
        let Stage::Ruled { by, .. } = self.stage else { return None };
        Some(by)
    }

    /// A finished question, with the result of its latest correction.
    pub fn as_it_stands(&self) -> Option<Question> {
        let question = Question::try_from_slice(&self.finished.as_ref()?.account).ok()?;
        let phase = match self.correction.map(|correction| correction.outcome) {
            None => question.phase,
            Some(Some(outcome)) => QuestionPhase::Resolved { outcome },
            Some(None) => QuestionPhase::Refunded,
        };
        Some(Question { phase, ..question })
    }

    /// In seconds. Shortening the server's hold does not shorten that of a question which is open.
    pub fn hold_in_tokens(&self, games: &GameSettings) -> i64 {
        self.token_hold.max(games.token_hold.0.as_secs() as i64)
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    Refund,
    /// A refund that also erases the question's text.
    Removal,
    /// With the outcome that won.
    #[serde(untagged)]
    Result(u8),
}

impl Ruling {
    pub fn outcome(self) -> Option<u8> {
        let Self::Result(outcome) = self else { return None };
        Some(outcome)
    }

    /// A refund, or a result that nobody backed, counts too: the bet might have won.
    pub fn goes_against(self, bet: &Bet) -> bool {
        self.outcome() != Some(bet.outcome)
    }
}

/// A ruling that has been given, and is not paid yet.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HeldRuling {
    #[serde(rename = "outcome")]
    pub ruling: Ruling,
    pub by: UserId,
    #[serde(rename = "due")]
    pub wait: Wait,
    /// The losers who have agreed.
    pub agreed: Vec<UserId>,
    /// The losers whom its announcement pings. `None` until they have been looked up.
    #[serde(default)]
    pub pinged: Option<Vec<UserId>>,
}

impl HeldRuling {
    pub fn is_disputed(&self) -> bool {
        matches!(self.wait, Wait::Disputed { .. })
    }

    /// Whoever gave it, and those who have agreed.
    pub fn in_favour(&self) -> Vec<UserId> {
        self.agreed.iter().copied().chain([self.by]).collect()
    }
}

/// What a held ruling waits for.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Wait {
    /// This time, unless it is agreed or disputed first.
    Until(i64),
    /// A moderator.
    Disputed { disputed_by: UserId },
    /// A moderator or all the losers, since nobody can be sure that they saw it.
    Agreement,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Agreed {
    Moderator(UserId),
    Losers,
}

/// A question whose bets are all paid, and in the results.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub decided_at: i64,
    /// How many of its server's seasons were over by then.
    pub seasons_over: u32,
    /// Its account as it was decided, in Borsh.
    #[serde(with = "hex")]
    account: Vec<u8>,
}

impl Finished {
    pub fn new(question: &Question, decided_at: i64, seasons_over: u32) -> Self {
        let mut account = Vec::new();
        AnchorSerialize::serialize(question, &mut account).expect("a Vec takes any write");
        Self { decided_at, seasons_over, account }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct CorrectionRound {
    /// From 1.
    pub round: u32,
    /// `None` for a refund.
    pub outcome: Option<u8>,
    pub by: UserId,
    pub done: bool,
}
