use parlor::{accounts, instruction};
use parlor_rules::rps::Pick;

use super::{with_writable, SYSTEM};
use crate::alias::Alias;
use crate::state::{Match, MatchTerms};
use crate::{Instruction, Program, Pubkey};

fn with_purses(instruction: Instruction, game: &Match) -> Instruction {
    with_writable(instruction, game.players.iter().map(|player| player.purse))
}

impl Program {
    pub fn match_open(
        &self,
        relayer: Pubkey,
        asset: Pubkey,
        purse: Pubkey,
        alias: Alias,
        terms: MatchTerms,
    ) -> Instruction {
        let game = self.rps_match(&purse, terms.number);
        self.instruction(
            accounts::MatchOpen { relayer, house: self.house(), asset, purse, game, system_program: SYSTEM },
            instruction::MatchOpen { terms, alias },
        )
    }

    pub fn match_join(
        &self,
        relayer: Pubkey,
        address: Pubkey,
        game: &Match,
        purse: Pubkey,
        alias: Alias,
    ) -> Instruction {
        self.instruction(
            accounts::MatchSeat { relayer, house: self.house(), game: address, purse },
            instruction::MatchJoin { revision: game.revision, alias },
        )
    }

    pub fn match_leave(&self, relayer: Pubkey, address: Pubkey, game: &Match, purse: Pubkey) -> Instruction {
        self.instruction(
            accounts::MatchSeat { relayer, house: self.house(), game: address, purse },
            instruction::MatchLeave { revision: game.revision },
        )
    }

    pub fn match_start(&self, relayer: Pubkey, address: Pubkey, game: &Match) -> Instruction {
        self.instruction(
            accounts::MatchStart { relayer, house: self.house(), game: address },
            instruction::MatchStart { revision: game.revision },
        )
    }

    /// `picks` holds every round, one after another, each in seat order.
    pub fn match_settle(&self, relayer: Pubkey, address: Pubkey, game: &Match, picks: &[Pick]) -> Instruction {
        let accounts = accounts::MatchSettle {
            relayer,
            house: self.house(),
            asset: game.asset,
            game: address,
            rent_payer: game.rent_payer,
            event_authority: self.event_authority(),
            program: self.id(),
        };
        let picks = picks.iter().map(|pick| pick.code()).collect();
        with_purses(self.instruction(accounts, instruction::MatchSettle { picks }), game)
    }

    pub fn match_refund(&self, caller: Pubkey, address: Pubkey, game: &Match) -> Instruction {
        let accounts = accounts::MatchRefund {
            caller,
            house: self.house(),
            game: address,
            rent_payer: game.rent_payer,
            event_authority: self.event_authority(),
            program: self.id(),
        };
        with_purses(self.instruction(accounts, instruction::MatchRefund { revision: game.revision }), game)
    }
}
