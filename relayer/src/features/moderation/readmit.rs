//! `/readmit`.

use std::sync::Arc;

use serenity::all::{Mentionable, UserId};

use super::{log, Moderation};
use crate::discord::command::{options, Command};
use crate::discord::option::about;
use crate::discord::Caller;
use crate::message::Message;
use crate::refusal::{refuse, Answer};
use crate::store::{Action, Record};

options! {
    pub struct Readmit for Moderation {
        user: UserId = about("Who"),
    }
}

impl Command for Readmit {
    const NAME: &str = "readmit";
    const DESCRIPTION: &str = "Let an excluded member play again (moderators)";

    async fn run(self, moderation: &Arc<Moderation>, caller: &Caller) -> Answer {
        let _guard = moderation.users.lock(self.user).await;
        let (server, who) = (moderation.moderated(caller, "readmit a member").await?, self.user.mention());
        if !server.is_excluded(self.user) {
            refuse!("{who} is not excluded.");
        }
        if self.user == caller.user && !caller.manages_server {
            refuse!("You can't readmit yourself. Ask another moderator.");
        }
        let action = Action { target: self.user.get(), ..moderation.action(caller, Self::NAME).await? };
        let mut records = log(&server, caller, action, &format!("readmitted {who}."));
        records.push(Record::Exclusion { server: server.id.get(), user: self.user.get(), reason: None });
        Ok(moderation.journal.save(caller, records, Message::text(format!("{who} can play again."))).await)
    }
}
