//! Each message of a match: its lasting id, and where it goes.

use std::sync::Arc;

use serenity::all::UserId;

use crate::message::{Message, Place};
use crate::outbox::Outbox;
use crate::store::{self, MatchRow};

#[derive(Clone, Copy)]
pub enum Part {
    Card,
    Invitation(UserId),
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
            Self::Round(round) => format!("round:{round}"),
            Self::Summary(round) => format!("summary:{round}"),
            Self::Result => "result".to_owned(),
            Self::OwnResult(user) => format!("result:{user}"),
        };
        format!("match:{}:{part}", row.address)
    }

    /// `None` in a channel that was lost with the match's row.
    fn place(self, row: &MatchRow) -> Option<Place> {
        Some(match self {
            Self::Invitation(user) | Self::OwnResult(user) => Place::Direct(user.get()),
            Self::Card => Place::Channel(row.channel()?.get()),
            Self::Round(_) | Self::Summary(_) | Self::Result => Place::Thread {
                channel: row.channel()?.get(),
                card: Self::Card.id(row),
                name: "Rock-Paper-Scissors".into(),
            },
        })
    }
}

/// The outbox, for one match.
pub struct Messages<'a> {
    pub outbox: &'a Arc<Outbox>,
    pub row: &'a MatchRow,
}

impl Messages<'_> {
    /// Posts it once.
    pub async fn post(&self, part: Part, message: &Message) -> store::Result<()> {
        let Some(place) = part.place(self.row) else { return Ok(()) };
        self.outbox.post(&part.id(self.row), &place, message).await
    }

    /// Posts it, or edits it.
    pub async fn show(&self, part: Part, message: &Message) -> store::Result<()> {
        let Some(place) = part.place(self.row) else { return Ok(()) };
        self.outbox.show(&part.id(self.row), &place, message).await
    }

    /// Edits it, if it was ever posted.
    pub async fn revise(&self, part: Part, message: &Message) -> store::Result<()> {
        self.outbox.revise(&part.id(self.row), message).await
    }
}
