//! `parlor import prediction-bot`, from a real MySQL or MariaDB server in that bot's schema.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use axum::routing::{any, get};
use axum::{Json, Router};
use parlor_sandbox::discord::server_id;
use parlor_sandbox::proxy::Proxy;
use parlor_sandbox::{Conversation, Sandbox};
use serde_json::{json, Value};
use solana_signer::Signer;
use sqlx::{AssertSqlSafe, Connection, Executor, MySqlConnection};

use crate::cli::points::{balances, user_id};
use crate::cli::shell::{fails, holds, parlor, succeeds, trials};
use crate::trial::until;

trials!("import":
    a_thousand_users_arrive_once_through_interruptions,
    parlor_takes_the_place_of_the_old_bot,
    a_closed_question_is_returned_only_when_named,
    other_bots_files_give_the_right_points,
    a_source_that_cannot_be_trusted_changes_nothing,
);

const SCHEMA: &str = "
    CREATE TABLE users (id VARCHAR(32), username TEXT, points INT) CHARACTER SET utf8mb4;
    CREATE TABLE predictions (id VARCHAR(32), prediction_number INT AUTO_INCREMENT PRIMARY KEY, question TEXT,
        allowed_answers TEXT, is_open TINYINT(1)) CHARACTER SET latin1;
    CREATE TABLE bets (bet_id BIGINT AUTO_INCREMENT PRIMARY KEY, id VARCHAR(32), username TEXT, prediction_number INT,
        predicted_outcome TEXT, bet_amount INT) CHARACTER SET latin1;
    INSERT INTO predictions VALUES ('1', 7, 'Paid', 'yes;-no', 0), ('1', 40, 'Open', 'yes;-no', 1),
        ('1', 41, 'Also open', 'yes;-no', 1), ('1', 42, 'Also paid', 'yes;-no', 0)";
const PASSWORD: &str = "p@ss/word";

/// The old bot's database, and a user who can only read it, with the password that the bot's settings hold.
struct Source {
    root: MySqlConnection,
    name: String,
    url: String,
}

impl Source {
    async fn create() -> Result<Self> {
        let server =
            std::env::var("PARLOR_TEST_MYSQL").context("run `cargo xtask test import`, or set PARLOR_TEST_MYSQL")?;
        let (mut root, name) = (MySqlConnection::connect(&server).await?, format!("bot_{:x}", rand::random::<u64>()));
        root.execute(AssertSqlSafe(format!("CREATE DATABASE {name}; USE {name}; {SCHEMA}"))).await?;
        for host in ["localhost", "%"] {
            let user = format!("{name}@'{host}'");
            root.execute(AssertSqlSafe(format!(
                "CREATE USER {user} IDENTIFIED BY '{PASSWORD}'; GRANT SELECT ON {name}.* TO {user}"
            )))
            .await?;
        }
        let server: reqwest::Url = server.parse()?;
        let url = format!("mysql://{name}@{}:{}/{name}", server.host_str().unwrap(), server.port().unwrap_or(3306));
        Ok(Self { root, name, url })
    }

    async fn execute(&mut self, sql: &str) -> Result<()> {
        Ok(self.root.execute(AssertSqlSafe(sql)).await.map(drop)?)
    }

    fn import(&self, flags: &str) -> String {
        format!("import prediction-bot config.json --from {} {flags}", self.url)
    }

    async fn remove(mut self) -> Result<()> {
        let name = self.name.clone();
        self.execute(&format!("DROP DATABASE {name}; DROP USER {name}@localhost, {name}@'%'")).await
    }
}

fn write_config(sandbox: &Sandbox, more: &str) -> Result<()> {
    let server = server_id("alpha");
    let text = format!("{{\n// Filled in\n\"GUILD_ID\": {server},\n\"DB_PASSWORD\": \"{PASSWORD}\",\n{more}\n}}");
    Ok(std::fs::write(sandbox.directory().join("config.json"), text)?)
}

