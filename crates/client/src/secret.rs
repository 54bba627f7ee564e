//! A player's dice secret.

use std::fmt;

use parlor_rules::dice::{self, Hand, Hash};
use unicode_normalization::UnicodeNormalization;

use crate::state::Table;
use crate::Pubkey;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(pub Hash);

impl Secret {
    /// A secret for one table, under a fresh salt.
    pub fn generate(lucky_word: &str) -> Self {
        Self::from_salt(&rand::random(), lucky_word)
    }

    pub fn from_salt(salt: &Hash, lucky_word: &str) -> Self {
        Self(dice::secret(salt, &lucky_word.nfc().collect::<String>()))
    }

    pub fn cut(&self) -> Hash {
        dice::cut(&self.0)
    }

    pub fn commitment(&self, table: &Pubkey, wallet: &Pubkey) -> Hash {
        dice::commitment(table.as_array(), wallet.as_array(), &self.cut())
    }

    /// This wallet's hand, once the opponent's cut is known and if this is the secret it committed to.
    pub fn hand(&self, address: &Pubkey, table: &Table, wallet: &Pubkey) -> Option<Hand> {
        let player = table.player(wallet)?;
        let opponent_cut = table.seat(player.other()).cut?;
        (table.seat(player).commitment == self.commitment(address, wallet)).then(|| dice::roll(&self.0, &opponent_cut))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(hidden)")
    }
}
