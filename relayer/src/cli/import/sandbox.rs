//! `parlor import sandbox`: moving a sandbox's folder to the embedded ledger.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{ensure, Context, Result};
use parlor_client::state::{House, Match, Purse, Question, Table};
use parlor_client::{Program, DECLARED_ID};
use parlor_ledger::{Contents, Ledger};
use solana_signer::Signer;
use toml::{Table as Keys, Value};

use super::journal;
use crate::cli::data_folder::{self, DATABASE_FILE, JOURNAL_FILE, LEDGER_FILE};
use crate::cli::init::{ALIAS_KEY_FILE, RELAYER_KEY_FILE};
use crate::cli::terminal::{counted, say};
use crate::cli::text_file;
use crate::settings::{Settings, DEFAULT_FILE};
use crate::{deployment, files};

const ADMIN_KEY_FILE: &str = "admin.json";
/// Each file that moves, and its new name.
const MOVED: [(&str, &str); 4] = [
    (ALIAS_KEY_FILE, ALIAS_KEY_FILE),
    ("wallets/relayer.json", RELAYER_KEY_FILE),
    ("wallets/admin.json", ADMIN_KEY_FILE),
    (DATABASE_FILE, DATABASE_FILE),
];
/// The settings that are about a sandbox's validator, wallet app and files.
const LEFT_BEHIND: [(&str, &[&str]); 5] = [
    ("chain", &["rpc_url", "program_id", "commitment", "relayer_key_file", "alias_key_file"]),
    ("database", &["url"]),
    ("discord", &["token_file", "shard", "shards"]),
    ("web", &["public_url", "public_rpc_url", "cluster"]),
    ("limits", &["allowed_servers", "token_servers", "daily_budget_sol", "reserve_sol"]),
];

/// The new folder is made under another name, so it appears whole or not at all.
pub fn import(old: &Path, new: &Path) -> Result<()> {
    ensure!(old.join(JOURNAL_FILE).exists(), "{} is not a sandbox's folder: it has no {JOURNAL_FILE}", old.display());
    ensure!(
        fs::read_dir(new).map_or(true, |mut entries| entries.next().is_none()),
        "{} is not empty, and is left alone; name a new folder",
        new.display()
    );
    let new = &std::path::absolute(new)?;
    let parent = files::directory_of(new);
    let existing = parent.ancestors().find_map(|folder| folder.canonicalize().ok());
    ensure!(
        !existing.unwrap_or_default().starts_with(old.canonicalize()?),
        "the new folder can't be inside the old one"
    );
    let lock = File::open(old.join("lock")).ok();
    ensure!(
        lock.as_ref().is_none_or(|lock| lock.try_lock().is_ok()),
        "a sandbox is using {}; stop it first",
        old.display()
    );

    files::make_directory(parent)?;
    let staged = tempfile::tempdir_in(parent)?;
    fs::set_permissions(&staged, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    let summary =
        fill(old, staged.path()).with_context(|| format!("cannot import {}; nothing was changed", old.display()))?;
    fs::rename(staged.path(), new).with_context(|| format!("cannot make {}", new.display()))?;
    files::sync_directory(parent)?;
    say!(
        "{summary}\n{} is unchanged; don't run it again. Start with: parlor serve --data {}",
        old.display(),
        new.display()
    );
    Ok(())
}

fn fill(old: &Path, new: &Path) -> Result<String> {
    // A sandbox that was killed has its last commits in the database's log.
    let log = format!("{DATABASE_FILE}-wal");
    for (from, to) in MOVED.into_iter().chain(old.join(&log).exists().then_some((&*log, &*log))) {
        files::create(&new.join(to), &fs::read(old.join(from)).with_context(|| format!("cannot read {from}"))?)?;
    }
    let mut document = data_folder::template();
    let own: toml_edit::DocumentMut = owners_settings(old)?.to_string().parse()?;
    overlay(document.as_table_mut(), own.as_table());
    files::create(&new.join(DEFAULT_FILE), document.to_string().as_bytes())?;
    let mut settings = Settings::parse(&document.to_string(), Default::default())?;
    settings.folder = new.into();

    let mut contents = journal::read(&old.join(JOURNAL_FILE)).with_context(|| format!("cannot read {JOURNAL_FILE}"))?;
    let (_, house) = all::<House>(&contents)?.pop().with_context(|| format!("{JOURNAL_FILE} is empty or cut short"))?;
    deployment::require_alias_key(&house, &settings.alias_key()?)?;
    deployment::require_relayer(&house, &settings.relayer_key()?.pubkey())?;
    contents.endow(house.relayer);
    let summary = summary(&contents)?;
    Ledger::create(&new.join(LEDGER_FILE), contents)?;
    Ok(summary)
}

fn all<T: parlor_client::read::Stored>(contents: &Contents) -> Result<Vec<(parlor_client::Pubkey, T)>> {
    Ok(Program::new(DECLARED_ID).decode_all(contents.accounts.clone())?)
}

fn summary(contents: &Contents) -> Result<String> {
    let (points, tokens): (Vec<_>, Vec<_>) =
        all::<Purse>(contents)?.into_iter().partition(|(_, it)| it.custody.is_none());
    let total: u128 = points.iter().map(|(_, purse)| u128::from(purse.balance) + u128::from(purse.in_play)).sum();
    let games = counted(all::<Match>(contents)?.len() + all::<Question>(contents)?.len(), "open game");
    let mut text = format!(
        "Moved {} with {total} points, {games}, and their names and settings.",
        counted(points.len(), "member")
    );
    if !tokens.is_empty() || !all::<Table>(contents)?.is_empty() {
        text += " Test tokens can't be staked or withdrawn here; games in them can still be settled.";
    }
    Ok(text)
}

/// What the sandbox's owner has set: `overrides.toml`, and any edits that it had yet to move there.
fn owners_settings(old: &Path) -> Result<Keys> {
    let read = |name: &str| -> Result<Option<Keys>> {
        let file = old.join(name);
        // The parser's own message quotes the line, which may hold a password.
        let parse = || text_file::read(&file)?.parse().ok().with_context(|| format!("{name} is not valid TOML"));
        file.exists().then(parse).transpose()
    };
    let mut settings = read("overrides.toml")?.unwrap_or_default();
    if let (Some(now), Some(written)) = (read(DEFAULT_FILE)?, read("parlor.toml.written")?) {
        add_edits(&mut settings, &now, &written);
    }
    for (section, keys) in LEFT_BEHIND {
        if let Some(Value::Table(section)) = settings.get_mut(section) {
            section.retain(|key, _| !keys.contains(&key));
        }
    }
    Ok(settings)
}

fn add_edits(settings: &mut Keys, now: &Keys, written: &Keys) {
    for (key, value) in now.iter().filter(|(key, value)| written.get(*key) != Some(value)) {
        match (value, settings.entry(key).or_insert_with(|| Keys::new().into()), written.get(key)) {
            (Value::Table(now), Value::Table(section), Some(Value::Table(written))) => add_edits(section, now, written),
            (_, setting, _) => *setting = value.clone(),
        }
    }
}

/// Sets each key of `values`, and keeps the comments of `settings`.
fn overlay(settings: &mut dyn toml_edit::TableLike, values: &dyn toml_edit::TableLike) {
    for (key, item) in values.iter() {
        match (settings.get_mut(key), item.as_table_like()) {
            (Some(toml_edit::Item::Table(section)), Some(values)) => overlay(section, values),
            (Some(setting), _) => *setting = item.clone(),
            (None, _) => drop(settings.insert(key, item.clone())),
        }
    }
}
