//! Showing and changing a server's settings.

use std::sync::Arc;

use serde_json::{json, Value};

use super::keys::{self, Key, Kind};
use super::{log, values, Moderation};
use crate::engine::{Actor, Deed, Server, Setting};
use crate::ids::{ChannelId, RoleId};
use crate::message::{colour, Message};
use crate::refusal::{refuse, Refusal, Reply};
use crate::settings::Id;
use crate::text::{bold, join, joined, say, Text};

/// Exactly one of these is wanted.
pub struct NewValue {
    pub value: Option<String>,
    pub role: Option<RoleId>,
    pub channel: Option<ChannelId>,
}

impl Moderation {
    /// The actor's server, if they may see and change its settings. A moderator could otherwise switch off the log.
    async fn managed(&self, actor: &Actor) -> Result<Arc<Server>, Refusal> {
        let server = actor.server()?;
        if !actor.manages_server {
            refuse!(only_managers);
        }
        Ok(self.servers.get(server).await?)
    }

    /// Why a role or a channel would not do what this setting is for, and how to put that right.
    async fn fault(&self, actor: &Actor, key: &Key, value: &Value) -> Result<Option<Text>, Refusal> {
        let Some(id) = value.as_str().and_then(|id| id.parse::<Id>().ok()) else { return Ok(None) };
        Ok(match key.name {
            "log_channel" => self.channels.obstacle(actor.server()?, id.typed()).await?,
            "ping_role" | "moderator_role" => {
                self.channels.silence(actor.server()?, id.typed(), actor.bot_pings_any_role).await?
            }
            _ => None,
        })
    }

    pub async fn show_settings(&self, actor: &Actor) -> Reply {
        let (server, mut lines) = (self.managed(actor).await?, Vec::new());
        for (heading, keys) in keys::groups(self.settings.has_tokens(server.id.get())) {
            lines.push(bold(heading.clone()));
            for key @ Key { name, meaning, .. } in keys {
                let value = server.games.value(name);
                if *name == "blame_name" && value.is_null() {
                    continue;
                }
                let mark = (server.overrides.get(*name) == Some(&value)).then_some(" ✏️");
                lines.push(say!(setting_line, name, value = values::show(key, &value), mark, meaning));
                // The list is worth having even if Discord can't be asked.
                lines.extend(
                    self.fault(actor, key, &value).await.ok().flatten().map(|fault| say!(setting_not_working, fault)),
                );
            }
            lines.push("".into());
        }
        Ok(Message::card(say!(settings_title), join!("\n"; joined(lines, "\n"), say!(settings_advice)), colour::OPEN))
    }

    pub async fn set(&self, actor: &Actor, key: &str, NewValue { value, role, channel }: NewValue) -> Reply {
        let (server, key @ Key { name, .. }) = (self.managed(actor).await?, keys::find(key)?);
        let typist = actor.typist();
        let read =
            async |typed: String| values::read(key, &typed, (server.id, &typist), (&self.assets, &self.channels)).await;
        let value = match (key.kind, value, role, channel) {
            (_, Some(typed), None, None) => read(typed).await?,
            (Kind::Role, None, Some(role), None) => read(role.to_string()).await?,
            // Not looked for in the server's list, which leaves out the channels that are hidden from the bot.
            (Kind::Channel, None, None, Some(channel)) => json!(channel.to_string()),
            (Kind::Channels, None, None, Some(channel)) => read(channel.to_string()).await?,
            (Kind::Role, ..) => refuse!(setting_takes_role, name),
            (Kind::Channel, ..) => refuse!(setting_takes_channel, name),
            _ => refuse!(setting_takes_value, name),
        };
        // A moderator role still makes moderators when it can't be pinged.
        if *name != "moderator_role" {
            if let Some(fault) = self.fault(actor, key, &value).await? {
                refuse!(setting_unusable, value = values::show(key, &value), name, fault);
            }
        }
        self.change(actor, &server, key, Some(value)).await
    }

    pub async fn reset(&self, actor: &Actor, key: &str) -> Reply {
        let (server, key) = (self.managed(actor).await?, keys::find(key)?);
        if !server.overrides.contains_key(key.name) {
            refuse!(setting_not_set, name = key.name, value = values::show(key, &server.games.value(key.name)));
        }
        self.change(actor, &server, key, None).await
    }

    /// With no value of its own, the server goes back to the operator's.
    async fn change(&self, actor: &Actor, server: &Server, key: &Key, own: Option<Value>) -> Reply {
        let (name, operators) = (key.name.to_owned(), self.settings.games_in(server.id.get()).value(key.name));
        let value = own.clone().unwrap_or_else(|| operators.clone());
        if key.kind == Kind::Cap && value.as_u64() > operators.as_u64() {
            refuse!(setting_above_cap, name, most = values::show(key, &operators));
        }
        let Some(changed) = server.games.with([(&name, &value)]) else { refuse!(setting_impossible, name) };
        match changed.fault() {
            Some(("min_bet", _)) if changed.min_bet > changed.max_bet => {
                refuse!(setting_bets_crossed, least = changed.min_bet.to_string(), most = changed.max_bet.to_string())
            }
            Some((name, _)) => refuse!(setting_out_of_range, name),
            None => {}
        }

        let (by, old, new) = (actor.user, values::show(key, &server.games.value(&name)), values::show(key, &value));
        let kind = if own.is_some() { "settings set" } else { "settings reset" };
        let deed = Deed { note: format!("{name} = {value}"), ..self.deed(actor, kind).await? };
        let first_post = changed
            .log_channel
            .filter(|it| Some(*it) != server.games.log_channel)
            .map(|channel| server.post(format!("log:{}:first", actor.request), channel.typed(), say!(log_begins, by)));
        let kept = match key.name {
            "min_bet" | "max_bet" | "refund_after" | "payout" | "token_closes" => say!(setting_spares_questions),
            "token_hold" => say!(setting_spares_longer_holds),
            "initial_balance" => say!(setting_spares_points),
            _ => Text::Nothing,
        };
        let fault = if key.name == "moderator_role" { self.fault(actor, key, &value).await? } else { None };
        let done = join!(" "; say!(setting_changed, name, old, new), kept);
        let done = join!("\n"; done, fault.map(|fault| say!(setting_moderators_unheard, fault)));
        let effects = log(server, actor, deed, say!(log_setting, by, name, old, new)).with_all(first_post);
        let effects = effects.with(Setting { server: server.id, name, json: own.map(|value| value.to_string()) });
        let done = self.journal.save(actor, effects, done).await;
        if matches!(key.kind, Kind::Language | Kind::Currency) {
            self.follower.touch_all(server.id);
        }
        Ok(done)
    }
}