/// All that an import could change.
async fn state(sandbox: &Sandbox) -> Result<(u64, String)> {
    Ok((sandbox.chain.transactions().await?, std::fs::read_to_string(&sandbox.relayer().settings_file)?))
}

async fn a_thousand_users_arrive_once_through_interruptions(sandbox: &Arc<Sandbox>) -> Result<()> {
    let (alpha, alice, carol) = (server_id("alpha"), user_id(sandbox, "alice"), user_id(sandbox, "carol"));
    let (mut users, mut bets, mut expected) = (Vec::new(), Vec::new(), BTreeMap::new());
    for n in 0..1_000u64 {
        let (id, points) = (if n == 0 { alice } else { 1_200_000_000_000_000_001 + n * 7_919 }, 5_000 + n * n);
        users.push(format!("('{id}', 'zoë 🎲 {n}', {points})"));
        expected.insert(id, points);
        for (question, every, is_open) in [(7, 2, false), (40, 3, true), (41, 5, true), (42, 7, false)] {
            if n % every == 0 {
                bets.push(format!("(NULL, '{id}', 'name', {question}, 'yes', {})", 100 + n));
                *expected.get_mut(&id).unwrap() += if is_open { 100 + n } else { 0 };
            }
        }
    }
    let mut source = Source::create().await?;
    source
        .execute(&format!("INSERT INTO users VALUES {}; INSERT INTO bets VALUES {}", users.join(","), bets.join(",")))
        .await?;
    let settings = format!(
        r#""BOT_TOKEN": "another.bots.token", "CLIENT_ID": "1", "INITIAL_BALANCE": 777, "MIN_BET": 10, "MAX_BET": 900,
        "MOD_LIST": [{carol}], "NAME_MAPPING": {{"{alice}": "Ally"}}, "BLAME_NAME": "Gus","#
    );
    write_config(sandbox, &settings)?;

    let before = state(sandbox).await?;
    let planned = succeeds(sandbox, "admin", &source.import("--dry-run")).await?;
    let total = format!("Read 1000 members with {} points", expected.values().sum::<u64>());
    holds(&planned, &[&total, "534 bets on 2 open questions", "number 42", "max_bet = 900", "keeps it"])?;
    assert_eq!(state(sandbox).await?, before);
    let funds = sandbox.chain.lamports(sandbox.house.relayer.pubkey()).await?;

    // First the node stops taking transactions; then the import is killed with some on their way.
    let proxy = Proxy::start(&sandbox.chain).await?;
    proxy.tampering().quota = Some(10);
    fails(sandbox, "admin", &source.import(&format!("--url {}", proxy.url())), "run it again").await?;
    let first = balances(sandbox, alpha).await?.len();
    proxy.tampering().quota = Some(15);
    proxy.tampering().stalls = true;
    let mut killed = parlor(sandbox, "admin", &source.import(&format!("--url {}", proxy.url()))).await?.start()?;
    until("the import was well under way", || proxy.tampering().quota == Some(0)).await?;
    killed.child.kill().await?;
    let mut landed = 0;
    while std::mem::replace(&mut landed, sandbox.chain.transactions().await?) != landed {
        sandbox.chain.pass_slot().await?;
    }
    let second = balances(sandbox, alpha).await?.len();
    assert!(0 < first && first < second && second < 1_000, "{first}, then {second}");
    holds(&succeeds(sandbox, "admin", &source.import("")).await?, &["Already there", "Registered"])?;
    assert_eq!(balances(sandbox, alpha).await?, expected);

    let settings: toml::Table = std::fs::read_to_string(&sandbox.relayer().settings_file)?.parse()?;
    let mut database = MySqlConnection::connect(settings["database"]["url"].as_str().context("no database")?).await?;
    let lines = "SELECT COUNT(*), COUNT(DISTINCT user_id) FROM history WHERE cause = '\"imported\"'";
    assert_eq!(sqlx::query_as::<_, (i64, i64)>(lines).fetch_one(&mut database).await?, (1_000, 1_000));

    let after = state(sandbox).await?;
    assert!(after.0 - before.0 <= 100, "{} transactions", after.0 - before.0);
    assert!(after.1.starts_with(before.1.trim_end()), "{}", after.1);
    let estimate = planned.split("Cost: ").nth(1).and_then(|rest| rest.split(' ').next()).context("no cost")?;
    let spent = funds - sandbox.chain.lamports(sandbox.house.relayer.pubkey()).await?;
    assert!(
        spent.abs_diff(parlor_rules::amount::parse(estimate, 9, None)?) < spent / 100,
        "{spent} against {estimate}"
    );

    let play = "dave /register
        !balance dave points 777
        dave /question question:Rain?
        expect 43
        alice /predict prediction:43 outcome:yes amount:901
        expect Ally
        expect Gus
        alice /predict prediction:43 outcome:yes amount:10
        dave /predict prediction:43 outcome:no amount:10
        carol /result prediction:43 outcome:no
        carol [Confirm]
        !balance alice points 5190
        alice /leaderboard
        expect zoë 🎲 999";
    Conversation::new(sandbox.clone()).run(play).await?;
    let played = state(sandbox).await?;
    let again = succeeds(sandbox, "admin", &source.import("")).await?;
    holds(&again, &["settings are already in", "has 5190; the import has 5200", "Nothing to change"])?;
    assert_eq!(state(sandbox).await?, played);
    source.remove().await
}

