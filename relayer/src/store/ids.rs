//! The rows' Discord ids, typed. The rows themselves hold plain numbers, with zero for none, as the tables do.

use std::num::NonZeroU64;

use serenity::all::{ChannelId, GuildId, UserId};

use super::{DealtRow, MatchRow, QuestionRow, TableRow};

/// `None` for zero.
pub(crate) fn typed<T: From<NonZeroU64>>(id: u64) -> Option<T> {
    NonZeroU64::new(id).map(T::from)
}

fn users(ids: &[u64]) -> Vec<UserId> {
    ids.iter().copied().filter_map(typed).collect()
}

impl MatchRow {
    pub(crate) fn server(&self) -> GuildId {
        typed(self.server).unwrap_or_default()
    }

    /// `None` for a match whose row was lost.
    pub(crate) fn channel(&self) -> Option<ChannelId> {
        typed(self.channel)
    }

    pub(crate) fn invited(&self) -> Vec<UserId> {
        users(&self.invited)
    }

    pub(crate) fn players(&self) -> Vec<UserId> {
        users(&self.players)
    }
}

impl DealtRow {
    pub(crate) fn server(&self) -> GuildId {
        typed(self.server).unwrap_or_default()
    }

    /// `None` for a table whose row was lost.
    pub(crate) fn channel(&self) -> Option<ChannelId> {
        typed(self.game.channel)
    }

    pub(crate) fn invited(&self) -> Option<UserId> {
        self.game.invited.and_then(typed)
    }
}

impl QuestionRow {
    pub(crate) fn server(&self) -> GuildId {
        typed(self.server).unwrap_or_default()
    }

    /// `None`, as is the creator, for a question whose row was lost.
    pub(crate) fn channel(&self) -> Option<ChannelId> {
        typed(self.channel)
    }

    pub(crate) fn creator(&self) -> Option<UserId> {
        typed(self.creator)
    }
}

impl TableRow {
    /// `None`, as is the host, for a table that was opened outside Discord.
    pub(crate) fn server(&self) -> Option<GuildId> {
        typed(self.server)
    }

    pub(crate) fn channel(&self) -> Option<ChannelId> {
        typed(self.channel)
    }

    pub(crate) fn host(&self) -> Option<UserId> {
        typed(self.host)
    }

    pub(crate) fn opponent(&self) -> Option<UserId> {
        typed(self.opponent)
    }
}
