use anchor_lang::prelude::*;
use parlor_rules::dice::{self, OPEN_SECONDS};
use parlor_rules::points_dice::{self, Illegal, Settlement, MAX_HELD, MIN_HELD};

use super::{Bid, Purse};
use crate::errors::{ensure, ParlorError};

/// A game of Liar's Dice for points. The relayer deals it and keeps its moves until the end, so it could see both hands.
#[account]
#[derive(InitSpace, Debug, PartialEq, Eq)]
pub struct DealtTable {
    pub version: u8,
    pub asset: Pubkey,
    pub rent_payer: Pubkey,
    /// The alias of the server where it is played.
    pub server: [u8; 16],
    pub stake: u64,
    pub created_at: i64,
    /// From this second the game can only be refunded, by anyone.
    pub deadline: i64,
    /// Player 1, and player 2 once they have joined.
    #[max_len(2)]
    pub seats: Vec<DealtSeat>,
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealtSeat {
    pub purse: Pubkey,
    pub alias: [u8; 16],
    /// How many stakes it has taken from the purse.
    pub held: u8,
    /// As at a wallet's table, with the purse in place of the wallet.
    pub commitment: [u8; 32],
}

impl From<Illegal> for ParlorError {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::BidTooLow => Self::BidTooLow,
            Illegal::OutOfStakes => Self::OutOfStakes,
            Illegal::NoBidYet => Self::NoBidYet,
        }
    }
}

impl DealtTable {
    pub const SEED: &'static [u8] = b"dealt";

    pub fn is_joined(&self) -> bool {
        self.seats.len() == 2
    }

    /// Players can sit down before this second.
    pub fn open_until(&self) -> i64 {
        self.created_at + OPEN_SECONDS
    }

    /// The points that a seat holds. They were once part of a balance, so this can't overflow.
    pub fn holding(&self, seat: &DealtSeat) -> u64 {
        self.stake * u64::from(seat.held)
    }

    /// Seats a purse's owner, and takes their stakes from it.
    pub fn seat(&mut self, address: Pubkey, purse: &mut Purse, held: u8, commitment: [u8; 32], now: i64) -> Result<()> {
        ensure!(!self.is_joined(), ParlorError::WrongPhase);
        ensure!(now < self.open_until(), ParlorError::TooLate);
        ensure!(self.seats.iter().all(|seat| seat.purse != address), ParlorError::AlreadySeated);
        ensure!((MIN_HELD..=MAX_HELD).contains(&held), ParlorError::BadHolding);
        let alias = purse.alias;
        purse.stake(&alias, self.stake.checked_mul(held.into()).ok_or(ParlorError::Overflow)?, now)?;
        self.seats.push(DealtSeat { purse: address, alias, held, commitment });
        Ok(())
    }

    /// Rolls both hands and checks every move.
    pub fn play(
        &self,
        address: &Pubkey,
        secrets: &[[u8; 32]; 2],
        bids: &[Bid],
        challenged: bool,
    ) -> Result<Settlement> {
        let [one, two] = &self.seats[..] else { return err!(ParlorError::WrongPhase) };
        for (seat, secret) in [one, two].into_iter().zip(secrets) {
            let commitment = dice::commitment(address.as_array(), seat.purse.as_array(), &dice::cut(secret));
            ensure!(commitment == seat.commitment, ParlorError::WrongSecret);
        }
        let bids: Option<Vec<_>> = bids.iter().map(|bid| bid.ranked()).collect();
        let hands = dice::roll_both([&secrets[0], &secrets[1]]);
        let settled = points_dice::settle([one.held, two.held], &bids.ok_or(ParlorError::BadBid)?, challenged, hands);
        Ok(settled.map_err(ParlorError::from)?)
    }

    /// Ends every holding. `purses` and `payouts` are in seat order.
    pub(crate) fn pay(&self, purses: &[AccountInfo], payouts: &[u64]) -> Result<()> {
        ensure!(purses.len() == self.seats.len(), ParlorError::WrongAccount);
        for ((purse, seat), payout) in purses.iter().zip(&self.seats).zip(payouts) {
            Purse::settle_in(purse, &seat.purse, self.holding(seat), *payout)?;
        }
        Ok(())
    }
}
