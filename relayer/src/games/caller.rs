use std::sync::{Arc, Mutex};

use super::{refuse, Games, Refusal};
use crate::chain::Record;
use crate::message::ReplyToken;
use crate::settings::Id;

/// Who used a command, a button or a form, and where. Keep it until they have their answer.
pub struct Caller {
    pub interaction: u64,
    pub token: ReplyToken,
    pub user: u64,
    /// As shown in this server. Anyone can choose any.
    pub name: String,
    /// Unique across Discord.
    pub username: String,
    /// None in a DM.
    pub server: Option<u64>,
    pub channel: u64,
    pub manages_server: bool,
    /// Whether the bot may post a card in this channel.
    pub can_post: bool,
    /// A private thread, which the bot can post in only if it has been added.
    pub in_private_thread: bool,
    pub records: Mutex<Vec<Arc<Record>>>,
}

impl Caller {
    pub(super) fn keep(&self, record: Option<Arc<Record>>) {
        self.records.lock().unwrap().extend(record);
    }

    pub fn server(&self) -> Result<u64, Refusal> {
        self.server.ok_or_else(|| Refusal::said("This works in a server, not in a DM."))
    }
}

impl Games {
    pub(super) async fn require_card(&self, caller: &Caller) -> Result<(), Refusal> {
        if !caller.can_post {
            refuse!("I can't post here. Ask an admin to give me View Channel, Embed Links and Send Messages (in a thread, Send Messages in Threads, and the thread must not be locked), or use another channel.");
        }
        if caller.in_private_thread && !self.outbox.can_see(caller.channel).await? {
            refuse!("I can't post here, because I am not in this private thread. Mention me in it to add me, or use another channel.");
        }
        Ok(())
    }

    pub(super) fn is_moderator(&self, caller: &Caller) -> bool {
        let listed = |server| self.settings.games_in(server).moderators.contains(&Id(caller.user));
        caller.manages_server || caller.server.is_some_and(listed)
    }

    pub(super) fn require_moderator(&self, caller: &Caller, to: &str) -> Result<(), Refusal> {
        if !self.is_moderator(caller) {
            refuse!("Only a moderator can {to}.");
        }
        Ok(())
    }
}
