use anchor_lang::prelude::*;

use crate::errors::{ensure, ParlorError};
use crate::events::{emit, TableLeft};
use crate::state::*;

#[event_cpi]
#[derive(Accounts)]
pub struct DiceLeave<'info> {
    pub caller: Signer<'info>,
    #[account(mut, close = player_one)]
    pub table: Box<Account<'info, Table>>,
    /// CHECK: gets back the stake and the rent.
    #[account(mut, address = table.seats[0].wallet @ ParlorError::WrongAccount)]
    pub player_one: UncheckedAccount<'info>,
}

impl DiceLeave<'_> {
    pub fn handle(ctx: Context<DiceLeave>) -> Result<()> {
        let DiceLeave { caller, table, player_one, .. } = &*ctx.accounts;
        ensure!(table.phase == TablePhase::Open, ParlorError::WrongPhase);
        ensure!(caller.key == player_one.key || now()? >= table.deadline, ParlorError::TooEarly);
        emit(&ctx.accounts.event_authority, TableLeft { address: table.key(), table: Table::clone(table) })
    }
}
