//! A message as conversations print it.

use serde::Serialize;

use super::ids::Id;

/// A message at the moment when it was made or edited.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Posted {
    /// `channel`, `channel:NAME` for any but a server's first, `thread`, `dm:NAME`, `only:NAME` or `cli:NAME`.
    pub to: String,
    pub text: String,
    /// The labels of its enabled buttons.
    pub buttons: Vec<String>,
    pub pings: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub edited: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server: Option<String>,
    #[serde(skip)]
    pub id: Id,
}
