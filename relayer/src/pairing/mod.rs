//! Noticing a database and a chain that don't belong together, as when one of them was copied back from another time.
//!
//! The embedded ledger and its database each record how far the other had got. A cluster has no such record, but it
//! counts every change to points outside a game, and the database notes each of those before it is sent.

mod marks;
mod moves;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{anyhow, bail, Context, Result};
use marks::Marks;
use parlor_client::state::{Asset, Counters, House};
use parlor_client::{Client, Program, Pubkey, DECLARED_ID};
use parlor_ledger::Ledger;

pub use self::moves::MoveStage;
use crate::db::{describe, sqlite_file, Db, DbError};
use crate::deployment;
use crate::settings::ledger::way_back;
use crate::settings::{Settings, WhenLost};

/// How many seconds a node gets to catch up before its chain is taken to be older than the database.
const LAG_SECONDS: u32 = 10;
const GO_ON: &str =
    "To go on without one, start once with PARLOR_DATABASE_WHEN_LOST=refund: that refunds every open game";

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Mismatch {
    #[error("the database is missing or new, but members have played")]
    DatabaseMissing,
    #[error("the database is older than the ledger")]
    DatabaseOlder,
    #[error("the ledger is older than the database")]
    LedgerOlder,
    #[error("the database belongs to another ledger")]
    OtherDeployment,
}

/// Where the program's accounts are.
pub enum Source {
    Ledger(PathBuf),
    Cluster(Client),
}

fn deployment_of(program: Pubkey, house: &House) -> String {
    format!("{program}:{}", hex::encode(house.alias_fingerprint))
}

/// The House in a ledger's file.
pub fn house_in(file: &Path) -> Result<House> {
    let program = Program::new(DECLARED_ID);
    let account = Ledger::read_only(file)?.accounts(&[program.house()])?.found.pop().flatten();
    program.decode(account.as_ref())?.context("the ledger has no House")
}

impl Source {
    pub fn of(settings: &Settings) -> Result<Self> {
        Ok(match settings.ledger_path() {
            Some(file) => Self::Ledger(file),
            None => Self::Cluster(settings.client()?),
        })
    }

    async fn marks(&self) -> Result<Marks> {
        Ok(match self {
            Self::Ledger(file) => {
                let ledger = Ledger::read_only(file)?;
                let head = ledger.head()?;
                Marks {
                    deployment: deployment_of(DECLARED_ID, &house_in(file)?),
                    is_used: head.transactions > 0 || head.database_revision > 0,
                    revision: head.database_revision,
                    ledger_transactions: head.transactions,
                    ..Marks::default()
                }
            }
            Self::Cluster(client) => {
                let counters = client.all::<Counters>().await?.into_iter();
                Marks {
                    deployment: deployment_of(client.program.id(), &deployment::house(client).await?),
                    is_used: client.all::<Asset>().await?.iter().any(|(_, asset)| asset.is_points()),
                    tickets: counters.map(|(_, it)| (it.asset, it.counts.to_vec())).collect(),
                    ..Marks::default()
                }
            }
        })
    }

    /// `None` for a database that does not exist. A relayer may be running, so the database is read on both sides of
    /// the chain, and each is held only to what the other had recorded before it was read.
    pub async fn mismatch(&self, db: Option<&Db>) -> Result<Option<Mismatch>> {
        let Some(db) = db else { return Ok(self.marks().await?.is_used.then_some(Mismatch::DatabaseMissing)) };
        let (before, is_cluster, mut waited) = (Marks::of(db).await?, matches!(self, Self::Cluster(_)), 0);
        loop {
            let (chain, after) = (self.marks().await?, Marks::of(db).await?);
            let (too_few, too_many) = match is_cluster {
                // A ticket that was noted may never have been sent.
                true => (exceeds(&before, &chain, 1), exceeds(&chain, &after, 0)),
                false => (chain.ledger_transactions < before.ledger_transactions, chain.revision > after.revision),
            };
            return Ok(match &after.deployment {
                tied if tied.is_empty() && chain.is_used && !after.is_used => Some(Mismatch::DatabaseMissing),
                // Versions that kept no marks.
                tied if tied.is_empty() && is_cluster => None,
                tied if !tied.is_empty() && *tied != chain.deployment => Some(Mismatch::OtherDeployment),
                _ if too_many => Some(Mismatch::DatabaseOlder),
                _ if too_few && is_cluster && waited < LAG_SECONDS => {
                    tokio::time::sleep(Duration::from_secs(1)).await;
                    waited += 1;
                    continue;
                }
                _ => too_few.then_some(Mismatch::LedgerOlder),
            });
        }
    }
}

