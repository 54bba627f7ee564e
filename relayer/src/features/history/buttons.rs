//! The ids of this feature's buttons.

use parlor_client::Pubkey;

use crate::ids::UserId;
use crate::message::button_ids;

button_ids! {
    /// `position` is that of the page's newest line.
    pub struct HistoryPage("history") { user: UserId, position: i64 }
    pub struct TokenGamesPage("tokengames") { asset: Pubkey, page: usize }
}
