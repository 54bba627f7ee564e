//! `/settings set`.

use std::sync::Arc;

use serde_json::json;
use serenity::all::{ChannelId, RoleId};

use super::keys::{self, about_key, Kind};
use super::{setting, values, Moderation};
use crate::discord::command::{options, Command};
use crate::discord::option::about;
use crate::discord::Caller;
use crate::refusal::{refuse, Answer};
use crate::settings::Id;

options! {
    pub struct SetSetting for Moderation {
        key: String = about_key(),
        value: Option<String> = about("A number, true or false, a time such as 7d, or none"),
        role: Option<RoleId> = about("For a setting that is a role"),
        channel: Option<ChannelId> = about("For a setting that is a channel"),
    }
}

impl Command for SetSetting {
    const NAME: &str = "settings set";
    const DESCRIPTION: &str = "Change a setting for this server";
    const GROUP_DESCRIPTION: &str = setting::GROUP_DESCRIPTION;

    async fn run(self, moderation: &Arc<Moderation>, caller: &Caller) -> Answer {
        let (server, key) = (moderation.managed(caller).await?, keys::find(&self.key)?);
        let read = async |typed: String| values::read(key, &typed, server.id, &moderation.outbox).await;
        let value = match (key.kind, self.value, self.role, self.channel) {
            (_, Some(typed), None, None) => read(typed).await?,
            (Kind::Role, None, Some(role), None) => read(role.to_string()).await?,
            // Not looked for in the server's list, which leaves out the channels that are hidden from the bot.
            (Kind::Channel, None, None, Some(channel)) => json!(Id(channel.get())),
            (Kind::Role, ..) => refuse!("For `{}`, fill in only `role`, or write none as the `value`.", key.name),
            (Kind::Channel, ..) => refuse!("For `{}`, fill in only `channel`, or write none as the `value`.", key.name),
            _ => refuse!("For `{}`, fill in only `value`.", key.name),
        };
        // A moderator role still makes moderators when it can't be pinged.
        if key.name != "moderator_role" {
            if let Some(fault) = moderation.fault(caller, key, &value).await? {
                refuse!("I can't use {} for `{}`: {fault}. Nothing changed.", values::show(key, &value), key.name);
            }
        }
        moderation.change_setting(caller, &server, key, Some(value)).await
    }
}
