use std::io::{self, Write};

use anchor_lang::prelude::*;
use parlor_rules::points::collect;

use super::{account_with_layouts, add, subtract, Layouts, VERSION};
use crate::errors::{ensure, ParlorError};

/// One holder's balance of one asset. Never closed, so its counters never restart.
/// With version 3, these fields are followed by a u64: the points that its member owes.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Debug, Default, PartialEq, Eq)]
pub struct Purse {
    pub version: u8,
    pub asset: Pubkey,
    pub balance: u64,
    /// Staked in games that have not paid yet.
    pub in_play: u64,
    /// Numbers the next match that this purse hosts.
    pub matches_hosted: u32,
    /// Counts its undone bets, so that the instruction which made one can't apply again.
    pub bets_undone: u16,
    /// Whether it may have stakes in play that its allowance did not pay for: those from before it was set, and those
    /// that the wallet signed. No payout refills the allowance until nothing is in play.
    pub has_other_stakes: bool,
    pub unused: u8,
    /// Whom the relayer may stake for: the member, or the user that the wallet last allowed.
    pub alias: [u8; 16],
    /// None for points.
    pub custody: Option<Custody>,
    /// Points that a correction could not take back. Every credit repays them first, so with a debt the balance is zero.
    #[borsh(skip)]
    pub debt: u64,
}

account_with_layouts!(Purse, [0xe3, 0x7d, 0x9d, 0xe0, 0x02, 0x48, 0x74, 0x5b]);

impl Layouts for Purse {
    fn read(data: &mut &[u8]) -> io::Result<Self> {
        let mut purse = Self::deserialize(data)?;
        match purse.version {
            // It is laid out as version 1, and was written in place of this flag.
            2 => (purse.version, purse.has_other_stakes) = (VERSION, true),
            Self::DEBT_VERSION => purse.debt = u64::deserialize(data)?,
            _ => {}
        }
        Ok(purse)
    }

    fn write<W: Write>(&self, writer: &mut W) -> io::Result<()> {
        self.serialize(writer)?;
        if self.can_owe() {
            self.debt.serialize(writer)?;
        }
        Ok(())
    }
}

/// The wallet behind a token purse, and its allowance.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Custody {
    pub wallet: Pubkey,
    /// Counts the wallet's own instructions. Nobody else can move it, so nobody can make an exit stale.
    pub revision: u32,
    pub limit: u64,
    pub remaining: u64,
    pub expires_at: i64,
}

impl Purse {
    pub const SEED: &'static [u8] = b"purse";
    /// Points purses never hold a `Custody`, and a server has thousands.
    pub const POINTS_SPACE: usize = Self::INIT_SPACE - Custody::INIT_SPACE;
    /// The layout of a points purse that ends with a debt. A purse takes it when it first needs it, and keeps it.
    pub const DEBT_VERSION: u8 = 3;
    pub const DEBT_SPACE: usize = Self::POINTS_SPACE + 8;

    pub fn for_member(asset: Pubkey, alias: [u8; 16], balance: u64) -> Self {
        Self { version: VERSION, asset, balance, alias, ..Self::default() }
    }

    pub fn for_wallet(asset: Pubkey, wallet: Pubkey) -> Self {
        Self { custody: Some(Custody { wallet, ..Custody::default() }), ..Self::for_member(asset, [0; 16], 0) }
    }

    pub fn is_owned_by(&self, wallet: &Pubkey) -> bool {
        self.custody.is_some_and(|custody| custody.wallet == *wallet)
    }

    /// Whether its layout has room for a debt.
    pub fn can_owe(&self) -> bool {
        self.version == Self::DEBT_VERSION
    }

    /// For points: the balance, or the debt as a number below zero.
    pub fn net(&self) -> i64 {
        (self.balance as i64).saturating_sub_unsigned(self.debt)
    }

    pub fn credit(&mut self, amount: u64) -> Result<()> {
        let (left, debt) = collect(amount, self.debt);
        (self.balance, self.debt) = (add(self.balance, left)?, debt);
        Ok(())
    }

    /// Takes back what a wrong result paid. What the balance lacks of it is owed.
    pub fn take_back(&mut self, amount: u64) -> Result<()> {
        let (balance, lacking) = collect(self.balance, amount);
        ensure!(lacking == 0 || self.can_owe(), ParlorError::InsufficientBalance);
        (self.balance, self.debt) = (balance, add(self.debt, lacking)?);
        Ok(())
    }

