//! The ids of this feature's buttons.

use crate::ids::UserId;
use crate::message::button_ids;

button_ids! {
    pub struct ConfirmBreak("break") { ends_at: i64 }
    pub struct ConfirmForget("forget") { user: UserId, shown_at: i64 }
    pub struct MyData("my-data") {}
    pub struct ChooseDms("dms") { refuses: bool }
}
