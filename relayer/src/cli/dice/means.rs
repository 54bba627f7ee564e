//! Which moves a seated player can still pay for, from their session and from their wallet.
//!
//! A player who can neither bid nor challenge loses by the clock, so the price of player 2's challenge never counts
//! towards a bid.

use anyhow::Result;
use parlor_client::state::Session;
use parlor_rules::dice::{challenge_stakes, Player};
use solana_keypair::Keypair;
use solana_signer::Signer;

use super::game::{Game, Stage};
use super::sessions;
use crate::cli::terminal::say;
use crate::cli::units::sol;
use crate::cli::wallet::{Wallet, FEE_RESERVE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payer {
    Session,
    Wallet,
}

pub struct Means {
    /// The seat's session, if this device has its key.
    pub session: Option<(Session, Keypair)>,
    /// The wallet's lamports.
    pub held: u64,
    /// How many of them it must keep for its rent and for network fees.
    kept: u64,
    stake: u64,
    /// What this player's challenge costs, in stakes.
    challenge: u64,
}

impl Means {
    pub async fn read(wallet: &Wallet, game: &Game, player: Player) -> Result<Self> {
        let me = wallet.address();
        let (session, (held, kept)) =
            tokio::try_join!(sessions::read(&wallet.client, &game.address, &me), wallet.funds())?;
        let key = game.keys(player).ok().and_then(|keys| keys.session_key);
        let session = session.zip(key).filter(|(session, key)| session.key == key.pubkey());
        Ok(Self { session, held, kept, stake: game.table.stake, challenge: challenge_stakes(player) })
    }

    /// The bids that the session can make. `None` unless it can pay for the challenge.
    fn session_bids(&self) -> Option<u64> {
        (self.session.as_ref()?.0.budget / self.stake).checked_sub(self.challenge)
    }

    /// What the wallet must hold besides the stakes that it bids.
    fn reserve(&self) -> u64 {
        self.kept + if self.session_bids().is_some() { 0 } else { self.challenge * self.stake }
    }

    fn bids(&self) -> u64 {
        self.session_bids().unwrap_or(0) + self.held.saturating_sub(self.reserve()) / self.stake
    }

    /// What the wallet must hold to bid by itself.
    pub fn needed_to_bid(&self) -> u64 {
        self.stake + self.reserve()
    }

    /// The bid before a challenge had to leave the whole reserve for fees, and then paid its own fee out of that.
    pub fn needed_to_challenge(&self) -> u64 {
        self.challenge * self.stake + self.kept - FEE_RESERVE / 2
    }

    pub fn bid_payer(&self) -> Option<Payer> {
        match self.session_bids() {
            Some(1..) => Some(Payer::Session),
            _ => (self.held >= self.needed_to_bid()).then_some(Payer::Wallet),
        }
    }

    pub fn challenge_payer(&self) -> Option<Payer> {
        match self.session_bids() {
            Some(_) => Some(Payer::Session),
            None => (self.challenge == 0 || self.held >= self.needed_to_challenge()).then_some(Payer::Wallet),
        }
    }

    /// `opens` is whether this player has yet to make the first bid, which leaves nothing to challenge.
    fn warning(&self, opens: bool) -> Option<&'static str> {
        match self.bids() {
            0 if opens || self.challenge_payer().is_none() => {
                Some("You can't pay for a move. Send SOL to this wallet now, or you will lose by the clock.")
            }
            0 => Some("You can't pay for another bid: you can only challenge, unless you send SOL to this wallet."),
            1 => Some("You can pay for only one more bid. After it, you can only challenge."),
            _ => None,
        }
    }
}

/// Prints the budget that is left, and a warning if the player is running short. If the node does not answer it prints
/// nothing, since the command has done its work and each move is checked again.
pub async fn report(wallet: &Wallet, game: &Game) {
    let has_moves = matches!(game.stage, Stage::Open | Stage::Cutting | Stage::Bidding);
    let Some(player) = game.player(Some(wallet.address())).filter(|_| has_moves) else { return };
    let Ok(means) = Means::read(wallet, game, player).await else { return };
    if let Some((session, _)) = &means.session {
        say!("Your budget has {} left. Beyond that, the wallet pays for your bids.", sol(session.budget));
    }
    if let Some(warning) = means.warning(player == Player::One && game.table.bids.is_empty()) {
        say!("{warning}");
    }
}

#[cfg(test)]
mod tests {
    use parlor_client::Pubkey;

    use super::*;

    const STAKE: u64 = 20_000_000;
    const KEPT: u64 = 1_000_000;

    fn means(player: Player, budget: Option<u64>, spare: u64) -> Means {
        let [wallet, table, key] = [Pubkey::default(); 3];
        let session = |stakes| Session { version: 1, wallet, table, key, budget: stakes * STAKE, funded: 0 };
        let session = budget.map(|stakes| (session(stakes), Keypair::new()));
        Means { session, held: KEPT + spare * STAKE, kept: KEPT, stake: STAKE, challenge: challenge_stakes(player) }
    }

    #[test]
    fn a_challenge_is_never_counted_towards_a_bid() {
        let (session, wallet) = (Some(Payer::Session), Some(Payer::Wallet));
        for (player, budget, spare, expected) in [
            (Player::One, None, 1, (1, wallet, wallet)),
            (Player::One, None, 0, (0, None, wallet)),
            (Player::One, Some(0), 2, (2, wallet, session)),
            (Player::Two, None, 2, (1, wallet, wallet)),
            (Player::Two, None, 1, (0, None, wallet)),
            (Player::Two, None, 0, (0, None, None)),
            (Player::Two, Some(3), 1, (3, session, session)),
            (Player::Two, Some(1), 1, (1, wallet, session)),
            (Player::Two, Some(1), 0, (0, None, session)),
        ] {
            let means = means(player, budget, spare);
            let found = (means.bids(), means.bid_payer(), means.challenge_payer());
            assert_eq!(found, expected, "{player:?} with a budget of {budget:?} and {spare} to spare");
        }
    }

    #[test]
    fn the_fee_of_the_last_bid_does_not_prevent_the_challenge() {
        let mut means = means(Player::Two, None, 2);
        assert_eq!(means.held, means.needed_to_bid());
        means.held -= STAKE + 10_000;
        assert_eq!(means.challenge_payer(), Some(Payer::Wallet));
    }
}
