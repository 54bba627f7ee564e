//! Making a bet with a wallet's own signature, and undoing one.

use anyhow::{bail, ensure, Context, Result};
use base64::prelude::{Engine, BASE64_STANDARD};
use parlor_client::alias::Alias;
use parlor_client::cosign::{HalfSigned, CONSENT_SECONDS};
use parlor_client::read::size_of;
use parlor_client::send::{self, Landing, SendError};
use parlor_client::state::{Bet, Purse, Seen, Wager};
use parlor_client::SignedBet;
use serde_json::{json, Value};

use super::linked::Linked;
use crate::cli::purse::Holding;
use crate::cli::site::{get, post};
use crate::cli::terminal::say;
use crate::cli::units::{of_asset, parse_amount};
use crate::cli::wallet::Wallet;
use crate::deployment;

async fn alias_of(wallet: &Wallet, linked: &Linked) -> Result<Alias> {
    let link: Value = get(&linked.relayer, &format!("api/link/{}", wallet.address())).await?;
    let alias = link["alias"].as_str().and_then(|alias| hex::FromHex::from_hex(alias).ok());
    alias.context("this wallet is not linked; run /wallet in Discord, then `parlor purse link URL`")
}

pub async fn bet(wallet: &Wallet, linked: &Linked, answer: &str, amount: &str) -> Result<()> {
    let (Linked { address, question, asset, now, .. }, client) = (linked, &wallet.client);
    ensure!(!asset.is_points(), "a question in points takes its bets in Discord");
    ensure!(question.takes_bets(*now), "this question is not taking bets; `parlor question show` says how it stands");
    let [outcome] = linked.named(answer)?.positions().collect::<Vec<_>>()[..] else { bail!("a bet is on one answer") };
    let (alias, holding) =
        (alias_of(wallet, linked).await?, Holding::read(wallet, (question.asset, asset.clone())).await?);
    let earlier = client.read::<Bet>(&client.program.bet(address, &alias)).await?.map_or(0, |bet| bet.total);
    let rent = if earlier == 0 { client.rpc.rent(size_of::<Bet>()).await? } else { 0 };
    let means = holding.means(rent).await?;
    let amount = parse_amount(amount, &asset.symbol, asset.decimals, Some(means))?;
    ensure!(amount <= means, "the purse and the wallet can stake at most {}", of_asset(means, asset));

    let (mut instructions, revision) = holding.topping_up(amount);
    // Half of what the relayer allows, since its node's clock may be behind this one's.
    let expires_at = now + CONSENT_SECONDS / 2;
    let seen = Seen {
        text_hash: question.terms.text_hash,
        edits: question.edits,
        judge: question.judge,
        revision,
        expires_at,
    };
    instructions.push(client.program.bet_sign(SignedBet {
        wallet: wallet.address(),
        relayer: deployment::house(client).await?.relayer,
        question: *address,
        purse: client.program.wallet_purse(&question.asset, &wallet.address()),
        wager: Wager { alias, outcome, earlier, amount },
        seen,
    }));
    let (half, last_valid) =
        HalfSigned::new(&client.rpc, &wallet.keypair, &instructions, wallet.max_priority_fee).await?;
    let request = json!({"key": linked.key, "transaction": BASE64_STANDARD.encode(half.wire())});
    let consent: Value = post(&linked.relayer, &format!("api/questions/{address}/bets"), request).await?;
    let consent =
        consent["signature"].as_str().and_then(|it| it.parse().ok()).context("the relayer gave no signature")?;
    let signed = half.complete(consent, last_valid);
    match send::follow(&client.rpc, &signed)
        .await
        .map_err(|cause| SendError::Unknown { signature: signed.signature, cause })?
    {
        Landing::Landed => {}
        Landing::Failed(refusal) => bail!(refusal),
        Landing::Expired | Landing::Pending | Landing::Forgotten => bail!(SendError::NotLanded),
    }
    let in_all =
        if earlier > 0 { format!(", which makes {}", of_asset(earlier + amount, asset)) } else { String::new() };
    say!("Bet {} on {}{in_all}.\n  Signature: {}", of_asset(amount, asset), linked.answer(outcome), signed.signature);
    Ok(())
}

/// It finds the bet by its purse, and so needs no relayer.
pub async fn undo(wallet: &Wallet, linked: &Linked) -> Result<()> {
    let (Linked { address, question, asset, now, .. }, client) = (linked, &wallet.client);
    let own = client.program.wallet_purse(&question.asset, &wallet.address());
    let bets = client.bets(address).await?.into_iter().map(|(_, bet)| bet).filter(|bet| bet.purse == own);
    // A purse that was linked to another member may have paid for a bet of theirs too.
    let bet = bets.max_by_key(|bet| bet.by_wallet).context("this wallet has no bet on that question")?;
    ensure!(bet.by_wallet, "that bet was made in Discord, so undo it there, from /balance");
    ensure!(question.takes_bets(*now), "betting has closed, so the bet stands");
    ensure!(bet.can_be_undone(question, *now), "a bet on this question can be undone only in its first five minutes");
    let purse: Purse = client.read(&own).await?.context("its purse is missing")?;
    let done =
        format!("Undid {} on {}. It is back in the purse.", of_asset(bet.total, asset), linked.answer(bet.outcome));
    wallet.send(&[client.program.bet_undo(wallet.address(), &bet, &purse)], &done).await
}
