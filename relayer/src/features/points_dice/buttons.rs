//! The ids of this feature's buttons. A `turn` is the number of bids made before it, so a move counts only once.

use parlor_client::Pubkey;

use crate::message::button_ids;

button_ids! {
    pub struct Join("dice-join") { table: Pubkey }
    pub struct Cancel("dice-cancel") { table: Pubkey }
    pub struct PlayBot("dice-solo") { table: Pubkey }
    /// Shows the presser their dice, and every bid on this face.
    pub struct BidsOn("dice-face") { table: Pubkey, face: u8 }
    pub struct MyDice("dice-hand") { table: Pubkey }
    pub struct BidForm("dice-form") { table: Pubkey, turn: usize }
    pub struct QuickBid("dice-bid") { table: Pubkey, turn: usize, quantity: u8, face: u8 }
    pub struct Liar("dice-liar") { table: Pubkey, turn: usize }
    /// `table` is the one that was played.
    pub struct Rematch("dice-rematch") { table: Pubkey, stake: u64 }
}
