//! `/rps new`.

use std::sync::Arc;

use parlor_rules::rps::{DEFAULT_ROUNDS, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS};
use serenity::all::{CommandDataOptionValue, CommandOptionType, UserId};

use super::opening::{Lobby, Stake};
use super::Matches;
use crate::discord::command::{options, Command};
use crate::discord::option::{about, about_amount, person, OptionValue};
use crate::discord::{Caller, Resolved};
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::typed;

options! {
    pub struct NewMatch for Matches {
        players: Players = about(format!(
            "Mention who to invite, or give a number of seats: {MIN_PLAYERS} to {MAX_PLAYERS}, yours included"
        )),
        amount: String = about_amount("Each player's stake"),
        token: Option<String> = about("What to stake; points if left out")
            .suggesting(async |matches: Arc<Matches>, typing| matches.assets.suggest(typing).await),
        rounds: Option<i64> = about(format!("1 to {MAX_ROUNDS}; {DEFAULT_ROUNDS} if left out")),
    }
}

impl Command for NewMatch {
    const NAME: &str = "rps new";
    const DESCRIPTION: &str = "Start a game of Rock-Paper-Scissors";
    const GROUP_DESCRIPTION: &str = "Rock-Paper-Scissors";

    async fn run(self, matches: &Arc<Matches>, caller: &Caller) -> Answer {
        let server = caller.server()?;
        caller.require_card(&matches.outbox).await?;
        let (seats, invited) = match self.players {
            Players::Seats(seats) => (seats, Vec::new()),
            Players::Invited(mut users) => {
                users.retain(|user| *user != caller.user);
                if users.is_empty() {
                    refuse!("You can't play against yourself. Mention someone else, or give a number of seats.");
                }
                (users.len() as u64 + 1, users.into_iter().map(UserId::get).collect())
            }
        };
        let Some(seats) = u8::try_from(seats).ok().filter(|seats| (MIN_PLAYERS..=MAX_PLAYERS).contains(seats)) else {
            refuse!("A game has {MIN_PLAYERS} to {MAX_PLAYERS} players, you included.")
        };
        let rounds = u8::try_from(self.rounds.unwrap_or(DEFAULT_ROUNDS.into()));
        let Some(rounds) = rounds.ok().filter(|rounds| (1..=MAX_ROUNDS).contains(rounds)) else {
            refuse!("A game has 1 to {MAX_ROUNDS} rounds.")
        };
        let unit = matches.assets.named(server, self.token.as_deref()).await?;
        matches.open(caller, Lobby { unit, stake: Stake::Typed(&self.amount), seats, rounds, invited }).await
    }
}

#[derive(Debug, PartialEq)]
enum Players {
    /// Only these users may join.
    Invited(Vec<UserId>),
    /// Anyone may; the host's seat is counted.
    Seats(u64),
}

impl OptionValue for Players {
    const KIND: CommandOptionType = CommandOptionType::String;

    fn read(value: Option<&CommandDataOptionValue>, resolved: &Resolved) -> Result<Self, Refusal> {
        let Some(players) = Self::parse(&String::read(value, resolved)?) else {
            refuse!("For `players`, mention the people to invite (not a role), or give a number of seats.")
        };
        if let Self::Invited(users) = &players {
            users.iter().try_for_each(|user| person(*user, resolved).map(drop))?;
        }
        Ok(players)
    }
}

impl Players {
    /// A number, or nothing but user mentions with spaces, commas or `and` between them.
    fn parse(text: &str) -> Option<Self> {
        if let Ok(seats) = parlor_rules::amount::parse_or_zero(text, 0, None) {
            return Some(Self::Seats(seats));
        }
        let mut users = Vec::new();
        let spaced = text.replace('<', " <").replace('>', "> ");
        for word in
            spaced.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !["", "and", "&"].contains(word))
        {
            let user = typed(word.strip_prefix("<@")?.strip_suffix('>')?.trim_start_matches('!').parse().ok()?)?;
            if !users.contains(&user) {
                users.push(user);
            }
        }
        (!users.is_empty()).then_some(Self::Invited(users))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_are_a_number_or_user_mentions() {
        assert_eq!(Players::parse(" 4 "), Some(Players::Seats(4)));
        let invited = Players::Invited([1, 2, 3].map(UserId::new).into());
        assert_eq!(Players::parse("<@1><@!2>, <@1> and <@3>"), Some(invited));
        for text in ["", "bob", "<@&1>", "@everyone", "<@1> 4", "<@0>", "<@99999999999999999999>", "2.5"] {
            assert_eq!(Players::parse(text), None, "{text}");
        }
    }
}
