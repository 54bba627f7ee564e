//! `parlor doctor`: checks all that the relayer depends on, and that the program holds what it owes.

mod node;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{anyhow, ensure, Context, Result};
use parlor_client::read::Stored;
use parlor_client::rpc::RawAccount;
use parlor_client::state::{AssetKind, House, Referral, Session, Table};
use parlor_client::token::{amount_in, is_frozen};
use parlor_client::Client;
use parlor_ledger::Ledger;
use solana_signer::Signer;

use super::rescue;
use super::terminal::{counted, printable, say};
use super::units::{of_asset, sol};
use crate::db::Db;
use crate::discord::setup;
use crate::outbox::Api;
use crate::settings::ledger::{daily_backups, explain};
use crate::settings::Settings;
use crate::{deployment, pairing, wall_clock};

/// The relayer leaves a winner ten minutes to collect, so a game only counts as neglected after that.
const GRACE_SECONDS: i64 = 15 * 60;

/// What a check that did not fail has found.
enum Finding {
    Fine(String),
    Warning(String),
    /// Something that would serve players better.
    Hint(String),
}
use Finding::{Fine, Hint, Warning};

#[derive(Default)]
struct Report {
    warnings: usize,
    failures: usize,
}

impl Report {
    /// Prints one line, and returns whether the checks that depend on this one can run.
    fn add(&mut self, subject: &str, finding: Result<Finding>) -> bool {
        let (mark, text) = match &finding {
            Ok(Fine(text)) => ("ok", text.clone()),
            Ok(Warning(text)) => ("warn", text.clone()),
            Ok(Hint(text)) => ("hint", text.clone()),
            Err(error) => ("FAIL", format!("{error:#}")),
        };
        self.warnings += usize::from(matches!(finding, Ok(Warning(_))));
        self.failures += usize::from(finding.is_err());
        say!("{mark:4}  {subject:11}  {}", printable(&text));
        finding.is_ok()
    }
}

pub async fn run(settings: Settings) -> Result<()> {
    let mut report = Report::default();
    report.add("Key files", Ok(key_files(&settings)));
    // Opening the database would make one, which a folder with no ledger must not seem to have used.
    let db = match settings.ledger_path().is_none_or(|file| report.add("Ledger", ledger(&file, &settings))) {
        true => database(&settings, &mut report).await,
        false => None,
    };
    if let Err(error) = discord(&settings, &mut report).await {
        report.add("Discord", Err(error));
    }
    if settings.privacy.policy_url.is_none() || settings.privacy.contact.is_none() {
        let hint =
            "Discord's terms require a policy; adopt docs/privacy.md, and set privacy.policy_url and privacy.contact";
        report.add("Privacy", Ok(Hint(hint.into())));
    }
    let has_house = match settings.client() {
        _ if !settings.is_embedded() => cluster(&settings, &mut report).await?,
        Ok(client) => house(&settings, &client, &mut report).await,
        Err(_) => false,
    };
    if let Some(db) = db {
        if has_house {
            let checked = pairing::check(&settings, &db).await;
            report.add("Pairing", checked.map(|()| Fine("the database matches the ledger".into())));
        }
        db.close().await;
    }
    ensure!(report.failures == 0, "{} failed", counted(report.failures, "check"));
    say!("Nothing failed; {}.", counted(report.warnings, "warning"));
    Ok(())
}

fn ledger(file: &Path, settings: &Settings) -> Result<Finding> {
    Ledger::check_whole(file).map_err(|error| explain(file, error))?;
    Ok(match daily_backups(&settings.folder).pop() {
        Some(newest) => Fine(format!("it is sound, and its newest backup is {}", newest.display())),
        None => Warning("it is sound, but has no backup yet; `parlor serve` makes one every day".into()),
    })
}

/// False if there is no House to check.
async fn cluster(settings: &Settings, report: &mut Report) -> Result<bool> {
    // Only tokens and dice use the app.
    if settings.web.public_rpc_url.is_some() || !settings.limits.token_servers.is_empty() {
        report.add("App's node", node::for_browsers(settings).await);
    }
    if settings.web.backup_url.is_none() && !settings.limits.token_servers.is_empty() {
        let hint = "host one elsewhere and set web.backup_url, so that players can withdraw while the bot is down";
        report.add("App's copy", Ok(Hint(hint.into())));
    }
    if !report.add("RPC node", node::cluster(settings).await) {
        return Ok(false);
    }
    let client = &settings.client()?;
    report.add("History", node::history(client).await);
    if !house(settings, client, report).await {
        return Ok(false);
    }
    report.add("Dice", dice(client).await);
    if let Err(error) = vaults(client, report).await {
        report.add("Vaults", Err(error));
    }
    Ok(true)
}

