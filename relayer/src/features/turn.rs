//! `/turn`. Its answer is private, so nobody else can delete it.

use std::sync::Arc;

use super::dealt::Dealer;
use super::rps::Matches;
use crate::discord::button::{button_ids, Press};
use crate::discord::command::{options, Command};
use crate::discord::{Caller, Router};
use crate::message::{Button, Message, Style};
use crate::refusal::{refuse, Answer};

/// A game that a member is playing, as they would see it in its thread.
pub struct OpenTurn {
    /// When their time to move runs out. `None` while they wait for others.
    pub ends: Option<i64>,
    pub message: Message,
}

/// For the message of a turn that was posted again.
pub fn with_advice(mut prompt: Message, was_deleted: bool) -> Message {
    if was_deleted {
        prompt.content += "\nThis turn was deleted, so its time has started again. That happens only once: if it goes \
                           missing, use `/turn`.";
    }
    prompt
}

pub struct Turns {
    pub matches: Arc<Matches>,
    pub dealer: Arc<Dealer>,
}

impl Turns {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        router.command::<ShowTurn>(self);
        router.button::<NextGame>(self);
    }
}

options! {
    pub struct ShowTurn for Turns {}
}

button_ids! {
    /// Games are counted from 0, the most urgent first.
    pub struct NextGame("turn") { game: usize }
}

impl Command for ShowTurn {
    const NAME: &str = "turn";
    const DESCRIPTION: &str = "Your open rounds and turns, with their buttons";
    const PACED: bool = false;

    async fn run(self, turns: &Arc<Turns>, caller: &Caller) -> Answer {
        NextGame { game: 0 }.run(turns, caller).await
    }
}

impl Press for NextGame {
    type Feature = Turns;
    const PACED: bool = false;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, turns: &Arc<Turns>, caller: &Caller) -> Answer {
        let (user, server) = (caller.user, caller.server()?);
        let mut open = turns.matches.open_turns(user, server).await?;
        open.extend(turns.dealer.open_turns(user, server).await?);
        open.sort_by_key(|turn| turn.ends.unwrap_or(i64::MAX));
        let games = open.len();
        let Some(game) = self.game.checked_rem(games) else {
            refuse!("You have no round or turn open in this server. `/rps new` or `/dice` starts a game.")
        };
        let mut message = Message { content: String::new(), pings: Vec::new(), ..open.swap_remove(game).message };
        if games > 1 {
            message.content = format!("Game {} of {games}", game + 1);
            message.buttons.push(Button::press("Next game", Style::Secondary, Self { game: game + 1 }));
        }
        Ok(message)
    }
}
