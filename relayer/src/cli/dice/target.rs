//! What a player types to say where they want to play: a stake, a table, or a link to one.

use anyhow::{anyhow, ensure, Result};
use parlor_client::{Client, ParlorError, Pubkey};
use parlor_rules::dice::STAKES;

use super::invitation::Link;
use crate::cli::units::{parse_amount, parse_game, SOL_DECIMALS};

#[derive(Clone)]
pub enum NamedTable {
    Address(Pubkey),
    Invitation(Link),
}

impl NamedTable {
    pub fn parse(text: &str) -> Result<Self, String> {
        match Link::parse(text) {
            Some(link) => Ok(Self::Invitation(link)),
            None => parse_game(text).map(Self::Address),
        }
    }

    pub async fn reserve_seat(&self, wallet: Pubkey) -> Result<()> {
        let Self::Invitation(link) = self else { return Ok(()) };
        link.reserve_seat(wallet).await
    }

    pub async fn address(&self, client: &Client) -> Result<Pubkey> {
        match self {
            Self::Address(address) => Ok(*address),
            Self::Invitation(link) => Ok(link.read(client).await?.into_game()?.address),
        }
    }
}

pub enum Target {
    Stake(u64),
    Table(NamedTable),
}

impl Target {
    pub fn parse(text: &str) -> Result<Self> {
        match NamedTable::parse(text) {
            Ok(table) => Ok(Self::Table(table)),
            Err(_) if text.contains("://") => Err(anyhow!("that link is neither a table's nor a /dice card's")),
            Err(_) => {
                let stake = parse_amount(text, "SOL", SOL_DECIMALS, None)?;
                ensure!(STAKES.contains(&stake), ParlorError::BadStake);
                Ok(Self::Stake(stake))
            }
        }
    }
}
