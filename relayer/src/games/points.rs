//! `/register`, `/balance`, `/leaderboard` and `/setpoints`.

use parlor_client::state::{Asset, Purse, MAX_POINTS};
use parlor_client::Pubkey;
use parlor_rules::amount;

use super::staking::bad_amount;
use super::{refuse, Answer, Caller, Games, Refusal};
use crate::chain::Intent;
use crate::message::{mention, Message};
use crate::views::lists::{self, Standing};
use crate::views::Unit;

impl Games {
    fn points_purse(&self, user: u64, server: u64) -> (Unit, Pubkey) {
        let points = self.points(server);
        let purse = self.program.points_purse(&points.asset, &self.aliases.member(user, server));
        (points, purse)
    }

    /// Makes the server's points asset, unless it exists.
    pub(super) async fn open_server(&self, server: u64) -> Result<(), Refusal> {
        let asset = self.points(server).asset;
        let _turn = self.game_locks.lock(asset).await;
        if self.reader.read(&[asset]).await?.get::<Asset>(&asset)?.is_none() {
            let lasting_rent = self.client.rpc.rent(parlor_client::ASSET_BYTES).await?;
            self.step(Intent {
                lasting_rent,
                ..Intent::on(asset, self.program.points_open(self.relayer, self.aliases.server(server)))
            })
            .await?;
        }
        Ok(())
    }

    pub async fn register(&self, caller: &Caller) -> Answer {
        let server = caller.server()?;
        let (points, purse) = self.points_purse(caller.user, server);
        let _turn = self.user_locks.lock(caller.user).await;
        self.store.save_name(server, caller.user, &caller.name).await?;
        let chain = self.reader.read(&[points.asset, purse]).await?;
        if let Some(purse) = chain.get::<Purse>(&purse)? {
            refuse!("You are already registered, and have {}.", points.show(purse.balance));
        }
        self.require_budget()?;
        if chain.get::<Asset>(&points.asset)?.is_none() {
            self.open_server(server).await?;
        }
        let balance = self.settings.games_in(server).initial_balance;
        let register =
            self.program.points_register(self.relayer, points.asset, self.aliases.member(caller.user, server), balance);
        let intent = Intent { lasting_rent: self.purse_rent().await?, ..Intent::new(register).shared() };
        let welcome =
            format!("Welcome! You are registered with **{}**. `/help` shows what to play.", points.show(balance));
        self.commit(caller, intent, Message::text(welcome)).await
    }

    pub async fn balance(&self, caller: &Caller, user: Option<u64>) -> Answer {
        let (server, user) = (caller.server()?, user.unwrap_or(caller.user));
        let (_, address) = self.points_purse(user, server);
        let purse = self.reader.read(&[address]).await?.get::<Purse>(&address)?;
        if user != caller.user {
            let Some(purse) = purse else { refuse!("{} has not registered.", mention(user)) };
            return Ok(lists::balance(user, Some(&purse), &[]));
        }
        self.store.save_name(server, user, &caller.name).await?;
        Ok(lists::balance(user, purse.as_ref(), &self.open_bets(user, server).await?))
    }

    pub async fn leaderboard(&self, caller: &Caller, max: usize, page: usize) -> Answer {
        let server = caller.server()?;
        let mut names = self.store.names(server).await?;
        let purses = self.client.purses(&self.points(server).asset).await?;
        let standing = |(_, purse): (_, Purse)| {
            let user = self.aliases.open(&purse.alias).0;
            Standing { user, name: names.remove(&user), total: purse.balance + purse.in_play, in_play: purse.in_play }
        };
        let mut standings: Vec<_> = purses.into_iter().map(standing).collect();
        standings.sort_by_key(|standing| (std::cmp::Reverse(standing.total), standing.user));
        Ok(lists::leaderboard(&standings, max, page))
    }

    pub async fn set_points(&self, caller: &Caller, user: u64, text: &str) -> Answer {
        let server = caller.server()?;
        self.require_moderator(caller, "set points")?;
        let (points, address) = self.points_purse(user, server);
        let _turn = self.user_locks.lock(user).await;
        let Some(purse) = self.reader.read(&[address]).await?.get::<Purse>(&address)? else {
            refuse!("{} has not registered yet. They can use `/register`.", mention(user))
        };
        let balance = amount::parse_or_zero(text, 0, Some(purse.balance)).map_err(|error| bad_amount(text, error))?;
        if balance > MAX_POINTS {
            refuse!("That is too large: a balance can be set to at most {}.", points.show(MAX_POINTS));
        }
        self.require_budget()?;
        let mut done =
            format!("{} now has **{}** (it was {}).", mention(user), points.show(balance), points.show(purse.balance));
        if purse.in_play > 0 {
            done += &format!(" Their {} in play are not affected.", points.show(purse.in_play));
        }
        let set = self.program.points_set(self.relayer, points.asset, address, purse.balance, balance);
        self.commit(caller, Intent::new(set), Message::text(done)).await
    }
}
