//! The ids of this feature's buttons. `question` is a number in its server, and `outcome` an answer's position.

use crate::discord::button::button_ids;

button_ids! {
    /// Opens the form for an amount.
    pub struct BetOn("bet") { question: u32, outcome: u8 }
    pub struct Confirm("confirm") { question: u32, outcome: u8 }
    /// `proposal` counts the results that have been proposed.
    pub struct Agree("agree") { question: u32, proposal: u32 }
    /// `round` counts the question's corrections, this one included.
    pub struct ConfirmCorrection("correct") { question: u32, round: u32, outcome: u8 }
    pub struct ConfirmRefund("refund") { question: u32, round: u32 }
    pub struct ConfirmRemoval("remove") { question: u32 }
    pub struct MyResult("myresult") { question: u32 }
    pub struct QuestionsPage("questions") { answers: bool, page: usize }
}
