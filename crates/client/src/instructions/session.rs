use parlor::{accounts, instruction};

use super::SYSTEM;
use crate::state::{Bid, Session};
use crate::{Instruction, Program, Pubkey};

impl Program {
    /// Goes after the instruction that seats `wallet`.
    pub fn session_open(&self, wallet: Pubkey, table: Pubkey, key: Pubkey, budget: u64) -> Instruction {
        self.instruction(
            accounts::SessionOpen { wallet, table, session: self.session(&table, &wallet), system_program: SYSTEM },
            instruction::SessionOpen { key, budget },
        )
    }

    pub fn session_fund(&self, session: &Session, amount: u64) -> Instruction {
        let Session { wallet, table, funded, .. } = *session;
        self.instruction(
            accounts::SessionFund { wallet, session: self.session(&table, &wallet), system_program: SYSTEM },
            instruction::SessionFund { funded, amount },
        )
    }

    fn session_move(&self, &Session { wallet, table, key, .. }: &Session) -> accounts::SessionMove {
        accounts::SessionMove { key, session: self.session(&table, &wallet), table }
    }

    /// As [`Program::dice_bid`].
    pub fn session_bid(&self, session: &Session, bids: u8, bid: Bid, cut: Option<[u8; 32]>) -> Instruction {
        self.instruction(self.session_move(session), instruction::SessionBid { bids, bid, cut })
    }

    pub fn session_challenge(&self, session: &Session, bids: u8) -> Instruction {
        self.instruction(self.session_move(session), instruction::SessionChallenge { bids })
    }

    pub fn session_close(&self, &Session { wallet, table, .. }: &Session) -> Instruction {
        self.instruction(
            accounts::SessionClose { session: self.session(&table, &wallet), wallet, table },
            instruction::SessionClose {},
        )
    }
}
