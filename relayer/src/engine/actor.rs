//! Who asks for an action, where, and with which rights.

use std::sync::{Arc, Mutex, OnceLock};

use crate::chain::KeptRow;
use crate::db::SavedReply;
use crate::ids::{ChannelId, RequestId, RoleId, ServerId, UserId};
use crate::message::{Message, ReplyToken};
use crate::outbox::Channels;
use crate::refusal::{refuse, Refusal};
use crate::settings::{GameSettings, Id};
use crate::text::{say, Language, Text, Typist, Voice};

/// Keep it until they have their reply.
pub struct Actor {
    pub request: RequestId,
    /// `None` if nobody waits on Discord for the reply.
    pub token: Option<ReplyToken>,
    pub user: UserId,
    /// As shown in this server. Anyone can choose any.
    pub name: String,
    /// Unique across Discord.
    pub username: String,
    /// Their own.
    pub language: Language,
    /// How their server speaks, and whether all of it will read the reply.
    pub surroundings: OnceLock<(Voice, bool)>,
    /// `None` in a DM.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// If that is a thread, the channel that it is in.
    pub parent: Option<ChannelId>,
    pub manages_server: bool,
    /// True of the server's owner too.
    pub is_administrator: bool,
    pub roles: Vec<RoleId>,
    /// When they last joined this server, by Discord's clock. A guest of a voice channel never has.
    pub joined_at: Option<jiff::Timestamp>,
    /// Whether the bot may notify a role here that is not mentionable.
    pub bot_pings_any_role: bool,
    pub posting: Posting,
    /// The transactions that a restart would reply from.
    pub kept: Mutex<Vec<Arc<KeptRow>>>,
}

/// Whether the bot may post a card in the actor's channel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Posting {
    Allowed,
    Denied,
    /// In a private thread, whose members only Discord can list.
    IfAdded,
}

/// A user who may have left the server.
#[derive(Clone, Copy)]
pub struct Anyone {
    pub user: UserId,
    pub is_member: bool,
}

impl Anyone {
    pub fn member(self) -> Result<UserId, Refusal> {
        self.is_member.then_some(self.user).ok_or_else(|| say!(not_in_server, user = self.user).into())
    }
}

impl Actor {
    /// A member with no special rights, for one action. This is how the bot acts for someone; a way in adds what it knows.
    pub fn new(user: UserId, server: Option<ServerId>, channel: ChannelId) -> Self {
        Self {
            request: RequestId::draw(),
            token: None,
            user,
            name: String::new(),
            username: String::new(),
            language: Language::default(),
            surroundings: OnceLock::new(),
            server,
            channel,
            parent: None,
            manages_server: false,
            is_administrator: false,
            roles: Vec::new(),
            joined_at: None,
            bot_pings_any_role: false,
            posting: Posting::Allowed,
            kept: Mutex::default(),
        }
    }

    pub fn server(&self) -> Result<ServerId, Refusal> {
        self.server.ok_or_else(|| say!(not_in_dm).into())
    }

    /// Only the first call counts. In a DM, that is once the game's server is known.
    pub fn enter(&self, server: &Voice, is_public: bool) {
        self.surroundings.get_or_init(|| (server.clone(), is_public));
    }

    /// That of their reply.
    pub fn voice(&self) -> Voice {
        match self.surroundings.get() {
            Some((server, true)) => server.clone(),
            Some((server, false)) => Voice { language: self.language, ..server.clone() },
            None => self.language.into(),
        }
    }

    pub fn typist(&self) -> Typist {
        Typist { own: self.language, server: self.surroundings.get().map(|it| it.0.clone()).unwrap_or_default() }
    }

    /// What they typed for a token, with `points` for any name that those have here.
    pub fn token_meant(&self, typed: Option<impl AsRef<str>>) -> Option<String> {
        typed.map(|typed| self.typist().with_points(typed.as_ref()))
    }

    pub fn has_role(&self, role: Option<Id>) -> bool {
        role.is_some_and(|role| self.roles.contains(&role.typed()))
    }

    /// `settings` are those of the actor's server.
    pub fn is_moderator(&self, settings: &GameSettings) -> bool {
        self.manages_server
            || settings.moderators.contains(&Id(self.user.get()))
            || self.has_role(settings.moderator_role)
    }

    pub fn require_moderator(&self, settings: &GameSettings, otherwise: Text) -> Result<(), Refusal> {
        self.is_moderator(settings).then_some(()).ok_or_else(|| otherwise.into())
    }

    /// Refuses a game whose card could not be posted here.
    pub async fn require_card(&self, channels: &Channels) -> Result<(), Refusal> {
        match self.posting {
            Posting::Denied => refuse!(cannot_post),
            Posting::IfAdded if !channels.can_see(self.channel).await? => refuse!(cannot_post_in_thread),
            Posting::IfAdded | Posting::Allowed => Ok(()),
        }
    }

    /// For an action that changes only the database: its reply, to be saved with that change.
    pub fn saved(&self, reply: &Message) -> SavedReply {
        SavedReply { request: self.request, message: reply.render(&self.voice()) }
    }
}
