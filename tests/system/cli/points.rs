use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use parlor_client::alias::AliasKey;
use parlor_client::state::Purse;
use parlor_sandbox::discord::server_id;
use parlor_sandbox::{Conversation, Sandbox};

use super::shell::{fails, holds, parlor, succeeds, trials};

trials!("cli::points":
    an_export_moves_a_server_with_its_points_in_play,
    an_export_names_a_balance_that_no_import_can_set,
    a_balance_is_overwritten_only_when_asked,
    a_refused_file_writes_nothing,
    names_in_a_code_page_are_never_guessed,
);

const ANA: u64 = 123_456_789_012_345_678;
const BO: u64 = 1_234_567_890_123_456_789;

/// Each member's balance in a server, by their id.
pub async fn balances(sandbox: &Sandbox, server: u64) -> Result<BTreeMap<u64, u64>> {
    let purses = sandbox.chain.snapshot().await?.all::<Purse>();
    let opened = purses.iter().map(|(_, purse)| (sandbox.house.alias_key.open(&purse.alias), purse.balance));
    Ok(opened.filter(|(ids, _)| ids.1 == server).map(|((user, _), balance)| (user, balance)).collect())
}

pub fn user_id(sandbox: &Sandbox, member: &str) -> u64 {
    sandbox.discord.place(member, "alpha").user
}

fn write(sandbox: &Sandbox, content: impl AsRef<[u8]>) -> Result<()> {
    Ok(std::fs::write(sandbox.directory().join("points.csv"), content)?)
}

async fn an_export_moves_a_server_with_its_points_in_play(sandbox: &Arc<Sandbox>) -> Result<()> {
    fails(sandbox, "admin", "points export", "no server is known").await?;
    let mut conversation = Conversation::new(sandbox.clone());
    let history = "!name bob =HYPERLINK(\"x\",1)
        alice /register
        bob /register
        mod /setpoints user:@bob amount:12345
        mod /question question:Rain?
        alice /predict prediction:1 outcome:yes amount:400";
    conversation.run(history).await?;
    let (alice, bob) = (user_id(sandbox, "alice"), user_id(sandbox, "bob"));
    let exported = succeeds(sandbox, "admin", "points export").await?;
    assert_eq!(
        exported,
        format!("id,username,points\n{bob},\"'=HYPERLINK(\"\"x\"\",1)\",12345\n{alice},alice,10000\n")
    );

    // Where it came from, an export changes nothing, even with --replace.
    succeeds(sandbox, "admin", "points export --spreadsheet --output points.csv").await?;
    holds(&succeeds(sandbox, "admin", "points import points.csv --replace").await?, &["Nothing to change"])?;

    conversation.run("server beta").await?;
    fails(sandbox, "admin", "points import points.csv", "there are 2 servers").await?;
    let beta = server_id("beta");
    succeeds(sandbox, "admin", &format!("points import points.csv --server {beta}")).await?;
    assert_eq!(balances(sandbox, beta).await?, [(alice, 10_000), (bob, 12_345)].into());
    assert_eq!(succeeds(sandbox, "admin", &format!("points export --server {beta}")).await?, exported);
    conversation.run("alice /register\nexpect already registered\nalice /leaderboard\nexpect HYPERLINK").await.map(drop)
}

async fn an_export_names_a_balance_that_no_import_can_set(sandbox: &Arc<Sandbox>) -> Result<()> {
    let script = "alice /register
        bob /register
        mod /setpoints user:@bob amount:1000000000000000
        bob $ points export
        refute has won more
        alice /rps new players:2 amount:100 rounds:1
        bob [Join]
        alice [Rock]
        bob [Paper]
        bob $ points export
        expect Member {@bob} has won more than the 10^15
        expect bob,1000000000000100";
    Conversation::new(sandbox.clone()).run(script).await.map(drop)
}

