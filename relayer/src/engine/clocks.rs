//! How long members have left to press a button. A turn's time starts when its buttons reach Discord, and starts again
//! after an outage, and after the first deletion of its message.
//!
//! This is kept in memory only, since a restart counts as an outage anyway.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use parlor_client::Pubkey;

use crate::health::Health;
use crate::ids::ServerId;
use crate::message::Message;
use crate::outbox::{Delivery, Outbox, Showing};

/// How long past its stated end a turn waits for its buttons to be posted.
const POSTING_SECONDS: i64 = 240;
/// A turn may last this much longer than its message says, to save an edit.
const SLACK_SECONDS: i64 = 5;
/// A longer turn does not start again after an outage, but has at least this long left.
const AFTER_OUTAGE_SECONDS: i64 = 600;

pub struct Clocks {
    outbox: Arc<Outbox>,
    health: Arc<Health>,
    /// By game.
    started: Mutex<HashMap<Pubkey, Started>>,
}

/// A round, a move, or the hold of a ruling.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub game: Pubkey,
    pub server: ServerId,
    /// The outbox's id for the message that has its buttons.
    pub message: &'a str,
    pub seconds: i64,
}

struct Started {
    message: String,
    /// `None` while it is being posted again.
    buttons: Option<Delivery>,
    end: i64,
    deletions: u32,
}

pub enum Clock {
    /// Read it again at this time, or when the buttons are delivered.
    Running(i64),
    /// The turn now ends later than its message says. Save this time.
    Extended(i64),
    /// The players had their buttons for the whole time, and their presses would have arrived.
    RunOut,
    /// The time is up, and its message was deleted again after it had been posted afresh.
    DeletedAgain,
    /// They never had them.
    NeverShown,
}

impl Turn<'_> {
    fn after_outage(&self) -> i64 {
        self.seconds.min(AFTER_OUTAGE_SECONDS)
    }
}

impl Clocks {
    pub fn new(outbox: Arc<Outbox>, health: Arc<Health>) -> Self {
        Self { outbox, health, started: Mutex::default() }
    }

    /// The end to state for a turn that was saved as ending at `saved`.
    pub fn stated_end(&self, turn: Turn, saved: i64, now: i64) -> i64 {
        saved.max(self.health.last_outage(now) + turn.after_outage())
    }

    pub fn was_deleted(&self, turn: Turn) -> bool {
        self.started.lock().unwrap().get(&turn.game).is_some_and(|it| it.message == turn.message && it.deletions > 0)
    }

    /// The outbox has the turn's message as `prompt(stated)`. If it was deleted for the first time, this posts it again.
    pub async fn read(
        &self,
        turn: Turn<'_>,
        prompt: impl Fn(i64) -> Message,
        stated: i64,
        now: i64,
    ) -> anyhow::Result<Clock> {
        let buttons = match self.outbox.showing(turn.message).await? {
            Showing::At(delivery) => delivery,
            Showing::NotYet if now < stated + POSTING_SECONDS => return Ok(Clock::Running(stated + POSTING_SECONDS)),
            Showing::NotYet | Showing::GivenUp => return Ok(Clock::NeverShown),
        };
        let (end, deletions) = self.see(turn, buttons, now);
        let end = end.max(stated);
        if end > stated + SLACK_SECONDS {
            return Ok(Clock::Extended(end));
        }
        if now < end {
            return Ok(Clock::Running(end));
        }
        self.health.check_gateway().await;
        let after_outage = self.stated_end(turn, stated, now);
        if now < after_outage {
            return Ok(Clock::Extended(after_outage));
        }
        match (deletions, self.outbox.is_deleted(turn.server, buttons, &prompt(stated)).await?) {
            (0 | 1, false) => return Ok(Clock::RunOut),
            (1.., _) => return Ok(Clock::DeletedAgain),
            (0, true) => {}
        }
        if let Some(started) = self.started.lock().unwrap().get_mut(&turn.game) {
            (started.buttons, started.deletions) = (None, 1);
        }
        let end = now + turn.seconds;
        self.outbox.post_again(turn.server, turn.message, &prompt(end)).await?;
        Ok(Clock::Extended(end))
    }

    /// Notes where a turn's buttons are. Returns when its time is up, and how often they are known to have been deleted.
    fn see(&self, turn: Turn, buttons: Delivery, now: i64) -> (i64, u32) {
        let mut clocks = self.started.lock().unwrap();
        let first = || Started {
            message: turn.message.into(),
            buttons: Some(buttons),
            end: now + turn.after_outage(),
            deletions: 0,
        };
        let clock = clocks.entry(turn.game).or_insert_with(first);
        if clock.message != turn.message {
            *clock = first();
        }
        if clock.buttons != Some(buttons) {
            // The outbox posts a deleted message again by itself if it has to edit it.
            clock.deletions += u32::from(clock.buttons.replace(buttons).is_some());
            if clock.deletions == 1 {
                clock.end = now + turn.seconds;
            }
        }
        (clock.end, clock.deletions)
    }

    pub fn forget(&self, game: &Pubkey) {
        self.started.lock().unwrap().remove(game);
    }
}
