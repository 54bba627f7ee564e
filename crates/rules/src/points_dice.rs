//! Liar's Dice for points, which the relayer deals. The bids and hands are those of [`crate::dice`]. What differs is that
//! each seat holds its stakes in advance.

use crate::dice::{stakes_paid, Bid, Ending, Hand, Player};

/// How many stakes a seat holds. The fewest pay for the seat, a bid and a challenge.
pub const MIN_HELD: u8 = 3;
pub const MAX_HELD: u8 = 10;
/// From its opening, how long until anyone can refund an unfinished game.
pub const GAME_SECONDS: i64 = 3_600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    BidTooLow,
    /// The bidder's held stakes can't pay for this bid and for a challenge after it.
    OutOfStakes,
    NoBidYet,
}

/// How many stakes a player with this balance holds. `None` if they can't sit.
pub fn stakes_held(balance: u64, stake: u64) -> Option<u8> {
    let held = balance.checked_div(stake)?.min(MAX_HELD.into()) as u8;
    (held >= MIN_HELD).then_some(held)
}

/// Whether the player in turn after `bids` bids can pay for another, and still challenge the reply.
pub fn can_bid(held: [u8; 2], bids: usize) -> bool {
    let player = Player::in_turn(bids);
    stakes_paid(player, bids + 2, true) <= held[player.index()].into()
}

pub fn check_bid(held: [u8; 2], earlier: &[Bid], bid: Bid) -> Result<(), Illegal> {
    if !can_bid(held, earlier.len()) {
        return Err(Illegal::OutOfStakes);
    }
    if earlier.last() >= Some(&bid) {
        return Err(Illegal::BidTooLow);
    }
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settlement {
    pub ending: Ending,
    /// How many stakes each player put into the pot.
    pub wagered: [u64; 2],
    /// How many each gets: what they held and did not bid, and for the winner the pot.
    pub paid: [u64; 2],
}

/// Checks a whole game. Unless the last bid was `challenged`, the player in turn ran out of time.
pub fn settle(held: [u8; 2], bids: &[Bid], challenged: bool, hands: [Hand; 2]) -> Result<Settlement, Illegal> {
    for (at, bid) in bids.iter().enumerate() {
        check_bid(held, &bids[..at], *bid)?;
    }
    let in_turn = Player::in_turn(bids.len());
    let ending = match challenged {
        true => Ending::Showdown { challenger: in_turn, bid: *bids.last().ok_or(Illegal::NoBidYet)?, hands },
        false => Ending::NoMove(in_turn),
    };
    let wagered = [Player::One, Player::Two].map(|player| stakes_paid(player, bids.len(), challenged));
    let unspent = |seat: usize| u64::from(held[seat]).checked_sub(wagered[seat]).ok_or(Illegal::OutOfStakes);
    let mut paid = [unspent(0)?, unspent(1)?];
    paid[ending.winner().index()] += wagered[0] + wagered[1];
    Ok(Settlement { ending, wagered, paid })
}
