//! The bot's moves, when a member plays against it. They follow from what any player in its seat knows, and from chance.
//!
//! At dice it keeps a weight for each hand that its opponent could hold, and lowers those that would hardly have made
//! their bids. It then works out what each move would win or lose on average, in stakes, and picks among the best. It
//! bluffs where a false bid is likely to be believed. The fractions here are chances, and never touch a balance.

use std::sync::LazyLock;

use crate::dice::{stakes_paid, Bid, Face, Hand, Player, DICE_IN_HAND};
use crate::points_dice::can_bid;
use crate::rps::Pick;

/// How many of the lowest legal bids are thought of: two for each face.
const CHOICES: usize = 12;
/// Three for each face.
const OPENINGS: usize = 18;
/// How many of an opponent's bids are taken to say nothing of their hand.
const BLUFFS: f64 = 0.2;
/// It makes any bid that is within so many stakes of its best, so that a bid does not give its hand away.
const VARIETY: f64 = 0.12;

/// All that the bot is told of a game of dice in which it is to move.
#[derive(Clone, Copy)]
pub struct Seat<'a> {
    pub hand: Hand,
    pub bids: &'a [Bid],
    /// How many stakes each player holds.
    pub held: [u8; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Bid(Bid),
    Challenge,
}

/// Each is as likely as the others, which no way of playing can beat.
pub fn pick(random: u64) -> Pick {
    [Pick::Rock, Pick::Paper, Pick::Scissors][(random % 3) as usize]
}

/// Always a legal move.
pub fn dice_move(seat: Seat<'_>, random: u64) -> Move {
    let (view, turn, last) =
        (View { own: Counts::of(&seat.hand), held: seat.held }, seat.bids.len(), seat.bids.last().copied());
    let weights = weights_after(seat.bids);
    let choices = view.bids(turn, last).take(if turn == 0 { OPENINGS } else { CHOICES });
    let bids = choices.map(|bid| (Move::Bid(bid), view.worth_of_bid(&weights, turn, bid)));
    let challenge = last.map(|bid| (Move::Challenge, view.worth_of_challenge(&weights, turn, bid)));
    let mut moves: Vec<_> = bids.chain(challenge).collect();
    let best = moves.iter().map(|(_, worth)| *worth).fold(f64::MIN, f64::max);
    moves.retain(|(_, worth)| *worth >= best - VARIETY);
    moves.get((random % moves.len().max(1) as u64) as usize).map_or(Move::Challenge, |(chosen, _)| *chosen)
}

/// How many of a hand's dice count towards each face.
#[derive(Clone, Copy, PartialEq)]
struct Counts([u8; 6]);

/// Every hand that differs from the others in more than its order, with its chance.
static HANDS: LazyLock<Vec<(Counts, f64)>> = LazyLock::new(|| {
    let (rolls, mut hands) = (6u32.pow(DICE_IN_HAND as u32), Vec::<(Counts, f64)>::new());
    for roll in 0..rolls {
        let counts = Counts::of(&std::array::from_fn(|die| (roll / 6u32.pow(die as u32) % 6) as u8 + 1));
        match hands.iter_mut().find(|(known, _)| *known == counts) {
            Some((_, chance)) => *chance += 1.0 / f64::from(rolls),
            None => hands.push((counts, 1.0 / f64::from(rolls))),
        }
    }
    hands
});

impl Counts {
    fn of(hand: &Hand) -> Self {
        Self(Face::RISING.map(|face| hand.iter().filter(|die| face.counts(**die)).count() as u8))
    }

    fn towards(self, bid: Bid) -> u8 {
        self.0[bid.face() as usize]
    }

    /// What its holder makes of a bid.
    fn opinion(self, bid: Bid) -> Opinion {
        let lacking = usize::from(bid.quantity().saturating_sub(self.towards(bid)));
        OPINIONS[usize::from(bid.face() != Face::One)][lacking.min(DICE_IN_HAND + 1)]
    }
}

#[derive(Clone, Copy)]
struct Opinion {
    /// The chance that they challenge it. Most players do once it looks a little less than even.
    doubt: f64,
    /// How much they would like to make it, beside other bids.
    liking: f64,
}

