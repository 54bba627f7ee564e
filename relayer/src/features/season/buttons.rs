//! The ids of this feature's buttons.

use crate::message::button_ids;

button_ids! {
    /// It names its season, so that an old one can't end the next.
    pub struct ConfirmEnd("endseason") { number: u32 }
    pub struct SeasonPage("season") { number: u32, page: usize }
}
