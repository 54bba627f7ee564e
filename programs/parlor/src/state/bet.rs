use std::io::{self, Write};

use anchor_lang::prelude::*;
use parlor_rules::prediction::may_undo;

use super::{account_with_layouts, Layouts, Purse, Question};
use crate::errors::{ensure, ParlorError};

/// One user's stake on one question. Version 1 ends at `created_at`, and is used on questions of versions 1 and 2.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Debug, Default, PartialEq, Eq)]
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
    /// Its question's count of edits, and its purse's of undone bets, when it was first made.
    pub edits: u16,
    pub bets_undone: u16,
    /// Whether its wallet signed it. If so, the relayer can neither add to it nor undo it.
    pub by_wallet: bool,
}

account_with_layouts!(Bet, [0x93, 0x17, 0x23, 0x3b, 0x0f, 0x4b, 0x9b, 0x20]);

/// The fields that version 1 lacks are zero in it.
impl Layouts for Bet {
    fn read(data: &mut &[u8]) -> io::Result<Self> {
        let mut whole = [0; Self::INIT_SPACE];
        io::Read::read(data, &mut whole)?;
        Self::deserialize(&mut &whole[..])
    }

    fn write<W: Write>(&self, writer: &mut W) -> io::Result<()> {
        let mut whole = [0; Self::INIT_SPACE];
        self.serialize(&mut &mut whole[..])?;
        writer.write_all(&whole[..Self::bytes(self.version) - 8])
    }
}

/// What is added to a bet.
#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wager {
    pub alias: [u8; 16],
    pub outcome: u8,
    /// The bet's total so far.
    pub earlier: u64,
    pub amount: u64,
}

/// What a wallet saw when it signed a bet.
#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    /// The question's.
    pub text_hash: [u8; 32],
    pub edits: u16,
    pub judge: Option<Pubkey>,
    /// The purse's.
    pub revision: u32,
    /// The bet is in time before this second, so that neither signer's consent can be kept for later.
    pub expires_at: i64,
}

impl Bet {
    pub const SEED: &'static [u8] = b"bet";
    pub const VERSION: u8 = 2;

    /// The version of the bets on a question.
    pub fn version_on(question: &Question) -> u8 {
        if question.has_old_layout() {
            1
        } else {
            Self::VERSION
        }
    }

    /// The size of its account.
    pub fn bytes(version: u8) -> usize {
        8 + Self::INIT_SPACE - if version == Self::VERSION { 0 } else { 5 }
    }

    /// Begins this bet, or adds to it. Its caller takes the amount from the purse.
    pub fn add(
        &mut self,
        (question, purse): (&mut Account<Question>, &Account<Purse>),
        (rent_payer, by_wallet): (Pubkey, bool),
        Wager { alias, outcome, earlier, amount }: Wager,
        now: i64,
    ) -> Result<()> {
        ensure!(self.total == earlier, ParlorError::StaleState);
        if earlier == 0 {
            *self = Self {
                version: Self::version_on(question),
                question: question.key(),
                purse: purse.key(),
                rent_payer,
                alias,
                outcome,
                total: 0,
                created_at: now,
                edits: question.edits,
                bets_undone: purse.bets_undone,
                by_wallet,
            };
        }
        ensure!(self.purse == purse.key(), ParlorError::WrongAccount);
        ensure!(self.by_wallet == by_wallet, ParlorError::OtherSigner);
        ensure!(self.outcome == outcome, ParlorError::SecondOutcome);
        ensure!(!question.judge.is_some_and(|judge| purse.is_owned_by(&judge)), ParlorError::JudgeCannotBet);
        self.total = question.take_bet(outcome, earlier, amount, now)?;
        Ok(())
    }

    pub fn can_be_undone(&self, question: &Question, now: i64) -> bool {
        question.takes_bets(now) && may_undo(now - self.created_at, question.changes || question.edits != self.edits)
    }
}
