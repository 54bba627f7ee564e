//! Turns intents into transactions that land exactly once.
//!
//! A transaction is recorded before its bytes leave, offered unchanged until it has landed, failed or expired, and signed
//! again only once it has failed, or expired unseen. Shared intents are packed together; when one of them is refused,
//! the others go on without it.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures::FutureExt;
use parlor_client::cosign::HalfSigned;
use parlor_client::refusal::{Cause, ChainError};
use parlor_client::send::{self, ComputeBudget, Landing, SendError, Signed};
use parlor_client::{Instruction, Pubkey, Rpc};
use solana_keypair::Keypair;
use solana_signature::Signature;
use solana_signer::Signer;
use tokio::sync::{mpsc, oneshot, Semaphore};

use super::estimates::Estimates;
use super::pricing::Pricing;
use super::tracker::Tracker;
use super::transactions;
use crate::chain::{Failure, Intent, KeptRow, Resumed, Sent};
use crate::db::{self, Db, InFlight};
use crate::health::Health;
use crate::settings::Settings;
use crate::wall_clock;

/// How long a shared intent waits for company.
const LINGER: Duration = Duration::from_millis(30);
/// About a slot, and within the 40 calls in 10 s that a public node allows for each method.
const LONGEST_POLL: Duration = Duration::from_millis(250);
const CONCURRENT_SIGNINGS: usize = 32;
const MAX_EXPIRIES: u32 = 5;
/// Nobody expects a stake to be placed long after they asked, so an older intent is not signed again.
const STALE_SECONDS: i64 = 600;
/// How long payouts stay in legacy transactions after a v1 transaction did not get through.
const V1_PAUSE: Duration = Duration::from_secs(3_600);

struct Job {
    intent: Intent,
    done: oneshot::Sender<Sent>,
}

pub struct Sender {
    rpc: Rpc,
    key: Keypair,
    db: Db,
    in_flight: InFlight,
    health: Arc<Health>,
    shard: (u32, u32),
    capacity: usize,
    queued: AtomicUsize,
    spent_today: AtomicU64,
    v1_failed_at: Mutex<Option<Instant>>,
    estimates: Estimates,
    pricing: Pricing,
    tracker: Tracker,
    signings: Semaphore,
    shared: mpsc::UnboundedSender<Job>,
}

fn instructions(jobs: &[Job]) -> Vec<Instruction> {
    jobs.iter().map(|job| job.intent.instruction.clone()).collect()
}

impl Sender {
    pub fn start(
        settings: &Settings,
        rpc: Rpc,
        key: Keypair,
        db: Db,
        in_flight: InFlight,
        health: Arc<Health>,
    ) -> Arc<Self> {
        let (shared, queue) = mpsc::unbounded_channel();
        let sender = Arc::new(Self {
            v1_failed_at: Mutex::default(),
            estimates: Estimates::default(),
            pricing: Pricing::new(rpc.clone(), key.pubkey(), &settings.chain),
            tracker: Tracker::start(rpc.clone(), Duration::from_millis(settings.chain.poll_ms).min(LONGEST_POLL)),
            signings: Semaphore::new(CONCURRENT_SIGNINGS),
            shard: (settings.discord.shard, settings.discord.shards),
            capacity: settings.chain.queue,
            queued: AtomicUsize::default(),
            spent_today: AtomicU64::default(),
            rpc,
            key,
            db,
            in_flight,
            health,
            shared,
        });
        tokio::spawn(sender.clone().pack(queue));
        sender
    }

    pub fn address(&self) -> Pubkey {
        self.key.pubkey()
    }

    pub fn cosign(&self, bet: &HalfSigned) -> Signature {
        bet.signature_of(&self.key)
    }

    pub fn queued(&self) -> usize {
        self.queued.load(Relaxed)
    }

    pub fn spent_today(&self) -> u64 {
        self.spent_today.load(Relaxed)
    }

    pub fn may_send_v1(&self) -> bool {
        self.v1_failed_at.lock().unwrap().is_none_or(|at| at.elapsed() > V1_PAUSE)
    }

