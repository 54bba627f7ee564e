//! What was written against a released version, or stored by one, against today's build.
//!
//! `tests/released/` holds each version's IDL, the commands and balances of its conversations, and a `--data` folder
//! that it wrote. If a test here fails, change the code back, not those files.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use anchor_lang::prelude::Pubkey;
use anyhow::{ensure, Context, Result};
use base64::prelude::{Engine, BASE64_STANDARD};
use libtest_mimic::Trial;
use parlor_client::rpc::RawAccount;
use parlor_client::state::Match;
use parlor_client::Program;
use parlor_sandbox::{Conversation, Options};
use serde_json::{json, Value};
use tempfile::TempDir;

use crate::conversations;
use crate::trial::trial;

pub fn trials() -> Vec<Trial> {
    let mut trials = conversations::trials_in(&version_1().join("conversations"), "released::v1", &[]);
    trials.push(trial("released::v1::idl", async { the_idl_has_only_grown() }));
    trials.push(trial("released::v1::data_folder", the_data_folder_plays_on()));
    trials
}

fn version_1() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("released/v1")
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

fn the_idl_has_only_grown() -> Result<()> {
    let released = idl(&version_1().join("parlor.json"))?;
    let today = idl(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../idl/parlor.json"))?;
    for section in ["instructions", "accounts", "events", "errors", "types"] {
        for old in released[section].as_array().context("the released IDL lacks a section")? {
            let new = today[section].as_array().into_iter().flatten().find(|new| new["name"] == old["name"]);
            let mut new = new.with_context(|| format!("{} is gone from {section}", old["name"]))?.clone();
            // An enum may gain variants at its end.
            if let (Some(variants), Some(Value::Array(more))) =
                (old["type"]["variants"].as_array(), new.pointer_mut("/type/variants"))
            {
                more.truncate(variants.len());
            }
            ensure!(new == *old, "{} has changed from {old} to {new}", old["name"]);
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

/// A copy of version 1's folder. Its games were opened years ahead of the wall clock, so that one more line in its
/// journal can put the chain's clock back to that moment, whatever today's date is.
pub fn data_folder() -> Result<TempDir> {
    let folder = tempfile::tempdir()?;
    copy_tree(&version_1().join("data"), folder.path())?;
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

/// The folder has a match in mid-round, a lobby, and a question in points.
pub const POINTS_PLAY_ON: &str = "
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
    carol /result prediction:1 outcome:Red
    carol [Confirm]
    expect Who wins the final?
    !balance alice points 10900
    !balance carol points 9900";

/// It also has linked wallets, a question in tokens, and a table whose secrets are saved.
async fn the_data_folder_plays_on() -> Result<()> {
    let folder = data_folder()?;
    let options = Options { data: Some(folder.path().into()), mysql: None, ..Options::for_tests()? };
    let mut conversation = Conversation::start(options).await?;
    conversation.run(POINTS_PLAY_ON).await?;
    let tokens = "
        bob /predict prediction:2 outcome:no amount:5
        mod /result prediction:2 outcome:yes
        mod [Confirm]
        !balance alice icy 55
        alice $ purse withdraw all icy
        !balance alice icy 0
        alice $ dice bid 1 2
        bob $ dice challenge
        alice $ dice reveal
        alice $ dice collect
        expect 0.0784 SOL";
    conversation.run(tokens).await?;
    conversation.sandbox.close().await
}
