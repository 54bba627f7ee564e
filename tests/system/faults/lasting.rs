//! `parlor-sandbox up --data`, killed and started again.

use std::io::Write;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{bail, ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_sandbox::discord::server_id;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use serde_json::{json, Value};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::conversations::parlor_sandbox;
use crate::trial::{trial, PATIENCE};

pub fn trials() -> Vec<Trial> {
    vec![
        trial("faults::lasting::kills_lose_nothing", kills_lose_nothing()),
        trial("faults::lasting::damage_is_named", damage_is_named()),
        trial("faults::lasting::a_discord_token_is_sent_to_the_import", a_discord_token_is_sent_to_the_import()),
        trial("faults::lasting::other_sites_are_refused", other_sites_are_refused()),
        trial("faults::lasting::edited_settings_are_kept", edited_settings_are_kept()),
        trial("faults::lasting::the_demo_opens_once_on_a_server_in_use", the_demo_opens_once_on_a_server_in_use()),
    ]
}

struct Up {
    child: Child,
    at: Value,
    http: reqwest::Client,
}

impl Up {
    async fn start(data: &Path, token: Option<&str>) -> Result<Self> {
        Self::start_with(data, token, &[]).await
    }

    async fn start_with(data: &Path, token: Option<&str>, flags: &[&str]) -> Result<Self> {
        let mut command = Command::from(parlor_sandbox()?);
        command
            .args(["up", "--json", "--port", "0", "--data"])
            .arg(data)
            .args(flags)
            .envs(token.map(|token| ("DISCORD_TOKEN", token)));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true).spawn()?;
        let Some(line) = BufReader::new(child.stdout.take().context("no output")?).lines().next_line().await? else {
            bail!("{}", String::from_utf8_lossy(&child.wait_with_output().await?.stderr));
        };
        Ok(Self { child, at: serde_json::from_str(&line)?, http: reqwest::Client::builder().no_proxy().build()? })
    }

    fn url(&self, part: &str, path: &str) -> String {
        format!("{}{path}", self.at[part].as_str().unwrap_or_default())
    }

    /// Returns the last line's output.
    async fn run(&self, script: &str) -> Result<Value> {
        let mut output = Value::Null;
        for line in script.lines() {
            let request = self.http.post(self.url("chat", "/api/line")).json(&json!({"line": line}));
            let mut answer: Value = request.send().await?.json().await?;
            ensure!(answer["ok"] == true, "{line}: {answer}");
            output = answer["output"].take();
        }
        Ok(output)
    }

    async fn balances(&self) -> Result<Value> {
        let mut output = self.run("wait 1s\nbalances").await?;
        Ok(output.as_array_mut().and_then(Vec::pop).context("nothing was printed")?["balances"].take())
    }

    /// SIGKILLs the sandbox alone, and waits for its relayer to follow.
    async fn kill(mut self) -> Result<()> {
        self.child.kill().await?;
        let began = Instant::now();
        while self.http.get(self.url("app", "/healthz")).send().await.is_ok() {
            ensure!(began.elapsed() < PATIENCE, "the relayer outlived its sandbox");
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        Ok(())
    }
}

async fn kills_lose_nothing() -> Result<()> {
    const BETTORS: u64 = 15;
    let data = tempfile::tempdir()?;
    let mut up = Up::start(data.path(), None).await?;
    let together = |line: &str| (1..=BETTORS).map(|n| format!("user{n} {line}")).collect::<Vec<_>>().join(" ;; ");
    let script = "fund alice 50 icy\nfund bob 5 sol\nfund bob 50 icy\nwait 3d\nmod /question question:Will it last?
        alice /rps new players:2 amount:10 token:icy rounds:1\nbob [Join]\nalice [Rock]";
    up.run(&format!("!together {}\n{script}", together("/register"))).await?;
    let before = up.balances().await?;
    up.kill().await?;
    up = Up::start(data.path(), None).await?;
    ensure!(up.balances().await? == before, "the balances were {before}");
    up.run("bob [Scissors]\nexpect Game Over\n!balance alice icy 59.6\n!balance house icy 0.4").await?;
    up.run("alice $ purse withdraw all icy\nexpect \"exit\":0\n!balance alice icy 0").await?;

    let (bets, began) =
        (format!("!together {}", together("/predict prediction:1 outcome:yes amount:100")), Instant::now());
    up.run(&format!("{bets}\nbob /register\nbob /predict prediction:1 outcome:no amount:900")).await?;
    let (usual, mut random) = (began.elapsed() / 5, StdRng::seed_from_u64(0));
    for line in [&bets, &bets, "mod /result prediction:1 outcome:yes\nmod [Confirm]"] {
        let _cut_short = tokio::time::timeout(usual.mul_f64(random.random()), up.run(line)).await;
        up.kill().await?;
        up = Up::start(data.path(), None).await?;
        up.run("wait 1s").await?;
    }
    // Refunds the question, unless the result got through.
    up.run("wait 31d").await?;
    let after = up.balances().await?;
    let holders = after.as_object().context("no balances")?.values();
    let points: u64 = holders.filter_map(|holdings| holdings["points"].as_str()?.parse::<u64>().ok()).sum();
    ensure!(points == (BETTORS + 1) * 10_000 && after["bob"]["sol"] == "5" && after["bob"]["icy"] == "40", "{after}");
    up.kill().await
}

async fn damage_is_named() -> Result<()> {
    let data = tempfile::tempdir()?;
    let refusal = async |wanted: &str| {
        let error =
            Up::start(data.path(), None).await.err().with_context(|| format!("it started despite `{wanted}`"))?;
        ensure!(error.to_string().contains(wanted), "expected `{wanted}`: {error}");
        anyhow::Ok(())
    };
    let up = Up::start(data.path(), None).await?;
    up.run("alice /register").await?;
    refusal("another sandbox is using").await?;
    up.kill().await?;

    let (journal, key) = (data.path().join("chain.jsonl"), data.path().join("alias.key"));
    let (good_journal, good_key) = (std::fs::read(&journal)?, std::fs::read(&key)?);
    std::fs::remove_file(&key)?;
    refusal("alias.key is missing").await?;
    std::fs::write(&key, "ab".repeat(32))?;
    refusal("not this chain's alias key").await?;
    std::fs::write(&key, good_key)?;
    let damaged = [b"nonsense\n", &good_journal[..]].concat();
    std::fs::write(&journal, &damaged)?;
    refusal("line 1 is damaged").await?;
    ensure!(std::fs::read(&journal)? == damaged, "a damaged journal was rewritten");

    for cut in [&good_journal[..40], &[]] {
        std::fs::write(&journal, cut)?;
        refusal("chain.jsonl").await?;
        ensure!(std::fs::read(&journal)? == cut, "a cut journal was rewritten");
    }
    std::fs::remove_file(&journal)?;
    refusal("chain.jsonl").await?;
    ensure!(!journal.exists(), "a new journal was begun");

    // Half a line is what a kill leaves, and is no damage.
    std::fs::File::create(&journal)?.write_all(&[&good_journal[..], &good_journal[..40]].concat())?;
    for script in
        ["!balance alice points 10000\nbob /register", "!balance alice points 10000\n!balance bob points 10000"]
    {
        let up = Up::start(data.path(), None).await?;
        up.run(script).await?;
        up.kill().await?;
    }
    Ok(())
}

async fn a_discord_token_is_sent_to_the_import() -> Result<()> {
    let data = tempfile::tempdir()?;
    let refusal = Up::start(data.path(), Some("a.real.token")).await.err().context("it started")?.to_string();
    ensure!(refusal.contains(&format!("parlor import sandbox {} --data DIR", data.path().display())), "{refusal}");
    ensure!(std::fs::read_dir(data.path())?.next().is_none(), "the folder was written to");
    Ok(())
}

async fn other_sites_are_refused() -> Result<()> {
    let data = tempfile::tempdir()?;
    let up = Up::start(data.path(), None).await?;
    for (header, value) in [("origin", "http://site.example"), ("host", "site.example:8897")] {
        let request =
            up.http.post(up.url("chat", "/api/line")).header(header, value).json(&json!({"line": "alice /register"}));
        ensure!(request.send().await?.status() == 403, "a request with another {header} was taken");
    }
    up.run("!balance alice points 0").await?;
    up.kill().await
}

/// An import edits `parlor.toml`, and so might its operator.
async fn edited_settings_are_kept() -> Result<()> {
    let data = tempfile::tempdir()?;
    let (settings, overrides) = (data.path().join("parlor.toml"), data.path().join("overrides.toml"));
    std::fs::write(&overrides, "# Mine\n[games]\nmin_bet = 7 # low\nmax_bet = 900\n")?;
    Up::start(data.path(), None).await?.kill().await?;
    let (written, alpha) = (std::fs::read_to_string(&settings)?, server_id("alpha"));

    std::fs::write(&settings, format!("{written}oops"))?;
    let error = Up::start(data.path(), None).await.err().context("it started with a broken file")?;
    ensure!(error.to_string().contains("parlor.toml"), "{error}");
    ensure!(std::fs::read_to_string(&settings)?.ends_with("oops"), "a broken file was overwritten");

    let edited = written.replace("max_bet = 900", "max_bet = 500");
    std::fs::write(&settings, format!("{edited}[servers.{alpha}]\ninitial_balance = 777\n"))?;
    for member in ["alice", "bob"] {
        let up = Up::start(data.path(), None).await?;
        up.run(&format!("{member} /register\n!balance {member} points 777")).await?;
        up.kill().await?;
    }
    let kept =
        format!("# Mine\n[games]\nmin_bet = 7 # low\nmax_bet = 500\n\n[servers.{alpha}]\ninitial_balance = 777\n");
    ensure!(std::fs::read_to_string(&overrides)? == kept, "{}", std::fs::read_to_string(&overrides)?);

    std::fs::remove_file(&overrides)?;
    let up = Up::start(data.path(), None).await?;
    up.run("carol /register\n!balance carol points 10000").await?;
    up.kill().await
}

async fn the_demo_opens_once_on_a_server_in_use() -> Result<()> {
    let data = tempfile::tempdir()?;
    for _ in 0..2 {
        let up = Up::start_with(data.path(), None, &["--lively"]).await?;
        let messages = up.http.get(up.url("chat", "/api/messages")).send().await?.text().await?;
        for text in [
            "@eli disputes the ruling on #1",
            "Prediction #1 is settled",
            "Prediction #3 is settled",
            "Game Over",
            "Who wins tonight's final?",
        ] {
            ensure!(messages.contains(text), "no `{text}` in {messages}");
        }
        ensure!(!messages.contains("only:"), "{messages}");
        // She lost 400 on the question, won 300 in the match, and has 500 on the final.
        up.run("!balance dana points 9400\n!balance eli icy 60\nadmin $ doctor\nexpect Nothing failed").await?;
        up.kill().await?;
    }
    Ok(())
}
