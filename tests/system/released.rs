//! What was written against a released version, or stored by one, against today's build.
//!
//! `tests/released/` holds each version's IDL and `--data` folders that it wrote. If a test here fails, change
//! the code back, not those files.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use anchor_lang::prelude::Pubkey;
use anyhow::{ensure, Context, Result};
use base64::prelude::{Engine, BASE64_STANDARD};
use libtest_mimic::Trial;
use parlor_client::rpc::RawAccount;
use parlor_client::state::{Asset, AssetKind, Match};
use parlor_client::Program;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::{Conversation, Options};
use serde_json::{json, Value};
use tempfile::TempDir;

use crate::trial::trial;

/// Instructions that only the relayer signs, and that CHANGELOG.md lists as changed or gone, with the one type that only
/// they take.
const REPLACED: [&str; 8] = [
    "bet_place",
    "points_set",
    "question_correct",
    "question_edit",
    "question_open",
    "question_open_pool",
    "question_resolve",
    "Edit",
];
/// Today's IDL describes these layouts under their names with `V1` added.
const EARLIER: [&str; 3] = ["Correction", "Question", "QuestionPhase"];
/// These have more fields now. The `program` suite pins their released bytes.
const GROWN: [&str; 2] = ["Bet", "Purse"];

/// What an earlier version stored of a member can be erased too.
const FORGETTING: &str = "alice /forget
    alice [Confirm]
    wait 61m
    !balance alice points 0
    alice /history
    expect has no history";

pub fn trials() -> Vec<Trial> {
    vec![
        trial("released::v1::idl", async { the_idl_has_only_grown("v1") }),
        trial("released::v1::data_folder", version_1_plays_on()),
        trial("released::v2::idl", async { the_idl_has_only_grown("v2") }),
        trial("released::v2::data_folder", version_2_plays_on()),
        trial("released::v2::embedded_folder", version_2_plays_on_its_ledger()),
    ]
}

pub fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("released").join(name)
}

fn idl(file: &Path) -> Result<Value> {
    fn drop_prose(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(drop_prose),
            Value::Object(fields) => {
                fields.retain(|name, _| name != "docs" && name != "msg");
                fields.values_mut().for_each(drop_prose);
            }
            _ => {}
        }
    }
    let mut idl = serde_json::from_slice(&std::fs::read(file)?)?;
    drop_prose(&mut idl);
    Ok(idl)
}

