//! `/settings set`.

use std::sync::Arc;

use super::keys::{self, about_key};
use super::{setting, values, Moderation};
use crate::discord::command::{options, Command};
use crate::discord::option::about;
use crate::discord::Caller;
use crate::refusal::Answer;

options! {
    pub struct SetSetting for Moderation {
        key: String = about_key(),
        value: String = about("A number, true or false, a time such as 7d, a @role, a #channel, or none"),
    }
}

impl Command for SetSetting {
    const NAME: &str = "settings set";
    const DESCRIPTION: &str = "Change a setting for this server";
    const GROUP_DESCRIPTION: &str = setting::GROUP_DESCRIPTION;

    async fn run(self, moderation: &Arc<Moderation>, caller: &Caller) -> Answer {
        let (server, key) = (moderation.managed(caller).await?, keys::find(&self.key)?);
        let value = values::read(key, &self.value, server.id, &moderation.outbox).await?;
        moderation.change_setting(caller, &server, key, Some(value)).await
    }
}
