use anchor_lang::prelude::*;
use parlor_rules::points;

use crate::errors::{ensure, ParlorError};
use crate::state::*;

/// The purses are the remaining accounts. Only a points asset has Counters, so no token is ever changed here.
#[derive(Accounts)]
pub struct PointsChange<'info> {
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Box<Account<'info, House>>,
    #[account(mut)]
    pub asset: Box<Account<'info, Asset>>,
    #[account(mut, has_one = asset @ ParlorError::WrongAccount)]
    pub counters: Box<Account<'info, Counters>>,
}

impl PointsChange<'_> {
    /// Changes one purse, and the server's total with it. Returns the purse as it then is.
    pub(crate) fn change(
        &mut self,
        account: &AccountInfo,
        change: impl FnOnce(&mut Purse) -> Result<()>,
    ) -> Result<Purse> {
        let mut purse = Purse::load(account)?;
        ensure!(purse.asset == self.counters.asset, ParlorError::WrongAccount);
        let worth = |purse: &Purse| i128::from(purse.balance) - i128::from(purse.debt);
        let before = worth(&purse);
        change(&mut purse)?;
        self.asset.mint(worth(&purse) - before)?;
        purse.store(account)?;
        Ok(purse)
    }

    fn grant(&mut self, account: &AccountInfo, amount: u64) -> Result<()> {
        ensure!(amount > 0, ParlorError::ZeroAmount);
        self.change(account, |purse| {
            purse.credit(amount)?;
            ensure!(purse.balance <= MAX_POINTS, ParlorError::TooManyPoints);
            Ok(())
        })
        .map(drop)
    }

    fn take(&mut self, account: &AccountInfo, amount: u64) -> Result<()> {
        self.change(account, |purse| subtract(purse.balance, amount).map(|left| purse.balance = left)).map(drop)
    }

    pub fn adjust(ctx: Context<PointsChange>, ticket: Ticket, amounts: Vec<i64>) -> Result<()> {
        ctx.accounts.counters.spend(ticket)?;
        ensure!(!amounts.is_empty() && amounts.len() == ctx.remaining_accounts.len(), ParlorError::WrongAccount);
        for (purse, amount) in ctx.remaining_accounts.iter().zip(amounts) {
            if amount < 0 {
                ctx.accounts.take(purse, amount.unsigned_abs())?;
            } else {
                ctx.accounts.grant(purse, amount.unsigned_abs())?;
            }
        }
        Ok(())
    }

    pub fn claim(ctx: Context<PointsChange>, ticket: Ticket, day: u32, base: u64, days_before: u32) -> Result<()> {
        ctx.accounts.counters.spend(ticket)?;
        ensure!(day == points::day(now()?), ParlorError::StaleState);
        let [purse] = ctx.remaining_accounts else { return err!(ParlorError::WrongAccount) };
        ctx.accounts.grant(purse, points::daily(base, days_before).ok_or(ParlorError::Overflow)?)
    }

    pub fn give(ctx: Context<PointsChange>, ticket: Ticket, amount: u64, keep: u64) -> Result<()> {
        ctx.accounts.counters.spend(ticket)?;
        let [giver, receiver] = ctx.remaining_accounts else { return err!(ParlorError::WrongAccount) };
        ensure!(giver.key != receiver.key, ParlorError::WrongAccount);
        ensure!(amount <= points::giftable(Purse::load(giver)?.balance, keep), ParlorError::GiftTooLarge);
        ctx.accounts.take(giver, amount)?;
        ctx.accounts.grant(receiver, amount)
    }
}
