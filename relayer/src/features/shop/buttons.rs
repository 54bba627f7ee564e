//! The shop's buttons.

use crate::ids::RequestId;
use crate::message::button_ids;

button_ids! {
    pub struct Choose("shop") { item: RequestId }
    /// It names the purchase that it would make, so that a second press makes no other.
    pub struct Buy("shop-buy") { item: RequestId, purchase: RequestId }
    pub struct Decide("shop-order") { purchase: RequestId, refund: bool }
}
