//! Each message of a table: its lasting id, and where it goes.

use std::sync::Arc;

use serenity::all::UserId;

use crate::engine::thread_name;
use crate::message::{Message, Place};
use crate::outbox::Outbox;
use crate::store::{self, DealtRow, Store};

#[derive(Clone, Copy)]
pub enum Part {
    Card,
    Turn(usize),
    Result,
    /// For a player whose card can't be reached.
    OwnResult(UserId),
}

impl Part {
    pub fn id(self, row: &DealtRow) -> String {
        let part = match self {
            Self::Card => "card".to_owned(),
            Self::Turn(turn) => format!("turn:{turn}"),
            Self::Result => "result".to_owned(),
            Self::OwnResult(user) => format!("result:{user}"),
        };
        format!("dealt:{}:{part}", row.address)
    }
}

/// The outbox, for one table.
pub struct Messages<'a> {
    pub outbox: &'a Arc<Outbox>,
    pub store: &'a Store,
    pub row: &'a DealtRow,
}

impl Messages<'_> {
    /// `None` in a channel that was lost with the table's row.
    async fn place(&self, part: Part) -> store::Result<Option<Place>> {
        Ok(match (part, self.row.channel()) {
            (Part::OwnResult(user), _) => Some(Place::Direct(user.get())),
            (_, None) => None,
            (Part::Card, Some(channel)) => Some(Place::Channel(channel.get())),
            (Part::Turn(_) | Part::Result, Some(channel)) => {
                let name = self.thread_name(self.row.game.players).await?;
                Some(Place::Thread { channel: channel.get(), card: Part::Card.id(self.row), name })
            }
        })
    }

    async fn thread_name(&self, players: [u64; 2]) -> store::Result<String> {
        thread_name(self.store, "Dice", self.row.server, &players).await
    }

    /// Where the turns will be posted now that `guest` has joined: the table's thread, which is made now, or its channel.
    pub async fn open_thread(&self, guest: UserId) -> u64 {
        let (card, players) = (Part::Card.id(self.row), [self.row.host, guest.get()]);
        let opened = async { self.outbox.thread(&card, &self.thread_name(players).await?).await };
        opened.await.ok().flatten().unwrap_or(self.row.game.channel)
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
