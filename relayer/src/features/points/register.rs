//! `/register`.

use std::sync::Arc;

use parlor_client::state::Purse;

use super::Points;
use crate::discord::command::{options, Command};
use crate::discord::Caller;
use crate::message::{count, Message};
use crate::refusal::{refuse, Answer};

options! {
    pub struct Register for Points {}
}

impl Command for Register {
    const NAME: &str = "register";
    const DESCRIPTION: &str = "Get your starting points";

    async fn run(self, points: &Arc<Points>, caller: &Caller) -> Answer {
        let server = points.servers.get(caller.server()?).await?;
        let (_guard, address) = (points.users.lock(caller.user).await, points.purses.address(caller.user, server.id));
        let snapshot = points.chain.read(&[address]).await?;
        if let Some(purse) = snapshot.get::<Purse>(&address)? {
            refuse!("You are already registered, and have {}.", count(purse.balance, "point"));
        }
        server.require_player(caller.user, snapshot.now)?;
        server.require_points_free()?;
        points.budget.require_share(server.id).await?;
        let Some((intent, records, _guard)) = points.purses.registration(caller.user, &server).await? else {
            refuse!("You are already registered. `/balance` shows your points.")
        };
        let welcome = Message::text(format!("{} `/help` shows what to play.", server.welcome()));
        points.journal.commit(caller, intent, records, welcome).await
    }
}
