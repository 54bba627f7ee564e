//! `parlor serve --data` as an owner runs it, with no sandbox but the local Discord.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{bail, ensure, Context, Result};
use parlor_sandbox::discord::{server_id, Answer, Discord, Reply};
use parlor_sandbox::Binaries;
use rustix::process::Signal;
use tempfile::TempDir;
use tokio::process::Command;

use crate::cli::shell::{Parlor, Running};
use crate::trial::{until, PATIENCE};

const SERVER: &str = "alpha";

pub struct Host {
    pub discord: Discord,
    /// Where commands are run. The server's folder is `data` in it.
    pub home: TempDir,
}

pub struct Site(String);

impl Site {
    /// Waits until a page holds `text`, and returns its status and all of it.
    pub async fn shows(&self, page: &str, text: &str) -> Result<(u16, String)> {
        let (http, began) = (reqwest::Client::builder().no_proxy().build()?, Instant::now());
        loop {
            let answer = http.get(format!("http://{}/{page}", self.0)).send().await?;
            let (status, body) = (answer.status().as_u16(), answer.text().await?);
            if body.contains(text) {
                return Ok((status, body));
            }
            ensure!(began.elapsed() < PATIENCE, "/{page} never held `{text}`: {body}");
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }
}

impl Host {
    pub async fn new() -> Result<Self> {
        Self::with(Discord::start(None, None).await?)
    }

    pub fn with(discord: Discord) -> Result<Self> {
        discord.place("mod", SERVER);
        Ok(Self { discord, home: tempfile::tempdir()? })
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path().join("data").join(name)
    }

    /// `PARLOR_TEST_INSTALLED` names a `parlor` to try in place of the one that was built with the tests.
    pub fn parlor(&self, arguments: &str) -> Result<Parlor> {
        let installed = std::env::var_os("PARLOR_TEST_INSTALLED").map(PathBuf::from);
        let mut command = Command::new(Binaries::find(installed, None)?.parlor);
        command.args(arguments.split_whitespace()).current_dir(&self.home).env_clear().kill_on_drop(true);
        command.stdin(std::process::Stdio::null());
        Ok(Parlor(command)
            .env("DISCORD_TOKEN", self.discord.token())
            .env("PARLOR_DISCORD_API_URL", self.discord.url())
            .env("PARLOR_WEB_LISTEN", "127.0.0.1:0")
            .env("PARLOR_LIMITS_ACTIONS_PER_MINUTE", "1000000"))
    }

    pub async fn serve(&self) -> Result<Running> {
        self.serve_with(&[]).await
    }

    /// Also gives the address of its web server.
    pub async fn serve_watched(&self, variables: &[(&str, &str)]) -> Result<(Running, Site)> {
        let address = std::net::TcpListener::bind("127.0.0.1:0")?.local_addr()?.to_string();
        Ok((self.serve_with(&[variables, &[("PARLOR_WEB_LISTEN", &address)]].concat()).await?, Site(address)))
    }

    pub async fn serve_with(&self, variables: &[(&str, &str)]) -> Result<Running> {
        self.discord.end_session(0);
        let serve = self.parlor("serve --data data")?;
        let running = variables.iter().fold(serve, |serve, (name, value)| serve.env(name, value)).start()?;
        let listens = || self.discord.is_connected(0) && self.discord.read(|world| !world.commands.is_empty());
        until("the bot was on Discord", listens).await?;
        Ok(running)
    }

    pub async fn stop(&self, running: Running, signal: Signal) -> Result<()> {
        running.signal(signal)?;
        running.ends().await.map(drop)
    }

    /// Returns the answer that the member sees.
    pub async fn types(&self, member: &str, line: &str) -> Result<String> {
        self.answer(self.discord.command(self.discord.place(member, SERVER), line).await?).await
    }

    /// Waits for the button to appear.
    pub async fn presses(&self, member: &str, label: &str) -> Result<String> {
        let place = self.discord.place(member, SERVER);
        let find = || self.discord.find_button(place.user, place.channel, label, false);
        until(&format!("{member} saw [{label}]"), || find().is_ok()).await?;
        let (message, button) = find()?;
        let id = button["custom_id"].as_str().context("that is a link")?;
        self.answer(self.discord.press(place.user, message, id).await?).await
    }

    async fn answer(&self, answer: Answer) -> Result<String> {
        let Reply::Message(response) = answer.reply else { bail!("it got {:?}", answer.reply) };
        until("it was answered", || !self.discord.is_thinking(response)).await?;
        Ok(self.discord.read(|world| world.transcribe(&world.messages[&response]).text))
    }

    /// Waits for a message with this text, and returns all of it.
    pub async fn posted(&self, text: &str) -> Result<String> {
        let find = || {
            self.discord.read(|world| {
                world.messages.values().map(|it| world.transcribe(it).text).find(|posted| posted.contains(text))
            })
        };
        until(&format!("`{text}` was posted"), || find().is_some()).await?;
        find().context("it is gone")
    }

    /// Waits for today's backup, and returns it.
    pub async fn backed_up(&self) -> Result<PathBuf> {
        let find = || {
            let files = std::fs::read_dir(self.file("backups")).into_iter().flatten().flatten();
            files.map(|entry| entry.path()).filter(|file| file.to_string_lossy().ends_with(".tar.gz")).max()
        };
        until("a backup was made", || find().is_some()).await?;
        find().context("it is gone")
    }

    /// What each member has, by their id. Stakes in play count as returned.
    pub async fn points(&self) -> Result<BTreeMap<u64, u64>> {
        let export = format!("points export --config data/parlor.toml --server {}", server_id(SERVER));
        let row = |line: &str| {
            let (id, points) = line.split_once(',').zip(line.rsplit_once(',')).context("a row has one column")?;
            Ok((id.0.parse()?, points.1.parse()?))
        };
        self.parlor(&export)?.succeeds().await?.lines().skip(1).map(row).collect()
    }
}

/// Every file under a folder, but for those that SQLite makes whenever a database is read.
pub fn contents(folder: &Path) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
    let mut files = BTreeMap::new();
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(contents(&path)?);
        } else if path.metadata()?.len() > 0 && !path.to_string_lossy().ends_with("-shm") {
            files.insert(path.clone(), std::fs::read(path)?);
        }
    }
    Ok(files)
}
