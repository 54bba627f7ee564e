//! What has happened to a question besides its bets: its judge, edits, rulings and corrections.

use anchor_lang::AnchorSerialize;
use parlor_client::state::{Bet, Layouts, Question, QuestionPhase};
use parlor_rules::prediction::{Outcomes, MAX_ANSWERS};
use serde::{Deserialize, Serialize};
use serde_with::serde_conv;

use crate::engine::Verdict;
use crate::ids::UserId;
use crate::settings::GameSettings;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub judge: Option<UserId>,
    /// Whether its judge is to sign its result with a wallet.
    pub signed: bool,
    /// Whether its creator, who names the judge, was a moderator.
    pub asked_by_moderator: bool,
    /// Those who play in the tournament that it is about, and so can't bet.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub entrants: Vec<UserId>,
    /// The server's `token_hold` when it was asked, in seconds.
    pub token_hold: i64,
    /// By whom, and when.
    pub edited: Option<(UserId, i64)>,
    /// Whether those who have bet are still to be told of a new closing time.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_moved: bool,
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

/// A result as it is stored.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Positions {
    Refund,
    One(u8),
    Several(Vec<u8>),
}

serde_conv!(
    AsPositions,
    Outcomes,
    |result: &Outcomes| match result.positions().collect::<Vec<_>>() {
        none if none.is_empty() => Positions::Refund,
        one if one.len() == 1 => Positions::One(one[0]),
        several => Positions::Several(several),
    },
    |stored| {
        let positions = match stored {
            Positions::Refund => Vec::new(),
            Positions::One(outcome) => vec![outcome],
            Positions::Several(outcomes) => outcomes,
        };
        positions
            .into_iter()
            .map(|at| if at < MAX_ANSWERS { Ok(at) } else { Err("no such answer") })
            .collect::<Result<_, _>>()
    }
);

pub fn verdict(result: Outcomes, bet_on: u8) -> Verdict {
    match result {
        Outcomes::NONE => Verdict::Refunded,
        right if right.contains(bet_on) => Verdict::Won,
        _ => Verdict::Lost,
    }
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

    /// Makes someone's ruling the one that stands.
    pub fn enact(&mut self, (ruling, by): (Ruling, UserId), agreed: Option<Agreed>) {
        self.stage = Stage::Ruled { by, agreed };
        self.removal = (ruling == Ruling::Removal).then_some(Removal { by, was_over: false, erased: false });
    }

    /// A finished question, with the result of its latest correction.
    pub fn as_it_stands(&self) -> Option<Question> {
        let question = Question::read(&mut &self.finished.as_ref()?.account[..]).ok()?;
        let phase = self.correction.map_or(question.phase, |correction| QuestionPhase::decided(correction.result));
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
    /// With the answers that are right.
    #[serde(untagged)]
    Result(#[serde(with = "AsPositions")] Outcomes),
}

impl Ruling {
    pub fn of(result: Outcomes) -> Self {
        match result {
            Outcomes::NONE => Self::Refund,
            right => Self::Result(right),
        }
    }

    pub fn result(self) -> Outcomes {
        let Self::Result(right) = self else { return Outcomes::NONE };
        right
    }

    /// A refund, or a result that nobody backed, counts too: the bet might have won.
    pub fn goes_against(self, bet: &Bet) -> bool {
        !self.result().contains(bet.outcome)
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
    /// How many of its server's seasons had ended with a reset by then.
    pub seasons_over: u32,
    /// Its account as it was decided, in Borsh.
    #[serde(with = "hex")]
    account: Vec<u8>,
}

impl Finished {
    pub fn new(question: &Question, decided_at: i64, seasons_over: u32) -> Self {
        let mut account = Vec::new();
        AnchorSerialize::serialize(&question.in_new_layout(), &mut account).expect("a Vec takes any write");
        Self { decided_at, seasons_over, account }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct CorrectionRound {
    /// From 1.
    pub round: u32,
    #[serde(rename = "outcome", with = "AsPositions")]
    pub result: Outcomes,
    pub by: UserId,
    pub done: bool,
}