async fn a_balance_is_overwritten_only_when_asked(sandbox: &Arc<Sandbox>) -> Result<()> {
    let mut conversation = Conversation::new(sandbox.clone());
    conversation.run("alice /register\nalice /rps new players:2 amount:300").await?;
    let (alpha, alice) = (server_id("alpha"), user_id(sandbox, "alice"));
    let text = format!(
        "\u{feff}Spring league\r\n\r\nPoints\tID\tUsername\r\n\"1,500\"\t{alice}\told name\r\n\t\t\r\n0\t{BO}\tBö\r\n"
    );
    write(sandbox, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())?;

    let planned = succeeds(sandbox, "admin", "points import points.csv --dry-run --replace").await?;
    holds(&planned, &["Bö", "Read 2 members with 1500 points", "To replace: 1 member", "Cost: 0.00"])?;
    assert_eq!(balances(sandbox, alpha).await?, [(alice, 9_700)].into());

    let kept = succeeds(sandbox, "admin", "points import points.csv").await?;
    holds(&kept, &["Left as they are", "has 10000 (300 in play, which stay); the import has 1500"])?;
    assert_eq!(balances(sandbox, alpha).await?, [(alice, 9_700), (BO, 0)].into());

    holds(
        &succeeds(sandbox, "admin", "points import points.csv --replace").await?,
        &["has 10000", "replaced 1 balance"],
    )?;
    conversation.run("!balance alice points 1200\nalice [Cancel]\n!balance alice points 1500").await?;
    holds(&succeeds(sandbox, "admin", "points export").await?, &[",alice,1500", ",Bö,0"])?;
    conversation.run("alice /history\nexpect **−8,500** Replaced by an import → 1,200\nrefute missing").await?;

    conversation.run("alice /rps new players:2 amount:900").await?;
    write(sandbox, format!("id,points\n{alice},500\n"))?;
    let replaced = succeeds(sandbox, "admin", "points import points.csv --replace").await?;
    holds(&replaced, &["Left above the import's figure: 1 member", "900 in play, 400 above the import's 500"])?;
    conversation.run("!balance alice points 0").await.map(drop)
}

async fn a_refused_file_writes_nothing(sandbox: &Arc<Sandbox>) -> Result<()> {
    let sent = sandbox.chain.transactions().await?;
    let import = async || parlor(sandbox, "admin", "points import points.csv").await;
    import().await?.fails("cannot read points.csv").await?;
    write(sandbox, format!("id;username;points\n{ANA};ana;5\n1,23457E+18;bo;6\n"))?;
    import().await?.fails("row 3: the id \"1,23457E+18\" was rounded by a spreadsheet").await?;
    write(sandbox, vec![b'\n'; (64 << 20) + 1])?;
    import().await?.fails("larger than 64 MB").await?;
    for (filling, cause) in [(",", "line 1 is longer than 64 KB"), (",\n", "more than 1048576 lines")] {
        write(sandbox, filling.repeat((64 << 20) / filling.len()))?;
        import().await?.within_memory(2 << 30).fails(cause).await?;
    }

    write(sandbox, format!("id,points\n{ANA},5\n"))?;
    import().await?.env("PARLOR_ALIAS_KEY", AliasKey::generate().to_hex()).fails("alias key").await?;
    import().await?.env("PARLOR_RELAYER_KEY_FILE", sandbox.wallet_file("admin")).fails("relayer key").await?;
    import().await?.env("PARLOR_LIMITS_RESERVE_SOL", "100000").fails("nothing was imported").await?;
    assert_eq!(sandbox.chain.transactions().await?, sent);

    // The bot's only server is found although nobody there has registered.
    import().await?.succeeds().await?;
    assert_eq!(balances(sandbox, server_id("alpha")).await?, [(ANA, 5)].into());
    Ok(())
}

async fn names_in_a_code_page_are_never_guessed(sandbox: &Arc<Sandbox>) -> Result<()> {
    // These bytes are "Юля" in Windows-1251, and "Þëÿ" in Windows-1252.
    write(sandbox, [format!("id,username,points\n{ANA},").as_bytes(), b"\xde\xeb\xff,5\n"].concat())?;
    fails(sandbox, "admin", "points import points.csv", "add --encoding").await?;
    fails(sandbox, "admin", "points import points.csv --encoding klingon", "klingon").await?;
    assert_eq!(balances(sandbox, server_id("alpha")).await?, [].into());
    succeeds(sandbox, "admin", "points import points.csv --encoding windows-1251").await?;
    holds(&succeeds(sandbox, "admin", "points export").await?, &[",Юля,5"])?;

    // Only a title is in doubt here.
    write(sandbox, [b"Saison \xe9t\xe9\n", format!("id,username,points\n{BO},bo,6\n").as_bytes()].concat())?;
    succeeds(sandbox, "admin", "points import points.csv").await?;
    assert_eq!(balances(sandbox, server_id("alpha")).await?, [(ANA, 5), (BO, 6)].into());
    Ok(())
}
