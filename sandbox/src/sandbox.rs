//! Puts the parts together, and configures the relayer for them.

use std::fs::{DirBuilder, File};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use parlor_ledger::Founders;
use rustix::process::Signal;
use solana_signer::Signer;

use crate::chain::{Chain, LedgerKind, Pace, Validator, LONGEST_SKIP};
use crate::database::Database;
use crate::discord::Discord;
use crate::ports::{self, Ports};
use crate::settings::Settings;
use crate::{files, lock, Binaries, House, Relayer};

pub const FIRST_SERVER: &str = "alpha";
const JOURNAL: &str = "chain.jsonl";
const LEDGER: &str = "ledger.db";
const OVERRIDES: &str = "overrides.toml";

pub struct Options {
    pub binaries: Binaries,
    /// Where the chain, keys and database last; a temporary directory if none.
    pub data: Option<PathBuf>,
    /// The first of the sandbox's ports; 0 for any.
    pub port: u16,
    pub pace: Pace,
    /// How often the relayer looks at the chain. None leaves its defaults, with which [`Sandbox::sweep`] is slow.
    pub poll: Option<Duration>,
    /// None leaves the relayer's default.
    pub card_edit: Option<Duration>,
    pub shards: u16,
    /// Discord's OpenAPI document, to check each request against.
    pub openapi: Option<PathBuf>,
    /// A MySQL server on which to make a throwaway database.
    pub mysql: Option<String>,
}

impl Options {
    /// A throwaway sandbox that answers as fast as it can, and whose clock moves only when told to.
    pub fn quick(binaries: Binaries) -> Self {
        Self {
            binaries,
            data: None,
            port: 0,
            pace: Pace { slot: Duration::from_millis(200), eager: true, frozen: true },
            poll: Some(Duration::from_millis(40)),
            card_edit: Some(Duration::ZERO),
            shards: 1,
            openapi: None,
            mysql: None,
        }
    }

    /// [`Options::quick`] with the built binaries, `DISCORD_OPENAPI` and `PARLOR_TEST_MYSQL`.
    pub fn for_tests() -> Result<Self> {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        Ok(Self {
            openapi: variable("DISCORD_OPENAPI").map(PathBuf::from),
            mysql: variable("PARLOR_TEST_MYSQL"),
            ..Self::quick(Binaries::find(None, None)?)
        })
    }
}

/// Needs a multi-threaded tokio runtime.
pub struct Sandbox {
    /// One for each shard. First, so that they are killed before what they use is gone.
    pub relayers: Vec<Relayer>,
    pub chain: Chain,
    pub discord: Discord,
    pub house: House,
    pub binaries: Binaries,
    pub(crate) ports: Ports,
    pub(crate) making_wallet: tokio::sync::Mutex<()>,
    database: Database,
    is_new: bool,
    settings: Mutex<Settings>,
    directory: Directory,
}

struct Directory {
    path: PathBuf,
    _lock: File,
    _temporary: Option<tempfile::TempDir>,
}

impl Directory {
    fn open(data: Option<&Path>) -> Result<Self> {
        let (path, temporary) = match data {
            Some(data) => (data.to_owned(), None),
            None => {
                tempfile::TempDir::with_prefix("parlor-sandbox-").map(|made| (made.path().to_owned(), Some(made)))?
            }
        };
        let made =
            DirBuilder::new().recursive(true).mode(0o700).create(&path).and_then(|()| File::create(path.join("lock")));
        let lock = made.with_context(|| format!("cannot use the directory {}", path.display()))?;
        lock.try_lock().ok().with_context(|| format!("another sandbox is using {}", path.display()))?;
        Ok(Self { path: path.canonicalize()?, _lock: lock, _temporary: temporary })
    }
}

impl Sandbox {
    /// Starts the chain and the local Discord, and sets up the House. The relayer waits for [`Sandbox::start_relayer`].
    pub async fn start(options: Options) -> Result<Self> {
        Self::start_on(LedgerKind::Validator, options).await
    }

