//! The secret word in a link that works for one member only.

use sha2::{Digest, Sha256};

/// An unguessable word for a URL.
pub fn new_token() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}

/// Only this is stored, so that a copy of the database opens no link.
pub fn token_hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}
