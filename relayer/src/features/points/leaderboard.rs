//! `/leaderboard`, and its pages.

use std::sync::Arc;

use parlor_client::read::Search;
use parlor_client::state::Purse;
use serenity::all::{CommandDataOptionValue, CommandDataResolved, CommandOptionType};

use super::buttons::LeaderboardPage;
use super::cards::{self, Standing};
use super::Points;
use crate::discord::button::Press;
use crate::discord::command::{options, Command};
use crate::discord::option::{about, OptionValue};
use crate::discord::Caller;
use crate::refusal::{refuse, Answer, Refusal};

options! {
    pub struct Leaderboard for Points {
        max: Option<Places> = about("How many to list"),
    }
}

impl Command for Leaderboard {
    const NAME: &str = "leaderboard";
    const DESCRIPTION: &str = "Who has the most points";
    const PUBLIC: bool = true;

    async fn run(self, points: &Arc<Points>, caller: &Caller) -> Answer {
        let max = self.max.map_or(i32::MAX as usize, |Places(max)| max);
        LeaderboardPage { max, page: 0 }.run(points, caller).await
    }
}

/// At least one.
struct Places(usize);

impl OptionValue for Places {
    const KIND: CommandOptionType = CommandOptionType::Integer;

    fn read(value: Option<&CommandDataOptionValue>, resolved: &CommandDataResolved) -> Result<Self, Refusal> {
        match i64::read(value, resolved)? {
            ..1 => refuse!("`max` must be at least 1."),
            max => Ok(Self(max as usize)),
        }
    }
}

impl Press for LeaderboardPage {
    type Feature = Points;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, points: &Arc<Points>, caller: &Caller) -> Answer {
        let server = caller.server()?;
        let mut names = points.store.names(server.get()).await?;
        let purses = points.chain.search(Search::purses(&points.assets.points(server).asset())).await?;
        let standing = |(_, purse): (_, Purse)| {
            let user = points.aliases.user_behind(&purse.alias);
            Standing {
                user,
                name: names.remove(&user.get()),
                total: purse.balance + purse.in_play,
                in_play: purse.in_play,
            }
        };
        let mut standings: Vec<_> = purses.into_iter().map(standing).collect();
        standings.sort_by_key(|standing| (std::cmp::Reverse(standing.total), standing.user));
        Ok(cards::leaderboard(&standings, self.max, self.page))
    }
}
