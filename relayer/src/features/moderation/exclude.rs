//! `/exclude`.

use std::sync::Arc;

use serenity::all::{Mentionable, UserId};

use super::{log, Moderation};
use crate::discord::command::{options, Command};
use crate::discord::option::{about, Mentioning};
use crate::discord::Caller;
use crate::message::markup::plain;
use crate::message::{escape, Message};
use crate::refusal::{refuse, Answer};
use crate::store::{Action, Record};

const LONGEST_REASON: usize = 200;

options! {
    pub struct Exclude for Moderation {
        user: UserId = about("Who"),
        reason: Option<Mentioning> = about("Why; they are told this when they try to play"),
    }
}

impl Command for Exclude {
    const NAME: &str = "exclude";
    const DESCRIPTION: &str = "Keep someone out of all games in this server (moderators)";

    async fn run(self, moderation: &Arc<Moderation>, caller: &Caller) -> Answer {
        let _guard = moderation.users.lock(self.user).await;
        let (server, who) = (moderation.moderated(caller, "exclude a member").await?, self.user.mention());
        if server.is_excluded(self.user) {
            refuse!("{who} is already excluded. `/readmit` lets them back in.");
        }
        let reason = self.reason.map(|reason| plain(&reason.named()).trim().to_owned()).unwrap_or_default();
        if reason.chars().count() > LONGEST_REASON {
            refuse!("A reason can have at most {LONGEST_REASON} characters, and this has {}.", reason.chars().count());
        }
        let why = if reason.is_empty() { String::new() } else { format!(" The reason: {}", escape(&reason)) };
        let (user, note) = (self.user.get(), reason.clone());
        let action = Action { target: user, note, ..moderation.action(caller, Action::EXCLUDE).await? };
        let mut records = log(&server, caller, action, &format!("excluded {who}.{why}"));
        records.push(Record::Exclusion { server: server.id.get(), user, reason: Some(reason) });
        let done = format!(
            "{who} is excluded: they can't ask, stake, give or claim, and are not ranked. They keep their points and any \
             stakes already in play. `/readmit` lets them back in."
        );
        Ok(moderation.journal.save(caller, records, Message::text(done)).await)
    }
}
