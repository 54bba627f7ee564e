//! The pseudonyms that users and servers have on chain, by their typed ids.

use parlor_client::alias::{Alias, AliasKey};

use super::unit::Unit;
use crate::ids::{ServerId, UserId};

pub struct Aliases(AliasKey);

impl Aliases {
    pub fn new(key: AliasKey) -> Self {
        Self(key)
    }

    pub fn server(&self, server: ServerId) -> Alias {
        self.0.server(server.get())
    }

    /// The holder of points.
    pub fn member(&self, user: UserId, server: ServerId) -> Alias {
        self.0.member(user.get(), server.get())
    }

    /// The holder of an allowance, which is the same in every server.
    pub fn user(&self, user: UserId) -> Alias {
        self.0.user(user.get())
    }

    /// The alias under which a user stakes `unit`.
    pub fn staking(&self, user: UserId, server: ServerId, unit: &Unit) -> Alias {
        match unit {
            Unit::Points { .. } => self.member(user, server),
            Unit::Token { .. } => self.user(user),
        }
    }

    /// An alias that names no user gives an id that nobody has, so that its stake is still shown and paid.
    pub fn user_behind(&self, alias: &Alias) -> UserId {
        UserId::of(self.0.open(alias).0)
    }

    pub fn server_behind(&self, alias: &Alias) -> ServerId {
        ServerId::of(self.0.open(alias).1)
    }

    /// Only for a question that has no salt.
    pub fn question_hash(&self, server: ServerId, number: u32, text: &str, answers: &[String]) -> [u8; 32] {
        self.0.question_hash(server.get(), number, text, answers)
    }
}
