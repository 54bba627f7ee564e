use std::collections::BTreeMap;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use base64::prelude::{Engine, BASE64_STANDARD_NO_PAD};
use parlor_client::alias::AliasKey;
use parlor_client::send::send;
use parlor_client::state::{Question, Table};
use parlor_sandbox::{Conversation, Sandbox};
use serde_json::json;
use solana_keypair::{read_keypair_file, Keypair};
use solana_signer::Signer;

use super::house::remove_house;
use super::shell::{fails, holds, parlor, succeeds, trials, Parlor};

trials!("cli::setup":
    init_leads_to_a_healthy_house_and_overwrites_nothing,
    doctor_names_each_wrong_setting,
    doctor_finds_overdue_games_and_missing_money,
    doctor_finds_unpaid_bets,
    errors_keep_secrets_to_themselves,
);

fn contents(folder: &Path) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
    let file = |path: PathBuf| Ok((path.clone(), std::fs::read(path)?));
    std::fs::read_dir(folder)?.map(|entry| file(entry?.path())).collect()
}

async fn init_leads_to_a_healthy_house_and_overwrites_nothing(sandbox: &Arc<Sandbox>) -> Result<()> {
    let folder = sandbox.directory().join("new");
    let operator = async |arguments: &str| -> Result<Parlor> {
        let command = parlor(sandbox, "admin", &format!("{arguments} --config new/parlor.toml")).await?;
        Ok(command.without("PARLOR_CHAIN_RPC_URL").env("PARLOR_DISCORD_API_URL", sandbox.discord.url()))
    };
    operator("init --public-url example.com").await?.fails("web.public_url").await?;
    assert!(!folder.exists());

    let init = format!("init --cluster localnet --commitment confirmed --url {}", sandbox.chain.url());
    let printed = operator(&init).await?.succeeds().await?;
    let relayer = read_keypair_file(folder.join("relayer.json")).unwrap().pubkey();
    holds(&printed, &["Back up", "new/alias.key", &relayer.to_string(), "again with the bot's token"])?;
    let made = contents(&folder)?;
    assert!(!printed.contains(std::fs::read_to_string(folder.join("alias.key"))?.trim()));
    operator(&init).await?.fails("left alone").await?;

    let token = format!("{}.made.up", BASE64_STANDARD_NO_PAD.encode("1234567890123456789"));
    let mut mistyped = operator("init").await?.start()?;
    mistyped.types("a-client-secret").await?;
    assert_eq!((mistyped.ends().await?, contents(&folder)?), (Some(1), made.clone()));
    let mut again = operator("init").await?.start()?;
    again.types(&token).await?;
    // View Channel, Send Messages, Embed Links, Attach Files, Read Message History, and making and writing in threads.
    let permissions = [10, 11, 14, 15, 16, 35, 38].map(|bit| 1u64 << bit).iter().sum::<u64>();
    again
        .until(&format!("client_id=1234567890123456789&scope=bot+applications.commands&permissions={permissions}"))
        .await?;
    assert!(!again.printed.contains(&token));
    assert_eq!(again.ends().await?, Some(0));
    let mut after = contents(&folder)?;
    for file in after.keys() {
        assert_eq!(file.metadata()?.permissions().mode() & 0o777, 0o600, "{}", file.display());
    }
    assert_eq!((after.remove(&folder.join("discord-token")), after), (Some(format!("{token}\n").into()), made));

    remove_house(sandbox).await?;
    let doctor = async || anyhow::Ok(operator("doctor").await?.env("DISCORD_TOKEN", sandbox.discord.token()));
    holds(&doctor().await?.fails("1 check failed").await?, &["`parlor house init`"])?;
    operator("house init").await?.succeeds().await?;
    holds(&doctor().await?.fails("1 check failed").await?, &["holds 0 SOL"])?;
    sandbox.chain.top_up(relayer, 2_000_000_000).await?;
    let report = doctor().await?.succeeds().await?;
    holds(&report, &["Nothing failed; 0 warnings"])?;
    assert!(report.contains("hint  Privacy") && report.matches("hint").count() == 1, "{report}");

    std::fs::remove_file(folder.join("alias.key"))?;
    operator("init").await?.fails("restore them from your backup").await?;
    assert!(!folder.join("alias.key").exists());
    Ok(())
}

