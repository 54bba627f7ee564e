//! Dice tables at each phase, and their sessions.

use parlor_client::secret::Secret;
use parlor_client::state::{Bid, Profile, Session, Table, TablePhase};
use parlor_client::{Instruction, Pubkey};
use parlor_rules::dice::{Face, Player, MAX_QUANTITY, STAKES};

use super::{World, PARLOR};

pub const STAKE: u64 = STAKES[0];

/// The quantity and face of every bid, from the lowest.
pub fn ladder() -> Vec<(u8, u8)> {
    (1..=MAX_QUANTITY).flat_map(|quantity| Face::RISING.map(|face| (quantity, face.pips()))).collect()
}

/// Two players and their table.
#[derive(Clone, Copy, Debug)]
pub struct Duel {
    pub table: Pubkey,
    pub wallets: [Pubkey; 2],
    pub secrets: [Secret; 2],
}

impl Duel {
    pub fn commitment(&self, seat: usize) -> [u8; 32] {
        self.secrets[seat].commitment(&self.table, &self.wallets[seat])
    }

    pub fn cut(&self) -> Instruction {
        PARLOR.dice_cut(self.table, self.secrets[1].cut())
    }

    /// The move of whoever is in turn after `bids` bids.
    pub fn bid(&self, bids: u8, quantity: u8, face: u8) -> Instruction {
        let cut = (bids == 0).then(|| self.secrets[0].cut());
        PARLOR.dice_bid(self.wallets[usize::from(bids % 2)], self.table, bids, Bid { quantity, face }, cut)
    }

    pub fn challenge(&self, bids: u8) -> Instruction {
        PARLOR.dice_challenge(self.wallets[usize::from(bids % 2)], self.table, bids)
    }

    pub fn reveal(&self, seat: usize) -> Instruction {
        PARLOR.dice_reveal(self.table, self.secrets[seat].0)
    }

    pub fn session(&self, seat: usize) -> Pubkey {
        PARLOR.session(&self.table, &self.wallets[seat])
    }
}

impl World {
    /// A registered wallet.
    pub fn player(&mut self, referrer: Option<Pubkey>) -> Pubkey {
        let wallet = self.wallet();
        self.ok(&PARLOR.player_register(wallet, referrer));
        wallet
    }

    /// The first wallet's next table, not opened yet.
    pub fn duel_between(&mut self, wallets: [Pubkey; 2]) -> Duel {
        let table = PARLOR.table(&wallets[0], self.get::<Profile>(PARLOR.profile(&wallets[0])).tables_opened);
        Duel { table, wallets, secrets: wallets.map(|_| Secret(self.address().to_bytes())) }
    }

    pub fn duel(&mut self) -> Duel {
        let wallets = [self.player(None), self.player(None)];
        self.duel_between(wallets)
    }

    pub fn duel_at(&mut self, phase: TablePhase) -> Duel {
        let duel = self.duel();
        self.play_to(&duel, phase);
        duel
    }

    /// Opens the table and plays until it enters `phase`. Player 1 bids ten ones, and so loses the challenge.
    pub fn play_to(&mut self, duel: &Duel, phase: TablePhase) {
        self.ok(&self.open_table(duel, STAKE, None));
        let join = self.join_table(duel);
        let mut moves =
            [join, duel.cut(), duel.bid(0, 10, 1), duel.challenge(1), duel.reveal(0), duel.reveal(1)].into_iter();
        while self.table(duel).phase != phase {
            self.ok(&moves.next().unwrap());
        }
    }

    pub fn table(&self, duel: &Duel) -> Table {
        self.get(duel.table)
    }

    pub fn open_table(&self, duel: &Duel, stake: u64, invited: Option<Pubkey>) -> Instruction {
        let number = self.get::<Profile>(PARLOR.profile(&duel.wallets[0])).tables_opened;
        PARLOR.dice_open(duel.wallets[0], number, stake, self.house().fee, duel.commitment(0), invited)
    }

    pub fn join_table(&self, duel: &Duel) -> Instruction {
        PARLOR.dice_join(duel.wallets[1], duel.table, &self.table(duel), duel.commitment(1))
    }

    /// Opens a seat's session for a new key, which has no lamports.
    pub fn open_session(&mut self, duel: &Duel, seat: usize, budget: u64) -> Session {
        let key = self.address();
        self.ok(&PARLOR.session_open(duel.wallets[seat], duel.table, key, budget));
        self.session(duel, seat)
    }

    pub fn session(&self, duel: &Duel, seat: usize) -> Session {
        self.get(duel.session(seat))
    }

    /// As [`Duel::bid`], by the key of the player in turn.
    pub fn session_bid(&self, duel: &Duel, bids: u8, quantity: u8, face: u8) -> Instruction {
        let cut = (bids == 0).then(|| duel.secrets[0].cut());
        PARLOR.session_bid(&self.session(duel, usize::from(bids % 2)), bids, Bid { quantity, face }, cut)
    }

    pub fn session_challenge(&self, duel: &Duel, bids: u8) -> Instruction {
        PARLOR.session_challenge(&self.session(duel, usize::from(bids % 2)), bids)
    }

    pub fn collect(&self, duel: &Duel, winner: Player) -> Instruction {
        PARLOR.dice_collect(duel.table, &self.table(duel), &self.get(PARLOR.referral(&duel.wallets[winner.index()])))
    }
}
