//! A command's options: how each is described to Discord, read, and suggested.

use std::future::Future;
use std::sync::Arc;

use futures::future::BoxFuture;
use futures::FutureExt;
use serde::de::DeserializeOwned;
use serde_json::json;
use serenity::all::{CommandDataOption, CommandDataOptionValue as Value, CommandOptionType};

use super::definition::{choice, entry};
use super::interaction::{Resolved, Role, User};
use crate::engine::{Actor, Anyone, Assets};
use crate::ids::{ChannelId, RoleId, ServerId, UserId};
use crate::message::markup::Mentioning;
use crate::refusal::{refuse, Refusal};
use crate::text::{say, Text};
use crate::typed_text::key;

/// A type that an option can have. `Option<T>` makes it optional.
pub trait OptionValue: Sized {
    const KIND: CommandOptionType;
    const REQUIRED: bool = true;

    fn read(value: Option<&Value>, resolved: &Resolved) -> Result<Self, Refusal>;
}

/// Refuses a bot.
fn person(user: UserId, resolved: &Resolved) -> Result<UserId, Refusal> {
    if resolved.users.get(&user).is_some_and(|user| user.bot) {
        refuse!(no_bots);
    }
    Ok(user)
}

pub fn anyone(user: UserId, resolved: &Resolved) -> Result<Anyone, Refusal> {
    Ok(Anyone { user: person(user, resolved)?, is_member: resolved.members.contains_key(&user) })
}

/// A person, or [`UserId::BOT`] for this bot.
pub fn opponent(user: UserId, resolved: &Resolved) -> Result<UserId, Refusal> {
    if resolved.bot == Some(user) {
        return Ok(UserId::BOT);
    }
    person(user, resolved)
}

/// Discord gives a bot a role of the same name, and offers both to a member who types that name.
pub fn with_bots_role_as_bot(text: &str, resolved: &Resolved) -> String {
    let is_own = |role: &Role| role.tags.as_ref().is_some_and(|tags| tags.bot_id == resolved.bot);
    match resolved.roles.iter().find(|(_, role)| is_own(role)).zip(resolved.bot) {
        Some(((role, _), bot)) => text.replace(&format!("<@&{role}>"), &format!("<@{bot}>")),
        None => text.into(),
    }
}

/// Discord checks options, so one is missing or of another type only if its list of commands is out of date.
fn given<T>(value: Option<&Value>, read: impl FnOnce(&Value) -> Option<T>) -> Result<T, Refusal> {
    value.and_then(read).ok_or_else(|| say!(command_changed).into())
}

macro_rules! plain_options {
    ($($type:ty: $kind:ident = $read:expr,)+) => {$(
        impl OptionValue for $type {
            const KIND: CommandOptionType = CommandOptionType::$kind;

            fn read(value: Option<&Value>, _: &Resolved) -> Result<Self, Refusal> {
                given(value, $read)
            }
        }
    )+};
}

plain_options! {
    String: String = |value| value.as_str().map(str::to_owned),
    i64: Integer = Value::as_i64,
    bool: Boolean = Value::as_bool,
    RoleId: Role = |value| RoleId::new(value.as_role_id()?.get()),
    ChannelId: Channel = |value| ChannelId::new(value.as_channel_id()?.get()),
}

impl OptionValue for Mentioning {
    const KIND: CommandOptionType = CommandOptionType::String;

    fn read(value: Option<&Value>, resolved: &Resolved) -> Result<Self, Refusal> {
        let shown = |user: &User| user.name(resolved.members.get(&user.id)).to_owned();
        // Members who go by the same name are told apart by their usernames.
        let distinct = |user: &User| {
            let shared = resolved.users.values().any(|other| other.id != user.id && shown(other) == shown(user));
            if shared {
                user.username.clone()
            } else {
                shown(user)
            }
        };
        let users = resolved.users.values().map(|user| (user.id.get(), distinct(user)));
        let roles = resolved.roles.iter().map(|(id, role)| (id.get(), role.name.trim_start_matches('@').to_owned()));
        let channels = resolved.channels.iter().filter_map(|(id, it)| Some((id.get(), it.name.clone()?)));
        Ok(Self { typed: String::read(value, resolved)?, names: users.chain(roles).chain(channels).collect() })
    }
}

impl OptionValue for UserId {
    const KIND: CommandOptionType = CommandOptionType::User;

    fn read(value: Option<&Value>, resolved: &Resolved) -> Result<Self, Refusal> {
        person(given(value, |value| UserId::new(value.as_user_id()?.get()))?, resolved)
    }
}

/// What [`opponent`] gives.
pub struct Opponent(pub UserId);

impl OptionValue for Opponent {
    const KIND: CommandOptionType = CommandOptionType::User;

    fn read(value: Option<&Value>, resolved: &Resolved) -> Result<Self, Refusal> {
        opponent(given(value, |value| UserId::new(value.as_user_id()?.get()))?, resolved).map(Self)
    }
}

impl OptionValue for Anyone {
    const KIND: CommandOptionType = CommandOptionType::User;

