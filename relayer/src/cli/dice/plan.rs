//! Where `parlor dice play` will sit. All that it must ask is asked before anything is sent.

use anyhow::{Context, Result};

use super::game::Game;
use super::{seating, Which, Word};
use crate::cli::terminal::say;
use crate::cli::wallet::Wallet;

pub enum Plan {
    Return(Game),
    Join { game: Game, word: String },
    Find { stake: u64, word: String },
}

impl Plan {
    pub async fn make(wallet: &Wallet, stake: Option<u64>, word: Word, which: &Which) -> Result<Self> {
        let (client, me) = (&wallet.client, wallet.address());
        let known = match which.address(client, Some(me)).await? {
            Some(address) if which.table.is_some() => Some(Game::read(client, address).await?),
            Some(address) => Game::read_live(client, address).await?,
            None => None,
        };
        if let Some(game) = known {
            let Some(player) = game.player(Some(me)) else { return Ok(Self::Join { game, word: word.read()? }) };
            let lost = game.ending().is_some_and(|ending| ending.winner() != player);
            if !lost || stake.is_none() {
                return Ok(Self::Return(game));
            }
        }
        let stake = stake.context("this wallet has no unfinished game; name a stake, as in `parlor dice play 0.02`")?;
        Ok(Self::Find { stake, word: word.read()? })
    }

    /// If it opened a table, also gives back the word, with which to move to an older one.
    pub async fn take_seat(self, wallet: &Wallet) -> Result<(Game, Option<String>)> {
        match self {
            Self::Return(game) => {
                say!("Back at table {}.", game.address);
                Ok((game, None))
            }
            Self::Join { game, word } => Ok((seating::join(wallet, &game, &word, None).await?, None)),
            Self::Find { stake, word } => {
                say!("Finding a table…");
                match seating::join_oldest(wallet, stake, &word).await? {
                    Some(game) => Ok((game, None)),
                    None => Ok((seating::open(wallet, stake, None, &word).await?, Some(word))),
                }
            }
        }
    }
}
