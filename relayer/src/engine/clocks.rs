//! How long a player has left. A turn's time starts when its buttons reach Discord, and starts again after an outage.
//!
//! This is kept in memory only, since a restart gives every open turn its full time again anyway.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use parlor_client::Pubkey;

use crate::health::Health;
use crate::message::Message;
use crate::outbox::{Outbox, Showing};
use crate::store::Delivery;

/// How long past its stated end a turn waits for its buttons to be posted.
const POSTING_SECONDS: i64 = 240;
/// A turn may last this much longer than its message says, to save an edit.
const SLACK_SECONDS: i64 = 5;

/// The clocks of one kind of game.
pub struct Clocks {
    turn_seconds: i64,
    outbox: Arc<Outbox>,
    health: Arc<Health>,
    /// By game: the message that has its buttons, and when their time is up.
    started: Mutex<HashMap<Pubkey, (Delivery, i64)>>,
}

pub enum Clock {
    /// Read it again at this time, or when the buttons are delivered.
    Running(i64),
    /// The turn now ends later than its message says. Save this time.
    Extended(i64),
    /// The players had their buttons for the whole time.
    RunOut,
    /// They never had them, so the game must be refunded.
    NeverShown,
}

impl Clocks {
    pub fn new(turn_seconds: i64, outbox: Arc<Outbox>, health: Arc<Health>) -> Self {
        Self { turn_seconds, outbox, health, started: Mutex::default() }
    }

    /// The end to state for a turn that was saved as ending at `saved`.
    pub fn stated_end(&self, saved: i64, now: i64) -> i64 {
        saved.max(self.health.last_outage(now) + self.turn_seconds)
    }

    /// The outbox has the turn's message under `id`, as `prompt(stated)`. If it was deleted, this posts it again.
    pub async fn read(
        &self,
        game: Pubkey,
        id: &str,
        prompt: impl Fn(i64) -> Message,
        stated: i64,
        now: i64,
    ) -> anyhow::Result<Clock> {
        let buttons = match self.outbox.showing(id).await? {
            Showing::At(delivery) => delivery,
            Showing::NotYet if now < stated + POSTING_SECONDS => return Ok(Clock::Running(stated + POSTING_SECONDS)),
            Showing::NotYet | Showing::GivenUp => return Ok(Clock::NeverShown),
        };
        let end = self.end(game, buttons, now).max(stated);
        if end > stated + SLACK_SECONDS {
            return Ok(Clock::Extended(end));
        }
        if now < end {
            return Ok(Clock::Running(end));
        }
        if !self.outbox.is_deleted(buttons, &prompt(stated)).await? {
            return Ok(Clock::RunOut);
        }
        let end = now + self.turn_seconds;
        self.outbox.post_again(id, &prompt(end)).await?;
        Ok(Clock::Extended(end))
    }

    /// Starts the clock if this is a message that it has not seen.
    fn end(&self, game: Pubkey, buttons: Delivery, now: i64) -> i64 {
        let mut clocks = self.started.lock().unwrap();
        let started = (buttons, now + self.turn_seconds);
        let clock = clocks.entry(game).or_insert(started);
        if clock.0 != buttons {
            *clock = started;
        }
        clock.1
    }

    pub fn forget(&self, game: &Pubkey) {
        self.started.lock().unwrap().remove(game);
    }
}
