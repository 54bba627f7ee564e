//! The yardstick: the crowd's bets, one to a transaction, signed and sent straight to the validator.
//!
//! It reads nothing first, stores nothing and answers nobody.

use std::time::{Duration, Instant};

use anyhow::{ensure, Context, Result};
use futures::{stream, StreamExt, TryStreamExt};
use parlor_client::send::{self, ComputeBudget, Landing, Signed};
use parlor_client::state::{Asset, AssetKind, Question, QuestionTerms, Wager};
use parlor_client::NewQuestion;
use parlor_client::{Instruction, Pubkey};
use parlor_sandbox::discord::server_id;
use solana_signer::Signer;

use crate::crowd::{self, Crowd, SERVER, STAKE};

const CONCURRENCIES: [usize; 4] = [1, 4, 16, 64];
const BUDGET: ComputeBudget = ComputeBudget { units: 200_000, price: 0 };
const BLOCKHASH_EVERY: Duration = Duration::from_secs(10);

/// The quickest run. The relayer must be stopped, or it would refund these questions.
pub async fn best_time(crowd: &Crowd) -> Result<Duration> {
    let mut runs = Vec::new();
    for concurrency in CONCURRENCIES {
        runs.push(run(crowd, concurrency).await?);
    }
    runs.into_iter().min().context("no concurrency was tried")
}

async fn run(crowd: &Crowd, concurrency: usize) -> Result<Duration> {
    let question = Plan::new(crowd).await?;
    land(crowd, vec![question.opening.clone()], 1).await?;
    let began = Instant::now();
    land(crowd, question.bets.clone(), concurrency).await?;
    let took = began.elapsed();
    crowd.check_bets().await?;
    // Surfpool slows with each account, so every run must start with the same ones.
    question.refund(crowd, async |instructions| land(crowd, instructions, 4).await).await?;
    Ok(took)
}

/// The server's next question and everyone's bet on it, to be sent without the relayer.
pub struct Plan {
    address: Pubkey,
    pub opening: Instruction,
    pub bets: Vec<Instruction>,
}

impl Plan {
    pub async fn new(crowd: &Crowd) -> Result<Self> {
        let (client, house) = (crowd.sandbox.chain.client(), &crowd.sandbox.house);
        let (program, relayer, server) = (client.program, house.relayer.pubkey(), server_id(SERVER));
        let points = program.points_asset(&house.alias_key.server(server));
        let Some(Asset { kind: AssetKind::Points { last_question, .. }, .. }) = client.read(&points).await? else {
            anyhow::bail!("the server has no points");
        };
        let (number, deadline) = (last_question + 1, crowd.sandbox.chain.now().await + 86_400);
        let terms = QuestionTerms {
            number,
            text_hash: [0; 32],
            answers: 2,
            min_bet: STAKE,
            max_bet: STAKE,
            closes_at: deadline,
            deadline,
        };
        let (address, question) = (program.question(&points, number), Question { terms, ..Default::default() });
        let bets = crowd.members.iter().enumerate().map(|(index, member)| {
            let alias = house.alias_key.member(member.user, server);
            let purse = program.points_purse(&points, &alias);
            let wager = Wager { alias, outcome: crowd::outcome(index), earlier: 0, amount: STAKE };
            program.bet_place(relayer, (address, &question), (purse, &Default::default()), wager)
        });
        let new = NewQuestion { relayer, points, asset: points, terms, options: Default::default(), sponsor: None };
        Ok(Self { address, opening: program.question_open(new), bets: bets.collect() })
    }

    pub async fn refund(&self, crowd: &Crowd, land: impl AsyncFn(Vec<Instruction>) -> Result<()>) -> Result<()> {
        let (client, question) = (crowd.sandbox.chain.client(), self.address);
        land(vec![client.program.question_refund(crowd.sandbox.house.relayer.pubkey(), question)]).await?;
        land(client.program.question_pay_all(question, client.bets(&question).await?)).await?;
        let paid: Question = client.read(&question).await?.context("the question is gone")?;
        land(vec![client.program.question_finish(question, &paid)]).await
    }
}

/// Sends each instruction in a transaction of its own, and returns when all are confirmed.
async fn land(crowd: &Crowd, instructions: Vec<Instruction>, concurrency: usize) -> Result<()> {
    let (rpc, payer) = (&crowd.sandbox.chain.client().rpc, &crowd.sandbox.house.relayer);
    let newest = &tokio::sync::Mutex::new((rpc.blockhash().await?, Instant::now()));
    let submit = |instruction| async move {
        let blockhash = {
            let mut newest = newest.lock().await;
            if newest.1.elapsed() > BLOCKHASH_EVERY {
                *newest = (rpc.blockhash().await?, Instant::now());
            }
            newest.0
        };
        let signed = Signed::new(payer, &[], &[instruction], BUDGET, blockhash)?;
        rpc.submit(&signed.wire).await?;
        anyhow::Ok((signed.signature, signed.last_valid_height))
    };
    let sent: Vec<_> = stream::iter(instructions).map(submit).buffer_unordered(concurrency).try_collect().await?;
    // They land in the order sent, give or take those in flight, so the last few tell of all. The caller checks.
    let last = &sent[sent.len().saturating_sub(concurrency)..];
    loop {
        let landings = send::landings(rpc, last, true).await?;
        if !landings.contains(&Landing::Pending) {
            ensure!(
                landings.iter().all(|landing| *landing == Landing::Landed),
                "a transaction did not land: {landings:?}"
            );
            return Ok(());
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}