fn the_idl_has_only_grown(version: &str) -> Result<()> {
    let released = idl(&stored(version).join("parlor.json"))?;
    let today = idl(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../idl/parlor.json"))?;
    for section in ["instructions", "accounts", "events", "errors", "types"] {
        let all = released[section].as_array().context("the released IDL lacks a section")?;
        for old in all.iter().filter(|old| !REPLACED.iter().any(|name| old["name"] == *name)) {
            let mut old = old.to_string();
            for name in EARLIER.iter().filter(|_| section == "types") {
                old = old.replace(&format!("\"{name}\""), &format!("\"{name}V1\""));
            }
            let old: Value = serde_json::from_str(&old)?;
            if section == "types" && GROWN.iter().any(|name| old["name"] == *name) {
                continue;
            }
            let new = today[section].as_array().into_iter().flatten().find(|new| new["name"] == old["name"]);
            let mut new = new.with_context(|| format!("{} is gone from {section}", old["name"]))?.clone();
            // An enum may gain variants at its end.
            if let (Some(variants), Some(Value::Array(more))) =
                (old["type"]["variants"].as_array(), new.pointer_mut("/type/variants"))
            {
                more.truncate(variants.len());
            }
            ensure!(new == old, "{} has changed from {old} to {new}", old["name"]);
        }
    }
    Ok(())
}

fn copy_tree(from: &Path, to: &Path) -> Result<()> {
    std::fs::create_dir_all(to)?;
    for entry in std::fs::read_dir(from)? {
        let (from, to) = entry.map(|entry| (entry.path(), to.join(entry.file_name())))?;
        if from.is_dir() {
            copy_tree(&from, &to)?;
        } else {
            std::fs::copy(from, to)?;
        }
    }
    Ok(())
}

/// A copy of a version's folder. Its games were opened years ahead of the wall clock, so that one more line in its
/// journal can put the chain's clock back to that moment, whatever today's date is.
pub fn validator_folder(version: &str) -> Result<TempDir> {
    let folder = tempfile::tempdir()?;
    copy_tree(&stored(version).join("data"), folder.path())?;
    let journal = folder.path().join("chain.jsonl");
    let lines: Vec<Value> =
        std::fs::read_to_string(&journal)?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let opened = |stored: &Value| {
        let data = BASE64_STANDARD.decode(stored["data"].as_str()?).ok()?;
        let owner: Pubkey = stored["owner"].as_str()?.parse().ok()?;
        let account = RawAccount { lamports: 1, owner, executable: false, data };
        Some(Program::new(parlor::ID).decode::<Match>(Some(&account)).ok()??.created_at)
    };
    let accounts = lines.iter().filter_map(|line| line["accounts"].as_object()).flat_map(|accounts| accounts.values());
    let written_at = accounts.filter_map(opened).max().context("the journal has no match")?;
    let mut head = lines.last().context("the journal is empty")?["head"].clone();
    head["ahead_ms"] =
        ((written_at as u64 + 1 - SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs()) * 1000).into();
    let line = json!({"head": head, "accounts": {}, "transaction": null});
    writeln!(std::fs::OpenOptions::new().append(true).open(journal)?, "{line}")?;
    Ok(folder)
}

async fn play_in(folder: &TempDir, kind: LedgerKind, scripts: &[&str]) -> Result<()> {
    let mut options = Options { data: Some(folder.path().into()), mysql: None, ..Options::for_tests()? };
    // A stored ledger's clock already stands still, years ahead. Freezing it would move it on.
    options.pace.frozen = kind == LedgerKind::Validator;
    let mut conversation = Conversation::start_on(kind, options).await?;
    conversation.run(&scripts.concat()).await?;
    conversation.run(FORGETTING).await?;
    // By now each question is over, whichever version opened, paid or corrected it.
    let (program, points) = (Program::new(parlor::ID), conversation.sandbox.chain.snapshot().await?.all::<Asset>());
    let mut verified = 0;
    for (address, asset) in points {
        let AssetKind::Points { last_question, .. } = asset.kind else { continue };
        for number in 1..=last_question {
            let question = program.question(&address, number);
            conversation.run(&format!("auditor $ verify {question}\nexpect Verified: the chain's record")).await?;
            verified += 1;
        }
    }
    ensure!(verified >= 2, "only {verified} questions were found");
    conversation.sandbox.close().await
}

/// The folder has a match in mid-round, a lobby, a question in points and one in tokens, linked wallets, and a table
/// whose secrets are saved.
async fn version_1_plays_on() -> Result<()> {
    let script = "
        start
        !balance alice points 10100
        !balance bob points 9200
        !balance carol points 9950
        bob /leaderboard
        expect Carol C.
        bob [Rock]
        expect @alice chose PAPER
        !balance alice points 10300
        carol [Cancel]
        !balance carol points 10000
        carol [Blue] 100
        carol [Undo]
        carol [Blue] 100
        mod /result prediction:1 outcome:Red | Blue
        expect was asked before an upgrade
        mod /edit prediction:1 answers:Red, Blue, Green
        expect was asked before an upgrade
        carol /result prediction:1 outcome:Red
        carol [Confirm]
        bob [Agree]
        expect Who wins the final?
        !balance alice points 10900
        !balance carol points 9900
        alice $ dice bid 1 2
        bob $ dice challenge
        alice $ dice reveal
        alice $ dice collect
        expect 0.0784 SOL
        bob /predict prediction:2 outcome:no amount:5
        mod /result prediction:2 outcome:yes
        mod [Confirm]
        wait 10m
        !balance alice icy 55
        alice $ purse withdraw all icy
        !balance alice icy 0";
    play_in(&validator_folder("v1")?, LedgerKind::Validator, &[script]).await
}

/// Both of version 2's folders have a season, an exclusion, a match in mid-round, dice in mid-game, a correction that
/// fell 1,500 points short (#1), a Confirm that waits (#2), and a proposal that one of two losers has agreed to (#3).
const VERSION_2_POINTS: &str = "
    start
    bob /leaderboard
    expect Carol C.
    bob /leaderboard by:accuracy period:all
    expect **1.** bob: 100% right (1 of 1)
    expect **2.** alice: 0% right (0 of 1)
    expect **1** of 2
    ivan /register
    expect A moderator has excluded you
    frank [Rock]
    expect @dave chose PAPER
    !balance dave points 10200
    hugo [Liar!]
    !balance hugo points 10200
    bob [Agree]
    expect You have already agreed
    carol [Agree]
    expect Prediction #3 is settled
    !balance erin points 10400
    bob [Herons] 500
    mod [Confirm]
    expect Prediction #2 is settled
    !balance alice points 9500
    !balance carol points 10400
    bob /predict prediction:1 outcome:Blue amount:100
    expect already settled as **Blue**
    mod /refund prediction:1
    mod [Confirm]
    !balance alice points 9000
    !balance bob points 10200
    alice /history
    refute missing
    alice /season show
    expect Spring";

async fn version_2_plays_on_its_ledger() -> Result<()> {
    let folder = tempfile::tempdir()?;
    copy_tree(&stored("v2/embedded"), folder.path())?;
    play_in(&folder, LedgerKind::Embedded, &[VERSION_2_POINTS]).await
}

/// It also has a question in tokens (#4), a held result (#5), a table whose secrets are saved, and an invitation.
async fn version_2_plays_on() -> Result<()> {
    let tokens = "
        alice $ dice bid 1 2
        bob $ dice challenge
        alice $ dice reveal
        alice $ dice collect
        expect 0.0784 SOL
        bob [Nay] 1
        mod /result prediction:4 outcome:Aye
        mod [Confirm]
        !balance alice icy 43
        wait 10m
        expect Prediction #4 is settled
        expect Settled by @judy
        !balance alice icy 57
        !balance bob icy 43
        wait 5m
        expect The invitation was not taken up";
    play_in(&validator_folder("v2")?, LedgerKind::Validator, &[VERSION_2_POINTS, tokens]).await
}
