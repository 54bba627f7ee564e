use anchor_lang::prelude::*;
use parlor_rules::money::BasisPoints;

use super::{add, subtract};
use crate::errors::{ensure, ParlorError};

/// The settings of a deployment. It also holds the dice fees.
#[account]
#[derive(InitSpace, Debug, PartialEq, Eq)]
pub struct House {
    pub version: u8,
    pub admin: Pubkey,
    pub relayer: Pubkey,
    /// Lets a relayer notice that it was given the wrong alias key.
    pub alias_fingerprint: [u8; 32],
    pub fee: FeeTerms,
    pub paused: bool,
    pub dice_fees: Fees,
    /// Who may accept the House.
    pub successor: Option<Pubkey>,
}

impl House {
    pub const SEED: &'static [u8] = b"house";

    pub fn require_running(&self) -> Result<()> {
        ensure!(!self.paused, ParlorError::Paused);
        Ok(())
    }

    pub fn set_fee(&mut self, expected: FeeTerms, fee: FeeTerms) -> Result<()> {
        fee.validate()?;
        replace(&mut self.fee, expected, fee)
    }

    pub fn set_paused(&mut self, paused: bool) -> Result<()> {
        replace(&mut self.paused, !paused, paused)
    }

    pub fn set_relayer(&mut self, expected: Pubkey, relayer: Pubkey) -> Result<()> {
        replace(&mut self.relayer, expected, relayer)
    }

    pub fn hand_over(&mut self, expected: Option<Pubkey>, successor: Option<Pubkey>) -> Result<()> {
        replace(&mut self.successor, expected, successor)
    }
}

fn replace<T: PartialEq>(field: &mut T, expected: T, value: T) -> Result<()> {
    ensure!(*field == expected, ParlorError::StaleState);
    *field = value;
    Ok(())
}

/// A game keeps the terms it was created with.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub struct FeeTerms {
    /// Basis points of the pot.
    pub fee_bps: u16,
    /// Basis points of a dice fee, for the winner's referrer.
    pub referral_bps: u16,
}

impl Default for FeeTerms {
    fn default() -> Self {
        Self { fee_bps: BasisPoints::DEFAULT_FEE.get(), referral_bps: BasisPoints::DEFAULT_REFERRAL.get() }
    }
}

impl FeeTerms {
    pub fn validate(self) -> Result<()> {
        self.rates().map(drop)
    }

    /// The fee, and the referrer's part of it.
    pub fn rates(self) -> Result<(BasisPoints, BasisPoints)> {
        let fee = BasisPoints::new(self.fee_bps).filter(|fee| *fee <= BasisPoints::MAX_FEE);
        fee.zip(BasisPoints::new(self.referral_bps)).ok_or_else(|| ParlorError::FeeTooHigh.into())
    }
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fees {
    /// Earned and not yet withdrawn.
    pub available: u64,
    /// The total ever withdrawn, modulo 2^64. A withdrawal names it, and so cannot repeat.
    pub withdrawn: u64,
}

impl Fees {
    pub fn earn(&mut self, amount: u64) -> Result<()> {
        self.available = add(self.available, amount)?;
        Ok(())
    }

    pub fn withdraw(&mut self, amount: u64, withdrawn: u64) -> Result<()> {
        ensure!(withdrawn == self.withdrawn, ParlorError::StaleState);
        ensure!(amount > 0, ParlorError::ZeroAmount);
        self.available = subtract(self.available, amount)?;
        self.withdrawn = self.withdrawn.wrapping_add(amount);
        Ok(())
    }
}
