//! A guest's invitation: one DM that follows the match from its lobby to its result.

use serenity::all::{ChannelId, Mentionable, UserId};

use super::buttons::{Join, Reject};
use super::cards::MatchView;
use super::messages::Part;
use super::Matches;
use crate::message::colour::{OPEN, OVER, PLAYING};
use crate::message::{when, Button, Message, Style};
use crate::store::MatchRow;

const TITLE: &str = "Rock-Paper-Scissors";

#[derive(Clone, Copy)]
pub enum Stage<'a> {
    Lobby,
    /// `so_far` is the last round's result, and `place` is where the round's buttons were posted.
    Round {
        round: u8,
        deadline: i64,
        so_far: &'a str,
        place: Option<ChannelId>,
    },
    /// How it ended.
    Over(&'a str),
}

impl MatchView<'_> {
    fn invitation(&self, channel: u64) -> Message {
        let game = self.address;
        let body = format!(
            "{} has invited you to a game in <#{channel}>:\n{}\n\nPress Accept to join! The invitation ends {}.{}",
            self.host(),
            self.terms("Current Players"),
            when(self.game.deadline),
            self.publicity(),
        );
        Message::card("Join the Rock-Paper-Scissors!", body, OPEN).with([
            Button::press("Accept", Style::Success, Join { game }),
            Button::press("Reject", Style::Danger, Reject { game }),
        ])
    }

    /// It is edited, so it notifies nobody.
    fn for_player(&self, stage: Stage<'_>) -> Message {
        let host = self.host();
        match stage {
            Stage::Lobby => {
                Message::card(TITLE, format!("You accepted {host}'s invitation. The game has not started yet."), OPEN)
            }
            Stage::Round { round, deadline, so_far, place } => {
                let there = place.map(|place| format!(" or in {}", place.mention())).unwrap_or_default();
                let body = format!(
                    "You are in {host}'s game.\n{so_far}\nPick for round {round} here{there}; time runs out {}.",
                    when(deadline)
                );
                Message::card(TITLE, body, PLAYING).with(self.pick_buttons(round))
            }
            Stage::Over(how) => Message::card(TITLE, format!("{host}'s game is over.\n{how}"), OVER),
        }
    }
}

impl Matches {
    /// Makes each guest's invitation say how things stand for them.
    pub(super) async fn show_invitations(
        &self,
        row: &MatchRow,
        view: &MatchView<'_>,
        stage: Stage<'_>,
    ) -> anyhow::Result<()> {
        if row.invited.is_empty() {
            return Ok(());
        }
        let (messages, rejections, host) =
            (self.messages(row), self.store.rejections(&row.address).await?, view.host());
        let closed = |text: String| Message::card(TITLE, text, OVER);
        let for_guest = |guest: UserId| match stage {
            _ if view.players.contains(&guest) => view.for_player(stage),
            _ if rejections.contains(&guest.get()) => closed(format!("You rejected {host}'s invitation.")),
            Stage::Lobby => view.invitation(row.channel),
            Stage::Over(how) if row.round == 0 => closed(format!("{host}'s invitation has ended. {how}")),
            _ => closed(format!("{host}'s game started without you. You have nothing staked in it.")),
        };
        for guest in row.invited() {
            let (part, message) = (Part::Invitation(guest), for_guest(guest));
            if matches!(stage, Stage::Lobby) && !message.buttons.is_empty() {
                messages.post(part, &message).await?;
            }
            messages.revise(part, &message).await?;
        }
        Ok(())
    }
}
