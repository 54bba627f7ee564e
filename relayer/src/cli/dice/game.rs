//! A table at one moment, read from its account or, once it has closed, from its last event.

use anyhow::{bail, Result};
use parlor_client::history::Event;
use parlor_client::rpc::{clock_time, CLOCK};
use parlor_client::secret::Secret;
use parlor_client::state::{Table, TablePhase};
use parlor_client::{Client, Pubkey};
use parlor_rules::dice::{Ending, Player};

use super::secrets::{self, Keys};
use crate::cli::files;
use crate::deployment;

pub struct Game {
    pub address: Pubkey,
    pub table: Table,
    pub stage: Stage,
    /// By the chain's clock.
    pub now: i64,
}

/// The table's phase, with deadlines and its closing taken into account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Open,
    /// Nobody joined in time.
    Expired,
    Cutting,
    Bidding,
    Revealing,
    Decided(Ending),
    Collected {
        ending: Ending,
        payout: u64,
    },
    Refunded,
}

impl Game {
    pub fn secret(&self, player: Player) -> Result<Secret> {
        Ok(self.keys(player)?.secret)
    }

    /// What this device saved for a seat.
    pub fn keys(&self, player: Player) -> Result<Keys> {
        let seat = self.table.seat(player);
        secrets::load(&files::home()?, &self.address, &seat.wallet, &seat.commitment)
    }

    pub fn live(address: Pubkey, table: Table, now: i64) -> Self {
        let stage = match (table.ending(now), table.phase) {
            (Some(ending), _) => Stage::Decided(ending),
            (None, TablePhase::Open) if now < table.deadline => Stage::Open,
            (None, TablePhase::Open) => Stage::Expired,
            (None, TablePhase::Cutting) => Stage::Cutting,
            (None, TablePhase::Bidding) => Stage::Bidding,
            (None, TablePhase::Revealing | TablePhase::Shown) => Stage::Revealing,
        };
        Self { address, table, stage, now }
    }

    /// `None` once the table has closed.
    pub async fn read_live(client: &Client, address: Pubkey) -> Result<Option<Self>> {
        let accounts = client.rpc.accounts(&[address, CLOCK]).await?;
        let now = clock_time(accounts[1].as_ref())?;
        Ok(client.program.decode(accounts[0].as_ref())?.map(|table| Self::live(address, table, now)))
    }

    /// `None` if no table is at this address, and the node knows of none that closed there.
    pub async fn find(client: &Client, address: Pubkey) -> Result<Option<Self>> {
        if let Some(game) = Self::read_live(client, address).await? {
            return Ok(Some(game));
        }
        Ok(match client.result(&address).await?.pop().map(|record| record.event) {
            Some(Event::TableLeft(left)) => {
                Some(Self { address, now: left.table.deadline, table: left.table, stage: Stage::Refunded })
            }
            Some(Event::TableCollected(end)) => match end.table.ending(end.collected_at) {
                Some(ending) => {
                    let stage = Stage::Collected { ending, payout: end.payout };
                    Some(Self { address, table: end.table, stage, now: end.collected_at })
                }
                None => bail!("table {address} was paid before it was decided; see `parlor verify {address}`"),
            },
            _ => None,
        })
    }

    pub async fn read(client: &Client, address: Pubkey) -> Result<Self> {
        let Some(game) = Self::find(client, address).await? else {
            deployment::house(client).await?;
            bail!("there is no table at {address}, and this node's history has none that closed there")
        };
        Ok(game)
    }

    /// Whether it can still be joined or played.
    pub fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Open | Stage::Cutting | Stage::Bidding | Stage::Revealing)
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.stage {
            Stage::Decided(ending) | Stage::Collected { ending, .. } => Some(ending),
            _ => None,
        }
    }

    pub fn player(&self, wallet: Option<Pubkey>) -> Option<Player> {
        self.table.player(&wallet?)
    }

    /// Whether the game is waiting for this player.
    pub fn awaits(&self, player: Player) -> bool {
        match self.stage {
            Stage::Cutting => player == Player::Two,
            Stage::Bidding => player == self.table.in_turn(),
            Stage::Revealing => self.table.seat(player).secret.is_none(),
            _ => false,
        }
    }
}