    pub async fn start_on(kind: LedgerKind, options: Options) -> Result<Self> {
        ensure!(options.shards > 0, "a sandbox needs at least one shard");
        let directory = Directory::open(options.data.as_deref())?;
        let path = &directory.path;
        let lasting = |name: &str| options.data.is_some().then(|| path.join(name));
        let ports = Ports::reserve(options.port, options.shards)?;
        let database = Database::open(path, options.mysql.as_deref()).await?;
        let used = database.was_used();
        let discord = Discord::start(options.openapi.as_deref(), lasting("discord.json")).await?;
        discord.change(|world| world.server(FIRST_SERVER));

        let house = House::keys(path, used || path.join(JOURNAL).exists() || path.join(LEDGER).exists())?;
        let (program, port, admin) = (&options.binaries.program, ports.rpc(), house.admin.pubkey());
        let chain = match kind {
            LedgerKind::Validator => {
                ensure!(
                    !path.join(LEDGER).exists(),
                    "{} has an embedded ledger; add --ledger embedded",
                    path.display()
                );
                let validator = Validator::start(program, admin, &ports, options.pace, lasting(JOURNAL), used).await?;
                let chain = Chain::on_validator(validator, port);
                house.set_up(&chain).await?;
                chain
            }
            LedgerKind::Embedded => {
                ensure!(!path.join(JOURNAL).exists(), "{} has a validator's chain; leave out --ledger", path.display());
                let (relayer, alias_fingerprint) = (house.relayer.pubkey(), house.alias_key.fingerprint());
                let founders = Founders { admin, relayer, alias_fingerprint };
                Chain::on_ledger(&path.join(LEDGER), used, program, founders, port, options.pace).await?
            }
        };

        let relayers =
            (0..options.shards).map(|shard| Relayer::new(path, shard, ports.web(shard))).collect::<Result<_>>()?;
        let mut settings = Settings::default();
        if let Some(poll) = options.poll {
            settings.set("chain.poll_ms", poll.as_millis() as i64);
            // A sandbox's clock jumps, which no subscription tells of.
            settings.set("chain.idle_poll_ms", poll.as_millis() as i64);
            settings.set("chain.scan_ms", poll.as_millis() as i64);
        }
        if let Some(card_edit) = options.card_edit {
            settings.set("discord.card_edit_ms", card_edit.as_millis() as i64);
        }
        if path.join(OVERRIDES).exists() {
            settings.overlay(&Settings::read(&path.join(OVERRIDES))?);
        }
        let sandbox = Self {
            relayers,
            chain,
            discord,
            house,
            ports,
            database,
            is_new: !used,
            directory,
            binaries: options.binaries,
            making_wallet: tokio::sync::Mutex::default(),
            settings: Mutex::new(settings),
        };
        sandbox.write_settings()?;
        Ok(sandbox)
    }

    pub fn directory(&self) -> &Path {
        &self.directory.path
    }

    /// The relayer of shard 0, which serves the app.
    pub fn relayer(&self) -> &Relayer {
        &self.relayers[0]
    }

    pub fn chat_url(&self) -> String {
        ports::url(self.ports.chat())
    }

    /// Whether no relayer had run in its directory before.
    pub fn is_new(&self) -> bool {
        self.is_new
    }

