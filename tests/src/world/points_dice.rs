//! Tables of dice that the relayer deals.

use parlor_client::secret::Secret;
use parlor_client::state::Bid;
use parlor_client::{DealtMoves, Instruction, NewSeat, Pubkey};

use super::{Member, World, PARLOR};

/// Two members and their table.
#[derive(Clone, Copy, Debug)]
pub struct Deal {
    pub table: Pubkey,
    pub members: [Member; 2],
    pub secrets: [Secret; 2],
}

impl World {
    /// The first member's next table, not opened yet.
    pub fn deal_between(&mut self, members: [Member; 2]) -> Deal {
        let table = PARLOR.dealt_table(&members[0].purse, self.purse(members[0]).next_game());
        Deal { table, members, secrets: members.map(|_| Secret(self.address().to_bytes())) }
    }

    /// Between two new members with 1,000 points each.
    pub fn deal(&mut self) -> Deal {
        let members = self.members(self.points, 1_000);
        self.deal_between(members)
    }

    /// The same, with both seated.
    pub fn joined_deal(&mut self, stake: u64, held: [u8; 2]) -> Deal {
        let deal = self.deal();
        self.ok(&self.open_deal(&deal, stake, held[0]));
        self.ok(&self.join_deal(&deal, held[1]));
        deal
    }

    fn new_seat(&self, deal: &Deal, seat: usize, held: u8) -> NewSeat {
        NewSeat { relayer: self.relayer, purse: deal.members[seat].purse, held, secret: deal.secrets[seat] }
    }

    pub fn open_deal(&self, deal: &Deal, stake: u64, held: u8) -> Instruction {
        let host = deal.members[0];
        PARLOR.dealt_open(self.new_seat(deal, 0, held), host.asset, self.purse(host).next_game(), stake)
    }

    pub fn join_deal(&self, deal: &Deal, held: u8) -> Instruction {
        PARLOR.dealt_join(self.new_seat(deal, 1, held), deal.table)
    }

    /// Each bid is a quantity and a face.
    pub fn settle_deal(&self, deal: &Deal, bids: &[(u8, u8)], challenged: bool) -> Instruction {
        let bids = bids.iter().map(|&(quantity, face)| Bid { quantity, face }).collect();
        let moves = DealtMoves { secrets: deal.secrets, bids, challenged };
        PARLOR.dealt_settle(self.relayer, deal.table, &self.get(deal.table), moves)
    }

    pub fn refund_deal(&self, deal: &Deal, caller: Pubkey) -> Instruction {
        PARLOR.dealt_refund(caller, deal.table, &self.get(deal.table))
    }
}