async fn parlor_takes_the_place_of_the_old_bot(sandbox: &Arc<Sandbox>) -> Result<()> {
    let mut source = Source::create().await?;
    source.execute("INSERT INTO users VALUES ('5', 'ana', 50)").await?;
    write_config(sandbox, &format!(r#""BOT_TOKEN": "{}", "CLIENT_ID": 99"#, sandbox.discord.token()))?;
    let token_file = sandbox.directory().join("discord-token");
    std::fs::remove_file(&token_file)?;

    // The local Discord knows only global commands, so this adds one server's in front of it.
    let old =
        json!([{"id": "1", "type": 1, "application_id": "1", "name": "predict", "description": "", "version": "1"}]);
    let commands = Arc::new(Mutex::new(old));
    let (listed, replaced, discord) = (commands.clone(), commands.clone(), sandbox.discord.url());
    let in_server = get(async move || Json(listed.lock().unwrap().clone())).put(async move |Json(new): Json<Value>| {
        *replaced.lock().unwrap() = new.clone();
        Json(new)
    });
    let forward = any(async move |request: axum::extract::Request| {
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        let forwarded = http.get(format!("{discord}{}", request.uri())).headers(request.headers().clone());
        Json(forwarded.send().await.unwrap().json::<Value>().await.unwrap())
    });
    let route = format!("/api/v10/applications/{{application}}/guilds/{}/commands", server_id("alpha"));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("http://{}", listener.local_addr()?);
    tokio::spawn(async move { axum::serve(listener, Router::new().route(&route, in_server).fallback(forward)).await });

    let import = async |flags| {
        anyhow::Ok(parlor(sandbox, "admin", &source.import(flags)).await?.env("PARLOR_DISCORD_API_URL", &url))
    };
    import("--dry-run").await?.succeeds().await?;
    assert!(!token_file.exists() && *commands.lock().unwrap() != json!([]));
    let printed = import("").await?.succeeds().await?;
    holds(&printed, &["Removed the old bot's 1 slash command", "client_id=99&"])?;
    assert!(!printed.contains(sandbox.discord.token()) && !printed.contains(PASSWORD));
    assert_eq!(*commands.lock().unwrap(), json!([]));
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&token_file.metadata()?) & 0o777, 0o600);
    Conversation::new(sandbox.clone()).run("alice /leaderboard\nexpect ana").await?;
    source.remove().await
}