fn key_files(settings: &Settings) -> Finding {
    use std::os::unix::fs::PermissionsExt;

    let named = [&settings.chain.relayer_key_file, &settings.chain.alias_key_file, &settings.discord.token_file];
    let is_exposed = |path: &PathBuf| path.metadata().is_ok_and(|file| file.permissions().mode() & 0o077 != 0);
    let exposed = named.into_iter().flatten().map(|file| settings.folder.join(file)).filter(is_exposed);
    match exposed.map(|path| path.display().to_string()).collect::<Vec<_>>().join(" ") {
        paths if paths.is_empty() => Fine("none that the settings name is open to other users".into()),
        paths => Warning(format!("open to other users; run chmod 600 {paths}")),
    }
}

/// Returns the database if it can be used.
async fn database(settings: &Settings, report: &mut Report) -> Option<Db> {
    let (finding, db) = match pairing::open_database(settings).await {
        Err(error) => (Err(error), None),
        Ok(db) if db.is_out_of_space() => {
            db.close().await;
            (Err(anyhow!("its disk is full")), None)
        }
        Ok(db) => (Ok(Fine("it opens, and has this version's tables".into())), Some(db)),
    };
    report.add("Database", finding);
    db
}

/// Call once Discord has been heard.
fn clock(settings: &Settings) -> Result<Finding> {
    if let Some(fault) = wall_clock::fault() {
        anyhow::bail!(fault);
    }
    let head = settings.ledger_path().and_then(|file| Ledger::read_only(&file).and_then(|it| it.head()).ok());
    let ahead = head.map_or(0, |head| head.ahead.max(head.time - wall_clock::seconds()));
    Ok(match Duration::from_secs(ahead.max(0) as u64) {
        ahead if ahead > wall_clock::TOLERANCE => Warning(format!(
            "the ledger's is {} ahead, so every time that members see is wrong; run `parlor reset-clock`",
            wall_clock::roughly(ahead)
        )),
        _ => Fine("it agrees with Discord's".into()),
    })
}

async fn discord(settings: &Settings, report: &mut Report) -> Result<()> {
    let api = Api::new(settings)?;
    let application = setup::application(&api).await?;
    let mut servers = setup::memberships(&api).await?;
    servers.retain(|server| settings.may_serve(server.server));
    let link = setup::invitation_link(application.id);
    let finding = match servers.len() {
        0 => Warning(format!("{} is in no server that it may serve; invite it: {link}", application.name)),
        count => Fine(format!("the token is that of {}, which is in {}", application.name, counted(count, "server"))),
    };
    report.add("Discord", Ok(finding));
    report.add("Clock", clock(settings));

    let lacking: Vec<_> =
        servers.iter().filter(|it| !it.lacks_needed.is_empty() || !it.lacks_wanted.is_empty()).collect();
    for server in &lacking {
        let names = [&server.lacks_needed[..], &server.lacks_wanted].concat().join(", ");
        let text = format!("in {} ({}) the bot lacks {names}; invite it again: {link}", server.name, server.server);
        report.add(
            "Permissions",
            if server.lacks_needed.is_empty() { Ok(Warning(text)) } else { Err(anyhow::anyhow!(text)) },
        );
    }
    if lacking.is_empty() && !servers.is_empty() {
        report.add("Permissions", Ok(Fine("its roles have all that it uses; a channel may still deny some".into())));
    }
    Ok(())
}

/// Checks the House, its keys and its games. False if there is none.
async fn house(settings: &Settings, client: &Client, report: &mut Report) -> bool {
    let house = match deployment::house(client).await {
        Ok(house) => house,
        Err(error) => return report.add("House", Err(error)),
    };
    if !settings.is_embedded() {
        let checked = deployment::require_same_version(client, &house.relayer).await;
        report.add("Program", checked.map(|()| Fine("nothing shows it to be of another version".into())));
    }
    let finding = match (house.paused, house.admin == house.relayer && !settings.is_embedded()) {
        (true, _) => Warning("paused; `parlor house resume` ends that".into()),
        (_, true) => Warning("its admin is the relayer, whose key lives on a server; see `house hand-over`".into()),
        _ => Fine(format!("running, in program {}", client.program.id())),
    };
    report.add("House", Ok(finding));
    let alias_key =
        settings.alias_key().map_err(Into::into).and_then(|key| deployment::require_alias_key(&house, &key));
    report.add("Alias key", alias_key.map(|()| Fine("it is the House's".into())));
    report.add("Relayer", relayer(settings, client, &house).await);
    report.add("Games", overdue(client).await);
    true
}

