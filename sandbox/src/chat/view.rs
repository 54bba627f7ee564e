//! What the page shows to one member.

use std::collections::BTreeMap;
use std::time::Duration;

use axum::extract::{Query, State};
use axum::Json;
use parlor_rules::amount;
use serde::Deserialize;
use serde_json::{json, Value};
use solana_signer::Signer;

use super::{Answer, Shared};
use crate::chain::LedgerKind;
use crate::discord::{server_id, ChannelKind, Id, Message, World, BOT};
use crate::house::DECIMALS;

const LONG_POLL: Duration = Duration::from_secs(20);
/// How many of the newest messages are sent unasked: of all channels together, and of the open one.
const SHOWN_MESSAGES: usize = 500;

#[derive(Deserialize)]
pub struct Viewer {
    member: String,
    server: String,
    /// The revision that the page has. The answer waits for another.
    after: Option<u64>,
    /// The channel that the page has open.
    channel: Option<Id>,
    /// Asks for all of that channel's messages from this position on. Its first message is at 0.
    from: Option<usize>,
}

pub async fn view(State(chat): Shared, Query(viewer): Query<Viewer>) -> Answer {
    let mut revisions = chat.sandbox.discord.revision();
    let _ = tokio::time::timeout(LONG_POLL, revisions.wait_for(|revision| Some(*revision) != viewer.after)).await;
    let revision = *revisions.borrow();
    let mut view = chat.sandbox.discord.read(|world| describe(world, &viewer));
    view["revision"] = revision.into();
    view["now"] = chat.sandbox.chain.now().await.into();
    view["app"] = chat.sandbox.relayer().url().into();
    view["hasTokens"] = (chat.sandbox.chain.kind() == LedgerKind::Validator).into();
    Ok(Json(view))
}

fn describe(world: &World, viewer: &Viewer) -> Value {
    let (user, server) = (world.user_id(&viewer.member), server_id(&viewer.server));
    let visible: Vec<&Message> = world.visible(user, server).collect();
    let (messages, counts) = shown_messages(world, &visible, viewer);
    let mut members: Vec<_> = world.users.iter().filter(|(id, _)| **id != BOT).collect();
    members.sort_by_key(|(_, member)| &member.name);
    let members = members
        .into_iter()
        .map(|(id, member)| json!({"id": id.to_string(), "name": member.name, "moderator": member.manages_server()}));
    let roles = world
        .roles(server)
        .map(|(id, role)| json!({"id": id.to_string(), "name": role.name, "held": role.members.contains(&user)}));
    // The page opens on the first text channel, which has the server's id.
    let mut channels: Vec<_> = world.channels.iter().collect();
    channels.sort_by_key(|(id, _)| **id != server);
    let channels = channels.into_iter().filter_map(|(id, channel)| {
        let kind = match channel.kind {
            _ if *id != server && !world.can_reach(*id, user) => return None,
            ChannelKind::Text { server: of } if of == server => "text",
            ChannelKind::Thread { server: of, .. } if of == server => "thread",
            ChannelKind::Dm { user: of } if of == user => "dm",
            _ => return None,
        };
        let count = counts.get(id).copied().unwrap_or(0);
        Some(json!({"id": id.to_string(), "name": channel.name, "kind": kind, "count": count}))
    });
    // A DM can mention a channel of any server.
    let elsewhere = world.channels.iter().filter_map(|(id, channel)| {
        let of = channel.kind.server().filter(|of| *of != server)?;
        let name = &world.servers.get(&of)?.name;
        Some(json!({"id": id.to_string(), "name": channel.name, "server": name}))
    });
    let mut servers: Vec<_> = world.servers.values().map(|server| &server.name).collect();
    servers.sort();
    json!({
        "members": members.collect::<Vec<_>>(), "channels": channels.collect::<Vec<_>>(),
        "servers": servers, "messages": messages, "commands": world.commands,
        "elsewhere": elsewhere.collect::<Vec<_>>(), "roles": roles.collect::<Vec<_>>(),
    })
}

/// The newest messages, the older ones that were asked for, and all that have buttons. Also how many messages each
/// channel has, from which the page can tell what is left out.
fn shown_messages(world: &World, visible: &[&Message], viewer: &Viewer) -> (Vec<Value>, BTreeMap<Id, usize>) {
    let is_open = |channel: Id| Some(channel) == viewer.channel;
    let in_open_channel = visible.iter().filter(|it| is_open(it.channel)).count();
    let from = in_open_channel.saturating_sub(SHOWN_MESSAGES).min(viewer.from.unwrap_or(usize::MAX));
    let first_recent = visible.len().saturating_sub(SHOWN_MESSAGES);
    let (mut shown, mut counts) = (Vec::new(), BTreeMap::<Id, usize>::new());
    for (index, it) in visible.iter().enumerate() {
        let position = counts.entry(it.channel).or_default();
        if index >= first_recent || (is_open(it.channel) && *position >= from) || it.buttons().next().is_some() {
            shown.push(message(world, it, *position));
        }
        *position += 1;
    }
    (shown, counts)
}

fn message(world: &World, message: &Message, position: usize) -> Value {
    let files = world.attachments_of(message.id).iter().filter(|file| file.width == 0);
    json!({
        "files": Vec::from_iter(files.map(|file| json!({"name": file.filename, "url": file.data_url}))),
        "id": message.id.to_string(), "channel": message.channel.to_string(), "at": message.created_ms(),
        "content": message.content, "embeds": world.drawn_embeds(message), "components": message.components,
        "pings": message.pings,
        "private": message.only.is_some(), "loading": message.loading, "notice": message.notice,
        "edited": message.edited_ms.is_some(), "position": position,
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
