use parlor::{accounts, instruction};

use super::{with_writable, SYSTEM};
use crate::secret::Secret;
use crate::state::{Bid, DealtTable};
use crate::{Instruction, Program, Pubkey};

/// A player who is sitting down at a table of points dice.
#[derive(Clone, Copy, Debug)]
pub struct NewSeat {
    pub relayer: Pubkey,
    pub purse: Pubkey,
    /// How many stakes to hold.
    pub held: u8,
    /// Only a commitment to it is sent.
    pub secret: Secret,
}

/// All that happened at a table of points dice.
#[derive(Clone, Debug)]
pub struct DealtMoves {
    pub secrets: [Secret; 2],
    pub bids: Vec<Bid>,
    /// If not, the player in turn ran out of time.
    pub challenged: bool,
}

impl Program {
    /// `number` is the host's `Purse::next_game`.
    pub fn dealt_open(&self, seat: NewSeat, asset: Pubkey, number: u64, stake: u64) -> Instruction {
        let NewSeat { relayer, purse, held, secret } = seat;
        let table = self.dealt_table(&purse, number);
        self.instruction(
            accounts::DealtOpen { relayer, house: self.house(), asset, purse, table, system_program: SYSTEM },
            instruction::DealtOpen { number, stake, held, commitment: secret.commitment(&table, &purse) },
        )
    }

    pub fn dealt_join(&self, NewSeat { relayer, purse, held, secret }: NewSeat, table: Pubkey) -> Instruction {
        self.instruction(
            accounts::DealtJoin { relayer, house: self.house(), table, purse },
            instruction::DealtJoin { held, commitment: secret.commitment(&table, &purse) },
        )
    }

    fn dealt_end(&self, caller: Pubkey, address: Pubkey, table: &DealtTable) -> accounts::DealtEnd {
        let (house, event_authority, program) = (self.house(), self.event_authority(), self.id());
        accounts::DealtEnd { caller, house, table: address, rent_payer: table.rent_payer, event_authority, program }
    }

    pub fn dealt_settle(&self, relayer: Pubkey, address: Pubkey, table: &DealtTable, moves: DealtMoves) -> Instruction {
        let DealtMoves { secrets, bids, challenged } = moves;
        let settle = instruction::DealtSettle { secrets: secrets.map(|secret| secret.0), bids, challenged };
        let purses = table.seats.iter().map(|seat| seat.purse);
        with_writable(self.instruction(self.dealt_end(relayer, address, table), settle), purses)
    }

    pub fn dealt_refund(&self, caller: Pubkey, address: Pubkey, table: &DealtTable) -> Instruction {
        let refund = instruction::DealtRefund { seats: table.seats.len() as u8 };
        let purses = table.seats.iter().map(|seat| seat.purse);
        with_writable(self.instruction(self.dealt_end(caller, address, table), refund), purses)
    }
}
