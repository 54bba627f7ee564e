//! A builder for each instruction. Those that act on a game take its address and its state as last read,
//! and name that state as the one they expect.

mod bets;
mod house;
mod points;
mod points_dice;
mod prediction;
mod purse;
mod rps;
mod session;
mod wallet_dice;

use anchor_lang::{InstructionData, ToAccountMetas};
pub use bets::SignedBet;
pub use points::{Change, DailyClaim, Gift, CORRECTIONS_PER_BATCH, PURSES_PER_ADJUSTMENT};
pub use points_dice::{DealtMoves, NewSeat};
pub use prediction::{bets_paid_by, NewQuestion, BETS_PER_BATCH, BETS_PER_V1_BATCH};
pub use purse::{associated_account, create_associated_account};

use crate::{AccountMeta, Instruction, Program, Pubkey};

const SYSTEM: Pubkey = anchor_lang::system_program::ID;

impl Program {
    fn instruction(&self, accounts: impl ToAccountMetas, data: impl InstructionData) -> Instruction {
        let mut accounts = accounts.to_account_metas(None);
        // Anchor marks an absent account with the id that the program was compiled with.
        for account in accounts.iter_mut().filter(|account| account.pubkey == parlor::ID) {
            account.pubkey = self.id();
        }
        Instruction { program_id: self.id(), accounts, data: data.data() }
    }
}

fn with_writable(mut instruction: Instruction, remaining: impl IntoIterator<Item = Pubkey>) -> Instruction {
    instruction.accounts.extend(remaining.into_iter().map(|address| AccountMeta::new(address, false)));
    instruction
}
