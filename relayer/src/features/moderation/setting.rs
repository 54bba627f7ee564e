//! Changing one of a server's settings.

use std::sync::Arc;

use serde_json::Value;

use super::keys::{Key, Kind};
use super::{log, values, Moderation};
use crate::discord::Caller;
use crate::engine::Server;
use crate::message::{Message, Place};
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{Action, Record};

pub const GROUP_DESCRIPTION: &str = "This server's settings (Manage Server)";

impl Moderation {
    /// The caller's server, if they may see and change its settings. A moderator could otherwise switch off the log.
    pub(super) async fn managed(&self, caller: &Caller) -> Result<Arc<Server>, Refusal> {
        let server = caller.server()?;
        if !caller.manages_server {
            refuse!("Only someone with the Manage Server permission can see or change the settings.");
        }
        Ok(self.servers.get(server).await?)
    }

    /// Why a role or a channel would not do what this setting is for, and how to put that right.
    pub(super) async fn fault(&self, caller: &Caller, key: &Key, value: &Value) -> Result<Option<String>, Refusal> {
        let Some(id) = value.as_str().and_then(|id| id.parse().ok()) else { return Ok(None) };
        Ok(match key.name {
            "log_channel" => self.channels.obstacle(caller.server()?, id).await?,
            "ping_role" | "moderator_role" => {
                self.channels.silence(caller.server()?, id, caller).await?.map(Into::into)
            }
            _ => None,
        })
    }

    /// With no value of its own, the server goes back to the operator's.
    pub(super) async fn change_setting(
        &self,
        caller: &Caller,
        server: &Server,
        key: &Key,
        own: Option<Value>,
    ) -> Answer {
        let (name, operators) = (key.name.to_owned(), self.settings.games_in(server.id.get()).value(key.name));
        let (old, new) = (server.games.value(&name), own.clone().unwrap_or_else(|| operators.clone()));
        if key.kind == Kind::Cap && new.as_u64() > operators.as_u64() {
            refuse!("`{name}` can be at most {}, which the bot's operator has set.", values::show(key, &operators));
        }
        let Some(changed) = server.games.with([(&name, &new)]) else { refuse!("`{name}` can't have that value.") };
        match changed.fault() {
            Some(("min_bet", _)) if changed.min_bet > changed.max_bet => refuse!(
                "That would put `min_bet` ({}) above `max_bet` ({}). Change the other one first.",
                changed.min_bet,
                changed.max_bet
            ),
            Some((name, rule)) => refuse!("`{name}` must be {rule}. Nothing changed."),
            None => {}
        }

        let (old, shown) = (values::show(key, &old), values::show(key, &new));
        let kind = if own.is_some() { "settings set" } else { "settings reset" };
        let action = Action { note: format!("{name} = {new}"), ..self.action(caller, kind).await? };
        let mut records = log(server, caller, action, &format!("changed `{name}` from {old} to {shown}."));
        let mut done = format!("`{name}` is now **{shown}** (it was {old}).");
        if let Some(channel) = changed.log_channel.filter(|channel| Some(*channel) != server.games.log_channel) {
            let message = Message::text(format!("<@{}> made this the channel for moderators' actions.", caller.user));
            records.push(Record::Post {
                id: format!("log:{}:first", caller.interaction),
                place: Place::Channel(channel.0),
                message,
            });
        }
        done += match key.name {
            "min_bet" | "max_bet" | "refund_after" | "payout" | "token_closes" => {
                " Open questions keep what they have."
            }
            "token_hold" => " Open questions keep what they have, if that is longer.",
            "initial_balance" => " Members keep their points until a season ends.",
            _ => "",
        };
        if key.name == "moderator_role" {
            let fault = self.fault(caller, key, &new).await?;
            done.extend(fault.map(|fault| format!("\n⚠️ They won't hear of disputes, since {fault}.")));
        }
        records.push(Record::Setting { server: server.id.get(), name, json: own.map(|value| value.to_string()) });
        Ok(self.journal.save(caller, records, Message::text(done)).await)
    }
}
