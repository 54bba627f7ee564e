//! Each message of a hosted game: its lasting id, and where it goes.

use std::marker::PhantomData;

use super::{Hosted, Hosting, Seating};
use crate::db::Result;
use crate::ids::{ChannelId, ServerId, UserId};
use crate::message::{clip, Button, Message, Place};
use crate::outbox::Showing;
use crate::text::{say, Text};

/// The longest that Discord allows.
const THREAD_NAME: usize = 100;

/// The words are part of stored ids.
#[derive(Clone, Copy)]
pub enum Part {
    Card,
    /// In the game's thread, as is the next.
    Result,
    Numbered(&'static str, usize),
    /// In the channel.
    About(&'static str, UserId),
    Direct(&'static str, UserId),
}

/// The outbox, for one game.
pub struct Messages<'a, H> {
    hosting: &'a Hosting,
    seating: Seating,
    game: PhantomData<H>,
}

impl Hosting {
    pub fn messages<H: Hosted>(&self, row: &H::Row) -> Messages<'_, H> {
        Messages { hosting: self, seating: H::seating(row), game: PhantomData }
    }

    /// `title` takes the players' names.
    pub async fn thread_name(
        &self,
        server: ServerId,
        players: &[UserId],
        title: impl FnOnce(Text) -> Text,
    ) -> Result<String> {
        let known = self.db.names_of(Some(server), players).await?;
        let name = |player: &UserId| match known.get(player) {
            _ if *player == UserId::BOT => player.into(),
            name => name.map_or(say!(a_guest), Text::from),
        };
        let title = title(players.iter().map(name).reduce(|one, other| say!(versus, one, other)).into());
        Ok(clip(&self.servers.get(server).await?.voice.render(&title), THREAD_NAME))
    }
}

impl<H: Hosted> Messages<'_, H> {
    pub fn id(&self, part: Part) -> String {
        let part = match part {
            Part::Card => "card".into(),
            Part::Result => "result".into(),
            Part::Numbered(word, number) => format!("{word}:{number}"),
            Part::About(word, user) | Part::Direct(word, user) => format!("{word}:{user}"),
        };
        format!("{}:{}:{part}", H::NAME, self.seating.address)
    }

    /// `None` in a channel that was lost with the game's row.
    async fn place(&self, part: Part) -> Result<Option<Place>> {
        Ok(match (part, self.seating.channel) {
            (Part::Direct(_, UserId::BOT), _) => None,
            (Part::Direct(_, user), _) => Some(Place::Direct(user)),
            (_, None) => None,
            (Part::Card | Part::About(..), Some(channel)) => Some(Place::Channel(channel)),
            (Part::Result | Part::Numbered(..), Some(channel)) => {
                let name = self.thread_name(&self.seating.players).await?;
                Some(Place::Thread { channel, card: self.id(Part::Card), name })
            }
        })
    }

    async fn thread_name(&self, players: &[UserId]) -> Result<String> {
        self.hosting.thread_name(self.seating.server, players, H::thread_name).await
    }

    /// Where the turns of a game that is starting will be: its thread, which is made now, or else its channel.
    pub async fn open_thread(&self, players: &[UserId]) -> Option<ChannelId> {
        let card = self.id(Part::Card);
        let opened = async { self.hosting.outbox.thread(&card, &self.thread_name(players).await?).await };
        opened.await.ok().flatten().or(self.seating.channel)
    }

    /// Adds the button that checks how the game ended.
    pub fn checkable(&self, message: impl Into<Message>) -> Message {
        let url = self.hosting.settings.check_url(self.seating.address);
        message.into().with(url.map(|url| Button::link(say!(check), url)))
    }

    /// Posts it once.
    pub async fn post(&self, part: Part, message: impl Into<Message>) -> Result<()> {
        let Some(place) = self.place(part).await? else { return Ok(()) };
        self.hosting.outbox.post(self.seating.server, &self.id(part), place, message).await
    }

    /// Posts it, or edits it.
    pub async fn show(&self, part: Part, message: Message) -> Result<()> {
        let Some(place) = self.place(part).await? else { return Ok(()) };
        self.hosting.outbox.show(self.seating.server, &self.id(part), place, message).await
    }

    /// Edits it, if it was ever posted.
    pub async fn revise(&self, part: Part, message: impl Into<Message>) -> Result<()> {
        self.hosting.outbox.revise(self.seating.server, &self.id(part), message).await
    }

    /// The channel or thread that it has reached.
    pub async fn shown_in(&self, part: Part) -> Result<Option<ChannelId>> {
        let Showing::At(delivery) = self.hosting.outbox.showing(&self.id(part)).await? else { return Ok(None) };
        Ok(Some(delivery.channel))
    }
}
