use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::lamports;
use crate::state::*;

#[derive(Accounts)]
pub struct DiceJoin<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    pub house: Box<Account<'info, House>>,
    #[account(mut, has_one = wallet @ ParlorError::NotOwner)]
    pub profile: Box<Account<'info, Profile>>,
    #[account(mut)]
    pub table: Box<Account<'info, Table>>,
    pub system_program: Program<'info, System>,
}

impl DiceJoin<'_> {
    pub fn handle(
        ctx: Context<DiceJoin>,
        stake: u64,
        fee: FeeTerms,
        opponent_commitment: [u8; 32],
        commitment: [u8; 32],
    ) -> Result<()> {
        let DiceJoin { wallet, house, profile, table, .. } = ctx.accounts;
        house.require_running()?;
        let as_seen = table.stake == stake && table.fee == fee && table.seats[0].commitment == opponent_commitment;
        ensure!(as_seen, ParlorError::StaleState);
        let cost = table.join(TableSeat::new(wallet.key(), commitment), now()?)?;
        profile.last_table = Some(table.key());
        lamports::pay_in(wallet, &**table, cost)?;
        lamports::require_covered(&**table, table.pot)
    }
}
