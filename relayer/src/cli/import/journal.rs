//! Reading a sandbox's `chain.jsonl`: a line of JSON for each transaction, with every account that it changed.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{Engine, BASE64_STANDARD};
use parlor_client::rpc::RawAccount;
use parlor_client::{Pubkey, DECLARED_ID};
use parlor_ledger::Contents;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Line {
    head: Head,
    /// None for an account that was closed.
    accounts: BTreeMap<String, Option<Account>>,
    /// Its signature, and its status as Surfpool writes it.
    transaction: Option<(String, Value)>,
}

#[derive(Deserialize)]
struct Head {
    ahead_ms: u64,
}

#[derive(Deserialize)]
struct Account {
    lamports: u64,
    owner: String,
    data: String,
}

/// The program's accounts, plain wallets, and the program's events.
pub fn read(path: &Path) -> Result<Contents> {
    let (mut reader, mut bytes) = (BufReader::new(File::open(path)?), Vec::new());
    let (mut accounts, mut contents) = (BTreeMap::new(), Contents::default());
    for number in 1.. {
        bytes.clear();
        reader.read_until(b'\n', &mut bytes)?;
        // Half a line is what a kill leaves, and never counted.
        if !bytes.ends_with(b"\n") {
            break;
        }
        let line: Line = serde_json::from_slice(&bytes).with_context(|| format!("line {number} is damaged"))?;
        contents.ahead = (line.head.ahead_ms / 1_000) as i64;
        accounts.extend(line.accounts);
        if let Some((signature, status)) = line.transaction {
            let signature = signature.parse()?;
            contents.emitted.extend(inner_instructions(&status).map(|data| (signature, data)));
        }
    }
    for (address, account) in accounts {
        let Some(Account { lamports, owner, data }) = account else { continue };
        let account =
            RawAccount { lamports, owner: owner.parse()?, executable: false, data: BASE64_STANDARD.decode(data)? };
        if [DECLARED_ID, Pubkey::default()].contains(&account.owner) {
            contents.accounts.push((address.parse()?, account));
        }
    }
    Ok(contents)
}

/// The data of each inner instruction, if the transaction succeeded. The ledger keeps those that are events.
fn inner_instructions(status: &Value) -> impl Iterator<Item = Vec<u8>> + '_ {
    let meta = &status["Processed"][0]["meta"];
    let groups = meta["inner_instructions"].as_array().filter(|_| meta["status"].get("Ok").is_some());
    let instructions = groups.into_iter().flatten().filter_map(|group| group["instructions"].as_array()).flatten();
    // The bytes are numbers, after a list that holds their count.
    let bytes = |data: &Vec<Value>| data.iter().filter_map(Value::as_u64).map(|byte| byte as u8).collect();
    instructions.filter_map(|inner| inner["instruction"]["data"].as_array()).map(bytes)
}
