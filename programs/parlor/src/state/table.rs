use anchor_lang::prelude::*;
use parlor_rules::dice::{self, Ending, Player, MAX_BIDS, MOVE_SECONDS};

use super::FeeTerms;
use crate::errors::{ensure, ParlorError};

/// A game of Liar's Dice. It holds the pot; player 1 paid its rent.
#[account]
#[derive(Debug, PartialEq, Eq)]
pub struct Table {
    pub version: u8,
    pub phase: TablePhase,
    pub stake: u64,
    pub pot: u64,
    pub fee: FeeTerms,
    pub created_at: i64,
    /// A move is in time before this second. Once the game is decided, it is when that happened.
    pub deadline: i64,
    /// Player 1, then player 2, whose seat is all zeros while the table is open.
    pub seats: [TableSeat; 2],
    /// The only wallet that may join.
    pub invited: Option<Pubkey>,
    // The bytes are the usual ones, which the IDL builder cannot know.
    #[cfg_attr(not(feature = "idl-build"), borsh(serialize_with = "bids::write", deserialize_with = "bids::read"))]
    pub bids: Vec<Bid>,
}

// By hand, because the derive refuses a field with its own serializer.
impl Space for Table {
    const INIT_SPACE: usize = (1 + TablePhase::INIT_SPACE + 8 + 8 + FeeTerms::INIT_SPACE + 8 + 8)
        + 2 * TableSeat::INIT_SPACE
        + (1 + 32)
        + (4 + MAX_BIDS * Bid::INIT_SPACE);
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TablePhase {
    /// Waiting for player 2.
    Open,
    /// Waiting for player 2's cut.
    Cutting,
    Bidding,
    /// The player in turn has challenged; waiting for the secrets.
    Revealing,
    /// Both secrets are known.
    Shown,
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TableSeat {
    pub wallet: Pubkey,
    pub commitment: [u8; 32],
    pub cut: Option<[u8; 32]>,
    pub secret: Option<[u8; 32]>,
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
// For copying a table's bids in one piece. The IDL would record the `repr`, which means nothing to Borsh.
#[cfg_attr(not(feature = "idl-build"), repr(C), derive(bytemuck::Pod, bytemuck::Zeroable))]
pub struct Bid {
    pub quantity: u8,
    /// Pips, 1 to 6.
    pub face: u8,
}

impl Bid {
    pub fn ranked(self) -> Option<dice::Bid> {
        dice::Bid::new(self.quantity, self.face)
    }
}

impl TableSeat {
    pub fn new(wallet: Pubkey, commitment: [u8; 32]) -> Self {
        Self { wallet, commitment, cut: None, secret: None }
    }

    fn disclose_cut(&mut self, table: &Pubkey, cut: [u8; 32]) -> Result<()> {
        ensure!(
            dice::commitment(table.as_array(), self.wallet.as_array(), &cut) == self.commitment,
            ParlorError::WrongCut
        );
        self.cut = Some(cut);
        Ok(())
    }
}

impl Table {
    pub const SEED: &'static [u8] = b"table";

    pub fn seat(&self, player: Player) -> &TableSeat {
        &self.seats[player.index()]
    }

    pub fn player(&self, wallet: &Pubkey) -> Option<Player> {
        [Player::One, Player::Two].into_iter().find(|player| self.seat(*player).wallet == *wallet)
    }

    /// Who is to move; after a challenge, who made it.
    pub fn in_turn(&self) -> Player {
        Player::in_turn(self.bids.len())
    }

    pub fn is_challenged(&self) -> bool {
        matches!(self.phase, TablePhase::Revealing | TablePhase::Shown)
    }

    /// What `player` has put into a joined table.
    pub fn wagered(&self, player: Player) -> u64 {
        self.stake * dice::stakes_paid(player, self.bids.len(), self.is_challenged())
    }

    /// How the game has ended by `now`, if it has.
    pub fn ending(&self, now: i64) -> Option<Ending> {
        let in_turn = self.in_turn();
        match self.phase {
            TablePhase::Open => None,
            TablePhase::Shown => {
                let hands = dice::roll_both([self.seats[0].secret.as_ref()?, self.seats[1].secret.as_ref()?]);
                Some(Ending::Showdown { challenger: in_turn, bid: self.bids.last()?.ranked()?, hands })
            }
            _ if now < self.deadline => None,
            TablePhase::Cutting => Some(Ending::NoCut),
            TablePhase::Bidding => Some(Ending::NoMove(in_turn)),
            TablePhase::Revealing => {
                let revealer =
                    [Player::One, Player::Two].into_iter().find(|player| self.seat(*player).secret.is_some());
                Some(Ending::NoReveal { challenger: in_turn, revealer })
            }
        }
    }

    pub fn require_in_time(&self, phase: TablePhase, now: i64) -> Result<()> {
        ensure!(self.phase == phase, ParlorError::WrongPhase);
        ensure!(now < self.deadline, ParlorError::TooLate);
        Ok(())
    }

    fn require_turn(&self, wallet: &Pubkey, bids: u8, now: i64) -> Result<()> {
        self.require_in_time(TablePhase::Bidding, now)?;
        ensure!(self.bids.len() == usize::from(bids), ParlorError::StaleState);
        ensure!(self.seat(self.in_turn()).wallet == *wallet, ParlorError::NotYourTurn);
        Ok(())
    }

    /// Starts the clock for the next move, and returns the lamports that this one adds to the pot.
    fn advance(&mut self, phase: TablePhase, stakes: u64, now: i64) -> u64 {
        let cost = self.stake * stakes;
        self.phase = phase;
        self.deadline = now + MOVE_SECONDS;
        self.pot += cost;
        cost
    }

    pub fn join(&mut self, seat: TableSeat, now: i64) -> Result<u64> {
        self.require_in_time(TablePhase::Open, now)?;
        ensure!(seat.wallet != self.seats[0].wallet, ParlorError::OwnTable);
        ensure!(self.invited.is_none_or(|invited| invited == seat.wallet), ParlorError::NotInvited);
        self.seats[1] = seat;
        Ok(self.advance(TablePhase::Cutting, 1, now))
    }

    pub fn cut(&mut self, address: &Pubkey, cut: [u8; 32], now: i64) -> Result<()> {
        self.require_in_time(TablePhase::Cutting, now)?;
        self.seats[1].disclose_cut(address, cut)?;
        self.advance(TablePhase::Bidding, 0, now);
        Ok(())
    }

    pub fn bid(
        &mut self,
        address: &Pubkey,
        wallet: &Pubkey,
        bids: u8,
        bid: Bid,
        cut: Option<[u8; 32]>,
        now: i64,
    ) -> Result<u64> {
        self.require_turn(wallet, bids, now)?;
        let ranked = bid.ranked().ok_or(ParlorError::BadBid)?;
        match (self.bids.last(), cut) {
            (None, Some(cut)) => self.seats[0].disclose_cut(address, cut)?,
            (Some(last), None) => ensure!(Some(ranked) > last.ranked(), ParlorError::BidTooLow),
            _ => return err!(ParlorError::WrongCut),
        }
        self.bids.push(bid);
        Ok(self.advance(TablePhase::Bidding, 1, now))
    }

    pub fn challenge(&mut self, wallet: &Pubkey, bids: u8, now: i64) -> Result<u64> {
        self.require_turn(wallet, bids, now)?;
        ensure!(!self.bids.is_empty(), ParlorError::NoBidYet);
        Ok(self.advance(TablePhase::Revealing, dice::challenge_stakes(self.in_turn()), now))
    }

    pub fn reveal(&mut self, secret: [u8; 32], now: i64) -> Result<()> {
        self.require_in_time(TablePhase::Revealing, now)?;
        let cut = Some(dice::cut(&secret));
        ensure!(self.seats.iter().any(|seat| seat.cut == cut), ParlorError::WrongSecret);
        let seat = self.seats.iter_mut().find(|seat| seat.cut == cut && seat.secret.is_none());
        seat.ok_or(ParlorError::AlreadyRevealed)?.secret = Some(secret);
        if self.seats.iter().all(|seat| seat.secret.is_some()) {
            self.phase = TablePhase::Shown;
            self.deadline = now;
        }
        Ok(())
    }
}

/// Borsh's encoding of the bids, copied in one piece. Field by field, sixty bids cost more than the rest of a move.
#[cfg(not(feature = "idl-build"))]
mod bids {
    use std::io::{ErrorKind, Read, Result, Write};

    use super::{AnchorDeserialize, AnchorSerialize, Bid, MAX_BIDS};

    pub fn write(bids: &[Bid], writer: &mut impl Write) -> Result<()> {
        (bids.len() as u32).serialize(writer)?;
        writer.write_all(bytemuck::cast_slice(bids))
    }

    pub fn read(reader: &mut impl Read) -> Result<Vec<Bid>> {
        let mut room = [[0u8; 2]; MAX_BIDS];
        let pairs = room.get_mut(..u32::deserialize_reader(reader)? as usize).ok_or(ErrorKind::InvalidData)?;
        reader.read_exact(pairs.as_flattened_mut())?;
        // With room for the next bid.
        let mut bids = Vec::with_capacity(MAX_BIDS);
        bids.extend_from_slice(bytemuck::cast_slice(pairs));
        Ok(bids)
    }
}
