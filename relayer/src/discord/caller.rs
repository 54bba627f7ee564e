//! Who used a command, a button or a form, and where.

use std::sync::{Arc, Mutex, OnceLock};

use serenity::all::{ChannelId, ChannelType, GuildId, InteractionId, Permissions, RoleId, UserId};

use super::interaction::{Channel, Interaction};
use crate::chain::{Chain, Intent, KeptRow, Receipt};
use crate::message::{Message, Picture, ReplyToken};
use crate::outbox::Outbox;
use crate::refusal::{refuse, Answer, Refusal};
use crate::settings::{GameSettings, Id};
use crate::store::{Named, SavedAnswer};

/// Keep it until they have their answer.
pub struct Caller {
    pub interaction: InteractionId,
    pub token: ReplyToken,
    pub user: UserId,
    /// As shown in this server. Anyone can choose any.
    pub name: String,
    /// Unique across Discord.
    pub username: String,
    /// None in a DM.
    pub server: Option<GuildId>,
    pub channel: ChannelId,
    pub manages_server: bool,
    /// True of the server's owner too.
    pub is_administrator: bool,
    pub roles: Vec<RoleId>,
    /// Whether the bot may notify a role here that is not mentionable.
    pub bot_pings_any_role: bool,
    /// Theirs, and those of the members that they mention.
    pub(super) names: Vec<Named>,
    pub(super) posting: Posting,
    pub(super) rows: Mutex<Vec<Arc<KeptRow>>>,
    pub(super) picture: OnceLock<Picture>,
    pub(super) answer_id: OnceLock<String>,
}

/// Whether the bot may post a card in the caller's channel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Posting {
    Allowed,
    Denied,
    /// In a private thread, whose members an interaction does not list.
    IfAdded,
}

impl Posting {
    pub fn new(bot_may: Option<Permissions>, channel: Option<&Channel>) -> Self {
        let kind = channel.map(|channel| channel.kind);
        let mut needed = Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS;
        needed |= match kind {
            Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
                Permissions::SEND_MESSAGES_IN_THREADS
            }
            _ => Permissions::SEND_MESSAGES,
        };
        if channel.and_then(|channel| channel.thread_metadata.as_ref()).is_some_and(|thread| thread.locked) {
            needed |= Permissions::MANAGE_THREADS;
        }
        match bot_may {
            Some(may) if !may.administrator() && !may.contains(needed) => Self::Denied,
            _ if kind == Some(ChannelType::PrivateThread) => Self::IfAdded,
            _ => Self::Allowed,
        }
    }
}

impl Caller {
    /// `None` if it names no user.
    pub(super) fn of(interaction: &Interaction) -> Option<Self> {
        let (user, member, bot_may) = (interaction.user()?, interaction.member.as_ref(), interaction.app_permissions);
        let may = member.and_then(|member| member.permissions).unwrap_or_default();
        Some(Self {
            interaction: interaction.id,
            token: ReplyToken(interaction.token.clone()),
            user: user.id,
            name: user.name(member).into(),
            username: user.username.clone(),
            server: interaction.guild_id,
            channel: interaction.channel_id,
            manages_server: may.manage_guild() || may.administrator(),
            is_administrator: may.administrator(),
            roles: member.map(|member| member.roles.clone()).unwrap_or_default(),
            bot_pings_any_role: bot_may.is_some_and(|may| may.mention_everyone() || may.administrator()),
            names: interaction.names(),
            posting: Posting::new(bot_may, interaction.channel.as_ref()),
            rows: Mutex::default(),
            picture: OnceLock::new(),
            answer_id: OnceLock::new(),
        })
    }

    pub fn server(&self) -> Result<GuildId, Refusal> {
        self.server.ok_or_else(|| Refusal::said("This works in a server, not in a DM."))
    }

    pub fn has_role(&self, role: Option<Id>) -> bool {
        role.is_some_and(|Id(role)| self.roles.iter().any(|held| held.get() == role))
    }

    /// `settings` are those of the caller's server.
    pub fn is_moderator(&self, settings: &GameSettings) -> bool {
        self.manages_server
            || settings.moderators.contains(&Id(self.user.get()))
            || self.has_role(settings.moderator_role)
    }

    /// Puts a picture under the card that answers them.
    pub fn attach(&self, picture: Picture) {
        let _ = self.picture.set(picture);
    }

    /// Has the outbox keep their answer, which must be public, under this id.
    pub fn remember_answer(&self, id: String) {
        let _ = self.answer_id.set(id);
    }

    /// `to` is what the caller wants to do, such as "set points".
    pub fn require_moderator(&self, settings: &GameSettings, to: &str) -> Result<(), Refusal> {
        if !self.is_moderator(settings) {
            refuse!("Only a moderator can {to}.");
        }
        Ok(())
    }

    /// Refuses a game whose card could not be posted here.
    pub async fn require_card(&self, outbox: &Outbox) -> Result<(), Refusal> {
        match self.posting {
            Posting::Denied => refuse!(
                "I can't post here. Ask an admin to give me View Channel, Embed Links and Send Messages (in a thread, \
                 Send Messages in Threads, and the thread must not be locked), or use another channel."
            ),
            Posting::IfAdded if !outbox.can_see(self.channel.get()).await? => refuse!(
                "I can't post here, because I am not in this private thread. Mention me in it to add me, or use \
                 another channel."
            ),
            Posting::IfAdded | Posting::Allowed => Ok(()),
        }
    }

    /// Lands what the caller asked for. `done` is their answer, which they get even if the relayer restarts first.
    pub async fn commit(&self, chain: &dyn Chain, intent: Intent, done: Message) -> Answer {
        let receipt = Some(Receipt { token: self.token.clone(), message: done.clone() });
        let (interaction, server) = (Some(self.interaction.get()), intent.server.or(self.server));
        let sent = chain.send(Intent { interaction, receipt, server, ..intent }).await;
        self.rows.lock().unwrap().extend(sent.row);
        let signature = sent.result?;
        tracing::debug!(%signature, "landed");
        Ok(done)
    }

    /// For a request that changes only the database: its answer, to be saved with that change.
    pub fn saved<'a>(&self, message: &'a Message) -> Option<SavedAnswer<'a>> {
        Some(SavedAnswer { interaction: self.interaction.get(), message })
    }
}
