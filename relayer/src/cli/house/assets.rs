//! Adding an asset, and taking the fees that assets have earned.

use anyhow::{bail, ensure, Context, Result};
use clap::Args;
use parlor_client::state::{AssetKind, House, SOL_SYMBOL};
use parlor_client::{associated_account, create_associated_account, Client, ParlorError, Pubkey};

use crate::cli::signer::Signer;
use crate::cli::terminal::quoted;
use crate::cli::tokens::{self, mint_of};
use crate::cli::units::{of_asset, parse_address, parse_amount, sol, SOL_DECIMALS};

#[derive(Args)]
pub struct New {
    /// The word sol, or the address of a Token or Token-2022 mint
    #[arg(value_name = "sol|MINT")]
    asset: String,
    /// What players type for this mint: 1 to 10 letters or digits
    #[arg(long)]
    symbol: Option<String>,
    /// The smallest stake; it can't be changed later
    #[arg(long, value_name = "AMOUNT", allow_negative_numbers = true)]
    min_stake: String,
    /// Take a mint whose freeze authority could strand the vault
    #[arg(long)]
    allow_freezable: bool,
}

pub async fn add(client: &Client, admin: &Signer, new: New) -> Result<()> {
    let tokens = client.tokens().await?;
    if new.asset.eq_ignore_ascii_case(SOL_SYMBOL) {
        ensure!(new.symbol.is_none_or(|symbol| symbol.eq_ignore_ascii_case(SOL_SYMBOL)), "SOL takes no other symbol");
        ensure!(tokens.iter().all(|(_, asset)| asset.kind != AssetKind::Sol), "SOL is already added");
        let min_stake = parse_amount(&new.min_stake, SOL_SYMBOL, SOL_DECIMALS, None)?;
        let done = format!("SOL is playable, from a stake of {}.", sol(min_stake));
        return admin.submit(&[client.program.asset_add_sol(admin.address(), min_stake)], &done).await;
    }

    let address = parse_address(&new.asset).ok();
    let address = address.with_context(|| format!("{} is neither sol nor a mint's address", quoted(&new.asset)))?;
    let symbol = new.symbol.context("a mint needs a --symbol")?.trim().to_ascii_uppercase();
    ensure!(symbol.len() <= parlor_client::state::MAX_SYMBOL_LEN, ParlorError::BadSymbol);
    // The program can't see its other assets, so this is the only check that a symbol means one thing.
    if let Some((_, taken)) = tokens.iter().find(|(_, asset)| asset.symbol == symbol) {
        let holder = mint_of(taken).map_or("SOL itself".into(), |mint| format!("the mint {mint}"));
        bail!("the symbol {symbol} is already in use, by {holder}");
    }
    if let Some((_, added)) = tokens.iter().find(|(_, asset)| mint_of(asset) == Some(address)) {
        bail!("this mint is already added, as {}", added.symbol);
    }
    let mint =
        client.mint(&address).await?.with_context(|| format!("there is no mint at {address} on this cluster"))?;
    if let Some(authority) = mint.freeze_authority.filter(|_| !new.allow_freezable) {
        bail!("{authority} can freeze this mint's accounts and so strand the vault; --allow-freezable takes that risk");
    }
    let min_stake = parse_amount(&new.min_stake, &symbol, mint.decimals, None)?;
    let (signer, token_program) = (admin.address(), mint.token_program);
    let add = client.program.asset_add_token(signer, address, token_program, &symbol, min_stake, new.allow_freezable);
    let from = parlor_rules::amount::format(min_stake, mint.decimals);
    admin.submit(&[add], &format!("{symbol} is playable, from a stake of {from} {symbol}.")).await
}

/// One transaction for each source, so that a frozen token holds up no other.
pub async fn withdraw_fees(
    client: &Client,
    house: &House,
    admin: &Signer,
    token: Option<String>,
    to: Option<Pubkey>,
) -> Result<()> {
    let (program, to) = (&client.program, to.unwrap_or(house.admin));
    let only_sol = token.as_ref().is_some_and(|token| token.trim().eq_ignore_ascii_case(SOL_SYMBOL));
    let mut withdrawals = Vec::new();
    if (only_sol || token.is_none()) && house.dice_fees.available > 0 {
        let amount = house.dice_fees.available;
        withdrawals
            .push((vec![program.house_withdraw_fees(house, to, amount)], format!("{} of dice fees", sol(amount))));
    }
    let mut assets = match token {
        Some(token) if !only_sol => vec![tokens::named(client, &token).await?],
        _ => client.tokens().await?,
    };
    assets.retain(|(_, asset)| asset.fees.available > 0 && (!only_sol || asset.kind == AssetKind::Sol));
    for (address, asset) in assets {
        let (amount, recipient) = (asset.fees.available, associated_account(&asset, &to));
        let withdraw = program.asset_withdraw_fees(house.admin, address, &asset, recipient, amount);
        let instructions = create_associated_account(&asset, &house.admin, &to).into_iter().chain([withdraw]);
        withdrawals.push((instructions.collect(), format!("{} of fees", of_asset(amount, &asset))));
    }
    ensure!(!withdrawals.is_empty(), "there are no fees to withdraw");
    let mut failures = Vec::new();
    for (instructions, what) in withdrawals {
        if let Err(error) = admin.submit(&instructions, &format!("{what} went to {to}.")).await {
            failures.push(format!("cannot withdraw {what}: {error:#}"));
        }
    }
    ensure!(failures.is_empty(), failures.join("; "));
    Ok(())
}
