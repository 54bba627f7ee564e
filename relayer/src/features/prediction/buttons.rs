//! The ids of this feature's buttons. `question` is a number in its server, and `outcome` an answer's position.

use crate::discord::button::button_ids;

button_ids! {
    /// Opens the form for an amount.
    pub struct BetOn("bet") { question: u32, outcome: u8 }
    pub struct Confirm("confirm") { question: u32, outcome: u8 }
    pub struct QuestionsPage("questions") { answers: bool, page: usize }
}