async fn a_source_that_cannot_be_trusted_changes_nothing(sandbox: &Arc<Sandbox>) -> Result<()> {
    let (mut source, before) = (Source::create().await?, state(sandbox).await?);
    source.execute("INSERT INTO users VALUES ('5', 'ana', 50)").await?;
    for (setting, cause) in [
        (r#""DB_PASSWORD": "wrong""#, "Access denied"),
        (r#""GUILD_ID": "XXXXXXXX""#, "--server"),
        (r#""MOD_LIST": [1.2e17]"#, "MOD_LIST"),
        (r#""MAX_BET": 50"#, "min_bet"),
    ] {
        write_config(sandbox, setting)?;
        fails(sandbox, "admin", &source.import(""), cause).await?;
    }
    write_config(sandbox, r#""MIN_BET": 5"#)?;
    fails(sandbox, "admin", "import prediction-bot config.json --from predictions", "takes a URL").await?;
    for (damage, cause) in [("INSERT INTO users VALUES ('5', 'ana', 60)", "50 and 60"), ("DROP TABLE bets", "bets")] {
        source.execute(damage).await?;
        fails(sandbox, "admin", &source.import(""), cause).await?;
    }
    assert_eq!(state(sandbox).await?, before);
    source.remove().await
}

async fn a_closed_question_is_returned_only_when_named(sandbox: &Arc<Sandbox>) -> Result<()> {
    let (mut source, alice) = (Source::create().await?, user_id(sandbox, "alice"));
    let bets = format!("(NULL, '{alice}', 'a', 7, 'yes', 30), (NULL, '{alice}', 'a', 42, 'yes', 500)");
    let rows = format!("INSERT INTO users VALUES ('{alice}', 'a', 99.5); INSERT INTO bets VALUES {bets}");
    source.execute(&format!("ALTER TABLE users MODIFY points DECIMAL(9, 1); {rows}")).await?;
    write_config(sandbox, "")?;
    let listed = succeeds(sandbox, "admin", &source.import("--dry-run")).await?;
    holds(
        &listed,
        &["with 100 points", "--return", "7: \"Paid\", with 30 points in 1 bet", "42: \"Also paid\", with 500"],
    )?;
    fails(sandbox, "admin", &source.import("--return 42,8"), "--return 8: that is no closed question").await?;
    assert!(balances(sandbox, server_id("alpha")).await?.is_empty());
    assert!(!succeeds(sandbox, "admin", &source.import("--return 42")).await?.contains("Also paid"));
    assert_eq!(balances(sandbox, server_id("alpha")).await?, BTreeMap::from([(alice, 600)]));
    source.remove().await
}

async fn other_bots_files_give_the_right_points(sandbox: &Arc<Sandbox>) -> Result<()> {
    let files = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("imports");
    let import = |file: &str, server: u64| format!("points import {} --server {server}", files.join(file).display());
    for (file, server, second) in [
        ("bank_column.csv", 1, 40),
        ("negative_total.csv", 2, 0),
        ("wallet_and_bank.json", 3, 40),
        ("by_server.json", 412_000_111_222_333_441, 40),
    ] {
        succeeds(sandbox, "admin", &import(file, server)).await?;
        let expected = [(301_234_567_890_123_451, 1_825), (301_234_567_890_123_462, second)];
        assert_eq!(balances(sandbox, server).await?, BTreeMap::from(expected), "{file}");
    }
    fails(sandbox, "admin", &import("by_server.json", 4), "no member of server 4").await?;
    rusqlite::Connection::open(sandbox.directory().join("bot.sqlite"))?.execute("CREATE TABLE users (id)", [])?;
    fails(sandbox, "admin", "points import bot.sqlite --server 4", "sqlite3 -header -csv bot.sqlite").await?;
    std::fs::write(sandbox.directory().join("round.csv"), "id,points\n123456789012346000,5\n")?;
    fails(sandbox, "admin", "points import round.csv --server 4", "--ids-are-exact").await?;
    assert!(balances(sandbox, 4).await?.is_empty());
    succeeds(sandbox, "admin", "points import round.csv --server 4 --ids-are-exact").await?;
    succeeds(sandbox, "admin", &(import("by_server.json", 4) + " --from-server 412000111222333441")).await?;
    assert_eq!(balances(sandbox, 4).await?.values().sum::<u64>(), 1_870);
    Ok(())
}