    /// Other shards spend from the same budget, and a new day starts it again.
    pub async fn reread_spending(&self) -> db::Result<()> {
        self.spent_today.store(transactions::spent(&self.db, wall_clock::today()).await?, Relaxed);
        Ok(())
    }

    fn job(&self, intent: Intent) -> (Job, impl std::future::Future<Output = Sent>) {
        self.queued.fetch_add(1, Relaxed);
        let (done, sent) = oneshot::channel();
        let sent = async move {
            match sent.await {
                Ok(sent) => sent,
                Err(_stopping) => std::future::pending().await,
            }
        };
        (Job { intent, done }, sent)
    }

    /// A full queue refuses what users ask for, never the relayer's own settling.
    pub async fn send(self: &Arc<Self>, intent: Intent) -> Sent {
        if intent.interaction.is_some() && self.queued() >= self.capacity {
            return Sent { result: Err(Failure::QueueFull), row: None };
        }
        let (job, sent) = self.job(intent);
        if job.intent.shared {
            let _ = self.shared.send(job);
        } else {
            tokio::spawn(self.clone().carry(vec![job], None));
        }
        sent.await
    }

    /// Takes up the transactions that were in flight when the relayer last stopped.
    pub async fn resume(self: &Arc<Self>) -> db::Result<Vec<Resumed>> {
        let mut resumed = Vec::new();
        for (signed, intents) in transactions::of_shard(&self.db, self.shard).await? {
            let (jobs, results): (Vec<_>, Vec<_>) = intents.iter().map(|intent| self.job(intent.clone())).unzip();
            for (Intent { interaction, game, receipt, entry, step, .. }, sent) in intents.into_iter().zip(results) {
                resumed.push(Resumed { request: interaction.or(step), entry, game, receipt, sent: sent.boxed() });
            }
            tokio::spawn(self.clone().carry(jobs, Some(signed)));
        }
        Ok(resumed)
    }

    async fn pack(self: Arc<Self>, mut queue: mpsc::UnboundedReceiver<Job>) {
        let mut next = queue.recv().await;
        while let Some(first) = next.take() {
            let mut jobs = vec![first];
            let departure = tokio::time::Instant::now() + LINGER;
            while let Ok(Some(job)) = tokio::time::timeout_at(departure, queue.recv()).await {
                jobs.push(job);
                if !send::fits(&self.address(), &instructions(&jobs)) {
                    next = jobs.pop();
                    break;
                }
            }
            tokio::spawn(self.clone().carry(jobs, None));
            if next.is_none() {
                next = queue.recv().await;
            }
        }
    }

    /// Sees each job to its outcome. `last` is the latest transaction signed for them, whose row still stands.
    async fn carry(self: Arc<Self>, mut jobs: Vec<Job>, mut last: Option<Signed>) {
        let mut to_follow = last.clone();
        let mut expiries = 0;
        let mut limit_in_doubt = true;
        // Nodes refuse v1 in many ways, or take it and never land it. Its caller does better to try smaller batches.
        let is_v1 = send::needs_v1(&self.address(), &instructions(&jobs));
        let result = loop {
            if let Some(signed) = to_follow.take() {
                let signature = signed.signature;
                match self.tracker.follow(signed).await {
                    Landing::Landed => {
                        self.health.transactions.count("landed");
                        break Ok(signature);
                    }
                    Landing::Failed(refusal) => {
                        self.health.transactions.count("failed");
                        // Running out of units is no job's fault. It has no code of its own, so a simulation decides.
                        if matches!(refusal.cause, Cause::Other(_)) && limit_in_doubt {
                            limit_in_doubt = false;
                        } else if let Err(failure) = self.drop_culprit(&mut jobs, refusal) {
                            break Err(failure);
                        }
                    }
                    Landing::Forgotten if !self.still_applies(&jobs).await => {
                        self.health.transactions.count("unknown");
                        break Err(Failure::Unknown(signature));
                    }
                    Landing::Expired | Landing::Forgotten | Landing::Pending => {
                        self.health.transactions.count("expired");
                        tracing::warn!(%signature, "a transaction expired without landing");
                        expiries += 1;
                    }
                }
            }
            let stale = jobs.iter().any(|job| wall_clock::seconds() - job.intent.created_at > STALE_SECONDS);
            if stale || expiries > if is_v1 { 0 } else { MAX_EXPIRIES } {
                break Err(Failure::NotSent("the network did not take it in time".into()));
            }
            match self.sign(&mut jobs, last.as_ref(), expiries).await {
                Ok(signed) => to_follow = Some(last.insert(signed).clone()),
                Err(failure) => break Err(failure),
            }
        };
        if is_v1
            && matches!(result, Err(Failure::NotSent(_) | Failure::Refused(ChainError { cause: Cause::Other(_), .. })))
        {
            *self.v1_failed_at.lock().unwrap() = Some(Instant::now());
        }
        let row =
            last.map(|signed| Arc::new(KeptRow { in_flight: self.in_flight.clone(), signature: signed.signature }));
        for job in jobs {
            self.finish(job, Sent { result: result.clone(), row: row.clone() });
        }
    }

