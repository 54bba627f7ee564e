use anchor_lang::prelude::*;
use parlor_rules::dice::{OPEN_SECONDS, STAKES};

use crate::errors::{ensure, ParlorError};
use crate::lamports;
use crate::state::*;

#[derive(Accounts)]
#[instruction(number: u64)]
pub struct DiceOpen<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    pub house: Box<Account<'info, House>>,
    #[account(mut, has_one = wallet @ ParlorError::NotOwner)]
    pub profile: Box<Account<'info, Profile>>,
    #[account(
        init,
        payer = wallet,
        space = 8 + Table::INIT_SPACE,
        seeds = [Table::SEED, wallet.key().as_ref(), &number.to_le_bytes()],
        bump,
    )]
    pub table: Box<Account<'info, Table>>,
    pub system_program: Program<'info, System>,
}

impl DiceOpen<'_> {
    fn validate(&self, number: u64, stake: u64, fee: FeeTerms, invited: Option<Pubkey>) -> Result<()> {
        self.house.require_running()?;
        ensure!(number == self.profile.tables_opened && fee == self.house.fee, ParlorError::StaleState);
        ensure!(STAKES.contains(&stake), ParlorError::BadStake);
        ensure!(invited != Some(self.wallet.key()), ParlorError::OwnTable);
        Ok(())
    }

    pub fn handle(
        ctx: Context<DiceOpen>,
        number: u64,
        stake: u64,
        fee: FeeTerms,
        commitment: [u8; 32],
        invited: Option<Pubkey>,
    ) -> Result<()> {
        ctx.accounts.validate(number, stake, fee, invited)?;
        let DiceOpen { wallet, profile, table, .. } = ctx.accounts;
        let now = now()?;
        profile.tables_opened += 1;
        profile.last_table = Some(table.key());
        table.set_inner(Table {
            version: VERSION,
            phase: TablePhase::Open,
            stake,
            pot: stake,
            fee,
            created_at: now,
            deadline: now + OPEN_SECONDS,
            seats: [TableSeat::new(wallet.key(), commitment), TableSeat::default()],
            invited,
            bids: Vec::new(),
        });
        lamports::pay_in(wallet, &**table, stake)?;
        lamports::require_covered(&**table, table.pot)
    }
}
