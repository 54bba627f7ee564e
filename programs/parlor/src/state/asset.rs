use anchor_lang::prelude::*;

use super::{add, subtract, Fees, VERSION};
use crate::errors::{ensure, ParlorError};

pub const MAX_POINTS: u64 = 1_000_000_000_000_000;
/// Numbers never go down, so a stolen relayer key must not be able to use them up.
pub const MAX_SKIPPED_QUESTION: u32 = i32::MAX as u32;
pub const MAX_DECIMALS: u8 = 18;
pub const MAX_SYMBOL_LEN: usize = 10;
pub const POINTS_SYMBOL: &str = "POINTS";
pub const SOL_SYMBOL: &str = "SOL";

/// Something to stake: one server's points, SOL, or a token.
#[account]
#[derive(InitSpace, Debug, PartialEq, Eq)]
pub struct Asset {
    pub version: u8,
    pub bump: u8,
    pub decimals: u8,
    pub min_stake: u64,
    /// All balances and all stakes in play. As this fits in 64 bits, no payout can overflow a purse.
    /// For points it is less the members' debts, and is read as a signed number.
    pub owed: u64,
    pub fees: Fees,
    pub kind: AssetKind,
    #[max_len(MAX_SYMBOL_LEN)]
    pub symbol: String,
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssetKind {
    /// Ledger entries. This account also numbers the server's questions.
    Points {
        server: [u8; 16],
        last_question: u32,
    },
    /// The Asset account is its own vault.
    Sol,
    Token {
        mint: Pubkey,
        vault: Pubkey,
        token_program: Pubkey,
    },
}

impl Asset {
    pub const POINTS_SEED: &'static [u8] = b"points";
    pub const SOL_SEED: &'static [u8] = b"sol";
    pub const TOKEN_SEED: &'static [u8] = b"token";
    pub const VAULT_SEED: &'static [u8] = b"vault";

    pub fn new(bump: u8, kind: AssetKind, symbol: String, decimals: u8, min_stake: u64) -> Result<Self> {
        ensure!(min_stake > 0, ParlorError::ZeroAmount);
        ensure!(decimals <= MAX_DECIMALS, ParlorError::TooManyDecimals);
        Ok(Self { version: VERSION, bump, decimals, min_stake, owed: 0, fees: Fees::default(), kind, symbol })
    }

    pub fn is_points(&self) -> bool {
        matches!(self.kind, AssetKind::Points { .. })
    }

    /// Whether the server with this alias can play for this asset.
    pub fn is_playable_in(&self, alias: &[u8; 16]) -> bool {
        !matches!(&self.kind, AssetKind::Points { server, .. } if server != alias)
    }

    /// The least that the vault must hold.
    pub fn liabilities(&self) -> Result<u64> {
        add(self.owed, self.fees.available)
    }

    /// For points: all balances and stakes, less all debts.
    pub fn total_points(&self) -> i64 {
        self.owed as i64
    }

    /// Counts points that are made, or with a `change` below zero taken away.
    pub fn mint(&mut self, change: i128) -> Result<()> {
        let total = i64::try_from(i128::from(self.total_points()) + change).map_err(|_| ParlorError::Overflow)?;
        self.owed = total as u64;
        Ok(())
    }

    /// Makes the points that a new purse starts with.
    pub fn issue_points(&mut self, new: u64) -> Result<()> {
        ensure!(self.is_points(), ParlorError::PointsOnly);
        ensure!(new <= MAX_POINTS, ParlorError::TooManyPoints);
        self.mint(new.into())
    }

    pub fn take_fee(&mut self, fee: u64) -> Result<()> {
        self.owed = subtract(self.owed, fee)?;
        self.fees.earn(fee)
    }

    /// Takes the next question number, which must be `number`, and returns the server's alias.
    pub fn number_question(&mut self, number: u32) -> Result<[u8; 16]> {
        let AssetKind::Points { server, last_question } = &mut self.kind else { return err!(ParlorError::PointsOnly) };
        ensure!(last_question.checked_add(1) == Some(number), ParlorError::StaleState);
        *last_question = number;
        Ok(*server)
    }

    pub fn skip_questions_to(&mut self, last: u32) -> Result<()> {
        let AssetKind::Points { last_question, .. } = &mut self.kind else { return err!(ParlorError::PointsOnly) };
        ensure!(last > *last_question, ParlorError::StaleState);
        ensure!(last <= MAX_SKIPPED_QUESTION, ParlorError::Overflow);
        *last_question = last;
        Ok(())
    }
}
