//! A member's open rounds and turns, in a private reply that nobody else can delete.

use std::sync::Arc;

use crate::engine::{part, Actor, Follower};
use crate::message::{button_ids, Button, Message, Style};
use crate::refusal::{refuse, Reply};
use crate::text::{say, Text};

part! {
    pub struct Turns { follower: Arc<Follower> }
}

button_ids! {
    /// Games are counted from 0, the most urgent first.
    pub struct NextGame("turn") { game: usize }
}

impl Turns {
    pub async fn show(&self, actor: &Actor, nth: usize) -> Reply {
        let mut open = Vec::new();
        for kind in self.follower.games() {
            open.extend(kind.open_turns(actor.user, actor.server()?).await?);
        }
        open.sort_by_key(|turn| turn.ends.unwrap_or(i64::MAX));
        let games = open.len();
        let Some(game) = nth.checked_rem(games) else { refuse!(no_open_turn) };
        let content = Text::from((games > 1).then(|| say!(game_of, game = game + 1, games)));
        let next = (games > 1).then(|| Button::press(say!(next_game), Style::Secondary, NextGame { game: game + 1 }));
        Ok(Message { content, pings: Vec::new(), ..open.swap_remove(game).message }.with(next))
    }
}
