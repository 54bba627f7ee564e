//! The ids of this feature's buttons.

use crate::discord::button::button_ids;

button_ids! {
    /// `max` is how many members the whole list has.
    pub struct LeaderboardPage("leaderboard") { max: usize, page: usize }
}
