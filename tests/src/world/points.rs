//! The changes that spend a ticket: to points, and to questions.

use parlor_client::state::{Asset, Correction, Counters, Question, WrongBet};
use parlor_client::{Change, Instruction, Pubkey};
use parlor_rules::prediction::Payer;

use super::{Member, World, PARLOR};

impl World {
    /// Another server's points, with their Counters.
    pub fn other_points(&mut self) -> Pubkey {
        let server = self.alias();
        let asset = PARLOR.points_asset(&server);
        self.ok(&PARLOR.points_open(self.relayer, server));
        self.ok(&PARLOR.counters_open(self.relayer, asset));
        asset
    }

    /// The next change in one lane of a server's Counters.
    pub fn change_in(&self, asset: Pubkey, lane: u8) -> Change {
        Change { relayer: self.relayer, asset, ticket: self.get::<Counters>(PARLOR.counters(&asset)).ticket(lane) }
    }

    pub fn change(&self) -> Change {
        self.change_in(self.points, 0)
    }

    pub fn adjust(&self, member: Member, amount: i64) -> Instruction {
        PARLOR.points_adjust(self.change(), &[(member.purse, amount)])
    }

    pub fn owed(&self, asset: Pubkey) -> u64 {
        self.get::<Asset>(asset).owed
    }

    /// The first batch of a first correction. Each bet is its member, outcome, stake, and what it was paid.
    pub fn correction(&self, question: &Question, outcome: Option<u8>, bets: &[(Member, u8, u64, u64)]) -> Correction {
        let wrong = |&(_, outcome, stake, held)| WrongBet { outcome, stake, held, spendable: held };
        let payer = Payer::new(question.pool(outcome.into_iter().collect()).unwrap());
        Correction { bets: bets.iter().map(wrong).collect(), ..Correction::new(question, 1, payer) }
    }

    pub fn correct(&self, correction: &Correction, members: &[Member]) -> Instruction {
        let purses: Vec<_> = members.iter().map(|member| member.purse).collect();
        PARLOR.question_correct(self.change(), correction.clone(), &purses)
    }
}
