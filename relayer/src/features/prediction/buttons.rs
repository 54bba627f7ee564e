//! The ids of this feature's buttons. `question` is a number in its server, and `outcome` an answer's position.

use std::fmt;
use std::str::FromStr;

use parlor_rules::prediction::{Outcomes, MAX_ANSWERS};

use crate::message::button_ids;

button_ids! {
    /// Opens the form for an amount.
    pub struct BetOn("bet") { question: u32, outcome: u8, wording: Wording }
    /// Opens the form for an answer and an amount.
    pub struct BetOnAny("betany") { question: u32, wording: Wording }
    /// `nth` is the bet's `bets_undone`, which tells it from the member's earlier and later ones.
    pub struct Undo("undo") { question: u32, outcome: u8, nth: u16 }
    pub struct AllAnswers("allanswers") { question: u32 }
    pub struct AnswersPage("answers") { question: u32, page: usize }
    pub struct Accept("judge") { question: u32, wording: Wording }
    /// Opens the form for its address.
    pub struct AcceptWithMultisig("multisig") { question: u32, wording: Wording }
    pub struct Confirm("confirm") { question: u32, result: ResultCode, wording: Wording }
    /// For a question that is not settled.
    pub struct ConfirmCallOff("calloff") { question: u32, wording: Wording }
    /// `ruling` counts the question's rulings that have been held.
    pub struct Agree("agree") { question: u32, ruling: u32 }
    pub struct Dispute("dispute") { question: u32, ruling: u32 }
    /// `round` counts the question's corrections, this one included.
    pub struct ConfirmCorrection("correct") { question: u32, round: u32, result: ResultCode }
    pub struct ConfirmRefund("refund") { question: u32, round: u32 }
    pub struct ConfirmRemoval("remove") { question: u32, wording: Wording }
    pub struct MyResult("myresult") { question: u32 }
    pub struct QuestionsPage("questions") { answers: bool, page: usize }
}

/// One right answer is written as its position. Several are `x`, and their bits in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResultCode(pub Outcomes);

impl fmt::Display for ResultCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            one if one.count() == 1 => write!(f, "{}", one.0.trailing_zeros()),
            Outcomes(bits) => write!(f, "x{bits:x}"),
        }
    }
}

impl FromStr for ResultCode {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let result = match text.strip_prefix('x') {
            Some(bits) => u64::from_str_radix(bits, 16).ok().filter(|bits| *bits > 0).map(Outcomes),
            None => text.parse().ok().filter(|outcome| *outcome < MAX_ANSWERS).map(Outcomes::one),
        };
        result.map(Self).ok_or(())
    }
}

/// The text and answers that were on the screen with a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// The start of their hash.
    Hashed([u8; 8]),
    /// Buttons that versions 1 and 2 posted don't say.
    Unstated,
}

impl Wording {
    pub fn of(text_hash: &[u8; 32]) -> Self {
        Self::Hashed(std::array::from_fn(|at| text_hash[at]))
    }
}

impl fmt::Display for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Hashed(start) = self else { return Ok(()) };
        f.write_str(&hex::encode(start))
    }
}

impl FromStr for Wording {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "" => Ok(Self::Unstated),
            digits => hex::FromHex::from_hex(digits).map(Self::Hashed),
        }
    }
}
