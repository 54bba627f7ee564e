//! The invitation behind a `/dice` card's link.

use anyhow::{ensure, Context, Result};
use parlor_client::{Client, ParlorError, Pubkey};
use parlor_rules::dice::STAKES;
use serde::Deserialize;
use serde_json::{json, Map, Value};
use url::Url;

use super::game::Game;
use crate::cli::site::{self, AppLink};
use crate::cli::terminal::say;

/// `RELAYER/#/invite/ID`, with `?key=KEY` if it is the host's own, or `?guest=KEY` if it is their opponent's.
#[derive(Clone)]
pub struct Link {
    relayer: Url,
    route: String,
    key: Option<String>,
    guest_key: Option<String>,
}

pub struct Invitation {
    link: Link,
    pub stake: u64,
    pub opponent: Option<Pubkey>,
    awaits_opponent: bool,
    /// `None` until the host has opened a table with these terms.
    pub game: Option<Game>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    stake: String,
    opponent: Option<String>,
    table: Option<String>,
    #[serde(default)]
    awaits_opponent: bool,
}

impl Link {
    pub fn parse(text: &str) -> Option<Self> {
        let link = AppLink::parse(text)?;
        let id = link.page.strip_prefix("invite/")?;
        let is_id = !id.is_empty() && id.chars().all(|c| c.is_ascii_alphanumeric());
        let (route, key, guest_key) = (format!("api/invites/{id}"), link.parameter("key"), link.parameter("guest"));
        is_id.then_some(Self { relayer: link.relayer, route, key, guest_key })
    }

    /// If this is the opponent's own link, has the seat kept for their wallet.
    pub async fn reserve_seat(&self, wallet: Pubkey) -> Result<()> {
        let Some(key) = &self.guest_key else { return Ok(()) };
        let body = json!({"key": key, "wallet": wallet.to_string()});
        site::post::<Map<String, Value>>(&self.relayer, &format!("{}/seat", self.route), body).await?;
        say!("The seat is reserved for {wallet}.");
        Ok(())
    }

    pub async fn read(&self, client: &Client) -> Result<Invitation> {
        let answer: Answer = site::get(&self.relayer, &self.route).await?;
        let read = || {
            let address = |text: &Option<String>| text.as_deref().map(str::parse::<Pubkey>).transpose().ok();
            Some((answer.stake.parse::<u64>().ok()?, address(&answer.opponent)?, address(&answer.table)?))
        };
        let (stake, opponent, table) = read().with_context(|| format!("{} is not a Parlor relayer", self.relayer))?;
        ensure!(STAKES.contains(&stake), ParlorError::BadStake);
        // The address is announced before the stake is sent. The host may never send it, or use it for another bet.
        let game = match table {
            Some(address) => Game::find(client, address).await?,
            None => None,
        };
        let game = game.filter(|game| game.table.stake == stake && game.table.invited == opponent);
        Ok(Invitation { link: self.clone(), stake, opponent, awaits_opponent: answer.awaits_opponent, game })
    }
}

impl Invitation {
    pub fn is_hosts(&self) -> bool {
        self.link.key.is_some()
    }

    pub fn require_accepted(&self) -> Result<()> {
        ensure!(
            !self.awaits_opponent,
            "the opponent has not accepted this invitation on its card yet; try again once they have"
        );
        Ok(())
    }

    pub fn into_game(self) -> Result<Game> {
        self.require_accepted()?;
        let why = match self.is_hosts() {
            true => "you have not opened this invitation's table yet; give the link to `parlor dice open` or `play`",
            false => "this invitation's host has not opened the table yet; try again once its card shows one",
        };
        self.game.context(why)
    }

    /// Has the card follow the table that `wallet` is about to open as its `number`th.
    pub async fn announce(&self, wallet: Pubkey, number: u64) -> Result<()> {
        let body = json!({"key": self.link.key, "wallet": wallet.to_string(), "number": number.to_string()});
        site::post::<Map<String, Value>>(&self.link.relayer, &self.link.route, body).await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_the_route_and_the_hosts_key() {
        let link = Link::parse("https://example.com/parlor/#/invite/ab12?key=cd34").unwrap();
        assert_eq!(link.relayer.join(&link.route).unwrap().as_str(), "https://example.com/parlor/api/invites/ab12");
        assert_eq!(link.key.as_deref(), Some("cd34"));
        assert_eq!(Link::parse("https://example.com/#/invite/ab12").unwrap().key, None);
        for page in ["invite/", "invite/../link", "purse?link=ab12", "table/ab12"] {
            assert!(Link::parse(&format!("https://example.com/#/{page}")).is_none(), "{page}");
        }
    }
}
