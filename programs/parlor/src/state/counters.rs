use anchor_lang::prelude::*;

use crate::errors::ParlorError;

/// How many changes to one server can be on their way at once.
pub const LANES: usize = 64;

/// Counts the changes made to one server's points and questions, so that none applies twice.
///
/// A balance can't serve for that: it may return to an old value, and a bet moves it without warning.
#[account]
#[derive(InitSpace, Debug, PartialEq, Eq)]
pub struct Counters {
    pub version: u8,
    /// The server's points.
    pub asset: Pubkey,
    /// The server's alias.
    pub server: [u8; 16],
    pub counts: [u32; LANES],
}

/// Names one change: a lane of the server's Counters, and the count that it expects there.
#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub lane: u8,
    pub count: u32,
}

impl Counters {
    pub const SEED: &'static [u8] = b"counters";

    /// The ticket for a lane's next change.
    pub fn ticket(&self, lane: u8) -> Ticket {
        let lane = lane % LANES as u8;
        Ticket { lane, count: self.counts[usize::from(lane)] }
    }

    pub fn spend(&mut self, ticket: Ticket) -> Result<()> {
        let count = self.counts.get_mut(usize::from(ticket.lane)).filter(|count| **count == ticket.count);
        *count.ok_or(ParlorError::StaleState)? = ticket.count.checked_add(1).ok_or(ParlorError::Overflow)?;
        Ok(())
    }
}
