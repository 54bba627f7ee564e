//! The ids of this feature's buttons. `question` is a number in its server, and `outcome` an answer's position.

use std::fmt;
use std::str::FromStr;

use crate::message::button_ids;

button_ids! {
    /// Opens the form for an amount.
    pub struct BetOn("bet") { question: u32, outcome: u8, wording: Wording }
    pub struct Confirm("confirm") { question: u32, outcome: u8, wording: Wording }
    /// For a question that is not settled.
    pub struct ConfirmCallOff("calloff") { question: u32, wording: Wording }
    /// `ruling` counts the question's rulings that have been held.
    pub struct Agree("agree") { question: u32, ruling: u32 }
    pub struct Dispute("dispute") { question: u32, ruling: u32 }
    /// `round` counts the question's corrections, this one included.
    pub struct ConfirmCorrection("correct") { question: u32, round: u32, outcome: u8 }
    pub struct ConfirmRefund("refund") { question: u32, round: u32 }
    pub struct ConfirmRemoval("remove") { question: u32, wording: Wording }
    pub struct MyResult("myresult") { question: u32 }
    pub struct QuestionsPage("questions") { answers: bool, page: usize }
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