/// Of a bid on ones, and of one that ones help, by how many dice the other hand must have for it to stand.
static OPINIONS: LazyLock<[[Opinion; DICE_IN_HAND + 2]; 2]> = LazyLock::new(|| {
    [Face::One, Face::Two].map(|face| {
        std::array::from_fn(|lacking| {
            let enough = HANDS.iter().filter(|(hand, _)| usize::from(hand.0[face as usize]) >= lacking);
            let stands: f64 = enough.map(|(_, chance)| chance).sum();
            Opinion { doubt: (1.0 / (1.0 + (stands / 0.4).powi(8))).clamp(0.02, 0.95), liking: stands.powi(8) + 1e-9 }
        })
    })
});

/// That a hand makes one of so many bids, given how much it likes that one and all of them together.
fn chance_of_bidding(liking: f64, all: f64, bids: usize) -> f64 {
    (1.0 - BLUFFS) * liking / all + BLUFFS / bids as f64
}

/// The chance that the opponent holds each of [`HANDS`], now that they have made their bids among these.
fn weights_after(bids: &[Bid]) -> Vec<f64> {
    let mut weights: Vec<_> = HANDS.iter().map(|(_, chance)| *chance).collect();
    for (turn, bid) in bids.iter().enumerate().rev().step_by(2) {
        let before = turn.checked_sub(1).map(|turn| bids[turn]);
        let others: Vec<_> = Bid::above(before).filter(|other| other != bid).take(CHOICES - 1).collect();
        for (weight, (hand, _)) in weights.iter_mut().zip(&*HANDS) {
            let all = hand.opinion(*bid).liking + others.iter().map(|other| hand.opinion(*other).liking).sum::<f64>();
            let believed = 1.0 - before.map_or(0.0, |before| hand.opinion(before).doubt);
            *weight *= believed * chance_of_bidding(hand.opinion(*bid).liking, all, others.len() + 1);
        }
    }
    let total: f64 = weights.iter().sum();
    weights.iter().map(|weight| weight / total).collect()
}

/// What stays the same while the bot thinks ahead. Each worth is in stakes, summed over the opponent's hands by `weights`.
struct View {
    own: Counts,
    held: [u8; 2],
}

impl View {
    /// The legal bids of a turn, lowest first.
    fn bids(&self, turn: usize, last: Option<Bid>) -> impl Iterator<Item = Bid> {
        Bid::above(last).take(if can_bid(self.held, turn) { usize::MAX } else { 0 })
    }

    /// What the maker of `bid` wins against a hand that challenges it in this turn, or the other way round.
    fn showdown(&self, other: Counts, turn: usize, bid: Bid) -> f64 {
        let stakes = stakes_paid(Player::One, turn, true) as f64;
        if self.own.towards(bid) + other.towards(bid) >= bid.quantity() {
            stakes
        } else {
            -stakes
        }
    }

    fn worth_of_challenge(&self, weights: &[f64], turn: usize, bid: Bid) -> f64 {
        weights.iter().zip(&*HANDS).map(|(weight, (hand, _))| -weight * self.showdown(*hand, turn, bid)).sum()
    }

    /// The opponent challenges it, or makes one of the next six bids. The bot then challenges that, or plays on.
    fn worth_of_bid(&self, weights: &[f64], turn: usize, bid: Bid) -> f64 {
        let raises: Vec<_> = self.bids(turn + 1, Some(bid)).take(Face::RISING.len()).collect();
        // For each raise: its chance, and what a challenge of it is worth.
        let (mut worth, mut after) = (0.0, vec![(0.0, 0.0); raises.len()]);
        for (weight, (hand, _)) in weights.iter().zip(&*HANDS) {
            let doubt = if raises.is_empty() { 1.0 } else { hand.opinion(bid).doubt };
            worth += weight * doubt * self.showdown(*hand, turn + 1, bid);
            let all = raises.iter().map(|raise| hand.opinion(*raise).liking).sum();
            for (raise, (chance, challenged)) in raises.iter().zip(&mut after) {
                let made = weight * (1.0 - doubt) * chance_of_bidding(hand.opinion(*raise).liking, all, raises.len());
                *chance += made;
                *challenged -= made * self.showdown(*hand, turn + 2, *raise);
            }
        }
        let reply = |(raise, (chance, challenged)): (&Bid, (f64, f64))| {
            let next = self.bids(turn + 2, Some(*raise)).take(Face::RISING.len());
            // Playing on is an even game if it has a bid that its own dice all but make, and else a worse one.
            let safest = next.map(|bid| self.own.opinion(bid).doubt).fold(1.0, f64::min);
            challenged.max(-chance * safest * stakes_paid(Player::One, turn + 3, true) as f64)
        };
        worth + raises.iter().zip(after).map(reply).sum::<f64>()
    }
}
