//! The ids of this feature's buttons.

use serenity::all::UserId;

use crate::discord::button::button_ids;

button_ids! {
    /// `position` is that of the page's newest line.
    pub struct HistoryPage("history") { user: UserId, position: i64 }
}