    fn settings(&self) -> MutexGuard<'_, Settings> {
        lock(&self.settings)
    }

    /// Sets `section.key` to a TOML value, from the relayer's next start.
    pub fn set(&self, key: &str, value: &str) -> Result<()> {
        self.settings().parse(key, value)?;
        self.write_settings()
    }

    /// Makes a server, with tokens on from the relayer's next start. False if it was there already.
    pub fn add_server(&self, name: &str) -> Result<bool> {
        let id = crate::discord::server_id(crate::members::check_name(name)?);
        if self.discord.read(|world| world.servers.contains_key(&id)) {
            return Ok(false);
        }
        self.discord.change(|world| world.server(name));
        self.write_settings().map(|()| true)
    }

    fn write_settings(&self) -> Result<()> {
        let edits = Settings::move_edits(&self.relayer().settings_file, &self.directory().join(OVERRIDES))?;
        self.settings().overlay(&edits);
        let file = |name: &str| self.directory().join(name).display().to_string();
        let mut settings = Settings::default();
        if self.chain.kind() == LedgerKind::Embedded {
            settings.set("chain.ledger_file", LEDGER);
        } else {
            settings.set("chain.rpc_url", self.chain.url());
            settings.set("chain.ws_url", format!("ws://127.0.0.1:{}", self.websocket_port()));
            settings.set("chain.program_id", parlor::ID.to_string());
            // Surfpool finalizes after 31 slots, and never undoes one.
            settings.set("chain.commitment", "confirmed");
            settings.set("web.public_rpc_url", self.chain.url());
        }
        settings.set("chain.relayer_key_file", self.wallet_file("relayer").display().to_string());
        settings.set("chain.alias_key_file", file(House::ALIAS_KEY_FILE));
        settings.set("database.url", self.database.url());
        settings.set("web.public_url", self.relayer().url());
        settings.set("web.cluster", "localnet");
        settings.set("limits.daily_budget_sol", "10000");
        files::replace(Path::new(&file("discord-token")), self.discord.token().as_bytes())?;
        let servers: Vec<_> = self.discord.read(|world| world.servers.keys().map(u64::to_string).collect());
        settings.set("discord.token_file", file("discord-token"));
        settings.set("discord.api_url", self.discord.url());
        settings.set("limits.allowed_servers", "*");
        settings.set("limits.token_servers", servers);
        settings.set("limits.actions_per_minute", 1_000_000);
        self.relayers.iter().try_for_each(|relayer| {
            let mut settings = settings.clone();
            settings.set("discord.shard", i64::from(relayer.shard));
            settings.set("discord.shards", self.relayers.len() as i64);
            settings.set("web.listen", format!("127.0.0.1:{}", relayer.port));
            settings.overlay(&self.settings());
            settings.write(&relayer.settings_file)
        })
    }

    /// Starts each relayer that is not running, and waits until it takes commands.
    pub async fn start_relayer(&self) -> Result<()> {
        for relayer in self.relayers.iter().filter(|relayer| !relayer.is_started()) {
            relayer.spawn(&self.binaries.parlor)?;
            let listens = || {
                self.discord.is_connected(relayer.shard.into()) && self.discord.read(|world| !world.commands.is_empty())
            };
            let ready = |health: &crate::relayer::Health| {
                let is_connected = health.discord && listens();
                health.chain && (is_connected || !self.discord.is_gateway_up())
            };
            if let Err(error) = relayer.wait_until("ready", ready).await {
                relayer.stop(Signal::KILL).await?;
                return Err(error);
            }
        }
        Ok(())
    }

    /// SIGKILLs every relayer.
    pub async fn kill_relayer(&self) -> Result<()> {
        self.stop_relayer(Signal::KILL).await.map(drop)
    }

    /// SIGKILLs one shard's relayer, and leaves the others running.
    pub async fn kill_shard(&self, shard: u16) -> Result<()> {
        self.relayers.get(usize::from(shard)).context("no such shard")?.stop(Signal::KILL).await?;
        self.discord.end_session(shard.into());
        Ok(())
    }

    /// Sends SIGTERM to every relayer, and returns how each ended.
    pub async fn terminate_relayer(&self) -> Result<Vec<ExitStatus>> {
        self.stop_relayer(Signal::TERM).await
    }

    async fn stop_relayer(&self, signal: Signal) -> Result<Vec<ExitStatus>> {
        let mut statuses = Vec::new();
        for relayer in &self.relayers {
            statuses.extend(relayer.stop(signal).await?);
            self.discord.end_session(relayer.shard.into());
        }
        Ok(statuses)
    }

    /// Kills the relayer and empties its database.
    pub async fn wipe_database(&self) -> Result<()> {
        self.kill_relayer().await?;
        self.database.wipe().await
    }

    /// The validator's.
    pub fn websocket_port(&self) -> u16 {
        self.ports.rpc() + 1
    }

    /// Waits until the relayer has finished all that acknowledged interactions began.
    pub async fn idle(&self) -> Result<()> {
        for relayer in &self.relayers {
            relayer.wait_until("idle", |health| health.busy == 0).await?;
        }
        Ok(())
    }

    /// Waits until the relayer has seen the chain as it is now, and has acted on it.
    pub async fn sweep(&self) -> Result<()> {
        let slot = self.chain.pass_slot().await?;
        for relayer in &self.relayers {
            relayer.wait_until("idle", |health| health.swept_slot > slot && health.busy == 0).await?;
        }
        Ok(())
    }

    /// Waits until every running relayer is on the gateway.
    pub async fn reconnected(&self) -> Result<()> {
        for relayer in &self.relayers {
            relayer
                .wait_until("reconnected", |health| health.discord && self.discord.is_connected(relayer.shard.into()))
                .await?;
        }
        Ok(())
    }

    /// Moves the chain's clock, and Discord's with it.
    pub async fn wait(&self, time: Duration) -> Result<()> {
        ensure!(time <= LONGEST_SKIP, "the clock moves at most 100 years at a time");
        // Discord's goes first. The relayer tries again as soon as the chain's says that a rate limit is over, and if it
        // were refused then, it would wait for a clock that stands still.
        self.discord.change(|world| world.skipped += time);
        self.chain.skip(time).await
    }

    /// Ends the relayer and removes a throwaway MySQL database. Dropping the sandbox does the rest.
    pub async fn close(&self) -> Result<()> {
        self.kill_relayer().await?;
        self.database.close().await
    }
}