    fn revise(&mut self, revision: u32) -> Result<&mut Custody> {
        let custody = self.custody.as_mut().ok_or(ParlorError::TokensOnly)?;
        ensure!(custody.revision == revision, ParlorError::StaleState);
        custody.revision = revision.wrapping_add(1);
        Ok(custody)
    }

    pub fn deposit(&mut self, revision: u32, amount: u64) -> Result<()> {
        self.revise(revision)?;
        ensure!(amount > 0, ParlorError::ZeroAmount);
        self.balance = add(self.balance, amount)?;
        Ok(())
    }

    pub fn withdraw(&mut self, revision: u32, amount: u64) -> Result<()> {
        self.revise(revision)?;
        ensure!(amount > 0, ParlorError::ZeroAmount);
        self.balance = subtract(self.balance, amount)?;
        Ok(())
    }

    pub fn allow(&mut self, revision: u32, alias: [u8; 16], limit: u64, expires_at: i64, now: i64) -> Result<()> {
        let custody = self.revise(revision)?;
        ensure!(limit > 0, ParlorError::ZeroAmount);
        ensure!(expires_at > now, ParlorError::BadDeadline);
        *custody = Custody { limit, remaining: limit, expires_at, ..*custody };
        self.alias = alias;
        self.has_other_stakes = self.in_play > 0;
        Ok(())
    }

    pub fn revoke(&mut self, revision: u32) -> Result<()> {
        let custody = self.revise(revision)?;
        *custody = Custody { limit: 0, remaining: 0, expires_at: 0, ..*custody };
        Ok(())
    }

    /// The only way that the relayer can take from a purse.
    pub fn stake(&mut self, alias: &[u8; 16], amount: u64, now: i64) -> Result<()> {
        ensure!(self.alias == *alias, ParlorError::WrongAlias);
        if let Some(custody) = &mut self.custody {
            ensure!(now < custody.expires_at, ParlorError::AllowanceExpired);
            custody.remaining = custody.remaining.checked_sub(amount).ok_or(ParlorError::AllowanceExceeded)?;
        }
        self.balance = subtract(self.balance, amount)?;
        self.in_play = add(self.in_play, amount)?;
        Ok(())
    }

    /// A stake that the wallet signs for, which needs no allowance.
    pub fn stake_by_wallet(&mut self, revision: u32, amount: u64) -> Result<()> {
        self.withdraw(revision, amount)?;
        (self.in_play, self.has_other_stakes) = (add(self.in_play, amount)?, true);
        Ok(())
    }

    /// Takes the number of the next game that it hosts, which must be `number`.
    pub fn number_game(&mut self, number: u64) -> Result<()> {
        ensure!(number == self.next_game(), ParlorError::StaleState);
        self.matches_hosted = self.matches_hosted.checked_add(1).ok_or(ParlorError::Overflow)?;
        Ok(())
    }

    pub fn next_game(&self) -> u64 {
        self.matches_hosted.into()
    }

    /// Ends a stake with its payout, which tops the allowance up as far as its limit.
    pub fn settle(&mut self, stake: u64, payout: u64) -> Result<()> {
        self.in_play = self.in_play.checked_sub(stake).ok_or(ParlorError::Insolvent)?;
        self.credit(payout)?;
        if let (Some(custody), false) = (&mut self.custody, self.has_other_stakes) {
            custody.remaining = custody.remaining.saturating_add(payout).min(custody.limit);
        }
        self.has_other_stakes &= self.in_play > 0;
        Ok(())
    }

    /// Reads a purse from the remaining accounts.
    pub(crate) fn load(account: &AccountInfo) -> Result<Self> {
        ensure!(*account.owner == crate::ID && account.is_writable, ParlorError::WrongAccount);
        Self::try_deserialize(&mut &account.try_borrow_data()?[..])
    }

    pub(crate) fn store(&self, account: &AccountInfo) -> Result<()> {
        self.try_serialize(&mut &mut account.try_borrow_mut_data()?[..])
    }

    /// Settles a purse from the remaining accounts, which must be the one that paid the stake.
    pub(crate) fn settle_in(account: &AccountInfo, expected: &Pubkey, stake: u64, payout: u64) -> Result<()> {
        ensure!(account.key == expected && account.is_writable, ParlorError::WrongAccount);
        let mut data = account.try_borrow_mut_data()?;
        let mut purse = Self::try_deserialize(&mut &data[..])?;
        purse.settle(stake, payout)?;
        purse.try_serialize(&mut &mut data[..])
    }
}
