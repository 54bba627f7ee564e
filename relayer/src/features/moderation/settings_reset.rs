//! `/settings reset`.

use std::sync::Arc;

use super::keys::{self, about_key};
use super::{setting, values, Moderation};
use crate::discord::command::{options, Command};
use crate::discord::Caller;
use crate::refusal::{refuse, Answer};

options! {
    pub struct ResetSetting for Moderation {
        key: String = about_key(),
    }
}

impl Command for ResetSetting {
    const NAME: &str = "settings reset";
    const DESCRIPTION: &str = "Go back to the operator's value of a setting";
    const GROUP_DESCRIPTION: &str = setting::GROUP_DESCRIPTION;

    async fn run(self, moderation: &Arc<Moderation>, caller: &Caller) -> Answer {
        let (server, key) = (moderation.managed(caller).await?, keys::find(&self.key)?);
        if !server.overrides.contains_key(key.name) {
            let value = values::show(key, &server.games.value(key.name));
            refuse!("`{}` has not been set here. It has the operator's value, **{value}**.", key.name);
        }
        moderation.change_setting(caller, &server, key, None).await
    }
}