    /// Whether the program would still accept the jobs. Each names the state that it expects, so if it would, they
    /// have not landed.
    async fn still_applies(&self, jobs: &[Job]) -> bool {
        send::simulate(&self.rpc, &self.address(), &instructions(jobs)).await.is_ok()
    }

    fn finish(&self, job: Job, sent: Sent) {
        self.queued.fetch_sub(1, Relaxed);
        let _ = job.done.send(sent);
    }

    /// Refuses the one job at fault, or gives the refusal back if no other job could go on.
    fn drop_culprit(&self, jobs: &mut Vec<Job>, refusal: ChainError) -> Result<(), Failure> {
        let culprit = refusal.instruction.filter(|at| jobs.len() > 1 && *at < jobs.len());
        let failure = Failure::Refused(refusal);
        let Some(at) = culprit else { return Err(failure) };
        self.finish(jobs.remove(at), Sent { result: Err(failure), row: None });
        Ok(())
    }

    /// The units that the jobs would use, once those that would fail are refused.
    async fn simulate(&self, jobs: &mut Vec<Job>) -> Result<u32, Failure> {
        loop {
            let pack = instructions(jobs);
            match send::simulate(&self.rpc, &self.address(), &pack).await {
                Ok(units) => {
                    self.estimates.learn(&pack, units);
                    return Ok(units);
                }
                Err(SendError::Refused(refusal)) => self.drop_culprit(jobs, refusal)?,
                Err(error) => return Err(Failure::NotSent(error.to_string())),
            }
        }
    }

    /// Signs and records. If recording fails the bytes are never sent.
    async fn sign(&self, jobs: &mut Vec<Job>, last: Option<&Signed>, expiries: u32) -> Result<Signed, Failure> {
        let not_sent = |error: &dyn std::fmt::Display| Failure::NotSent(error.to_string());
        let _turn = self.signings.acquire().await;
        let units = match self.estimates.units(&instructions(jobs)).filter(|_| last.is_none()) {
            Some(units) => units,
            None => self.simulate(jobs).await?,
        };
        let budget = ComputeBudget::covering(units, self.pricing.price(expiries).await);
        let outlive = last.map_or(0, |signed| signed.last_valid_height);
        let blockhash = self.pricing.blockhash(outlive).await.map_err(|error| not_sent(&error))?;
        let signed =
            Signed::new(&self.key, &[], &instructions(jobs), budget, blockhash).map_err(|error| not_sent(&error))?;

        let rent: u64 = jobs.iter().map(|job| job.intent.lasting_rent).sum();
        let cost = budget.fee() + if last.is_none() { rent } else { 0 };
        let intents: Vec<_> = jobs.iter().map(|job| &job.intent).collect();
        if !self.in_flight.add_transaction(transactions::row(&signed, &intents, last, cost)).await {
            // The commit may have gone through though its answer was lost, and a restart would then send these bytes.
            drop(KeptRow { in_flight: self.in_flight.clone(), signature: signed.signature });
            return Err(Failure::NotRecorded);
        }
        self.spent_today.fetch_add(cost, Relaxed);
        Ok(signed)
    }
}
