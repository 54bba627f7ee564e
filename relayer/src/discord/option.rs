//! A command's options: how each is described to Discord, read, and suggested.

use std::collections::HashMap;
use std::future::Future;
use std::sync::Arc;

use futures::future::BoxFuture;
use futures::FutureExt;
use serenity::all::{
    ChannelId, CommandDataOption, CommandDataOptionValue as Value, CommandOptionType, CreateCommandOption, GuildId,
    RoleId, UserId,
};

use super::interaction::{Resolved, User};
use super::Caller;
use crate::message::markup;
use crate::refusal::{refuse, Refusal};

/// A type that an option can have. `Option<T>` makes it optional.
pub trait OptionValue: Sized {
    const KIND: CommandOptionType;
    const REQUIRED: bool = true;

    fn read(value: Option<&Value>, resolved: &Resolved) -> Result<Self, Refusal>;
}

/// Discord checks options, so one is missing or of another type only if its list of commands is out of date.
pub(super) fn out_of_date() -> Refusal {
    Refusal::said("That command has changed. Reload Discord and try again.")
}

/// Refuses a bot.
pub fn person(user: UserId, resolved: &Resolved) -> Result<UserId, Refusal> {
    if resolved.users.get(&user).is_some_and(|user| user.bot) {
        refuse!("Bots can't play.");
    }
    Ok(user)
}

impl OptionValue for String {
    const KIND: CommandOptionType = CommandOptionType::String;

    fn read(value: Option<&Value>, _: &Resolved) -> Result<Self, Refusal> {
        value.and_then(Value::as_str).map(str::to_owned).ok_or_else(out_of_date)
    }
}

/// Text that may mention members, roles and channels.
pub struct Mentioning {
    pub typed: String,
    names: HashMap<u64, String>,
}

impl Mentioning {
    /// A part of it, with names in place of the mentions that Discord described.
    pub fn with_names(&self, part: &str) -> String {
        markup::name_mentions(part, |id| self.names.get(&id).cloned())
    }

    pub fn named(&self) -> String {
        self.with_names(&self.typed)
    }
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

impl OptionValue for i64 {
    const KIND: CommandOptionType = CommandOptionType::Integer;

    fn read(value: Option<&Value>, _: &Resolved) -> Result<Self, Refusal> {
        value.and_then(Value::as_i64).ok_or_else(out_of_date)
    }
}

impl OptionValue for bool {
    const KIND: CommandOptionType = CommandOptionType::Boolean;

    fn read(value: Option<&Value>, _: &Resolved) -> Result<Self, Refusal> {
        value.and_then(Value::as_bool).ok_or_else(out_of_date)
    }
}

impl OptionValue for UserId {
    const KIND: CommandOptionType = CommandOptionType::User;

    fn read(value: Option<&Value>, resolved: &Resolved) -> Result<Self, Refusal> {
        person(value.and_then(Value::as_user_id).ok_or_else(out_of_date)?, resolved)
    }
}

impl OptionValue for RoleId {
    const KIND: CommandOptionType = CommandOptionType::Role;

    fn read(value: Option<&Value>, _: &Resolved) -> Result<Self, Refusal> {
        value.and_then(Value::as_role_id).ok_or_else(out_of_date)
    }
}

impl OptionValue for ChannelId {
    const KIND: CommandOptionType = CommandOptionType::Channel;

    fn read(value: Option<&Value>, _: &Resolved) -> Result<Self, Refusal> {
        value.and_then(Value::as_channel_id).ok_or_else(out_of_date)
    }
}

/// A user who may have left the server, and whether they are in it.
#[derive(Clone, Copy)]
pub struct Anyone {
    pub user: UserId,
    pub is_member: bool,
}

impl OptionValue for Anyone {
    const KIND: CommandOptionType = CommandOptionType::User;

    fn read(value: Option<&Value>, resolved: &Resolved) -> Result<Self, Refusal> {
        let user = UserId::read(value, resolved)?;
        Ok(Self { user, is_member: resolved.members.contains_key(&user) })
    }
}

impl Anyone {
    pub fn member(self) -> Result<Member, Refusal> {
        if !self.is_member {
            refuse!("<@{}> is not in this server.", self.user);
        }
        Ok(Member(self.user))
    }
}

/// A user who is still in the server. A plain `UserId` may have left it.
#[derive(Clone, Copy)]
pub struct Member(pub UserId);

impl OptionValue for Member {
    const KIND: CommandOptionType = CommandOptionType::User;

    fn read(value: Option<&Value>, resolved: &Resolved) -> Result<Self, Refusal> {
        Anyone::read(value, resolved)?.member()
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
    pub server: GuildId,
    pub caller: Caller,
    /// What is in the option so far.
    pub text: String,
    pub(super) options: Vec<CommandDataOption>,
}

impl Typing {
    pub fn string(&self, name: &str) -> Option<&str> {
        self.options.iter().find(|option| option.name == name)?.value.as_str()
    }

    /// Another option that is already filled in.
    pub fn integer(&self, name: &str) -> Option<i64> {
        self.options.iter().find(|option| option.name == name)?.value.as_i64()
    }
}

pub struct Suggestion {
    pub shown: String,
    pub value: serde_json::Value,
}

impl From<String> for Suggestion {
    fn from(text: String) -> Self {
        Self { shown: text.clone(), value: text.into() }
    }
}

pub(super) type Suggester<F> = Box<dyn Fn(Arc<F>, Typing) -> BoxFuture<'static, Vec<Suggestion>> + Send + Sync>;

/// What members are told of an option of a command of the feature `F`.
pub struct About<F> {
    description: String,
    choices: Vec<(String, String)>,
    suggester: Option<Suggester<F>>,
}

pub fn about<F>(description: impl Into<String>) -> About<F> {
    About { description: description.into(), choices: Vec::new(), suggester: None }
}

/// For an amount. Amounts are text, since Discord's numbers are floats.
pub fn about_amount<F>(what: &str) -> About<F> {
    about(format!("{what}, such as 250, 1.5k, 25%, half or all"))
}

/// An option as it is registered.
pub struct Declared<F> {
    pub(super) name: &'static str,
    pub(super) definition: CreateCommandOption,
    pub(super) suggester: Option<Suggester<F>>,
}

impl<F> About<F> {
    /// The only values that Discord will send, each after what it shows for it.
    pub fn one_of(self, choices: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { choices: choices.into_iter().collect(), ..self }
    }

    /// [`About::one_of`], for values that are shown as they are.
    pub fn one_of_these(self, values: &[&str]) -> Self {
        self.one_of(values.iter().map(|value| (value.to_string(), value.to_string())))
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
        let option = CreateCommandOption::new(T::KIND, name, self.description).required(T::REQUIRED);
        let option =
            self.choices.into_iter().fold(option, |option, (shown, value)| option.add_string_choice(shown, value));
        Declared { name, definition: option.set_autocomplete(self.suggester.is_some()), suggester: self.suggester }
    }
}
