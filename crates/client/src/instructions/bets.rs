use anchor_lang::{AnchorDeserialize, Discriminator};
use parlor::{accounts, instruction};

use super::SYSTEM;
use crate::state::{Bet, Purse, Question, Seen, Wager};
use crate::{Instruction, Program, Pubkey};

/// The arguments of [`Program::bet_sign`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SignedBet {
    pub wallet: Pubkey,
    pub relayer: Pubkey,
    pub question: Pubkey,
    pub purse: Pubkey,
    pub wager: Wager,
    pub seen: Seen,
}

impl Program {
    pub fn bet_place(
        &self,
        relayer: Pubkey,
        (question, state): (Pubkey, &Question),
        (purse, held): (Pubkey, &Purse),
        wager: Wager,
    ) -> Instruction {
        let (bet, wording) = (self.bet(&question, &wager.alias), std::array::from_fn(|at| state.terms.text_hash[at]));
        self.instruction(
            accounts::BetPlace { relayer, house: self.house(), question, purse, bet, system_program: SYSTEM },
            instruction::BetPlace { wager, wording, bets_undone: held.bets_undone },
        )
    }

    pub fn bet_sign(&self, SignedBet { wallet, relayer, question, purse, wager, seen }: SignedBet) -> Instruction {
        let (house, bet) = (self.house(), self.bet(&question, &wager.alias));
        self.instruction(
            accounts::BetSign { wallet, relayer, house, question, purse, bet, system_program: SYSTEM },
            instruction::BetSign { wager, seen },
        )
    }

    /// `None` unless this is exactly what [`Program::bet_sign`] makes.
    pub fn read_bet_sign(&self, given: &Instruction) -> Option<SignedBet> {
        let arguments = given.data.strip_prefix(instruction::BetSign::DISCRIMINATOR)?;
        let instruction::BetSign { wager, seen } = AnchorDeserialize::try_from_slice(arguments).ok()?;
        let [wallet, relayer, _, question, purse] = given.accounts.first_chunk()?.each_ref().map(|meta| meta.pubkey);
        Some(SignedBet { wallet, relayer, question, purse, wager, seen }).filter(|bet| self.bet_sign(*bet) == *given)
    }

    /// `caller` is the wallet that signed the bet, or else the relayer.
    pub fn bet_undo(&self, caller: Pubkey, bet: &Bet, purse: &Purse) -> Instruction {
        let accounts = accounts::BetUndo {
            caller,
            house: self.house(),
            question: bet.question,
            purse: bet.purse,
            bet: self.bet(&bet.question, &bet.alias),
            rent_payer: bet.rent_payer,
        };
        self.instruction(accounts, instruction::BetUndo { bets_undone: purse.bets_undone })
    }
}
