//! A table with both seats taken, and what the rules allow there. It knows no hand.

use parlor_client::Pubkey;
use parlor_rules::dice::{stakes_paid, Bid, Player};
use parlor_rules::points_dice::can_bid;

use super::rows::TableRow;
use crate::ids::UserId;
use crate::message::limits::BUTTONS_IN_ROW;
use crate::text::{say, Text};

pub struct Play {
    pub address: Pubkey,
    /// In seat order, as is `held`.
    pub players: [UserId; 2],
    pub held: [u8; 2],
    pub stake: u64,
    pub bids: Vec<Bid>,
}

/// `3 × 4s`.
pub fn bid_name(bid: Bid) -> Text {
    say!(dice_bid, quantity = bid.quantity(), face = bid.face().pips())
}

impl Play {
    /// `None` until the dice have been dealt.
    pub fn of(row: &TableRow) -> Option<Self> {
        let (game, players) = (&row.game, row.game.players?);
        let bids = game.bids.iter().map(|(quantity, face)| Bid::new(*quantity, *face)).collect::<Option<_>>()?;
        Some(Self { address: row.address, players, held: game.held, stake: game.stake, bids })
    }

    pub fn is_solo(&self) -> bool {
        self.players[1] == UserId::BOT
    }

    /// Counted from 0.
    pub fn turn(&self) -> usize {
        self.bids.len()
    }

    /// Who moves in a turn.
    pub fn mover(&self, turn: usize) -> UserId {
        self.players[Player::in_turn(turn).index()]
    }

    /// In points, before any challenge.
    pub fn pot(&self) -> u64 {
        [Player::One, Player::Two].iter().map(|player| stakes_paid(*player, self.turn(), false) * self.stake).sum()
    }

    /// How many more bids the player in turn can pay for.
    pub fn bids_left(&self) -> usize {
        (self.turn()..).step_by(2).take_while(|turn| can_bid(self.held, *turn)).count()
    }

    /// Lowest first.
    pub fn legal_bids(&self) -> impl Iterator<Item = Bid> + '_ {
        Bid::above(self.bids.last().copied()).filter(|_| can_bid(self.held, self.turn()))
    }

    /// One row of the lowest legal bids. The last gives way to the commonest raise, one more of the same face.
    pub fn quick_bids(&self) -> Vec<Bid> {
        let mut bids: Vec<_> = self.legal_bids().take(BUTTONS_IN_ROW).collect();
        let one_more = self.bids.last().and_then(|last| Bid::new(last.quantity() + 1, last.face().pips()));
        if let Some((last, one_more)) = bids.last_mut().zip(one_more) {
            *last = one_more;
        }
        bids
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(held: [u8; 2], bids: &[(u8, u8)]) -> Play {
        let bids = bids.iter().map(|(quantity, face)| Bid::new(*quantity, *face).unwrap()).collect();
        Play { address: Pubkey::default(), players: [1, 2].map(UserId::of), held, stake: 100, bids }
    }

    fn offered(play: &Play) -> Vec<(u8, u8)> {
        play.quick_bids().iter().map(|bid| (bid.quantity(), bid.face().pips())).collect()
    }

    #[test]
    fn the_buttons_offer_the_next_bids_and_one_more_of_the_same() {
        assert_eq!(offered(&play([10, 10], &[])), [(1, 2), (1, 3), (1, 4), (1, 5), (1, 6)]);
        assert_eq!(offered(&play([10, 10], &[(2, 5)])), [(2, 6), (2, 1), (3, 2), (3, 3), (3, 5)]);
        assert_eq!(offered(&play([10, 10], &[(10, 5)])), [(10, 6), (10, 1)]);
        assert_eq!(offered(&play([10, 10], &[(10, 1)])), []);
    }

    #[test]
    fn player_two_keeps_a_stake_for_the_challenge() {
        let bids = [(1, 2), (1, 3), (1, 4)];
        assert_eq!([0, 1, 2, 3].map(|made| play([3, 3], &bids[..made]).bids_left()), [2, 1, 1, 0]);
        assert_eq!(offered(&play([3, 3], &bids)), []);
        assert_eq!(play([3, 3], &bids).pot(), 500);
    }
}
