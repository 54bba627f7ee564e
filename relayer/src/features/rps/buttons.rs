//! The ids of this feature's buttons.

use std::fmt;
use std::str::FromStr;

use parlor_client::Pubkey;
use parlor_rules::rps::Pick;

use crate::message::button_ids;

button_ids! {
    /// Also an invitation's Accept.
    pub struct Join("join") { game: Pubkey }
    pub struct Reject("reject") { game: Pubkey }
    pub struct Leave("leave") { game: Pubkey }
    pub struct Start("start") { game: Pubkey }
    pub struct Cancel("cancel") { game: Pubkey }
    pub struct PlayBot("solo") { game: Pubkey }
    pub struct Choose("pick") { game: Pubkey, round: u8, pick: PickCode }
    /// `game` is the match that was played.
    pub struct Rematch("rematch") { game: Pubkey, rounds: u8 }
}

/// Rock, paper or scissors, written as its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PickCode(pub Pick);

impl fmt::Display for PickCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.code().fmt(f)
    }
}

impl FromStr for PickCode {
    type Err = ();

    fn from_str(code: &str) -> Result<Self, ()> {
        code.parse().ok().and_then(Pick::from_code).filter(|pick| *pick != Pick::Missed).map(Self).ok_or(())
    }
}
