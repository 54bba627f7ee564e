//! `/history`, and its pages.

use std::sync::Arc;

use serenity::all::{Mentionable, UserId};

use super::buttons::HistoryPage;
use super::{causes, Moderation};
use crate::discord::button::Press;
use crate::discord::command::{options, Command};
use crate::discord::option::about;
use crate::discord::Caller;
use crate::message::{colour, count, Button, Message, Style};
use crate::refusal::{refuse, Answer};

const LINES_IN_PAGE: u32 = 15;

options! {
    pub struct History for Moderation {
        user: Option<UserId> = about("Whose (moderators); yours if left out"),
    }
}

impl Command for History {
    const NAME: &str = "history";
    const DESCRIPTION: &str = "Every change to your points, newest first";

    async fn run(self, moderation: &Arc<Moderation>, caller: &Caller) -> Answer {
        HistoryPage { user: self.user.unwrap_or(caller.user), position: i64::MAX }.run(moderation, caller).await
    }
}

impl Press for HistoryPage {
    type Feature = Moderation;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, moderation: &Arc<Moderation>, caller: &Caller) -> Answer {
        let _turn = moderation.reports.lock(caller.server()?).await;
        let (Self { user, position }, server, store) = (self, caller.server()?, &moderation.store);
        if user != caller.user {
            moderation.moderated(caller, "see someone else's history").await?;
        }
        moderation.purses.reconcile(server, &[user]).await?;
        // One more than is shown tells whether there is an older page.
        let mut lines = store.history(server.get(), user.get(), position, LINES_IN_PAGE + 1).await?;
        let older = lines.get(LINES_IN_PAGE as usize).map(|line| line.position);
        lines.truncate(LINES_IN_PAGE as usize);
        let total = store.totals(server.get(), &[user.get()]).await?.remove(&user.get());
        let Some((total, newest)) = total.zip(lines.first()) else {
            refuse!("{} has no history in this server yet. It begins with a first bet or game.", user.mention())
        };

        let points = |amount: i64| count(amount.unsigned_abs(), "point");
        let in_play =
            if total.in_play > 0 { format!(", and {} in play", points(total.in_play)) } else { String::new() };
        let list: Vec<_> = lines.iter().map(causes::describe).collect();
        let debt = if total.balance < 0 { "a debt of " } else { "" };
        let body =
            format!("{} has {debt}**{}**{in_play}.\n\n{}", user.mention(), points(total.balance), list.join("\n"));
        let newer = (newest.position < total.last_position).then(|| newest.position + i64::from(LINES_IN_PAGE));
        let turn = |label, position: Option<i64>| {
            Some(Button::press(label, Style::Secondary, Self { user, position: position? }))
        };
        Ok(Message::card("📜 History", body, colour::OPEN).with(turn("Newer", newer)).with(turn("Older", older)))
    }
}
