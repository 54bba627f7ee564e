//! Where each account lives.

use anchor_lang::solana_program::bpf_loader_upgradeable::get_program_data_address;

use crate::alias::Alias;
use crate::state::*;
use crate::Pubkey;

/// One deployment of the program.
#[derive(Clone, Copy, Debug)]
pub struct Program {
    id: Pubkey,
    house: Pubkey,
    event_authority: Pubkey,
}

impl Program {
    pub fn new(id: Pubkey) -> Self {
        let derive = |seed| Pubkey::find_program_address(&[seed], &id).0;
        Self { id, house: derive(House::SEED), event_authority: derive(b"__event_authority") }
    }

    fn derive(&self, seeds: &[&[u8]]) -> Pubkey {
        Pubkey::find_program_address(seeds, &self.id).0
    }

    pub fn id(&self) -> Pubkey {
        self.id
    }

    pub fn program_data(&self) -> Pubkey {
        get_program_data_address(&self.id)
    }

    pub fn event_authority(&self) -> Pubkey {
        self.event_authority
    }

    pub fn house(&self) -> Pubkey {
        self.house
    }

    pub fn points_asset(&self, server: &Alias) -> Pubkey {
        self.derive(&[Asset::POINTS_SEED, server])
    }

    pub fn sol_asset(&self) -> Pubkey {
        self.derive(&[Asset::SOL_SEED])
    }

    pub fn token_asset(&self, mint: &Pubkey) -> Pubkey {
        self.derive(&[Asset::TOKEN_SEED, mint.as_ref()])
    }

    pub fn vault(&self, asset: &Pubkey) -> Pubkey {
        self.derive(&[Asset::VAULT_SEED, asset.as_ref()])
    }

    pub fn points_purse(&self, asset: &Pubkey, alias: &Alias) -> Pubkey {
        self.derive(&[Purse::SEED, asset.as_ref(), alias])
    }

    pub fn wallet_purse(&self, asset: &Pubkey, wallet: &Pubkey) -> Pubkey {
        self.derive(&[Purse::SEED, asset.as_ref(), wallet.as_ref()])
    }

    pub fn referral(&self, wallet: &Pubkey) -> Pubkey {
        self.derive(&[Referral::SEED, wallet.as_ref()])
    }

    pub fn profile(&self, wallet: &Pubkey) -> Pubkey {
        self.derive(&[Profile::SEED, wallet.as_ref()])
    }

    /// `number` is the opener's `Profile::tables_opened`.
    pub fn table(&self, opener: &Pubkey, number: u64) -> Pubkey {
        self.derive(&[Table::SEED, opener.as_ref(), &number.to_le_bytes()])
    }

    /// `number` is the host's `Purse::next_game`.
    pub fn rps_match(&self, host_purse: &Pubkey, number: u64) -> Pubkey {
        self.derive(&[Match::SEED, host_purse.as_ref(), &number.to_le_bytes()])
    }

    /// `number` is the host's `Purse::next_game`.
    pub fn dealt_table(&self, host_purse: &Pubkey, number: u64) -> Pubkey {
        self.derive(&[DealtTable::SEED, host_purse.as_ref(), &number.to_le_bytes()])
    }

    pub fn session(&self, table: &Pubkey, wallet: &Pubkey) -> Pubkey {
        self.derive(&[Session::SEED, table.as_ref(), wallet.as_ref()])
    }

    pub fn counters(&self, points_asset: &Pubkey) -> Pubkey {
        self.derive(&[Counters::SEED, points_asset.as_ref()])
    }

    pub fn question(&self, points_asset: &Pubkey, number: u32) -> Pubkey {
        self.derive(&[Question::SEED, points_asset.as_ref(), &number.to_le_bytes()])
    }

    pub fn bet(&self, question: &Pubkey, alias: &Alias) -> Pubkey {
        self.derive(&[Bet::SEED, question.as_ref(), alias])
    }
}
