//! One `parlor serve` child process: starting it, ending it, and knowing when it is idle.

use std::fs::OpenOptions;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::{bail, Context, Result};
use rustix::process::Signal;
use serde::Deserialize;

use crate::process::{self, Process};
use crate::{lock, ports};

/// Generous, since a busy machine is not a failure.
const PATIENCE: Duration = Duration::from_secs(180);
const STOPPING_TIME: Duration = Duration::from_secs(30);
const POLL: Duration = Duration::from_millis(10);
const LOG_TAIL: usize = 20;

pub struct Relayer {
    pub shard: u16,
    pub settings_file: PathBuf,
    pub(crate) port: u16,
    log_file: PathBuf,
    http: reqwest::Client,
    process: Mutex<Option<Arc<Process>>>,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Health {
    pub discord: bool,
    pub chain: bool,
    pub busy: u64,
    pub swept_slot: u64,
}

impl Relayer {
    pub(crate) fn new(directory: &Path, shard: u16, port: u16) -> Result<Self> {
        let name = if shard == 0 { "parlor".into() } else { format!("parlor-{shard}") };
        Ok(Self {
            shard,
            port,
            settings_file: directory.join(format!("{name}.toml")),
            log_file: directory.join(format!("{name}.log")),
            http: ports::client()?,
            process: Mutex::default(),
        })
    }

    pub fn url(&self) -> String {
        ports::url(self.port)
    }

    fn process(&self) -> MutexGuard<'_, Option<Arc<Process>>> {
        lock(&self.process)
    }

    /// Started, and not stopped by the sandbox.
    pub fn is_started(&self) -> bool {
        self.process().is_some()
    }

    pub fn process_id(&self) -> Option<i32> {
        self.process().as_ref().map(|process| process.id())
    }

    /// Everything that it has written, over all its runs.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(&self.log_file).unwrap_or_default()).into_owned()
    }

    pub fn log_tail(&self) -> String {
        let log = self.log();
        let lines: Vec<_> = log.lines().collect();
        lines[lines.len().saturating_sub(LOG_TAIL)..].join("\n")
    }

    pub(crate) fn spawn(&self, parlor: &Path) -> Result<()> {
        let log = OpenOptions::new().create(true).append(true).open(&self.log_file)?;
        let mut command = process::command(parlor);
        command.arg("serve").env("PARLOR_CONFIG", &self.settings_file).stdout(log.try_clone()?).stderr(log);
        *self.process() = Some(Arc::new(Process::spawn(command)?));
        Ok(())
    }

    pub(crate) async fn stop(&self, signal: Signal) -> Result<Option<ExitStatus>> {
        let Some(process) = self.process().take() else { return Ok(None) };
        process.signal(signal);
        let status = tokio::time::timeout(STOPPING_TIME, process.wait()).await;
        status.with_context(|| format!("the relayer did not stop within {STOPPING_TIME:?}"))?.map(Some)
    }

    /// Fails if the relayer has ended by itself.
    pub fn check(&self) -> Result<()> {
        match self.process().as_ref().and_then(|process| process.status()) {
            Some(status) => bail!("the relayer ended ({status}):\n{}", self.log_tail()),
            None => Ok(()),
        }
    }

    /// Waits for a `/healthz` answer that satisfies `ready`, or until the sandbox stops the relayer.
    pub(crate) async fn wait_until(&self, what: &str, ready: impl Fn(&Health) -> bool) -> Result<()> {
        let began = Instant::now();
        while self.is_started() {
            self.check()?;
            let request = self.http.get(format!("{}/healthz", self.url())).timeout(PATIENCE);
            let health = async { request.send().await?.json::<Health>().await }.await;
            if health.as_ref().is_ok_and(&ready) {
                break;
            }
            if began.elapsed() > PATIENCE {
                bail!("the relayer was not {what} after {PATIENCE:?}: {health:?}\n{}", self.log_tail());
            }
            tokio::time::sleep(POLL.max(began.elapsed() / 50)).await;
        }
        Ok(())
    }
}
