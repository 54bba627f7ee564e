//! `/dice`, which invites a wallet to open a table for SOL, or has one dealt for points.

use std::sync::Arc;

use parlor_rules::dice::STAKES;
use parlor_rules::{amount, unit};
use serenity::all::UserId;

use super::Tables;
use crate::discord::command::{options, Command};
use crate::discord::option::{about, Suggestion, Typing};
use crate::discord::Caller;
use crate::engine::running_house;
use crate::features::dealt::Stake;
use crate::features::wallet::url_token::{new_token, token_hash};
use crate::message::{count, sol, Button, Message};
use crate::refusal::{refuse, Answer};
use crate::store::{Progress, TableRow};
use crate::typed_text::key;

const SUGGESTED_POINTS: [u64; 4] = [10, 50, 100, 500];

options! {
    pub struct Dice for Tables {
        stake: String = about("What a seat, and each bid, costs")
            .suggesting(async |tables: Arc<Tables>, typing| suggest_stakes(&tables, &typing)),
        opponent: Option<UserId> = about("Keep the other seat for them"),
        token: Option<String> = about("Points, played here, or SOL, played with a wallet; SOL if left out where tokens are on")
            .suggesting(async |tables: Arc<Tables>, typing| suggest_tokens(&tables, &typing)),
    }
}

#[derive(PartialEq)]
enum Token {
    Points,
    Sol,
}

impl Token {
    /// `None` for one that dice are not played for.
    fn named(typed: Option<&str>, tokens_on: bool) -> Option<Self> {
        match typed.map(|typed| typed.trim().trim_start_matches('$').to_lowercase()).as_deref() {
            None if tokens_on => Some(Self::Sol),
            None | Some("points") => Some(Self::Points),
            Some("sol") => Some(Self::Sol),
            Some(_) => None,
        }
    }
}

/// `None` unless it is one of the stakes on offer.
fn lamports(stake: &str) -> Option<u64> {
    amount::parse(&unit::strip(stake, "SOL").ok()?, 9, None).ok().filter(|lamports| STAKES.contains(lamports))
}

fn suggest_stakes(tables: &Tables, typing: &Typing) -> Vec<Suggestion> {
    let mut stakes = match Token::named(typing.string("token"), tables.settings.has_tokens(typing.server.get())) {
        Some(Token::Sol) => STAKES.map(|stake| (sol(stake), amount::format(stake, 9))).to_vec(),
        Some(Token::Points) => SUGGESTED_POINTS.map(|stake| (count(stake, "point"), stake.to_string())).to_vec(),
        None => Vec::new(),
    };
    // Enter takes a suggestion, which must not turn a typed 5 into 50.
    let typed = typing.text.trim();
    stakes.retain(|(_, value)| typed.is_empty() || value == typed || value.contains('.') && value.starts_with(typed));
    stakes.into_iter().map(|(shown, value)| Suggestion { shown, value: value.into() }).collect()
}

fn suggest_tokens(tables: &Tables, typing: &Typing) -> Vec<Suggestion> {
    let names = ["points"].into_iter().chain(tables.settings.has_tokens(typing.server.get()).then_some("SOL"));
    names.filter(|name| key(name).contains(&key(&typing.text))).map(|name| name.to_owned().into()).collect()
}

impl Command for Dice {
    const NAME: &str = "dice";
    const DESCRIPTION: &str = "Open a table of Liar's Dice";

    async fn run(self, tables: &Arc<Tables>, caller: &Caller) -> Answer {
        let server = caller.server()?;
        if self.opponent == Some(caller.user) {
            refuse!("You can't play against yourself.");
        }
        let token = Token::named(self.token.as_deref(), tables.settings.has_tokens(server.get()));
        // Whoever types 0.02 means SOL, and should hear that tokens are off.
        if token == Some(Token::Points) && (self.token.is_some() || lamports(&self.stake).is_none()) {
            return tables.dealer.open(caller, Stake::Typed(&self.stake), self.opponent).await;
        }
        tables.assets.require_tokens(server)?;
        if token.is_none() {
            refuse!("Liar's Dice is played for points or for SOL. Use `token:points` or `token:SOL`.");
        }
        self.invite_wallet(tables, caller).await
    }
}

impl Dice {
    async fn invite_wallet(self, tables: &Tables, caller: &Caller) -> Answer {
        let (program, server) = (tables.chain.program(), tables.servers.get(caller.server()?).await?);
        caller.require_card(&tables.outbox).await?;
        let Some(stake) = lamports(&self.stake) else {
            let stakes = STAKES.map(sol).join(", ");
            refuse!("The stake must be one of {stakes}. To play for any number of points, add `token:points`.")
        };
        let snapshot = tables.chain.read(&[program.house()]).await?;
        server.require_player(caller.user, snapshot.now)?;
        self.opponent.into_iter().try_for_each(|guest| server.require_guest(guest))?;
        running_house(program, &snapshot)?;
        let key = new_token();
        let row = TableRow {
            id: new_token(),
            address: None,
            key_hash: token_hash(&key),
            server: server.id.get(),
            channel: caller.channel.get(),
            host: caller.user.get(),
            opponent: self.opponent.map_or(0, UserId::get),
            opponent_wallet: None,
            guest_key_hash: String::new(),
            stake,
            created_at: snapshot.now,
            progress: Progress::Opening,
        };
        tables.store.add_table(&row).await?;
        tables.show_invitation(&row).await?;
        let when = match self.opponent {
            Some(opponent) => format!("once <@{opponent}> has accepted"),
            None => "within 15 minutes".into(),
        };
        let words = format!(
            "Open your table {when}. It takes {} from your wallet, and as much again for every bid. Anyone who reads the \
             card can then see that wallet. This link is yours alone.",
            sol(stake)
        );
        let url = tables.invitation_url(&row);
        Ok(Message::text(words).with([Button::link("Open my table", format!("{url}?key={key}"))]))
    }
}
