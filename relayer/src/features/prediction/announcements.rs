//! The messages about a held ruling. Nothing here does I/O.

use super::buttons::{Agree, Dispute};
use super::cards::{result, QuestionView};
use super::details::{HeldRuling, Ruling, Wait};
use super::rows::QuestionRow;
use crate::ids::{RoleId, UserId};
use crate::message::colour::{OVER, PLAYING};
use crate::message::{limits, Button, Message, Style};
use crate::settings::GameSettings;
use crate::text::{join, say, when};

/// Among a question's messages, the announcement of its `nth` held ruling.
pub fn part(nth: u32) -> String {
    format!("proposal:{nth}")
}

pub fn held(view: &QuestionView, held: &HeldRuling) -> Message {
    let (heading, by, tag) = (view.heading(), held.by, view.row.tag());
    let (title, said) = match held.ruling {
        Ruling::Result(right) => {
            (say!(held_result_title, tag), say!(held_result, heading, by, answer = result(view.row, right)))
        }
        Ruling::Refund => (say!(held_refund_title, tag), say!(held_refund, heading, by)),
        Ruling::Removal => (say!(held_removal_title, tag), say!(held_removal, by)),
    };
    let (question, ruling) = (view.row.number, view.details.rulings_held);
    let agree = Button::press(say!(agree), Style::Success, Agree { question, ruling });
    let dispute = Button::press(say!(dispute), Style::Danger, Dispute { question, ruling });
    let (next, buttons) = match held.wait {
        Wait::Until(due) if view.question.judge.is_some() => (say!(held_signed, due = when(due)), Vec::new()),
        Wait::Until(due) if !view.unit.is_points() => (say!(held_in_tokens, due = when(due)), Vec::new()),
        Wait::Until(due) => (say!(held_until, due = when(due)), vec![agree, dispute]),
        Wait::Agreement => (say!(held_for_agreement), vec![agree, dispute]),
        Wait::Disputed { disputed_by: by } => {
            (say!(held_disputed, by, deadline = when(view.question.terms.deadline)), vec![agree])
        }
    };
    let agreed =
        (!held.agreed.is_empty() && !held.is_disputed()).then(|| say!(held_agreed, bettors = held.agreed.len()));
    let losers = held.pinged.as_deref().filter(|_| !held.is_disputed()).unwrap_or_default();
    Message::card(title, join!("\n\n"; join!(" "; said, next), agreed), PLAYING).pinging(losers).with(buttons)
}

/// For losers who don't fit the announcement.
pub fn ping(row: &QuestionRow, losers: &[UserId]) -> Message {
    Message::from(say!(held_you_lose, tag = row.tag())).pinging(losers)
}

pub fn disputed(row: &QuestionRow, by: UserId, games: &GameSettings) -> Message {
    let listed: Vec<_> = games.moderators.iter().map(|id| id.typed()).take(limits::PINGS).collect();
    let role: Option<RoleId> = games.moderator_role.map(|role| role.typed());
    Message { roles: Vec::from_iter(role), ..join!(" "; role, say!(dispute_notice, by, tag = row.tag())).into() }
        .pinging(&listed)
}

/// What an announcement becomes once its ruling is paid or replaced.
pub fn retired(row: &QuestionRow) -> Message {
    Message::card(say!(question_plain_title, tag = row.tag()), say!(held_no_longer), OVER)
}
