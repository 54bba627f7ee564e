//! `parlor init`: makes the keys and the settings. It never overwrites a file, and so can be run again.

use std::path::Path;

use anyhow::{ensure, Context, Result};
use base64::prelude::{Engine, BASE64_STANDARD_NO_PAD};
use clap::Args;
use parlor_client::alias::AliasKey;
use parlor_client::Commitment;
use solana_keypair::Keypair;
use solana_signer::Signer;
use toml_edit::Value;

use super::files;
use super::options::Options;
use super::terminal::{ask_unseen, say};
use crate::discord::setup::invitation_link;
use crate::settings::{Cluster, Settings};

pub const RELAYER_KEY_FILE: &str = "relayer.json";
pub const ALIAS_KEY_FILE: &str = "alias.key";
pub const TOKEN_FILE: &str = "discord-token";

#[derive(Args)]
pub struct Command {
    /// The Solana cluster; its public RPC node is used unless --url names another [default: devnet]
    #[arg(long)]
    cluster: Option<Cluster>,
    /// Where players will reach the wallet app, such as https://parlor.example.com
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
}

pub fn run(command: Command, options: &Options) -> Result<()> {
    ensure!(
        options.data.is_none(),
        "`init` is for a cluster; `parlor serve --data DIR` sets a points server up by itself"
    );
    let file = &options.settings_file();
    if file.exists() {
        let changes = command.cluster.is_some() || command.public_url.is_some() || options.names_a_node();
        ensure!(!changes, "{} exists, and is left alone; change its settings by editing it", file.display());
        say!("Kept {}.", file.display());
    } else {
        make_files(command, options)?;
    }
    let settings = options.settings()?;
    // A new key would not be the House's, and would hide that the real one is lost.
    let keys = settings.alias_key().and_then(|_| settings.relayer_key());
    let relayer = keys.context("these settings need their keys; restore them from your backup")?.pubkey();
    let application = token(&settings)?.and_then(|token| application_of(&token));

    let key_file = |file: &Option<_>| {
        file.as_deref().map_or("the key".into(), |file: &Path| settings.folder.join(file).display().to_string())
    };
    say!("\nBack up these two now, away from this machine:");
    say!(
        "  {}: every point balance is lost without it, and it can't be replaced.",
        key_file(&settings.chain.alias_key_file)
    );
    say!("  {}: it holds the SOL that pays for play.", key_file(&settings.chain.relayer_key_file));
    say!("\nThen:");
    say!("  1. Send SOL to the relayer, {relayer}");
    say!("  2. Deploy the program, and as its upgrade authority run `parlor house init`.");
    match application {
        Some(application) => say!("  3. Invite the bot: {}", invitation_link(application)),
        None => say!("  3. Run `parlor init` again with the bot's token, for the link that invites it."),
    }
    say!("  4. Check it all with `parlor doctor`, and start `parlor serve`.");
    Ok(())
}

/// The settings go last, so that a run that was cut short is finished by the next.
fn make_files(command: Command, options: &Options) -> Result<()> {
    let file = &options.settings_file();
    let environment =
        || std::env::vars_os().filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
    let text = template(&command, &options.laid_over(Settings::parse("", environment().collect())?));
    // Alone first, so that the environment can't hide a wrong flag.
    Settings::parse(&text, Default::default())?;
    let mut settings = Settings::parse(&text, environment().collect())?;
    settings.folder = file.parent().unwrap_or(Path::new("")).to_owned();
    make_keys(&settings)?;
    files::create(file, text.as_bytes())?;
    say!("Made {}.", file.display());
    Ok(())
}

/// Makes whichever key the settings can't find.
pub fn make_keys(settings: &Settings) -> Result<()> {
    let keys = [
        (RELAYER_KEY_FILE, settings.relayer_key().is_ok(), serde_json::to_string(&Keypair::new().to_bytes()[..])?),
        (ALIAS_KEY_FILE, settings.alias_key().is_ok(), AliasKey::generate().to_hex()),
    ];
    for (name, exists, key) in keys {
        let path = settings.folder.join(name);
        if exists {
            say!("Kept the key in {} or the environment.", path.display());
        } else {
            files::create(&path, format!("{key}\n").as_bytes())?;
            say!("Made {}.", path.display());
        }
    }
    Ok(())
}

fn template(command: &Command, given: &Settings) -> String {
    let cluster = command.cluster.unwrap_or(given.web.cluster);
    let rpc_url = Value::from(given.chain.rpc_url.as_deref().unwrap_or(cluster.public_rpc_url()));
    let public_url = match command.public_url.as_ref().or(given.web.public_url.as_ref()) {
        Some(url) => format!("public_url = {}", Value::from(url)),
        None => "# public_url = \"https://parlor.example.com\"".into(),
    };
    let commitment = match given.chain.commitment {
        Commitment::Finalized => "finalized",
        Commitment::Confirmed => "confirmed",
    };
    let (games, limits) = (&given.games, &given.limits);
    format!(
        r#"# Parlor's settings; docs/settings.md has every key. Paths start from this file's folder.

[chain]
# A public node is rationed: use your own for a busy server. Players never see this address.
rpc_url = {rpc_url}
program_id = "{program_id}"
commitment = "{commitment}"
relayer_key_file = "{RELAYER_KEY_FILE}"
alias_key_file = "{ALIAS_KEY_FILE}"

[discord]
token_file = "{TOKEN_FILE}"

[web]
cluster = "{cluster}"
listen = "{listen}"
# Where players reach the wallet app. Only tokens and dice need it.
{public_url}
# A copy of the app on another host, where players can withdraw while the bot is down: see docs/app.md.
# backup_url = "https://purse.example.com"

[limits]
# Servers that may use the bot, and so spend its SOL.
# An empty list admits those already served, or else the first to use it. "*" admits all.
allowed_servers = []
# Servers that may play for SOL and tokens. Discord's rules and your law limit gambling: see docs/operating.md.
token_servers = []
daily_budget_sol = "{budget}"

[games]
initial_balance = {initial_balance}
min_bet = {min_bet}
max_bet = {max_bet}
# User ids. Members with Manage Server are moderators too.
moderators = []
"#,
        program_id = given.chain.program_id,
        cluster = cluster.name(),
        listen = given.web.listen,
        budget = limits.daily_budget_sol,
        initial_balance = games.initial_balance,
        min_bet = games.min_bet,
        max_bet = games.max_bet,
    )
}

/// The token that is set, or else one that is asked for and saved.
pub fn token(settings: &Settings) -> Result<Option<String>> {
    let (Err(_), Some(file)) = (settings.discord_token(), &settings.discord.token_file) else {
        return Ok(settings.discord_token().ok());
    };
    let typed = ask_unseen("The bot's token, from Discord's Developer Portal under Bot (hidden; Enter skips): ")?;
    let Some(token) = typed.as_deref().map(str::trim).filter(|token| !token.is_empty()) else { return Ok(None) };
    ensure!(
        application_of(token).is_some(),
        "that is not a bot token, which has three parts joined by dots; run this again to retry"
    );
    let path = settings.folder.join(file);
    files::create(&path, format!("{token}\n").as_bytes())?;
    say!("Made {}.", path.display());
    Ok(Some(token.to_owned()))
}

/// A token begins with its bot's id in base64, so the link needs no network.
pub fn application_of(token: &str) -> Option<u64> {
    let [id, _, _] = token.trim_start_matches("Bot ").split('.').collect::<Vec<_>>()[..] else { return None };
    String::from_utf8(BASE64_STANDARD_NO_PAD.decode(id.trim_end_matches('=')).ok()?).ok()?.parse().ok()
}
