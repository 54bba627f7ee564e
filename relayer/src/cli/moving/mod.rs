//! `parlor move`: taking every server to another database, another chain, or both.
//!
//! The old side is marked first, so that it stays as it is, and is only read from then on. The new chain is brought to
//! match it, a step at a time, by whatever it still lacks. The new database is written in one commit. So a move that
//! was cut short is finished by running it again.

mod addresses;
mod holdings;
mod records;
mod replay;
mod sides;

use std::path::PathBuf;

use anyhow::{bail, ensure, Context, Result};

use self::replay::Replay;
use self::sides::{Route, Side};
use super::terminal::{counted, remark, say};
use crate::db::Db;
use crate::pairing::{self, MoveStage};
use crate::settings::WhenLost;

#[derive(clap::Args)]
pub struct Command {
    /// The settings that the bot has run with. Both files are read without the environment's variables
    #[arg(long, value_name = "FILE")]
    from: PathBuf,
    /// The settings that it is to run with
    #[arg(long, value_name = "FILE", required_unless_present = "abandon")]
    to: Option<PathBuf>,
    /// Check both sides and show the cost, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Give up a move that is not finished, so that the old side can be served again
    #[arg(long, conflicts_with = "dry_run")]
    abandon: bool,
}

pub async fn run(Command { from, to, dry_run, abandon }: Command) -> Result<()> {
    let old = Side::read(&from)?;
    ensure!(
        old.has_database().await?,
        "{} does not exist; `move` takes `database.url` from each file, and no DATABASE_URL",
        old.database
    );
    let db = pairing::open_even_if_moved(&old.settings).await?;
    let outcome = async {
        let _lock = db.lock(0, 1).await.with_context(|| format!("stop the bot that uses {} first", old.database))?;
        match to.filter(|_| !abandon) {
            Some(to) => move_all((&old, &db), &Side::read(&to)?, dry_run).await,
            None => give_up(&db).await,
        }
    };
    let outcome = outcome.await;
    db.close().await;
    outcome
}

async fn give_up(db: &Db) -> Result<()> {
    ensure!(matches!(MoveStage::of(db).await?, MoveStage::Leaving(_)), "no move from there is unfinished");
    MoveStage::Unmoved.save(db).await?;
    say!("The old side can be served again. What reached the new side stays there, so a later move needs another.");
    Ok(())
}

async fn move_all((old, old_db): (&Side, &Db), new: &Side, dry_run: bool) -> Result<()> {
    let checks = async {
        ensure!(
            old.database != new.database,
            "both files name {}; give the new side a database of its own",
            old.database
        );
        pairing::check(&old.settings, old_db).await?;
        let (route, (stage, name)) = (Route::between(old, new).await?, sides::stage(old_db, new).await?);
        let is_begun = match &stage {
            MoveStage::Unmoved | MoveStage::Arrived(_) => false,
            MoveStage::Leaving(_) | MoveStage::Left(_) => true,
            MoveStage::Arriving(_) => bail!("a move to {} is not finished", old.database),
        };
        let has_arrived = new.require_free(&name).await?;
        ensure!(has_arrived || !matches!(stage, MoveStage::Left(_)), "its servers have been moved already");
        let replay = match route {
            Route::NewChain if !has_arrived => Some(Replay::plan((old, old_db), new, is_begun).await?),
            Route::SameChain if !has_arrived => pairing::check(&new.settings, old_db).await.map(|()| None)?,
            _ => None,
        };
        Ok((route, name, has_arrived, replay))
    };
    let (route, name, has_arrived, replay) = checks.await.context("nothing was moved")?;
    if !has_arrived {
        let mut dump = old_db.dump().await?;
        let rows: u64 = dump.sizes().await?.values().sum();
        dump.close().await?;
        say!("From {} to {}: {}.", old.database, new.database, counted(rows as usize, "row"));
        sides::differences(old, new).iter().for_each(|difference| remark!("{difference}"));
        if let Some(replay) = &replay {
            replay.review(dry_run).await?;
        }
        if dry_run {
            say!("This was a dry run: nothing was changed.");
            return Ok(());
        }
        let new_db = new.open().await?;
        let arrived = arrive((old, old_db), (new, &new_db), (route, replay), (&name, rows)).await;
        new_db.close().await;
        arrived.context("the move stopped part-way; run it again to go on")?;
    }
    if !dry_run {
        MoveStage::Left(name).save(old_db).await?;
    }
    say!("Moved, and both sides compare equal. Start the bot with: parlor serve --config {}", new.file.display());
    Ok(())
}

async fn arrive(
    (old, old_db): (&Side, &Db),
    (new, new_db): (&Side, &Db),
    (route, replay): (Route, Option<Replay>),
    (name, rows): (&str, u64),
) -> Result<()> {
    let _lock = new_db.lock(0, 1).await?;
    MoveStage::Leaving(name.into()).save(old_db).await?;
    let arriving = MoveStage::Arriving(name.into());
    arriving.save(new_db).await?;
    if let Route::CopyOfLedger(from, to) = &route {
        crate::backup::copy_ledger(from, to)?;
    }
    if let Some(replay) = &replay {
        replay.carry_out().await?;
    }
    records::copy((old, old_db), new_db, replay.as_ref(), &arriving, rows).await?;
    pairing::require(&new.settings, new_db, WhenLost::Stop).await?;
    MoveStage::Arrived(name.into()).save(new_db).await
}
