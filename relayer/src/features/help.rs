//! `/help`. It is one text, so that it can be kept to one screen of a phone.

use std::sync::Arc;

use crate::discord::command::{options, Command};
use crate::discord::{Caller, CommandIds};
use crate::engine::{Servers, Services};
use crate::message::{colour, count, number, Message};
use crate::refusal::Answer;
use crate::settings::{Cluster, GameSettings, Settings};

pub struct Guide {
    settings: Arc<Settings>,
    servers: Arc<Servers>,
    commands: CommandIds,
}

impl Guide {
    pub fn new(services: &Services, commands: CommandIds) -> Self {
        Self { settings: services.settings.clone(), servers: services.servers.clone(), commands }
    }
}

options! {
    pub struct Help for Guide {}
}

impl Command for Help {
    const NAME: &str = "help";
    const DESCRIPTION: &str = "How to play";

    async fn run(self, guide: &Arc<Guide>, caller: &Caller) -> Answer {
        let server = guide.servers.get(caller.server()?).await?;
        let keeper = match guide.settings.web.cluster {
            _ if guide.settings.is_embedded() => "Points are for fun: this bot keeps them, and they are worth nothing.",
            Cluster::Localnet => "Stakes are kept on a test chain on this bot's own machine, and are worth nothing.",
            _ => "Every stake is held, and every payout worked out, by a program on Solana.",
        };
        let body = format!("{}\n\n{keeper}", commands(&server.games, guide.settings.has_tokens(server.id.get())));
        Ok(Message::card("🎲 Parlor", guide.commands.link(&body), colour::OPEN))
    }
}

fn commands(games: &GameSettings, has_tokens: bool) -> String {
    let start = count(games.initial_balance, "point");
    let first = match games.daily_points {
        0 => format!("Join any game. Your first stake, or `/register`, gives you {start}."),
        daily => format!("`/daily` starts you with {start}, and adds {} or more each day.", number(daily)),
    };
    let (least, most) = (number(games.min_bet), count(games.max_bet, "point"));
    let tokens = if has_tokens { "`/wallet` lets you stake tokens.\n" } else { "" };
    let give = if games.gifts { " `/give`" } else { "" };
    format!(
        "**Start here**\n{first}\n\n\
         **Play**\n\
         `/question` asks, and its buttons bet {least} to {most}. `/openpredictions` lists; `/result` settles.\n\
         `/rps new`: Rock-Paper-Scissors.\n\
         `/dice`: Liar's Dice, for points{}. `/turn`: your move.\n\
         {tokens}\
         Amounts: `250`, `1.5k`, `half`, `all`.\n\n\
         **Your points**\n`/balance` `/stats` `/history` `/leaderboard` `/season show`{give}\n\
         Moderators: `/settings show`",
        if has_tokens { " or SOL" } else { "" },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A phone shows about 40 characters on a line, and 30 lines above its message box.
    #[test]
    fn it_fits_one_screen() {
        let text = commands(&GameSettings::default(), true).replace(['*', '`'], "");
        let lines: usize = text.lines().map(|line| line.chars().count().div_ceil(40).max(1)).sum();
        assert!(lines <= 22, "{lines} lines leave no room for the title and the last sentence");
    }
}
