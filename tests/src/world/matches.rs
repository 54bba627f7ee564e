//! Matches of Rock-Paper-Scissors.

use parlor_client::state::{Asset, AssetKind, MatchTerms};
use parlor_client::{Instruction, Pubkey};
use parlor_rules::rps::Pick;

use super::{Member, World, PARLOR, SERVER};

impl World {
    /// The terms of the host's next match.
    pub fn match_terms(&self, host: Member, stake: u64, seats: u8, rounds: u8) -> MatchTerms {
        let (server, fee_bps) = match self.get::<Asset>(host.asset).kind {
            AssetKind::Points { server, .. } => (server, 0),
            _ => (SERVER, self.house().fee.fee_bps),
        };
        MatchTerms { server, number: self.purse(host).next_game(), stake, fee_bps, seats, rounds }
    }

    pub fn open_match(&self, host: Member, terms: MatchTerms) -> Instruction {
        PARLOR.match_open(self.relayer, host.asset, host.purse, host.alias, terms)
    }

    pub fn join_match(&self, game: Pubkey, member: Member) -> Instruction {
        PARLOR.match_join(self.relayer, game, &self.get(game), member.purse, member.alias)
    }

    /// A match with these members seated, the host first. It has begun if they fill the seats.
    pub fn seat(&mut self, members: &[Member], stake: u64, seats: u8, rounds: u8) -> Pubkey {
        let terms = self.match_terms(members[0], stake, seats, rounds);
        self.ok(&self.open_match(members[0], terms));
        let game = PARLOR.rps_match(&members[0].purse, terms.number);
        for member in &members[1..] {
            self.ok(&self.join_match(game, *member));
        }
        game
    }

    /// `picks` has R, P, S or - for each seat, round after round.
    pub fn settle(&self, game: Pubkey, picks: &str) -> Instruction {
        let picks: Vec<_> =
            picks.chars().map(|pick| Pick::from_code("-RPS".find(pick).unwrap() as u8).unwrap()).collect();
        PARLOR.match_settle(self.relayer, game, &self.get(game), &picks)
    }
}
