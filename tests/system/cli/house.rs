use std::sync::Arc;

use anchor_lang::solana_program::program_pack::Pack;
use anchor_spl::token::spl_token;
use anchor_spl::token_2022::spl_token_2022;
use anyhow::{Context, Result};
use parlor_client::send::{self, Landing, Signed};
use parlor_client::state::{FeeTerms, House};
use parlor_client::Pubkey;
use parlor_sandbox::Sandbox;
use solana_keypair::Keypair;
use solana_signer::Signer;
use solana_system_interface::instruction::create_account;
use solana_transaction::Transaction;

use super::shell::{fails, holds, parlor, succeeds, trials};

trials!("cli::house":
    a_new_program_gets_its_house_and_sol,
    a_printed_transaction_works_once_signed_elsewhere,
    a_token_2022_mint_is_added_and_played_with,
);

async fn house(sandbox: &Sandbox) -> Result<House> {
    sandbox.chain.client().house().await?.context("there is no House")
}

/// Takes the sandbox back to a program that was only just deployed.
pub async fn remove_house(sandbox: &Sandbox) -> Result<()> {
    let program = sandbox.chain.client().program;
    for address in [program.house(), program.sol_asset()] {
        sandbox.chain.edit(address, |it| (it.lamports, it.data, it.owner) = (1, Vec::new(), Pubkey::default())).await?;
    }
    Ok(())
}

async fn a_new_program_gets_its_house_and_sol(sandbox: &Arc<Sandbox>) -> Result<()> {
    remove_house(sandbox).await?;
    fails(sandbox, "alice", "dice open 0.02 --word one", "no House yet").await?;
    fails(sandbox, "admin", &format!("house init --program-id {}", Pubkey::new_unique()), "no program at").await?;
    fails(sandbox, "alice", "house init", "only the program's upgrade authority").await?;
    fails(sandbox, "admin", "house init --fee 11%", "at most 10%").await?;
    succeeds(sandbox, "admin", "house init --fee 1.5%").await?;
    let made = house(sandbox).await?;
    assert_eq!((made.admin, made.relayer), (sandbox.house.admin.pubkey(), sandbox.house.relayer.pubkey()));
    assert_eq!(made.alias_fingerprint, sandbox.house.alias_key.fingerprint());
    assert_eq!(made.fee, FeeTerms { fee_bps: 150, referral_bps: 2_000 });

    succeeds(sandbox, "admin", "house add-asset SOL --min-stake 0.005").await?;
    holds(&succeeds(sandbox, "alice", "house show").await?, &["0.005 SOL"])
}

/// Prints a command's transaction with no keypair at hand, then signs and sends it as `signer` would.
async fn through_multisig(sandbox: &Sandbox, signer: &Keypair, arguments: &str) -> Result<()> {
    let sent = sandbox.chain.transactions().await?;
    let command = parlor(sandbox, "alice", &format!("house {arguments} --print")).await?;
    let printed = command.env("PARLOR_KEYPAIR", "absent.json").succeeds().await?;
    assert_eq!(sandbox.chain.transactions().await?, sent);

    let mut transaction: Transaction = wincode::deserialize(&bs58::decode(printed.trim()).into_vec()?)?;
    assert!(!transaction.is_signed());
    let rpc = &sandbox.chain.client().rpc;
    let blockhash = rpc.blockhash().await?;
    transaction.try_sign(&[signer], blockhash.hash)?;
    let (signature, wire) = (transaction.signatures[0], send::to_wire(&transaction));
    let signed = Signed { signature, wire, last_valid_height: blockhash.last_valid_height };
    assert_eq!(send::follow(rpc, &signed).await?, Landing::Landed, "{arguments}");
    Ok(())
}

async fn a_printed_transaction_works_once_signed_elsewhere(sandbox: &Arc<Sandbox>) -> Result<()> {
    let (admin, vault, relayer) = (&sandbox.house.admin, sandbox.wallet("vault").await?, Pubkey::new_unique());
    remove_house(sandbox).await?;
    for arguments in ["init", "add-asset sol --min-stake 1", &format!("hand-over {}", vault.pubkey())] {
        through_multisig(sandbox, admin, arguments).await?;
    }
    for arguments in ["accept", "set-fee 3", "pause", &format!("rotate-relayer {relayer}")] {
        through_multisig(sandbox, &vault, arguments).await?;
    }
    let after = house(sandbox).await?;
    assert_eq!((after.admin, after.relayer, after.paused, after.fee.fee_bps), (vault.pubkey(), relayer, true, 300));

    let mint = new_mint(sandbox, spl_token::ID, None).await?;
    let add = format!("house add-asset {mint} --symbol POINTS --min-stake 1 --print");
    assert_eq!(fails(sandbox, "alice", &add, "not SOL or POINTS").await?, "");
    Ok(())
}

/// A mint with two decimals.
async fn new_mint(sandbox: &Sandbox, program: Pubkey, freezer: Option<&Pubkey>) -> Result<Pubkey> {
    let (rpc, admin, mint) = (&sandbox.chain.client().rpc, &sandbox.house.admin, Keypair::new());
    let space = spl_token::state::Mint::LEN;
    let instructions = [
        create_account(&admin.pubkey(), &mint.pubkey(), rpc.rent(space).await?, space as u64, &program),
        spl_token_2022::instruction::initialize_mint2(&program, &mint.pubkey(), &admin.pubkey(), freezer, 2)?,
    ];
    send::send(rpc, admin, &[&mint], &instructions, 0).await?;
    Ok(mint.pubkey())
}

async fn a_token_2022_mint_is_added_and_played_with(sandbox: &Arc<Sandbox>) -> Result<()> {
    let (client, admin, program) = (sandbox.chain.client(), &sandbox.house.admin, spl_token_2022::ID);
    let mint = new_mint(sandbox, program, Some(&admin.pubkey())).await?;
    let add = |flags: &str| format!("house add-asset {mint} {flags}");
    fails(sandbox, "admin", &add("--min-stake 1"), "needs a --symbol").await?;
    fails(sandbox, "admin", &add("--symbol usd --min-stake 1"), "--allow-freezable").await?;
    fails(sandbox, "admin", &add("--symbol u$d --min-stake 1 --allow-freezable"), "letters or digits").await?;
    fails(sandbox, "admin", &add("--symbol usd --min-stake 0.001 --allow-freezable"), "at most 2 decimals").await?;
    succeeds(sandbox, "admin", &add("--symbol usd --min-stake 0.5 --allow-freezable")).await?;

    let asset: parlor_client::state::Asset =
        client.read(&client.program.token_asset(&mint)).await?.context("no asset")?;
    assert_eq!((asset.symbol.as_str(), asset.min_stake), ("USD", 50));
    let alice = sandbox.wallet("alice").await?.pubkey();
    let account = parlor_client::associated_account(&asset, &alice);
    let instructions = [
        parlor_client::create_associated_account(&asset, &admin.pubkey(), &alice).context("it is not a token")?,
        spl_token_2022::instruction::mint_to(&program, &mint, &account, &admin.pubkey(), &[], 1_000)?,
    ];
    send::send(&client.rpc, admin, &[], &instructions, 0).await?;
    succeeds(sandbox, "alice", "purse deposit all usd").await?;
    succeeds(sandbox, "alice", "purse withdraw 2.25 usd").await?;
    assert_eq!(client.holding(&asset, &alice).await?, 225);
    Ok(())
}