    fn read(value: Option<&Value>, resolved: &Resolved) -> Result<Self, Refusal> {
        anyone(UserId::read(value, resolved)?, resolved)
    }
}

/// A user who is still in the server. A plain `UserId` may have left it.
#[derive(Clone, Copy)]
pub struct Member(pub UserId);

impl OptionValue for Member {
    const KIND: CommandOptionType = CommandOptionType::User;

    fn read(value: Option<&Value>, resolved: &Resolved) -> Result<Self, Refusal> {
        Anyone::read(value, resolved)?.member().map(Self)
    }
}

/// A variant of an enum, by its name in serde. List the names with [`About::one_of`].
pub struct Choice<T>(pub T);

impl<T: DeserializeOwned> OptionValue for Choice<T> {
    const KIND: CommandOptionType = CommandOptionType::String;

    fn read(value: Option<&Value>, _: &Resolved) -> Result<Self, Refusal> {
        given(value, |value| serde_json::from_value(value.as_str()?.into()).ok()).map(Self)
    }
}

impl<T: OptionValue> OptionValue for Option<T> {
    const KIND: CommandOptionType = T::KIND;
    const REQUIRED: bool = false;

    fn read(value: Option<&Value>, resolved: &Resolved) -> Result<Self, Refusal> {
        value.map(|value| T::read(Some(value), resolved)).transpose()
    }
}

/// The options that came with an interaction.
#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub(super) options: &'a [CommandDataOption],
    pub(super) resolved: &'a Resolved,
}

impl Given<'_> {
    pub fn read<T: OptionValue>(&self, name: &str) -> Result<T, Refusal> {
        T::read(self.options.iter().find(|option| option.name == name).map(|option| &option.value), self.resolved)
    }
}

/// A command that is still being typed.
pub struct Typing {
    pub server: ServerId,
    pub actor: Arc<Actor>,
    /// What is in the option so far.
    pub text: String,
    pub(super) options: Vec<CommandDataOption>,
}

impl Typing {
    pub fn string(&self, name: &str) -> Option<&str> {
        self.options.iter().find(|option| option.name == name)?.value.as_str()
    }

    /// Those of `values` that hold what has been typed.
    pub fn among(&self, values: impl IntoIterator<Item = String>) -> Vec<Suggestion> {
        values.into_iter().filter(|value| key(value).contains(&key(&self.text))).map(Suggestion::from).collect()
    }

    /// For an option that names what to stake.
    pub async fn units(&self, assets: &Assets) -> Vec<Suggestion> {
        let voice = self.actor.voice();
        self.among(assets.offered(self.server).await.iter().map(|unit| voice.render(&unit.label())))
    }

    /// Another option that is already filled in.
    pub fn integer(&self, name: &str) -> Option<i64> {
        self.options.iter().find(|option| option.name == name)?.value.as_i64()
    }
}

pub struct Suggestion {
    pub shown: Text,
    pub value: serde_json::Value,
}

impl From<String> for Suggestion {
    fn from(text: String) -> Self {
        Self { shown: (&text).into(), value: text.into() }
    }
}

pub(super) type Suggester<F> = Box<dyn Fn(Arc<F>, Typing) -> BoxFuture<'static, Vec<Suggestion>> + Send + Sync>;

/// What members are told of an option of a command of the feature `F`.
pub struct About<F> {
    description: Text,
    choices: &'static [&'static str],
    suggester: Option<Suggester<F>>,
}

pub fn about<F>(description: Text) -> About<F> {
    About { description, choices: &[], suggester: None }
}

/// For an amount. Amounts are text, since Discord's numbers are floats.
pub fn about_amount<F>(what: Text) -> About<F> {
    about(say!(about_amount, what))
}

/// An option as it is registered.
pub struct Declared<F> {
    pub(super) name: &'static str,
    pub(super) definition: serde_json::Value,
    pub(super) suggester: Option<Suggester<F>>,
}

impl<F> About<F> {
    /// The only values that Discord will send.
    pub fn one_of(self, choices: &'static [&'static str]) -> Self {
        Self { choices, ..self }
    }

    /// Offers values while a member types. They may still send any other.
    pub fn suggesting<S>(self, suggest: impl Fn(Arc<F>, Typing) -> S + Send + Sync + 'static) -> Self
    where
        S: Future<Output = Vec<Suggestion>> + Send + 'static,
    {
        Self { suggester: Some(Box::new(move |feature, typing| suggest(feature, typing).boxed())), ..self }
    }

    /// Ranges and lengths are left to the command, which can say why it refuses.
    pub fn declare<T: OptionValue>(self, name: &'static str) -> Declared<F> {
        let (choices, suggests) = (Vec::from_iter(self.choices.iter().copied().map(choice)), self.suggester.is_some());
        let mut fields = json!({"type": T::KIND, "required": T::REQUIRED, "autocomplete": suggests});
        if !choices.is_empty() {
            fields["choices"] = choices.into();
        }
        Declared { name, definition: entry(name, &self.description, fields), suggester: self.suggester }
    }
}
