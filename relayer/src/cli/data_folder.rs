//! The folder of a points server: setting it up at its first start, backing it up and restoring it.

use std::path::Path;

use anyhow::{bail, ensure, Context, Result};
use parlor_ledger::{Founders, Ledger};
use solana_signer::Signer;
use toml_edit::{DocumentMut, Item, TableLike};

use super::init::{self, ALIAS_KEY_FILE, RELAYER_KEY_FILE, TOKEN_FILE};
use super::options::Options;
use super::terminal::say;
use crate::discord::setup::invitation_link;
use crate::settings::ledger::{explain, BACKUPS, PROGRAM};
use crate::settings::{GameSettings, DEFAULT_FILE};
use crate::{backup, db, files};

pub const LEDGER_FILE: &str = "ledger.db";
pub const DATABASE_FILE: &str = "parlor.db";
/// A sandbox's chain.
pub const JOURNAL_FILE: &str = "chain.jsonl";

pub fn template() -> DocumentMut {
    let GameSettings { initial_balance, min_bet, max_bet, .. } = GameSettings::default();
    let text = format!(
        r#"# Parlor's settings; docs/settings.md has every key. Paths start from this file's folder.

[chain]
ledger_file = "{LEDGER_FILE}"
relayer_key_file = "{RELAYER_KEY_FILE}"
alias_key_file = "{ALIAS_KEY_FILE}"

[discord]
token_file = "{TOKEN_FILE}"

[web]
# For /healthz and /metrics.
listen = "127.0.0.1:8080"

[limits]
# Servers that may use the bot.
# An empty list admits those already served, or else the first to use it. "*" admits all.
allowed_servers = []

[games]
initial_balance = {initial_balance}
min_bet = {min_bet}
max_bet = {max_bet}
# User ids. Members with Manage Server are moderators too.
moderators = []
"#
    );
    text.parse().expect("the template is TOML")
}

/// Adds to `settings` each key of `more` that it lacks.
fn fill_in(settings: &mut dyn TableLike, more: &dyn TableLike) {
    for (key, item) in more.iter() {
        match (settings.get_mut(key).map(Item::as_table_like_mut), item.as_table_like()) {
            (None, _) => drop(settings.insert(key, item.clone())),
            (Some(Some(section)), Some(more)) => fill_in(section, more),
            _ => {}
        }
    }
}

/// Makes whatever a first start lacks. Each step is skipped once it is done, so a start that was cut short is finished
/// by the next.
pub fn prepare(folder: &Path, options: &Options) -> Result<()> {
    ensure!(
        !options.names_a_node(),
        "--data uses the embedded ledger, and takes no --url, --program-id or --commitment"
    );
    if folder.join(JOURNAL_FILE).exists() {
        bail!(
            "{0} is a sandbox's folder. Move it to a new one with: parlor import sandbox {0} --data DIR",
            folder.display()
        );
    }
    let file = folder.join(DEFAULT_FILE);
    let written = file.exists().then(|| options.settings()).transpose()?;
    let ledger =
        written.as_ref().and_then(|settings| settings.ledger_path()).unwrap_or_else(|| folder.join(LEDGER_FILE));
    if !ledger.exists() {
        if written.as_ref().is_some_and(|settings| !settings.is_embedded() && settings.chain.rpc_url.is_some()) {
            bail!("{} is for a Solana cluster; give it with --config, or name another folder", file.display());
        }
        let database = written.as_ref().and_then(|settings| db::sqlite_file(&settings.database_url().ok()?, folder));
        if database.is_some_and(|file| file.exists()) || was_used(folder) {
            return Err(explain(&ledger, parlor_ledger::Error::Missing).into());
        }
    }
    if !written.is_some_and(|settings| settings.is_embedded()) {
        write_settings(&file)?;
    }

    let settings = options.settings()?;
    let token = init::token(&settings)?.context("the bot needs its token: set DISCORD_TOKEN, or type it when asked")?;
    if !ledger.exists() {
        init::make_keys(&settings)?;
        // Nothing here is worth a second key, so the relayer is the House's admin too.
        let (relayer, alias_fingerprint) = (settings.relayer_key()?.pubkey(), settings.alias_key()?.fingerprint());
        Ledger::found(&ledger, PROGRAM, &Founders { admin: relayer, relayer, alias_fingerprint })?;
        say!("Made {}. It is backed up every day into {}.", ledger.display(), folder.join(BACKUPS).display());
    }
    if let Some(application) = init::application_of(&token) {
        say!("Invite the bot to your server with this link, then type /help there:\n{}", invitation_link(application));
    }
    Ok(())
}

/// Whether a folder shows signs of a server that has run.
fn was_used(folder: &Path) -> bool {
    let is_sign = |name: &str| {
        [DATABASE_FILE, BACKUPS].contains(&name) || name.starts_with(LEDGER_FILE) || name.starts_with(backup::REPLACED)
    };
    std::fs::read_dir(folder).into_iter().flatten().flatten().any(|entry| is_sign(&entry.file_name().to_string_lossy()))
}

/// Keeps what an owner has put there before the first start.
fn write_settings(file: &Path) -> Result<()> {
    let mut settings = template();
    if file.exists() {
        settings = super::text_file::read(file)?.parse()?;
        fill_in(settings.as_table_mut(), template().as_table());
    }
    files::replace(file, settings.to_string().as_bytes())?;
    say!("Wrote the settings to {}.", file.display());
    Ok(())
}

pub async fn back_up(archive: &Path, options: &Options) -> Result<()> {
    let settings = options.settings()?;
    backup::back_up(&settings, archive).await.context("no backup was made; `parlor doctor` says what to do")?;
    say!("Saved {}. It holds the keys and any saved token, so keep it private.", archive.display());
    Ok(())
}

pub async fn restore(archive: &Path, options: &Options) -> Result<()> {
    let file = options.settings_file();
    ensure!(file != Path::new(DEFAULT_FILE) || file.exists(), "name the folder to restore with --data DIR");
    let folder = files::directory_of(&file);
    if let Some(aside) = backup::restore(archive, &file).await? {
        say!("The files that it replaced are in {}; delete that once you are sure.", aside.display());
    }
    match options.settings()?.is_embedded() {
        true if file.ends_with(DEFAULT_FILE) => say!("Restored {0}. Start it with: parlor serve --data {0}", folder.display()),
        true => say!("Restored. Start it with: parlor serve --config {}", file.display()),
        false => say!("Restored. The cluster is as it was: if members have played since this backup, the start says how to go on."),
    }
    Ok(())
}
