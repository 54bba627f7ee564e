//! The sandbox's House: its keys, and its two assets, SOL and the test token ICY.

use std::path::Path;

use anchor_lang::solana_program::program_pack::Pack;
use anchor_spl::associated_token::get_associated_token_address;
use anchor_spl::associated_token::spl_associated_token_account::instruction::create_associated_token_account_idempotent;
use anchor_spl::token::spl_token;
use anyhow::{ensure, Context, Result};
use parlor_client::alias::AliasKey;
use parlor_client::state::{self, FeeTerms};
use parlor_client::{send, Program, Pubkey};
use solana_keypair::Keypair;
use solana_signer::Signer;
use solana_system_interface::instruction::create_account;

use crate::chain::{Chain, LAMPORTS_PER_SOL};
use crate::files;

pub const ICY: &str = "ICY";
/// Of both SOL and ICY.
pub const DECIMALS: u8 = 9;
const MIN_STAKE: u64 = 1_000_000;
const ADMIN_SOL: u64 = 100;
const RELAYER_SOL: u64 = 100_000;

pub struct House {
    /// Also the program's upgrade authority and ICY's mint authority.
    pub admin: Keypair,
    pub relayer: Keypair,
    pub alias_key: AliasKey,
    /// The mint's address.
    pub icy: Keypair,
}

impl House {
    pub const ALIAS_KEY_FILE: &str = "alias.key";

    /// Reads the keys, making them for a new chain. A new key would orphan what an old chain holds.
    pub(crate) fn keys(directory: &Path, chain_exists: bool) -> Result<Self> {
        let file = |name: &str| {
            let file = directory.join(name);
            ensure!(
                file.exists() || !chain_exists,
                "{} is missing, and this chain needs it; restore it from a backup",
                file.display()
            );
            Ok(file)
        };
        let alias_file = file(Self::ALIAS_KEY_FILE)?;
        let alias_key = files::read_or_make(&alias_file, || AliasKey::generate().to_hex())?;
        Ok(Self {
            alias_key: alias_key.trim().parse().with_context(|| format!("cannot read {}", alias_file.display()))?,
            admin: files::keypair(&file("wallets/admin.json")?)?,
            relayer: files::keypair(&file("wallets/relayer.json")?)?,
            icy: files::keypair(&file("icy-mint.json")?)?,
        })
    }

    /// One transaction, so a chain has all of the House or none of it.
    pub(crate) async fn set_up(&self, chain: &Chain) -> Result<()> {
        let (program, admin, mint) = (Program::new(parlor::ID), self.admin.pubkey(), self.icy.pubkey());
        chain.top_up(self.relayer.pubkey(), RELAYER_SOL * LAMPORTS_PER_SOL).await?;
        if let Some((_, house)) = chain.snapshot().await?.all::<state::House>().pop() {
            ensure!(
                house.alias_fingerprint == self.alias_key.fingerprint(),
                "{} is not this chain's alias key",
                Self::ALIAS_KEY_FILE
            );
            return Ok(());
        }
        chain.top_up(admin, ADMIN_SOL * LAMPORTS_PER_SOL).await?;
        let (rpc, space) = (&chain.client().rpc, spl_token::state::Mint::LEN);
        let instructions = [
            program.house_init(admin, self.relayer.pubkey(), self.alias_key.fingerprint(), FeeTerms::default()),
            program.asset_add_sol(admin, MIN_STAKE),
            create_account(&admin, &mint, rpc.rent(space).await?, space as u64, &spl_token::ID),
            spl_token::instruction::initialize_mint2(&spl_token::ID, &mint, &admin, None, DECIMALS)?,
            program.asset_add_token(admin, mint, spl_token::ID, ICY, MIN_STAKE, false),
        ];
        send::send(rpc, &self.admin, &[&self.icy], &instructions, 0).await.context("cannot set up the House")?;
        chain.top_up(admin, ADMIN_SOL * LAMPORTS_PER_SOL).await
    }

    /// The relayer's key pays, so that members' and the admin's SOL stay round.
    pub(crate) async fn mint_icy(&self, chain: &Chain, wallet: Pubkey, amount: u64) -> Result<()> {
        let (mint, token) = (self.icy.pubkey(), spl_token::ID);
        let account = get_associated_token_address(&wallet, &mint);
        let instructions = [
            create_associated_token_account_idempotent(&self.relayer.pubkey(), &wallet, &mint, &token),
            spl_token::instruction::mint_to(&token, &mint, &account, &self.admin.pubkey(), &[], amount)?,
        ];
        send::send(&chain.client().rpc, &self.relayer, &[&self.admin], &instructions, 0)
            .await
            .context("cannot mint ICY")?;
        Ok(())
    }

    /// The ICY that a wallet holds outside Parlor.
    pub async fn icy_in_wallet(&self, chain: &Chain, wallet: Pubkey) -> Result<u64> {
        let account = chain.account(get_associated_token_address(&wallet, &self.icy.pubkey())).await?;
        Ok(account.and_then(|account| spl_token::state::Account::unpack(&account.data).ok()).map_or(0, |it| it.amount))
    }
}
