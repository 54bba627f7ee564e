use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::events::{emit, DealtRefunded, DealtSettled};
use crate::state::*;

#[event_cpi]
#[derive(Accounts)]
pub struct DealtEnd<'info> {
    pub caller: Signer<'info>,
    pub house: Box<Account<'info, House>>,
    #[account(mut, close = rent_payer, has_one = rent_payer @ ParlorError::WrongAccount)]
    pub table: Box<Account<'info, DealtTable>>,
    /// CHECK: gets back the rent.
    #[account(mut)]
    pub rent_payer: UncheckedAccount<'info>,
}

impl DealtEnd<'_> {
    pub fn settle(ctx: Context<DealtEnd>, secrets: [[u8; 32]; 2], bids: Vec<Bid>, challenged: bool) -> Result<()> {
        let DealtEnd { caller, house, table, .. } = &*ctx.accounts;
        ensure!(caller.key() == house.relayer, ParlorError::NotRelayer);
        ensure!(now()? < table.deadline, ParlorError::TooLate);
        let address = table.key();
        let settlement = table.play(&address, &secrets, &bids, challenged)?;
        // No more is paid than both seats hold, which is part of what the asset owes.
        let payouts = settlement.paid.map(|stakes| stakes * table.stake);
        table.pay(ctx.remaining_accounts, &payouts)?;
        let (table, winner) = (DealtTable::clone(table), settlement.ending.winner().number());
        emit(&ctx.accounts.event_authority, DealtSettled { address, table, secrets, bids, challenged, winner, payouts })
    }

    pub fn refund(ctx: Context<DealtEnd>, seats: u8) -> Result<()> {
        let DealtEnd { caller, house, table, .. } = &*ctx.accounts;
        let now = now()?;
        ensure!(caller.key() == house.relayer || now >= table.deadline, ParlorError::TooEarly);
        ensure!(table.seats.len() == usize::from(seats), ParlorError::StaleState);
        let holdings: Vec<_> = table.seats.iter().map(|seat| table.holding(seat)).collect();
        table.pay(ctx.remaining_accounts, &holdings)?;
        emit(
            &ctx.accounts.event_authority,
            DealtRefunded { address: table.key(), table: DealtTable::clone(table), refunded_at: now },
        )
    }
}
