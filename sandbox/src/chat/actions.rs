//! What a member does on the page.

use anyhow::{ensure, Context, Result};
use axum::extract::State;
use axum::Json;
use serde::Deserialize;
use serde_json::{json, Value};

use super::{Answer, Chat, Shared};
use crate::discord::{self, server_id, user_id, Id, Place, Reply};
use crate::members::check_name;

const MOST_MEMBERS: usize = 100;
/// Discord's limit for the name of a role or a channel.
const LONGEST_NAME: usize = 100;

#[derive(Deserialize)]
pub struct Typed {
    member: String,
    channel: String,
    text: String,
}

#[derive(Deserialize)]
pub struct Press {
    member: String,
    message: String,
    custom_id: String,
}

#[derive(Deserialize)]
pub struct Submission {
    member: String,
    message: String,
    form: Value,
    fields: String,
}

#[derive(Deserialize)]
pub struct Member {
    name: String,
}

/// A new role or channel.
#[derive(Deserialize)]
pub struct Addition {
    server: String,
    name: String,
}

#[derive(Deserialize)]
pub struct Assignment {
    server: String,
    member: String,
    role: String,
    held: bool,
}

#[derive(Deserialize)]
pub struct Funding {
    member: String,
    server: String,
    amount: String,
    token: String,
    /// Also links the wallet, deposits and allows.
    deposit: bool,
}

#[derive(Deserialize)]
pub struct Wait {
    seconds: u64,
}

impl Chat {
    fn user(&self, member: &str) -> Result<Id> {
        let known =
            self.sandbox.discord.read(|world| Some(world.user_id(member)).filter(|id| world.users.contains_key(id)));
        known.with_context(|| format!("there is no member `{member}`"))
    }

    fn place(&self, typed: &Typed) -> Result<Place> {
        let channel =
            typed.channel.parse().ok().filter(|id| self.sandbox.discord.read(|it| it.channels.contains_key(id)));
        Ok(Place { user: self.user(&typed.member)?, channel: channel.context("there is no such channel")? })
    }
}

impl Addition {
    /// The name's words, with `gap` between them.
    fn name(&self, gap: &str) -> Result<String> {
        let name = self.name.trim().trim_start_matches(['@', '#']).split_whitespace().collect::<Vec<_>>().join(gap);
        ensure!(
            name.starts_with(char::is_alphabetic)
                && name.chars().count() <= LONGEST_NAME
                && name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c)),
            "`{name}` is not a name: use up to {LONGEST_NAME} letters, digits, spaces, - and _, starting with a letter"
        );
        Ok(name)
    }
}

fn outcome(answer: discord::Answer) -> Answer {
    Ok(Json(match answer.reply {
        Reply::Form(form) => json!({"form": form}),
        Reply::Choices(choices) => json!({"choices": choices}),
        Reply::Message(_) | Reply::NotSent | Reply::Silence => json!({}),
    }))
}

pub async fn command(State(chat): Shared, Json(typed): Json<Typed>) -> Answer {
    outcome(chat.sandbox.discord.command(chat.place(&typed)?, &typed.text).await?)
}

pub async fn complete(State(chat): Shared, Json(typed): Json<Typed>) -> Answer {
    outcome(chat.sandbox.discord.complete(chat.place(&typed)?, &typed.text).await?)
}

pub async fn press(State(chat): Shared, Json(press): Json<Press>) -> Answer {
    outcome(chat.sandbox.discord.press(chat.user(&press.member)?, press.message.parse()?, &press.custom_id).await?)
}

pub async fn submit(
    State(chat): Shared,
    Json(Submission { member, message, form, fields }): Json<Submission>,
) -> Answer {
    outcome(chat.sandbox.discord.submit(chat.user(&member)?, message.parse()?, &form, &fields).await?)
}

pub async fn member(State(chat): Shared, Json(Member { name }): Json<Member>) -> Answer {
    chat.sandbox.discord.change(|world| {
        ensure!(user_id(check_name(&name)?) != discord::BOT && name != "house", "`{name}` is taken");
        ensure!(world.users.len() <= MOST_MEMBERS, "the page holds at most {MOST_MEMBERS} members");
        Ok(world.member(&name))
    })?;
    Ok(Json(json!({})))
}

pub async fn role(State(chat): Shared, Json(new): Json<Addition>) -> Answer {
    let (server, name) = (server_id(&new.server), new.name(" ")?);
    chat.sandbox.discord.change(|world| {
        // An @name is typed in any case, and must mean one thing.
        let (roles, users) = (world.roles(server).map(|(_, it)| &*it.name), world.users.values().map(|it| &*it.name));
        let is_taken =
            roles.chain(users).chain(["everyone", "here"]).any(|it| it.to_lowercase() == name.to_lowercase());
        ensure!(!is_taken, "`{name}` is taken");
        world.role(server, &name)
    })?;
    Ok(Json(json!({})))
}

pub async fn assign(State(chat): Shared, Json(Assignment { server, member, role, held }): Json<Assignment>) -> Answer {
    chat.user(&member)?;
    let server = server_id(&server);
    chat.sandbox.discord.change(|world| {
        ensure!(world.roles(server).any(|(_, it)| it.name == role), "there is no role `{role}`");
        world.assign_role(server, &member, &role, held)
    })?;
    Ok(Json(json!({})))
}

pub async fn channel(State(chat): Shared, Json(new): Json<Addition>) -> Answer {
    let (server, name) = (server_id(&new.server), new.name("-")?.to_lowercase());
    chat.sandbox.discord.change(|world| {
        ensure!(world.servers.contains_key(&server), "there is no such server");
        ensure!(world.find_text_channel(server, &name).is_none(), "`{name}` is taken");
        Ok(world.text_channel(server, &name))
    })?;
    Ok(Json(json!({})))
}

pub async fn fund(
    State(chat): Shared,
    Json(Funding { member, server, amount, token, deposit }): Json<Funding>,
) -> Answer {
    chat.user(&member)?;
    match deposit {
        true => chat.sandbox.fund(&member, check_name(&server)?, &amount, &token).await?,
        false => chat.sandbox.mint(&member, &amount, &token).await?,
    }
    Ok(Json(json!({})))
}

pub async fn wait(State(chat): Shared, Json(Wait { seconds }): Json<Wait>) -> Answer {
    chat.sandbox.wait(std::time::Duration::from_secs(seconds)).await?;
    Ok(Json(json!({})))
}
