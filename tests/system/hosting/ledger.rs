//! What the ledger does in LiteSVM's place.

use anyhow::{ensure, Result};
use libtest_mimic::Trial;
use parlor_client::rpc::Blockhash;
use parlor_client::send::{ComputeBudget, Signed};
use parlor_sandbox::chain::LedgerKind::Embedded;
use parlor_sandbox::{Conversation, Options, Sandbox};
use solana_signer::Signer;

use crate::trial::trial;

pub fn trials() -> Vec<Trial> {
    vec![
        trial("hosting::a_signed_transaction_lands_once", a_signed_transaction_lands_once()),
        trial("hosting::an_idle_ledger_writes_nothing", an_idle_ledger_writes_nothing()),
    ]
}

async fn a_signed_transaction_lands_once() -> Result<()> {
    let sandbox = Sandbox::start_on(Embedded, Options::for_tests()?).await?;
    let (chain, payer, to) = (&sandbox.chain, &sandbox.house.relayer, parlor_client::Pubkey::new_unique());
    let rpc = &chain.client().rpc;
    let sign = |lamports, blockhash| {
        let transfer = solana_system_interface::instruction::transfer(&payer.pubkey(), &to, lamports);
        Signed::new(payer, &[], &[transfer], ComputeBudget { units: 10_000, price: 0 }, blockhash)
    };
    let fresh = rpc.blockhash().await?;
    let ancient = Blockhash { hash: Default::default(), ..fresh };
    let (twice, late, mut forged) = (sign(1_000_000, fresh)?, sign(2_000_000, ancient)?, sign(4_000_000, fresh)?);
    forged.wire[1] ^= 1;
    for signed in [&twice, &twice, &late, &forged] {
        let _ = rpc.submit(&signed.wire).await;
    }
    ensure!(chain.lamports(to).await? == 1_000_000, "it holds {}", chain.lamports(to).await?);
    sandbox.close().await
}

async fn an_idle_ledger_writes_nothing() -> Result<()> {
    let mut conversation = Conversation::start_on(Embedded, Options::for_tests()?).await?;
    let sandbox = conversation.sandbox.clone();
    conversation.run("alice /register\nalice /question question:Quiet?\nalice /rps new players:2 amount:5").await?;
    let log = || std::fs::read(sandbox.directory().join("ledger.db-wal"));
    let before = log()?;
    conversation.run("alice /balance\nalice /predict prediction:1 outcome:yes amount:99999\nrestart").await?;
    for _ in 0..5 {
        sandbox.sweep().await?;
    }
    ensure!(log()? == before, "it wrote");
    sandbox.close().await
}