async fn doctor_names_each_wrong_setting(sandbox: &Arc<Sandbox>) -> Result<()> {
    holds(&succeeds(sandbox, "admin", "doctor").await?, &["is in 1 server", "ICY vault", "Nothing failed"])?;
    for (variable, value, cause) in [
        ("DISCORD_TOKEN", "wrong".to_owned(), "does not accept the bot token"),
        ("PARLOR_ALIAS_KEY", AliasKey::generate().to_hex(), "not the one this House was made with"),
        ("PARLOR_RELAYER_KEY", json!(Keypair::new().to_bytes()[..]).to_string(), "but the House's is"),
        ("PARLOR_CHAIN_PROGRAM_ID", Keypair::new().pubkey().to_string(), "there is no program at"),
        ("PARLOR_CHAIN_RPC_URL", format!("{}/no-node", sandbox.discord.url()), "FAIL  RPC node"),
        ("PARLOR_LIMITS_RESERVE_SOL", "200000".to_owned(), "refuses new members and games"),
        ("DATABASE_URL", "sqlite://absent/parlor.db".to_owned(), "FAIL  Database"),
    ] {
        let printed = parlor(sandbox, "admin", "doctor").await?.env(variable, value).fails("1 check failed").await?;
        holds(&printed, &[cause])?;
    }

    // The wrong token and the wrong node were the local Discord's to refuse.
    assert_eq!(sandbox.discord.take_violations().len(), 2);
    let mut conversation = Conversation::new(sandbox.clone());
    conversation.run("!deny CREATE_PUBLIC_THREADS").await?;
    std::fs::set_permissions(sandbox.wallet_file("relayer"), PermissionsExt::from_mode(0o644))?;
    succeeds(sandbox, "admin", "house pause").await?;
    let warnings = ["warn  Permissions", "lacks Create Public Threads", "chmod 600", "warn  House        paused"];
    holds(&succeeds(sandbox, "admin", "doctor").await?, &warnings)?;
    conversation.run("!deny SEND_MESSAGES").await?;
    holds(&fails(sandbox, "admin", "doctor", "1 check failed").await?, &["FAIL  Permissions", "Send Messages"])
}

async fn doctor_finds_overdue_games_and_missing_money(sandbox: &Arc<Sandbox>) -> Result<()> {
    sandbox.mint("alice", "5", "icy").await?;
    for arguments in ["purse deposit 5 icy", "purse deposit 2 sol", "dice open 0.32 --word one"] {
        succeeds(sandbox, "alice", arguments).await?;
    }
    sandbox.wait(Duration::from_secs(3_600)).await?;
    holds(&succeeds(sandbox, "admin", "doctor").await?, &["1 game overdue", "holds 5 ICY and owes 5 ICY"])?;

    let program = sandbox.chain.client().program;
    let table = sandbox.chain.snapshot().await?.all::<Table>()[0].0;
    for address in [table, program.sol_asset()] {
        sandbox.chain.edit(address, |account| account.lamports = 100_000_000).await?;
    }
    let vault = program.vault(&program.token_asset(&sandbox.house.icy.pubkey()));
    let mut data = sandbox.chain.account(vault).await?.unwrap().data;
    data[64..72].copy_from_slice(&4_999_999_999u64.to_le_bytes());
    sandbox.chain.edit(vault, |account| account.data = data).await?;
    let gaps =
        ["owes 0.32 SOL and holds 0.1 SOL", "holds 0.1 SOL and owes 2 SOL", "holds 4.999999999 ICY and owes 5 ICY"];
    holds(&fails(sandbox, "admin", "doctor", "3 checks failed").await?, &gaps)
}

async fn doctor_finds_unpaid_bets(sandbox: &Arc<Sandbox>) -> Result<()> {
    let script = "alice /register\nalice /question question:Paid?\nalice [yes] 100\nstop";
    Conversation::new(sandbox.clone()).run(script).await?;
    let (client, relayer) = (sandbox.chain.client(), &sandbox.house.relayer);
    let (address, question) = sandbox.chain.snapshot().await?.all::<Question>().remove(0);
    let right = parlor_rules::prediction::Outcomes::one(0);
    send(
        &client.rpc,
        relayer,
        &[],
        &[client.program.question_rule(relayer.pubkey(), (address, &question), right, 0)],
        0,
    )
    .await?;
    holds(&succeeds(sandbox, "admin", "doctor").await?, &["1 question being paid out"])?;
    succeeds(sandbox, "admin", "rescue").await?;
    holds(&succeeds(sandbox, "admin", "doctor").await?, &["none is overdue"])
}

async fn errors_keep_secrets_to_themselves(sandbox: &Arc<Sandbox>) -> Result<()> {
    let key = Keypair::new();
    std::fs::write(sandbox.directory().join("wallet.txt"), key.to_base58_string())?;
    for (flag, cause) in [
        ("--keypair absent.json".to_owned(), "cannot read absent.json"),
        ("--keypair wallet.txt".to_owned(), "not a Solana keypair"),
        (format!("--keypair {}", key.to_base58_string()), "not the key itself"),
        (format!("--url {}/{}", sandbox.discord.url(), key.to_base58_string()), "the RPC node"),
        ("--config absent.toml".to_owned(), "cannot read absent.toml"),
    ] {
        let mut command = parlor(sandbox, "alice", &format!("dice claim {flag}")).await?.env("RUST_BACKTRACE", "1");
        let output = command.0.output().await?;
        let error = String::from_utf8(output.stderr)?;
        holds(&error, &[cause])?;
        assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
        assert!(!error.contains(&key.to_base58_string()), "{error}");
    }
    let bare = parlor(sandbox, "alice", "dice show").await?.without("PARLOR_CHAIN_RPC_URL");
    std::fs::write(sandbox.directory().join("empty.toml"), "")?;
    bare.env("PARLOR_CONFIG", "empty.toml").fails("name a Solana RPC node").await.map(drop)
}
