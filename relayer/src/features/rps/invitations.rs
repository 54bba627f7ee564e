//! A guest's invitation: one DM that follows the match from its lobby to its result.

use super::buttons::{Join, Reject};
use super::cards::MatchView;
use super::rows::MatchRow;
use super::Matches;
use crate::engine::hosted::Part;
use crate::ids::{ChannelId, UserId};
use crate::message::colour::{OPEN, OVER, PLAYING};
use crate::message::{Button, Message, Style};
use crate::text::{join, say, when, Text};

#[derive(Clone, Copy)]
pub enum Stage<'a> {
    Lobby,
    /// `so_far` is the last round's result, and `place` is where the round's buttons were posted.
    Round {
        round: u8,
        deadline: i64,
        so_far: &'a Text,
        place: Option<ChannelId>,
    },
    /// How it ended.
    Over(&'a Text),
}

pub fn part(guest: UserId) -> Part {
    Part::Direct("invite", guest)
}

impl MatchView<'_> {
    fn invitation(&self, channel: Option<ChannelId>) -> Message {
        let (game, terms) = (self.address, self.terms(say!(rps_current_players)));
        let body = say!(rps_invitation, host = self.host(), channel, terms, ends = when(self.game.deadline));
        Message::card(say!(rps_invitation_title), join!("\n"; body, self.publicity()), OPEN).with([
            Button::press(say!(accept), Style::Success, Join { game }),
            Button::press(say!(rps_reject), Style::Danger, Reject { game }),
        ])
    }

    /// It is edited, so it notifies nobody.
    fn for_player(&self, stage: Stage<'_>) -> Message {
        let (title, host) = (say!(rps_name), self.host());
        match stage {
            Stage::Lobby => Message::card(title, say!(rps_guest_waits, host), OPEN),
            Stage::Round { round, deadline, so_far, place } => {
                let pick = say!(rps_guest_picks, round, is_posted = place.is_some(), place, ends = when(deadline));
                let body = join!("\n"; say!(rps_guest_plays, host), so_far.clone(), "", pick);
                Message::card(title, body, PLAYING).with(self.pick_buttons(round))
            }
            Stage::Over(how) => Message::card(title, say!(rps_guest_done, host, how), OVER),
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
        let (messages, rejections, host) = (self.messages(row), row.rejections(&self.db).await?, view.host());
        let closed = |text| Message::card(say!(rps_name), text, OVER);
        for guest in &row.invited {
            let message = match stage {
                _ if view.players.contains(guest) => view.for_player(stage),
                _ if rejections.contains(guest) => closed(say!(rps_guest_rejected, host)),
                Stage::Lobby => view.invitation(row.channel),
                Stage::Over(how) if row.round == 0 => closed(say!(rps_invitation_ended, host, how)),
                _ => closed(say!(rps_guest_left_out, host)),
            };
            if matches!(stage, Stage::Lobby) && !message.buttons.is_empty() {
                messages.post(part(*guest), message.clone()).await?;
            }
            messages.revise(part(*guest), message).await?;
        }
        Ok(())
    }
}
