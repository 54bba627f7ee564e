use anchor_lang::prelude::*;

/// A dice player's place in the referral tree. It holds their unclaimed rewards.
#[account]
#[derive(InitSpace, Debug, PartialEq, Eq)]
pub struct Referral {
    pub version: u8,
    pub wallet: Pubkey,
    pub invitees: u32,
    /// Lamports to claim.
    pub rewards: u64,
    pub referrer: Option<Pubkey>,
}

impl Referral {
    pub const SEED: &'static [u8] = b"referral";
}

/// A dice player's record.
#[account]
#[derive(InitSpace, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub version: u8,
    pub wallet: Pubkey,
    pub games: u64,
    pub wins: u64,
    pub wagered: u64,
    pub net: i64,
    /// Numbers the next table that this wallet opens.
    pub tables_opened: u64,
    /// The table it last opened or joined, which may have closed since.
    pub last_table: Option<Pubkey>,
}

impl Profile {
    pub const SEED: &'static [u8] = b"profile";

    /// Saturates, because a statistic must never block a payout.
    pub fn record(&mut self, wagered: u64, payout: Option<u64>) {
        self.games = self.games.saturating_add(1);
        self.wins = self.wins.saturating_add(payout.is_some().into());
        self.wagered = self.wagered.saturating_add(wagered);
        self.net = self.net.saturating_add_unsigned(payout.unwrap_or(0)).saturating_sub_unsigned(wagered);
    }
}
