//! `/settings show`.

use std::sync::Arc;

use super::{keys, setting, values, Moderation};
use crate::discord::command::{options, Command};
use crate::discord::Caller;
use crate::message::{colour, Message};
use crate::refusal::Answer;

options! {
    pub struct ShowSettings for Moderation {}
}

impl Command for ShowSettings {
    const NAME: &str = "settings show";
    const DESCRIPTION: &str = "List this server's settings";
    const GROUP_DESCRIPTION: &str = setting::GROUP_DESCRIPTION;

    async fn run(self, moderation: &Arc<Moderation>, caller: &Caller) -> Answer {
        let server = moderation.managed(caller).await?;
        let tokens = moderation.settings.has_tokens(server.id.get());
        let mut body = String::new();
        for (heading, keys) in keys::GROUPS.iter().filter(|(heading, _)| tokens || *heading != keys::TOKENS) {
            body += &format!("**{heading}**\n");
            for key in *keys {
                let value = server.games.value(key.name);
                let mark = if server.overrides.get(key.name) == Some(&value) { " ✏️" } else { "" };
                body += &format!("- `{}` **{}**{mark}: {}\n", key.name, values::show(key, &value), key.meaning);
                // The list is worth having even if Discord can't be asked.
                let fault = moderation.fault(caller, key, &value).await.ok().flatten();
                body.extend(fault.map(|fault| format!("  ⚠️ Not working: {fault}.\n")));
            }
            body += "\n";
        }
        body +=
            "✏️ marks what was set here. `/settings set` changes a setting at once, and `/settings reset` undoes that.";
        Ok(Message::card("⚙️ Settings", body, colour::OPEN))
    }
}
