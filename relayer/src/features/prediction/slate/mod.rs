//! Slates: a named group of ordinary questions, which is posted, picked and settled from one card.
//!
//! A slate is followed as a game is, so that opening its questions and giving their results go on after a restart.

mod advance;
mod buttons;
mod cards;
mod commands;
mod drafting;
mod lines;
mod opening;
mod picks;
mod results;
mod rows;
mod sheet;
mod show;
mod table;

use std::ops::Deref;
use std::sync::Arc;

pub use advance::KeptTable;
use parlor_client::Pubkey;

use super::rows::SlateId;
use super::Predictions;
use crate::engine::{made_up_address, Guard};
use crate::ids::ServerId;

const MOST_QUESTIONS: usize = 25;

/// It does to several questions what [`Predictions`] does to one, and with the same parts.
pub struct Slates(Arc<Predictions>);

impl Deref for Slates {
    type Target = Arc<Predictions>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// A slate has no account, so it is followed at an address that is made of its id.
fn address(slate: SlateId) -> Pubkey {
    made_up_address(1, slate)
}

impl Slates {
    pub fn of(predictions: &Arc<Predictions>) -> Arc<Self> {
        Arc::new(Self(predictions.clone()))
    }

    pub(super) fn touch(self: &Arc<Self>, slate: SlateId, server: ServerId) {
        self.follower.touch(self.clone(), address(slate), Some(server));
    }

    /// Like a season's, this lock comes before those of users. Never take it while holding another.
    async fn lock_slate(&self, slate: SlateId) -> Guard {
        self.follower.locks.lock(address(slate)).await
    }
}
