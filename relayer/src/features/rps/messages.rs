//! Each message of a match: its lasting id, and where it goes.

use std::sync::Arc;

use serenity::all::UserId;

use crate::engine::thread_name;
use crate::message::{Message, Place};
use crate::outbox::Outbox;
use crate::store::{self, MatchRow, Store};

#[derive(Clone, Copy)]
pub enum Part {
    Card,
    Invitation(UserId),
    Rejection(UserId),
    Round(u8),
    Summary(u8),
    Result,
    OwnResult(UserId),
}

impl Part {
    pub fn id(self, row: &MatchRow) -> String {
        let part = match self {
            Self::Card => "card".to_owned(),
            Self::Invitation(user) => format!("invite:{user}"),
            Self::Rejection(user) => format!("rejection:{user}"),
            Self::Round(round) => format!("round:{round}"),
            Self::Summary(round) => format!("summary:{round}"),
            Self::Result => "result".to_owned(),
            Self::OwnResult(user) => format!("result:{user}"),
        };
        format!("match:{}:{part}", row.address)
    }
}

/// The outbox, for one match.
pub struct Messages<'a> {
    pub outbox: &'a Arc<Outbox>,
    pub store: &'a Store,
    pub row: &'a MatchRow,
}

impl Messages<'_> {
    /// `None` in a channel that was lost with the match's row.
    async fn place(&self, part: Part) -> store::Result<Option<Place>> {
        Ok(match (part, self.row.channel()) {
            (Part::Invitation(user) | Part::OwnResult(user), _) => Some(Place::Direct(user.get())),
            (_, None) => None,
            (Part::Card | Part::Rejection(_), Some(channel)) => Some(Place::Channel(channel.get())),
            (Part::Round(_) | Part::Summary(_) | Part::Result, Some(channel)) => {
                let name = self.thread_name(&self.row.players).await?;
                Some(Place::Thread { channel: channel.get(), card: Part::Card.id(self.row), name })
            }
        })
    }

    async fn thread_name(&self, players: &[u64]) -> store::Result<String> {
        thread_name(self.store, "RPS", self.row.server, players).await
    }

    /// Where the rounds of a match that is starting will be: its thread, which is made now, or else its channel.
    pub async fn open_thread(&self, players: &[UserId]) -> u64 {
        let players: Vec<_> = players.iter().map(|player| player.get()).collect();
        let opened = async { self.outbox.thread(&Part::Card.id(self.row), &self.thread_name(&players).await?).await };
        opened.await.ok().flatten().unwrap_or(self.row.channel)
    }

    /// Posts it once.
    pub async fn post(&self, part: Part, message: &Message) -> store::Result<()> {
        let Some(place) = self.place(part).await? else { return Ok(()) };
        self.outbox.post(&part.id(self.row), &place, message).await
    }

    /// Posts it, or edits it.
    pub async fn show(&self, part: Part, message: &Message) -> store::Result<()> {
        let Some(place) = self.place(part).await? else { return Ok(()) };
        self.outbox.show(&part.id(self.row), &place, message).await
    }

    /// Edits it, if it was ever posted.
    pub async fn revise(&self, part: Part, message: &Message) -> store::Result<()> {
        self.outbox.revise(&part.id(self.row), message).await
    }
}
