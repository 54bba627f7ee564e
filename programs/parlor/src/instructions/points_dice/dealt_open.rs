use anchor_lang::prelude::*;
use parlor_rules::points_dice::GAME_SECONDS;

use crate::errors::ParlorError;
use crate::state::*;

#[derive(Accounts)]
#[instruction(number: u64)]
pub struct DealtOpen<'info> {
    #[account(mut)]
    pub relayer: Signer<'info>,
    #[account(has_one = relayer @ ParlorError::NotRelayer)]
    pub house: Box<Account<'info, House>>,
    pub asset: Box<Account<'info, Asset>>,
    #[account(mut, has_one = asset @ ParlorError::WrongAccount)]
    pub purse: Box<Account<'info, Purse>>,
    #[account(
        init,
        payer = relayer,
        space = 8 + DealtTable::INIT_SPACE,
        seeds = [DealtTable::SEED, purse.key().as_ref(), &number.to_le_bytes()],
        bump,
    )]
    pub table: Box<Account<'info, DealtTable>>,
    pub system_program: Program<'info, System>,
}

impl DealtOpen<'_> {
    pub fn handle(ctx: Context<DealtOpen>, number: u64, stake: u64, held: u8, commitment: [u8; 32]) -> Result<()> {
        let DealtOpen { relayer, house, asset, purse, table, .. } = ctx.accounts;
        house.require_running()?;
        let AssetKind::Points { server, .. } = asset.kind else { return err!(ParlorError::PointsOnly) };
        purse.number_game(number)?;
        let now = now()?;
        table.set_inner(DealtTable {
            version: VERSION,
            asset: asset.key(),
            rent_payer: relayer.key(),
            server,
            stake,
            created_at: now,
            deadline: now + GAME_SECONDS,
            seats: Vec::new(),
        });
        table.seat(purse.key(), purse, held, commitment, now)
    }
}
