//! What the page shows to one member.

use std::time::Duration;

use axum::extract::{Query, State};
use axum::Json;
use parlor_rules::amount;
use serde::Deserialize;
use serde_json::{json, Value};
use solana_signer::Signer;

use super::{Answer, Shared};
use crate::discord::{server_id, user_id, ChannelKind, Id, Message, World, BOT};
use crate::house::DECIMALS;

const LONG_POLL: Duration = Duration::from_secs(20);
const SHOWN_MESSAGES: usize = 500;

#[derive(Deserialize)]
pub struct Viewer {
    member: String,
    server: String,
    /// The revision that the page has. The answer waits for another.
    after: Option<u64>,
}

pub async fn view(State(chat): Shared, Query(viewer): Query<Viewer>) -> Answer {
    let mut revisions = chat.sandbox.discord.revision();
    let _ = tokio::time::timeout(LONG_POLL, revisions.wait_for(|revision| Some(*revision) != viewer.after)).await;
    let revision = *revisions.borrow();
    let mut view =
        chat.sandbox.discord.read(|world| describe(world, user_id(&viewer.member), server_id(&viewer.server)));
    view["revision"] = revision.into();
    view["now"] = chat.sandbox.chain.now().await.into();
    view["app"] = chat.sandbox.relayer().url().into();
    Ok(Json(view))
}

fn describe(world: &World, user: Id, server: Id) -> Value {
    let mut members: Vec<_> = world.users.iter().filter(|(id, _)| **id != BOT).collect();
    members.sort_by_key(|(_, member)| &member.name);
    let members = members
        .into_iter()
        .map(|(id, member)| json!({"id": id.to_string(), "name": member.name, "moderator": member.manages_server()}));
    let channels = world.channels.iter().filter_map(|(id, channel)| {
        let kind = match channel.kind {
            ChannelKind::Text { server: of } if of == server => "text",
            ChannelKind::Thread { server: of, .. } if of == server => "thread",
            ChannelKind::Dm { user: of } if of == user => "dm",
            _ => return None,
        };
        Some(json!({"id": id.to_string(), "name": channel.name, "kind": kind}))
    });
    let mut servers: Vec<_> = world.servers.values().map(|server| &server.name).collect();
    servers.sort();
    let mut messages: Vec<_> =
        world.visible(user, server).rev().take(SHOWN_MESSAGES).map(|it| message(world, it)).collect();
    messages.reverse();
    json!({
        "members": members.collect::<Vec<_>>(), "channels": channels.collect::<Vec<_>>(),
        "servers": servers, "messages": messages, "commands": world.commands,
    })
}

fn message(world: &World, message: &Message) -> Value {
    json!({
        "id": message.id.to_string(), "channel": message.channel.to_string(), "at": message.created_ms(),
        "content": message.content, "embeds": message.embeds, "components": message.components, "pings": message.pings,
        "private": message.only.is_some(), "loading": message.loading, "notice": message.notice,
        "edited": message.edited_ms.is_some(),
        "invocation": message.invocation.as_ref().map(|(user, name)| json!({"member": world.name(*user), "command": name})),
    })
}

pub async fn money(State(chat): Shared, Query(viewer): Query<Viewer>) -> Answer {
    let sandbox = &chat.sandbox;
    let wallet = sandbox.wallet(&viewer.member).await?.pubkey();
    let (sol, icy) =
        (sandbox.chain.lamports(wallet).await?, sandbox.house.icy_in_wallet(&sandbox.chain, wallet).await?);
    Ok(Json(json!({
        "balances": sandbox.balances(&viewer.server).await?,
        "wallet": {"address": wallet.to_string(), "sol": amount::format(sol, DECIMALS), "icy": amount::format(icy, DECIMALS)},
    })))
}
