use anchor_lang::prelude::*;
use parlor_rules::dice::{split_pot, Ending, Player, PotSplit};
use parlor_rules::money::BasisPoints;

use crate::errors::{ensure, ParlorError};
use crate::events::{emit, TableCollected};
use crate::lamports;
use crate::state::*;

#[event_cpi]
#[derive(Accounts)]
pub struct DiceCollect<'info> {
    #[account(mut)]
    pub house: Box<Account<'info, House>>,
    #[account(mut, close = player_one)]
    pub table: Box<Account<'info, Table>>,
    /// CHECK: gets back the rent, and the pot if they won.
    #[account(mut, address = table.seats[0].wallet @ ParlorError::WrongAccount)]
    pub player_one: UncheckedAccount<'info>,
    /// CHECK: gets the pot if they won.
    #[account(mut, address = table.seats[1].wallet @ ParlorError::WrongAccount)]
    pub player_two: UncheckedAccount<'info>,
    #[account(mut, constraint = profile_one.wallet == player_one.key() @ ParlorError::WrongAccount)]
    pub profile_one: Box<Account<'info, Profile>>,
    #[account(mut, constraint = profile_two.wallet == player_two.key() @ ParlorError::WrongAccount)]
    pub profile_two: Box<Account<'info, Profile>>,
    pub winner_referral: Box<Account<'info, Referral>>,
    /// The Referral of the winner's referrer: required if they have one, refused if not.
    #[account(mut)]
    pub referrer: Option<Box<Account<'info, Referral>>>,
}

impl DiceCollect<'_> {
    fn validate(&self, winner: Player) -> Result<()> {
        ensure!(self.winner_referral.wallet == self.table.seat(winner).wallet, ParlorError::WrongAccount);
        let referrer = self.referrer.as_ref().map(|referrer| referrer.wallet);
        ensure!(referrer == self.winner_referral.referrer, ParlorError::WrongAccount);
        Ok(())
    }

    fn pay(&mut self, winner: Player, parts: PotSplit) -> Result<()> {
        let table = &*self.table;
        lamports::pay_out(table, [&self.player_one, &self.player_two][winner.index()], parts.winner)?;
        lamports::pay_out(table, &*self.house, parts.house)?;
        self.house.dice_fees.earn(parts.house)?;
        if let Some(referrer) = &mut self.referrer {
            lamports::pay_out(table, &**referrer, parts.referrer)?;
            referrer.rewards = add(referrer.rewards, parts.referrer)?;
        }
        for (player, profile) in [(Player::One, &mut self.profile_one), (Player::Two, &mut self.profile_two)] {
            profile.record(table.wagered(player), (player == winner).then_some(parts.winner));
        }
        lamports::require_covered(&*self.house, self.house.dice_fees.available)
    }

    pub fn handle(ctx: Context<DiceCollect>) -> Result<()> {
        let now = now()?;
        let table = &ctx.accounts.table;
        let ending = table.ending(now).ok_or(ParlorError::TooEarly)?;
        let winner = ending.winner();
        ctx.accounts.validate(winner)?;

        let referrer = ctx.accounts.winner_referral.referrer;
        let (fee, referral) = table.fee.rates()?;
        let parts = split_pot(table.pot, fee, if referrer.is_some() { referral } else { BasisPoints::ZERO });
        let event = TableCollected {
            address: table.key(),
            table: Table::clone(table),
            collected_at: now,
            winner: winner.number(),
            hands: if let Ending::Showdown { hands, .. } = ending { Some(hands) } else { None },
            payout: parts.winner,
            house_fee: parts.house,
            referrer,
            reward: parts.referrer,
        };
        emit(&ctx.accounts.event_authority, event)?;
        ctx.accounts.pay(winner, parts)
    }
}
