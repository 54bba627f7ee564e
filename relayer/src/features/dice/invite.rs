//! `/dice`.

use std::sync::Arc;

use parlor_rules::amount;
use parlor_rules::dice::STAKES;
use serenity::all::UserId;

use super::{cards, Tables};
use crate::discord::command::{options, Command};
use crate::discord::option::about;
use crate::discord::Caller;
use crate::engine::{bad_amount, running_house};
use crate::features::wallet::url_token::{new_token, token_hash};
use crate::message::{sol, Button, Message};
use crate::refusal::{refuse, Answer};
use crate::store::{Progress, TableRow};

options! {
    pub struct Dice for Tables {
        stake: String = about("What the table, and each bid, costs")
            .one_of(STAKES.map(|stake| (sol(stake), amount::format(stake, 9)))),
        opponent: Option<UserId> = about("Keep the other seat for them"),
    }
}

impl Command for Dice {
    const NAME: &str = "dice";
    const DESCRIPTION: &str = "Open a table of Liar's Dice for SOL";

    async fn run(self, tables: &Arc<Tables>, caller: &Caller) -> Answer {
        let (program, server) = (tables.chain.program(), caller.server()?);
        tables.assets.require_tokens(server)?;
        caller.require_card(&tables.outbox).await?;
        let stake = amount::parse(&self.stake, 9, None).map_err(|error| bad_amount(&self.stake, error))?;
        if !STAKES.contains(&stake) {
            refuse!("The stake must be one of {}.", STAKES.map(sol).join(", "));
        }
        if self.opponent == Some(caller.user) {
            refuse!("You can't play against yourself.");
        }
        let snapshot = tables.chain.read(&[program.house()]).await?;
        running_house(program, &snapshot)?;
        let opponent_wallet = match self.opponent {
            Some(opponent) => tables.store.wallet(opponent.get()).await?,
            None => None,
        };
        let key = new_token();
        let row = TableRow {
            id: new_token(),
            address: None,
            key_hash: token_hash(&key),
            server: server.get(),
            channel: caller.channel.get(),
            host: caller.user.get(),
            opponent: self.opponent.map_or(0, UserId::get),
            opponent_wallet,
            stake,
            created_at: snapshot.now,
            progress: Progress::Opening,
        };
        tables.store.add_table(&row).await?;
        let url = tables.settings.app_url(&format!("invite/{}", row.id));
        tables.show_card(&row, &cards::invitation(&row, caller.user, url.clone())).await?;
        let words = format!(
            "Open your table within 15 minutes. It takes {} from your wallet, and as much again for every bid. \
             This link is yours alone.",
            sol(stake)
        );
        Ok(Message::text(words).with([Button::link("Open my table", format!("{url}?key={key}"))]))
    }
}
