use parlor::{accounts, instruction};

use super::SYSTEM;
use crate::state::{Bid, FeeTerms, Referral, Table};
use crate::{Instruction, Program, Pubkey};

impl Program {
    pub fn player_register(&self, wallet: Pubkey, referrer: Option<Pubkey>) -> Instruction {
        let accounts = accounts::PlayerRegister {
            wallet,
            referrer: referrer.map(|referrer| self.referral(&referrer)),
            referral: self.referral(&wallet),
            profile: self.profile(&wallet),
            system_program: SYSTEM,
        };
        self.instruction(accounts, instruction::PlayerRegister {})
    }

    pub fn referral_claim(&self, wallet: Pubkey) -> Instruction {
        self.instruction(
            accounts::ReferralClaim { wallet, referral: self.referral(&wallet) },
            instruction::ReferralClaim {},
        )
    }

    pub fn dice_open(
        &self,
        wallet: Pubkey,
        number: u64,
        stake: u64,
        fee: FeeTerms,
        commitment: [u8; 32],
        invited: Option<Pubkey>,
    ) -> Instruction {
        let (profile, table) = (self.profile(&wallet), self.table(&wallet, number));
        self.instruction(
            accounts::DiceOpen { wallet, house: self.house(), profile, table, system_program: SYSTEM },
            instruction::DiceOpen { number, stake, fee, commitment, invited },
        )
    }

    pub fn dice_join(&self, wallet: Pubkey, address: Pubkey, table: &Table, commitment: [u8; 32]) -> Instruction {
        let (profile, opponent_commitment) = (self.profile(&wallet), table.seats[0].commitment);
        self.instruction(
            accounts::DiceJoin { wallet, house: self.house(), profile, table: address, system_program: SYSTEM },
            instruction::DiceJoin { stake: table.stake, fee: table.fee, opponent_commitment, commitment },
        )
    }

    pub fn dice_leave(&self, caller: Pubkey, address: Pubkey, table: &Table) -> Instruction {
        let accounts = accounts::DiceLeave {
            caller,
            table: address,
            player_one: table.seats[0].wallet,
            event_authority: self.event_authority(),
            program: self.id(),
        };
        self.instruction(accounts, instruction::DiceLeave {})
    }

    pub fn dice_cut(&self, table: Pubkey, cut: [u8; 32]) -> Instruction {
        self.instruction(accounts::DiceDisclose { table }, instruction::DiceCut { cut })
    }

    /// `bids` counts the bids so far. `cut` is player 1's, on the first bid alone.
    pub fn dice_bid(&self, wallet: Pubkey, table: Pubkey, bids: u8, bid: Bid, cut: Option<[u8; 32]>) -> Instruction {
        self.instruction(
            accounts::DiceMove { wallet, table, system_program: SYSTEM },
            instruction::DiceBid { bids, bid, cut },
        )
    }

    pub fn dice_challenge(&self, wallet: Pubkey, table: Pubkey, bids: u8) -> Instruction {
        self.instruction(
            accounts::DiceMove { wallet, table, system_program: SYSTEM },
            instruction::DiceChallenge { bids },
        )
    }

    pub fn dice_reveal(&self, table: Pubkey, secret: [u8; 32]) -> Instruction {
        self.instruction(accounts::DiceDisclose { table }, instruction::DiceReveal { secret })
    }

    /// `winner` is the winner's Referral account.
    pub fn dice_collect(&self, address: Pubkey, table: &Table, winner: &Referral) -> Instruction {
        let [player_one, player_two] = table.seats.map(|seat| seat.wallet);
        let accounts = accounts::DiceCollect {
            house: self.house(),
            table: address,
            player_one,
            player_two,
            profile_one: self.profile(&player_one),
            profile_two: self.profile(&player_two),
            winner_referral: self.referral(&winner.wallet),
            referrer: winner.referrer.map(|referrer| self.referral(&referrer)),
            event_authority: self.event_authority(),
            program: self.id(),
        };
        self.instruction(accounts, instruction::DiceCollect {})
    }
}
