//! Simple players of Liar's Dice, against which the bot is measured.

use parlor_rules::bot::{dice_move, Move, Seat};
use parlor_rules::dice::{Bid, Face, Hand, Player, DICE_IN_HAND};
use parlor_rules::points_dice::{can_bid, settle, MAX_HELD};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

#[derive(Clone, Copy, Debug)]
pub enum Baseline {
    /// Any legal move, each as likely as the next.
    Random,
    /// Challenges a bid that is less than even, and otherwise makes one of its likeliest.
    Honest,
    /// The same, but a fifth of its bids are the lowest on a face picked at random.
    Bluffing,
}

/// That a bid stands, for one who sees only this hand.
fn chance(hand: &Hand, bid: Bid) -> f64 {
    let own = hand.iter().filter(|die| bid.face().counts(**die)).count();
    let (lacking, each) =
        (usize::from(bid.quantity()).saturating_sub(own), if bid.face() == Face::One { 1.0 / 6.0 } else { 1.0 / 3.0 });
    let exactly = |hits: usize| {
        [1.0, 5.0, 10.0, 10.0, 5.0, 1.0][hits]
            * f64::powi(each, hits as i32)
            * f64::powi(1.0 - each, (DICE_IN_HAND - hits) as i32)
    };
    1.0 - (0..lacking.min(DICE_IN_HAND + 1)).map(exactly).sum::<f64>()
}

impl Baseline {
    pub const ALL: [Self; 3] = [Self::Random, Self::Honest, Self::Bluffing];

    fn play(self, Seat { hand, bids, held }: Seat<'_>, random: &mut StdRng) -> Move {
        let last = bids.last().copied();
        let mut legal: Vec<_> = Bid::above(last).filter(|_| can_bid(held, bids.len())).collect();
        match self {
            Self::Random if last.is_some() && random.random_range(0..=legal.len()) == 0 => return Move::Challenge,
            Self::Random => {}
            _ if last.is_some_and(|bid| chance(&hand, bid) < 0.5) => return Move::Challenge,
            Self::Bluffing if random.random_ratio(1, 5) => legal.truncate(Face::RISING.len()),
            Self::Honest | Self::Bluffing => {
                let best = legal.iter().map(|bid| chance(&hand, *bid)).fold(0.0, f64::max);
                legal.retain(|bid| chance(&hand, *bid) == best);
            }
        }
        legal.choose(random).map_or(Move::Challenge, |bid| Move::Bid(*bid))
    }

    /// The bot's average gain in stakes, over so many games in one seat.
    pub fn bots_gain(self, bot: Player, games: u32, seed: u64) -> f64 {
        let (mut random, held, mut gain) = (StdRng::seed_from_u64(seed), [MAX_HELD; 2], 0);
        for _ in 0..games {
            let hands: [Hand; 2] = [(); 2].map(|()| std::array::from_fn(|_| random.random_range(1..=6)));
            let mut bids = Vec::new();
            loop {
                let mover = Player::in_turn(bids.len());
                let seat = Seat { hand: hands[mover.index()], bids: &bids, held };
                match if mover == bot { dice_move(seat, random.random()) } else { self.play(seat, &mut random) } {
                    Move::Bid(bid) => bids.push(bid),
                    Move::Challenge => break,
                }
            }
            let settled = settle(held, &bids, true, hands).expect("both players make legal moves");
            gain += settled.paid[bot.index()] as i64 - i64::from(MAX_HELD);
        }
        gain as f64 / f64::from(games)
    }
}
