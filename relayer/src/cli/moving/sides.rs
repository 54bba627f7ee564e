//! The two sides of a move, and whether one can go to the other.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};
use parlor_ledger::Ledger;
use serde_json::json;
use sha2::{Digest, Sha256};
use solana_signer::Signer;

use crate::db::{describe, sqlite_file, Db};
use crate::deployment;
use crate::pairing::{house_in, MoveStage};
use crate::settings::Settings;

/// A relayer that has started, and served nobody, leaves rows in these.
const BOOKKEEPING: [&str; 6] = ["pairing", "entry_turn", "dm_checks", "uptime", "outages", "spending"];

pub struct Side {
    pub file: PathBuf,
    pub settings: Settings,
    /// Its database's name.
    pub database: String,
}

/// What becomes of the program's accounts.
pub enum Route {
    /// They stay where they are.
    SameChain,
    CopyOfLedger(PathBuf, PathBuf),
    NewChain,
}

impl Side {
    /// A variable would apply to both sides, and so make them one.
    pub fn read(file: &Path) -> Result<Self> {
        let settings = Settings::load_with(Some(file), Default::default())?;
        Ok(Self { file: file.into(), database: describe(&settings.database.url, &settings.folder), settings })
    }

    pub async fn has_database(&self) -> Result<bool> {
        Ok(Db::exists(&self.settings.database.url, &self.settings.folder).await?)
    }

    pub async fn open(&self) -> Result<Db> {
        Ok(Db::open(&self.settings.database.url, &self.settings.folder).await?)
    }

    /// Refuses a database that holds anything but this move's rows. Returns whether the move has arrived in it.
    pub async fn require_free(&self, name: &str) -> Result<bool> {
        let folder = sqlite_file(&self.settings.database.url, &self.settings.folder)
            .and_then(|it| it.parent().map(Path::to_owned));
        ensure!(folder.is_none_or(|folder| folder.is_dir()), "the folder of {} does not exist", self.database);
        if !self.has_database().await? {
            return Ok(false);
        }
        let db = self.open().await?;
        let found = async {
            let _lock =
                db.lock(0, 1).await.with_context(|| format!("stop the bot that uses {} first", self.database))?;
            let mut dump = db.dump().await?;
            let is_empty =
                dump.sizes().await?.iter().all(|(table, rows)| *rows == 0 || BOOKKEEPING.contains(&&**table));
            dump.close().await?;
            match MoveStage::of(&db).await? {
                MoveStage::Arrived(its) if its == name => Ok(true),
                MoveStage::Arriving(its) if its == name => Ok(false),
                MoveStage::Unmoved if is_empty => Ok(false),
                _ => bail!("{} has been used; name an empty database", self.database),
            }
        };
        let found = found.await;
        db.close().await;
        found
    }
}

/// The old side's stage, and the name of its move to `new`. That starts with what tells this target from any other.
pub async fn stage(old: &Db, new: &Side) -> Result<(MoveStage, String)> {
    let target = Sha256::new().chain_update(&new.database).chain_update(new.settings.chain.program_id);
    let target = hex::encode(&target.chain_update(new.settings.alias_key()?.fingerprint()).finalize()[..8]);
    let stage = MoveStage::of(old).await?;
    let name = match &stage {
        MoveStage::Leaving(name) | MoveStage::Left(name) if name.starts_with(&target) => name.clone(),
        MoveStage::Leaving(_) => bail!("a move to other settings is unfinished; finish it, or undo it with --abandon"),
        MoveStage::Left(_) => bail!("its servers have been moved already, to other settings"),
        _ => format!("{target}:{:016x}", rand::random::<u64>()),
    };
    Ok((stage, name))
}

impl Route {
    /// It checks the new side's keys too.
    pub async fn between(old: &Side, new: &Side) -> Result<Self> {
        let (to, named) = (&new.settings, || format!("cannot use {}", new.file.display()));
        let (relayer, alias_key) =
            (to.relayer_key().with_context(named)?.pubkey(), to.alias_key().with_context(named)?);
        let has_same_key = alias_key.fingerprint() == old.settings.alias_key()?.fingerprint();
        let check = async {
            if let Some((from, copy)) =
                old.settings.ledger_path().zip(to.ledger_path()).filter(|(_, copy)| !copy.exists())
            {
                deployment::require_alias_key(&house_in(&from)?, &alias_key)?;
                deployment::require_relayer(&house_in(&from)?, &relayer)?;
                return Ok(Self::CopyOfLedger(from, copy));
            }
            let client = to.client()?;
            deployment::require_keys(&client, &relayer, &alias_key).await?;
            if !to.is_embedded() {
                deployment::require_same_version(&client, &relayer).await?;
            }
            let landed = |file: &Path| anyhow::Ok(Ledger::read_only(file)?.head()?.transactions);
            match (old.settings.ledger_path(), to.ledger_path()) {
                (Some(one), Some(other)) if has_same_key && landed(&one)? == landed(&other)? => Ok(Self::SameChain),
                (Some(_), _) => Ok(Self::NewChain),
                (None, None) if has_same_key && old.settings.chain.program_id == to.chain.program_id => {
                    Ok(Self::SameChain)
                }
                (None, _) => bail!(
                    "a server on a cluster can change only its database, since only wallets can move their tokens"
                ),
            }
        };
        check.await.with_context(named)
    }
}

/// The rules in the operator's file are not in the database, and members would notice them change.
pub fn differences(old: &Side, new: &Side) -> Vec<String> {
    let (from, to, mut found) = (&old.settings, &new.settings, Vec::new());
    let servers = BTreeSet::from_iter(from.servers.keys().chain(to.servers.keys()).map(|server| server.0));
    for server in [0].into_iter().chain(servers) {
        let section = if server == 0 { "games".into() } else { format!("servers.{server}") };
        let (before, after) = (json!(from.games_in(server)), json!(to.games_in(server)));
        for (key, value) in before.as_object().into_iter().flatten().filter(|(key, value)| after[key] != **value) {
            found.push(format!(
                "{section}.{key} is {value} in {}, and {} in {}.",
                old.file.display(),
                after[key],
                new.file.display()
            ));
        }
    }
    found
}
