//! Liar's Dice for two players.

use solana_sha256_hasher::hashv;

use crate::money::BasisPoints;

/// The stakes on offer, in lamports.
pub const STAKES: [u64; 5] = [20_000_000, 40_000_000, 80_000_000, 160_000_000, 320_000_000];
pub const DICE_IN_HAND: usize = 5;
pub const MAX_QUANTITY: u8 = 10;
/// Bids rise strictly, so a game has at most one of each.
pub const MAX_BIDS: usize = 60;
/// How long a table can be joined.
pub const OPEN_SECONDS: i64 = 600;
/// The time for the cut, for each bid or challenge, and for the reveals.
pub const MOVE_SECONDS: i64 = 120;

pub type Hash = [u8; 32];
/// Pips, each 1 to 6.
pub type Hand = [u8; DICE_IN_HAND];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    One,
    Two,
}

impl Player {
    /// Who moves after `bids` bids.
    pub fn in_turn(bids: usize) -> Self {
        if bids.is_multiple_of(2) {
            Self::One
        } else {
            Self::Two
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 0 or 1.
    pub fn index(self) -> usize {
        self as usize
    }

    /// 1 or 2.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

/// Faces rank 2 3 4 5 6 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Face {
    Two,
    Three,
    Four,
    Five,
    Six,
    One,
}

impl Face {
    pub const RISING: [Self; 6] = [Self::Two, Self::Three, Self::Four, Self::Five, Self::Six, Self::One];

    pub fn from_pips(pips: u8) -> Option<Self> {
        Self::RISING.into_iter().find(|face| face.pips() == pips)
    }

    pub fn pips(self) -> u8 {
        (self as u8 + 1) % 6 + 1
    }

    /// Whether a die counts towards a bid on this face. Ones are wild.
    pub fn counts(self, die: u8) -> bool {
        die == 1 || die == self.pips()
    }
}

/// A claim about both hands. A higher bid compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bid {
    quantity: u8,
    face: Face,
}

impl Bid {
    pub fn new(quantity: u8, pips: u8) -> Option<Self> {
        let face = Face::from_pips(pips)?;
        (1..=MAX_QUANTITY).contains(&quantity).then_some(Self { quantity, face })
    }

    /// Every bid that beats `last`, lowest first.
    pub fn above(last: Option<Self>) -> impl Iterator<Item = Self> {
        let first = last.map_or(0, |bid| usize::from(bid.quantity - 1) * 6 + bid.face as usize + 1);
        (first..MAX_BIDS).map(|rank| Self { quantity: (rank / 6) as u8 + 1, face: Face::RISING[rank % 6] })
    }

    pub fn quantity(self) -> u8 {
        self.quantity
    }

    pub fn face(self) -> Face {
        self.face
    }

    /// How many of the dice count towards this bid.
    pub fn count(self, hands: &[Hand; 2]) -> u8 {
        hands.as_flattened().iter().filter(|die| self.face.counts(**die)).count() as u8
    }

    pub fn stands(self, hands: &[Hand; 2]) -> bool {
        self.count(hands) >= self.quantity
    }
}

/// `word` must already be in Unicode form NFC.
pub fn secret(salt: &Hash, word: &str) -> Hash {
    hashv(&[b"parlor:secret", salt, word.as_bytes()]).to_bytes()
}

pub fn cut(secret: &Hash) -> Hash {
    hashv(&[b"parlor:cut", secret]).to_bytes()
}

pub fn commitment(table: &[u8; 32], wallet: &[u8; 32], cut: &Hash) -> Hash {
    hashv(&[b"parlor:commit", table, wallet, cut]).to_bytes()
}

pub fn roll(own_secret: &Hash, opponent_cut: &Hash) -> Hand {
    let hash = hashv(&[b"parlor:dice", own_secret, opponent_cut]).to_bytes();
    let mut n = u64::from_le_bytes(core::array::from_fn(|i| hash[i]));
    core::array::from_fn(|_| {
        let die = (n % 6) as u8 + 1;
        n /= 6;
        die
    })
}

/// Both hands, from both secrets.
pub fn roll_both([one, two]: [&Hash; 2]) -> [Hand; 2] {
    [roll(one, &cut(two)), roll(two, &cut(one))]
}

/// How many stakes a challenge costs: player 2 must draw level with player 1.
pub fn challenge_stakes(challenger: Player) -> u64 {
    match challenger {
        Player::One => 0,
        Player::Two => 1,
    }
}

/// How many stakes `player` has put into a joined table.
pub fn stakes_paid(player: Player, bids: usize, challenged: bool) -> u64 {
    let own_bids = (bids + 1 - player.index()) as u64 / 2;
    let challenge = if challenged && Player::in_turn(bids) == player { challenge_stakes(player) } else { 0 };
    1 + own_bids + challenge
}

/// The ways a joined game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Player 2's cut never came.
    NoCut,
    /// This player neither bid nor challenged in time.
    NoMove(Player),
    /// The time for reveals ran out, with one secret shown or none.
    NoReveal {
        challenger: Player,
        revealer: Option<Player>,
    },
    Showdown {
        challenger: Player,
        bid: Bid,
        hands: [Hand; 2],
    },
}

impl Ending {
    pub fn winner(&self) -> Player {
        match *self {
            Self::NoCut => Player::One,
            Self::NoMove(late) => late.other(),
            Self::NoReveal { challenger, revealer } => revealer.unwrap_or(challenger.other()),
            Self::Showdown { challenger, bid, hands } if bid.stands(&hands) => challenger.other(),
            Self::Showdown { challenger, .. } => challenger,
        }
    }
}

/// Where a pot goes. The three parts sum to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PotSplit {
    pub winner: u64,
    pub house: u64,
    pub referrer: u64,
}

/// `referral` is the referrer's part of the fee: zero if the winner has no referrer.
pub fn split_pot(pot: u64, fee: BasisPoints, referral: BasisPoints) -> PotSplit {
    let fee = fee.of(pot);
    let referrer = referral.of(fee);
    PotSplit { winner: pot - fee, house: fee - referrer, referrer }
}
