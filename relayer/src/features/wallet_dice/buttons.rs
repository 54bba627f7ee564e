//! The ids of this feature's buttons. `invitation` is its id, read as a number.

use crate::message::button_ids;

button_ids! {
    pub struct Accept("table-accept") { invitation: u128 }
    pub struct Decline("table-decline") { invitation: u128 }
}