async fn relayer(settings: &Settings, client: &Client, house: &House) -> Result<Finding> {
    let address = settings.relayer_key()?.pubkey();
    deployment::require_relayer(house, &address)?;
    if settings.is_embedded() {
        return Ok(Fine("its key is the House's".into()));
    }
    let (held, reserve) = (client.rpc.lamports(&address).await?, settings.limits.reserve_sol.0);
    let text = format!("{address} holds {}", sol(held));
    ensure!(held > reserve, "{text}; at its reserve of {} it refuses new members and games", sol(reserve));
    Ok(if held - reserve < settings.limits.daily_budget_sol.0 {
        Warning(format!("{text}, less than its reserve and one day's budget"))
    } else {
        Fine(text)
    })
}

async fn overdue(client: &Client) -> Result<Finding> {
    let now = client.rpc.now().await?;
    let overdue = rescue::find(client, now).await?;
    let late = overdue.iter().filter(|game| now - game.deadline() > GRACE_SECONDS).count();
    Ok(match (late, overdue.iter().filter(|game| game.awaits_payouts()).count()) {
        (0, 0) => Fine("none is overdue".into()),
        (0, count) => {
            Warning(format!("{} being paid out; if that lasts, run `parlor rescue`", counted(count, "question")))
        }
        (count, _) => Warning(format!("{} overdue; `parlor rescue` ends them", counted(count, "game"))),
    })
}

/// Each account of a type, with its lamports as of the same moment.
async fn with_lamports<T: Stored>(client: &Client) -> Result<Vec<(parlor_client::Pubkey, T, u64)>> {
    let found = client.rpc.program_accounts(&client.program.id(), &[(0, T::DISCRIMINATOR)]).await?;
    let decode = |(address, account): (_, RawAccount)| {
        Ok((address, client.program.decode(Some(&account))?.context("the node ignored a filter")?, account.lamports))
    };
    found.into_iter().map(decode).collect()
}

/// Pots, budgets, dice fees and referral rewards are held by their own accounts, on top of the rent.
async fn dice(client: &Client) -> Result<Finding> {
    let mut debts = Vec::new();
    debts.extend(with_lamports::<Table>(client).await?.iter().map(|(at, table, held)| (*at, table.pot, *held)));
    debts.extend(with_lamports::<Session>(client).await?.iter().map(|(at, it, held)| (*at, it.budget, *held)));
    debts.extend(with_lamports::<Referral>(client).await?.iter().map(|(at, it, held)| (*at, it.rewards, *held)));
    debts.extend(
        with_lamports::<House>(client).await?.iter().map(|(at, it, held)| (*at, it.dice_fees.available, *held)),
    );
    for (address, owed, held) in &debts {
        ensure!(held > owed, "{address} owes {} and holds {}", sol(*owed), sol(*held));
    }
    let owed = sol(debts.iter().map(|(_, owed, _)| owed).sum());
    Ok(Fine(format!("pots, budgets, rewards and fees of {owed} are covered")))
}

async fn vaults(client: &Client, report: &mut Report) -> Result<()> {
    for (address, asset) in client.tokens().await? {
        let vault = if let AssetKind::Token { vault, .. } = asset.kind { vault } else { address };
        // Read together, or a deposit between the two reads would look like a gap.
        let accounts = client.rpc.accounts(&[address, vault]).await?;
        let asset = client.program.decode(accounts[0].as_ref())?.unwrap_or(asset);
        let (held, owed) = (amount_in(&asset, accounts[1].as_ref()), asset.liabilities()?);
        let text = format!("holds {} and owes {}", of_asset(held, &asset), of_asset(owed, &asset));
        let finding = match (held >= owed, accounts[1].as_ref().is_some_and(is_frozen)) {
            (false, _) => Err(anyhow::anyhow!("{text}; pause the House")),
            (_, true) => Err(anyhow::anyhow!("{text}, but the mint's authority has frozen it")),
            _ => Ok(Fine(text)),
        };
        report.add(&format!("{} vault", asset.symbol), finding);
    }
    Ok(())
}
