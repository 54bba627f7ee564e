//! What has happened to a member's points, and how their games in tokens ended.

mod buttons;
mod commands;
mod points;
mod tokens;

use std::sync::Arc;

use super::prediction::Predictions;
use crate::db::Db;
use crate::engine::{part, Assets, Describe, Purses, Servers};
use crate::settings::Settings;

part! {
    pub struct History { settings: Arc<Settings>, db: Db, assets: Arc<Assets>, servers: Arc<Servers>, purses: Arc<Purses> }
    given { reasons: &'static [Describe], predictions: Arc<Predictions> }
}
