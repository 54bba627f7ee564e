//! `/register`.

use std::sync::Arc;

use parlor_client::state::{Asset, Purse};
use parlor_client::POINTS_PURSE_BYTES;

use super::Points;
use crate::chain::Intent;
use crate::discord::command::{options, Command};
use crate::discord::Caller;
use crate::refusal::{refuse, Answer};

options! {
    pub struct Register for Points {}
}

impl Command for Register {
    const NAME: &str = "register";
    const DESCRIPTION: &str = "Get your starting points";

    async fn run(self, points: &Arc<Points>, caller: &Caller) -> Answer {
        let (chain, server) = (&*points.chain, caller.server()?);
        let (unit, purse) = points.purse(caller.user, server);
        let _guard = points.users.lock(caller.user).await;
        let snapshot = chain.read(&[unit.asset(), purse]).await?;
        if let Some(purse) = snapshot.get::<Purse>(&purse)? {
            refuse!("You are already registered, and have {}.", unit.show(purse.balance));
        }
        points.budget.require()?;
        if snapshot.get::<Asset>(&unit.asset())?.is_none() {
            points.assets.open_points(server).await?;
        }
        let (alias, balance) =
            (points.aliases.member(caller.user, server), points.settings.games_in(server.get()).initial_balance);
        let register = chain.program().points_register(chain.relayer(), unit.asset(), alias, balance);
        let intent = Intent { lasting_rent: chain.rent(POINTS_PURSE_BYTES).await?, ..Intent::new(register).shared() };
        let welcome =
            format!("Welcome! You are registered with **{}**. `/help` shows what to play.", unit.show(balance));
        caller.commit(chain, intent, welcome).await
    }
}