/// Whether any of one side's counts is more than `slack` above the other's.
fn exceeds(one: &Marks, other: &Marks, slack: u32) -> bool {
    one.tickets.iter().any(|(asset, counts)| {
        let others = |lane| other.tickets.get(asset).and_then(|counts| counts.get(lane)).copied().unwrap_or(0);
        counts.iter().enumerate().any(|(lane, count)| *count > others(lane).saturating_add(slack))
    })
}

/// Names both files, the way back and the way on.
fn explain(settings: &Settings, mismatch: Mismatch) -> Result<anyhow::Error> {
    let database = sqlite_file(&settings.database_url()?, &settings.folder);
    let database = database.map_or("the MySQL database".into(), |file| file.display().to_string());
    let (ledger, advice) = match (settings.ledger_path(), mismatch) {
        (Some(file), _) => (file.display().to_string(), way_back(&settings.folder)),
        (None, Mismatch::LedgerOlder) => (
            "the cluster".into(),
            "Check that `chain.rpc_url` is a node of the right cluster, and is up to date".into(),
        ),
        (None, _) => (
            "the cluster".into(),
            "Check DATABASE_URL and `database.url`, or restore the database that was last in use".into(),
        ),
    };
    Ok(anyhow!("{database} does not match {ledger}: {mismatch}. Nothing was changed. {advice}. {GO_ON}"))
}

/// Opens the database, if it is sound. One that ought to exist is not made afresh, unless the settings allow that.
pub async fn open_database(settings: &Settings) -> Result<Db> {
    let (db, name) = (open_even_if_moved(settings).await?, describe(&settings.database_url()?, &settings.folder));
    if let Err(error) = MoveStage::of(&db).await?.require_at_home() {
        db.close().await;
        bail!("{name} can't be used: {error}");
    }
    Ok(db)
}

pub async fn open_even_if_moved(settings: &Settings) -> Result<Db> {
    let url = settings.database_url()?;
    let is_missing = sqlite_file(&url, &settings.folder).is_some_and(|file| !file.exists());
    if is_missing && settings.database.when_lost == WhenLost::Stop {
        // If the chain can't be read yet, the new database is held to it later.
        if let Ok(Some(mismatch)) = async { Source::of(settings)?.mismatch(None).await }.await {
            return Err(explain(settings, mismatch)?);
        }
    }
    match Db::open(&url, &settings.folder).await {
        Err(error @ DbError::Damaged { .. }) => {
            let way_back = if settings.is_embedded() { way_back(&settings.folder) } else { "Restore a copy".into() };
            let go_on = GO_ON.replace("start once", "move the file and its -wal away, and start once");
            bail!("{error}. Nothing was changed. {way_back}. {go_on}")
        }
        db => Ok(db?),
    }
}

/// Fails unless the database and the chain belong together. It changes nothing.
pub async fn check(settings: &Settings, db: &Db) -> Result<()> {
    match Source::of(settings)?.mismatch(Some(db)).await? {
        Some(mismatch) => Err(explain(settings, mismatch)?),
        None => Ok(()),
    }
}

/// As [`check`], and ties a database that is not tied yet. With `WhenLost::Refund`, a mismatch is put right by
/// forgetting every game.
pub async fn require(settings: &Settings, db: &Db, on_mismatch: WhenLost) -> Result<()> {
    let source = Source::of(settings)?;
    match source.mismatch(Some(db)).await? {
        Some(mismatch) if on_mismatch == WhenLost::Stop => Err(explain(settings, mismatch)?),
        Some(mismatch) => {
            tracing::warn!(%mismatch, "going on as `database.when_lost` says; every open game is refunded");
            Ok(source.marks().await?.tie(db, true).await?)
        }
        None if Marks::of(db).await?.deployment.is_empty() => {
            let mut chain = source.marks().await?;
            // A version that noted no tickets may have left one on its way in any lane.
            chain.tickets.values_mut().flatten().for_each(|count| *count += 1);
            Ok(chain.tie(db, false).await?)
        }
        None => Ok(()),
    }
}
