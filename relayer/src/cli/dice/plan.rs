//! Where `parlor dice play` will sit. All that it must ask is asked before anything is sent.

use anyhow::{bail, Result};

use super::game::Game;
use super::seating::{self, Choices, Terms};
use super::sessions::Budget;
use super::target::{NamedTable, Target};
use super::Sitting;
use crate::cli::terminal::say;
use crate::cli::units::sol;
use crate::cli::wallet::Wallet;

pub enum Plan {
    Return(Game),
    Join(Game, Choices),
    Host(Terms, Choices),
    Find(u64, Choices),
}

impl Plan {
    pub async fn make(wallet: &Wallet, target: Option<Target>, sitting: Sitting) -> Result<Self> {
        let (client, me) = (&wallet.client, wallet.address());
        if let Some(Target::Table(table)) = &target {
            table.reserve_seat(me).await?;
        }
        let game = match target {
            None => match seating::latest(wallet).await? {
                Some(game) => game,
                None => bail!("this wallet has no unfinished game; name a stake, as in `parlor dice play 0.02`"),
            },
            Some(Target::Stake(stake)) => return Self::at_stake(wallet, stake, sitting).await,
            Some(Target::Table(NamedTable::Address(address))) => Game::read(client, address).await?,
            Some(Target::Table(NamedTable::Invitation(link))) => match link.read(client).await? {
                invitation if invitation.is_hosts() && invitation.game.is_none() => {
                    invitation.require_accepted()?;
                    return Ok(Self::Host(Terms::Card(invitation.into()), ask(wallet, sitting).await?));
                }
                invitation => invitation.into_game()?,
            },
        };
        if game.player(Some(me)).is_some() {
            return Ok(Self::Return(game));
        }
        seating::require_joinable(&game, &me)?;
        Ok(Self::Join(game, ask(wallet, sitting).await?))
    }

    /// The same command run again leads back to its table. So does any stake while a table has something to pay out.
    async fn at_stake(wallet: &Wallet, stake: u64, sitting: Sitting) -> Result<Self> {
        if let Some(game) = seating::latest(wallet).await?.filter(|_| !sitting.another) {
            let lost = game.ending().is_some_and(|ending| Some(ending.winner()) != game.player(Some(wallet.address())));
            if game.is_running() && game.table.stake == stake {
                return Ok(Self::Return(game));
            }
            if !game.is_running() && !lost {
                say!(
                    "Your last table is closed first, and nothing is staked. Run this again to play for {}.",
                    sol(stake)
                );
                return Ok(Self::Return(game));
            }
        }
        Ok(Self::Find(stake, ask(wallet, sitting).await?))
    }

    /// If it opened a table for want of an opponent, also gives back the choices, with which to move to an older one.
    pub async fn take_seat(self, wallet: &Wallet) -> Result<(Game, Option<Choices>)> {
        match self {
            Self::Return(game) => {
                say!("Back at table {}.", game.address);
                Ok((game, None))
            }
            Self::Join(game, choices) => Ok((seating::join(wallet, &game, &choices, None).await?, None)),
            Self::Host(terms, choices) => Ok((seating::open(wallet, &terms, &choices).await?, None)),
            Self::Find(stake, choices) => {
                say!("Finding a table…");
                if let Some(game) = seating::join_oldest(wallet, stake, &choices).await? {
                    return Ok((game, None));
                }
                Ok((seating::open(wallet, &Terms::Own { stake, opponent: None }, &choices).await?, Some(choices)))
            }
        }
    }
}

/// Nobody is asked for a lucky word only to be refused.
async fn ask(wallet: &Wallet, sitting: Sitting) -> Result<Choices> {
    seating::require_free(wallet, sitting.another).await?;
    sitting.read(Budget::Usual)
}
