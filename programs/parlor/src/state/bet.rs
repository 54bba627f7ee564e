use anchor_lang::prelude::*;

/// One user's stake on one question.
#[account]
#[derive(InitSpace, Debug, PartialEq, Eq)]
pub struct Bet {
    pub version: u8,
    pub question: Pubkey,
    /// The purse that paid, and that will be paid.
    pub purse: Pubkey,
    pub rent_payer: Pubkey,
    pub alias: [u8; 16],
    pub outcome: u8,
    pub total: u64,
    pub created_at: i64,
}

impl Bet {
    pub const SEED: &'static [u8] = b"bet";
}
