//! What a Question stores in place of its text.

use sha2::{Digest, Sha256};

/// Random, and a question's own. Whoever has it can check the wording; without it, not even a short one can be guessed.
pub type Salt = [u8; 16];

/// SHA-256 of `parlor:question`, the salt, the text and each answer. Each of those comes after its length in bytes, as 8
/// big-endian bytes, so that no two wordings run together.
pub fn hash(salt: &Salt, text: &str, answers: &[String]) -> [u8; 32] {
    let parts =
        [b"parlor:question", &salt[..], text.as_bytes()].into_iter().chain(answers.iter().map(String::as_bytes));
    let add = |hash: Sha256, part: &[u8]| hash.chain_update((part.len() as u64).to_be_bytes()).chain_update(part);
    parts.fold(Sha256::new(), add).finalize().into()
}

#[cfg(test)]
mod tests {
    /// Every open question's wording rests on these bytes. They were computed with Python's `hashlib`.
    #[test]
    fn the_hash_never_changes() {
        let hash = super::hash(&[7; 16], "Zoë?", &["yes".into(), "no".into()]);
        assert_eq!(hex::encode(hash), "3698fb24c0845fcb401e1f7676ae6ab4faff1f975a34e90f2c3c77f4e0ccd718");
    }
}
