//! Pseudonyms: Discord ids as they appear on chain.

use std::fmt;
use std::str::FromStr;

use aes::cipher::{BlockDecrypt, BlockEncrypt, KeyInit};
use aes::Aes256;
use hmac::{Hmac, Mac};
use sha2::Sha256;

/// One AES-256 block: a user id, then a server id, both big-endian.
pub type Alias = [u8; 16];

/// The user id under which the bot has a purse of points. It is far below any of Discord's.
pub const BOT: u64 = 0xb07;

/// The operator's key. Encryption lets the relayer turn aliases back into ids without a database.
#[derive(Clone)]
pub struct AliasKey {
    key: [u8; 32],
    cipher: Aes256,
}

#[derive(Debug, thiserror::Error)]
#[error("an alias key is 64 hexadecimal digits")]
pub struct BadAliasKey;

impl AliasKey {
    pub fn new(key: [u8; 32]) -> Self {
        Self { key, cipher: Aes256::new(&keyed_hash(&key, &[b"parlor:alias"]).into()) }
    }

    pub fn generate() -> Self {
        Self::new(rand::random())
    }

    /// The key itself, as its file holds it.
    pub fn to_hex(&self) -> String {
        hex::encode(self.key)
    }

    /// What the House stores.
    pub fn fingerprint(&self) -> [u8; 32] {
        keyed_hash(&self.key, &[b"parlor:fingerprint"])
    }

    /// A user in one server: the holder of points.
    pub fn member(&self, user: u64, server: u64) -> Alias {
        let mut block = (u128::from(user) << 64 | u128::from(server)).to_be_bytes().into();
        self.cipher.encrypt_block(&mut block);
        block.into()
    }

    /// A user in every server: the holder of an allowance.
    pub fn user(&self, user: u64) -> Alias {
        self.member(user, 0)
    }

    pub fn server(&self, server: u64) -> Alias {
        self.member(0, server)
    }

    /// The user and the server behind an alias; zero for the one it leaves out.
    pub fn open(&self, alias: &Alias) -> (u64, u64) {
        let mut block = (*alias).into();
        self.cipher.decrypt_block(&mut block);
        let ids = u128::from_be_bytes(block.into());
        ((ids >> 64) as u64, ids as u64)
    }

    /// What a Question of version 1 or 2 stores in place of its text.
    pub fn question_hash(&self, server: u64, number: u32, text: &str, answers: &[String]) -> [u8; 32] {
        let (server, number) = (server.to_be_bytes(), number.to_be_bytes());
        let mut parts: Vec<&[u8]> = vec![b"parlor:question", &server, &number, text.as_bytes()];
        parts.extend(answers.iter().map(String::as_bytes));
        keyed_hash(&self.key, &parts)
    }
}

/// HMAC-SHA-256 of the parts, each after its length so that no two lists collide.
fn keyed_hash(key: &[u8; 32], parts: &[&[u8]]) -> [u8; 32] {
    let mut mac = <Hmac<Sha256> as Mac>::new_from_slice(key).expect("HMAC takes a key of any length");
    for part in parts {
        mac.update(&(part.len() as u64).to_be_bytes());
        mac.update(part);
    }
    mac.finalize().into_bytes().into()
}

impl FromStr for AliasKey {
    type Err = BadAliasKey;

    fn from_str(text: &str) -> Result<Self, BadAliasKey> {
        hex::FromHex::from_hex(text.trim()).map(Self::new).map_err(|_| BadAliasKey)
    }
}

impl fmt::Debug for AliasKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("AliasKey(hidden)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every purse's address rests on these bytes. They were computed with OpenSSL and Python's `hmac`.
    #[test]
    fn aliases_and_fingerprints_never_change() {
        let key = AliasKey::new([7; 32]);
        assert_eq!(hex::encode(key.member(1, 2)), "17258cb1ad773c71c782edbaa75ede87");
        assert_eq!(hex::encode(key.fingerprint()), "b7e0a6786d78d39eb6644df1bd1d37be33dfada7d74b57e2d0bb02c04ad439a6");
    }

    #[test]
    fn an_alias_opens_to_its_ids() {
        let key: AliasKey = AliasKey::generate().to_hex().parse().unwrap();
        assert_eq!(key.open(&key.member(u64::MAX, 5)), (u64::MAX, 5));
        assert_eq!([key.open(&key.user(3)), key.open(&key.server(3))], [(3, 0), (0, 3)]);
        assert!("abcd".parse::<AliasKey>().is_err());
    }
}
