//! Something to do on chain. Intents are stored with their transaction, so fields may be added but not changed.

use anchor_lang::{Discriminator, Space};
use parlor_client::{read, AccountMeta, Instruction, Pubkey};
use serde::{Deserialize, Serialize};
use serde_with::hex::Hex;
use serde_with::{serde_as, serde_conv};

use crate::db::Entry;
use crate::ids::{RequestId, ServerId};
use crate::message::{Rendered, ReplyToken};
use crate::wall_clock;

#[serde_as]
#[derive(Clone, Serialize, Deserialize)]
pub struct Intent {
    /// The interaction that asked for it; none for a step that the relayer takes by itself.
    pub interaction: Option<RequestId>,
    /// The table, match or question that it changes.
    #[serde_as(as = "Option<Hex>")]
    pub game: Option<Pubkey>,
    /// Names the state it expects, which is what makes a second landing fail.
    #[serde(with = "StoredInstruction")]
    pub instruction: Instruction,
    /// Lamports of rent that will never come back.
    pub lasting_rent: u64,
    /// Whether it may share a transaction with others.
    pub shared: bool,
    pub receipt: Option<Receipt>,
    pub created_at: i64,
    /// What to write in the database once it has landed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entry: Option<Entry>,
    /// For a step of the relayer's own that has an entry: the request under which a restart asks what became of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<RequestId>,
    /// The server whose share of the budget pays for it.
    #[serde(skip)]
    pub server: Option<ServerId>,
    #[serde(skip)]
    pub deposits: Deposits,
}

/// The accounts that an intent opens and whose rent comes back. Below zero, those that it closes.
#[derive(Clone, Copy, Default)]
pub struct Deposits {
    pub accounts: i64,
    /// Of each.
    pub bytes: usize,
}

/// What to tell the user once it has landed, should the relayer restart meanwhile.
#[derive(Clone, Serialize, Deserialize)]
pub struct Receipt {
    pub token: ReplyToken,
    pub message: Rendered,
}

impl Intent {
    pub fn new(instruction: Instruction) -> Self {
        let created_at = wall_clock::seconds();
        Self {
            interaction: None,
            game: None,
            instruction,
            lasting_rent: 0,
            shared: false,
            receipt: None,
            created_at,
            entry: None,
            step: None,
            server: None,
            deposits: Deposits::default(),
        }
    }

    pub fn on(game: Pubkey, instruction: Instruction) -> Self {
        Self { game: Some(game), ..Self::new(instruction) }
    }

    pub fn shared(self) -> Self {
        Self { shared: true, ..self }
    }

    pub fn for_server(self, server: ServerId) -> Self {
        Self { server: Some(server), ..self }
    }

    /// Says that it opens so many accounts of a game.
    pub fn opening<T: Discriminator + Space>(self, accounts: usize) -> Self {
        self.opening_sized(accounts, read::size_of::<T>())
    }

    /// [`Intent::opening`], for accounts that come in more than one size.
    pub fn opening_sized(self, accounts: usize, bytes: usize) -> Self {
        Self { deposits: Deposits { accounts: accounts as i64, bytes }, ..self }
    }

    /// Says that it closes so many accounts of a game in this server.
    pub fn closing<T: Discriminator + Space>(self, accounts: usize, server: ServerId) -> Self {
        self.closing_sized(accounts, read::size_of::<T>(), server)
    }

    /// [`Intent::closing`], likewise.
    pub fn closing_sized(self, accounts: usize, bytes: usize, server: ServerId) -> Self {
        Self { deposits: Deposits { accounts: -(accounts as i64), bytes }, ..self }.for_server(server)
    }
}

/// Addresses are in hexadecimal, which is much cheaper to write than base 58.
#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Instruction")]
struct StoredInstruction {
    #[serde_as(as = "Hex")]
    program_id: Pubkey,
    #[serde_as(as = "Vec<AsStoredMeta>")]
    accounts: Vec<AccountMeta>,
    #[serde_as(as = "Hex")]
    data: Vec<u8>,
}

/// An address, whether it signs, and whether it is written.
#[serde_as]
#[derive(Serialize, Deserialize)]
struct StoredMeta(#[serde_as(as = "Hex")] Pubkey, bool, bool);

serde_conv!(
    AsStoredMeta,
    AccountMeta,
    |meta: &AccountMeta| StoredMeta(meta.pubkey, meta.is_signer, meta.is_writable),
    |StoredMeta(pubkey, is_signer, is_writable)| {
        Ok::<_, std::convert::Infallible>(AccountMeta { pubkey, is_signer, is_writable })
    }
);

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_stored_form_reads_and_writes_unchanged() {
        let stored = json!({
            "interaction": 7,
            "game": "01".repeat(32),
            "instruction": {"program_id": "02".repeat(32), "accounts": [["03".repeat(32), true, false]], "data": "0aff"},
            "lasting_rent": 5,
            "shared": true,
            "receipt": {"token": "t", "message": {
                "content": "Done",
                "embed": {"title": "a", "body": "b", "colour": 1},
                "buttons": [{"label": "Go", "emoji": null, "target": {"press": {"id": "bet:1:0", "style": "primary"}}}],
                "pings": [9],
            }},
            "created_at": 3,
        });
        let intent: Intent = serde_json::from_value(stored.clone()).unwrap();
        assert_eq!(intent.instruction.accounts, [AccountMeta::new_readonly([3; 32].into(), true)]);
        assert_eq!(serde_json::to_value(intent).unwrap(), stored);
    }
}
