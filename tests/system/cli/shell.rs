//! Running `parlor` in a sandbox, to its end or line by line.

use std::process::Stdio;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use parlor_sandbox::Sandbox;
use rustix::process::{setrlimit, Resource, Rlimit, Signal};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};

const PATIENCE: Duration = Duration::from_secs(300);

/// Makes a trial of each async function, named `PREFIX::function` and given a sandbox of its own.
macro_rules! trials {
    ($prefix:literal: $($test:ident),+ $(,)?) => {
        pub fn trials() -> Vec<libtest_mimic::Trial> {
            vec![$($crate::trial::trial(concat!($prefix, "::", stringify!($test)), async {
                let sandbox = std::sync::Arc::new(Sandbox::start(parlor_sandbox::Options::for_tests()?).await?);
                $test(&sandbox).await.and(sandbox.close().await)
            })),+]
        }
    };
}
pub(crate) use trials;

pub struct Parlor(pub Command);

/// `parlor` as a member, with arguments split at spaces.
pub async fn parlor(sandbox: &Sandbox, member: &str, arguments: &str) -> Result<Parlor> {
    let mut command = Command::from(sandbox.cli_command(member).await?);
    command.args(arguments.split_whitespace()).current_dir(sandbox.directory()).kill_on_drop(true);
    Ok(Parlor(command))
}

/// What a command that must succeed prints on standard output.
pub async fn succeeds(sandbox: &Sandbox, member: &str, arguments: &str) -> Result<String> {
    parlor(sandbox, member, arguments).await?.succeeds().await
}

pub async fn fails(sandbox: &Sandbox, member: &str, arguments: &str, cause: &str) -> Result<String> {
    parlor(sandbox, member, arguments).await?.fails(cause).await
}

pub fn holds(printed: &str, texts: &[&str]) -> Result<()> {
    texts.iter().try_for_each(|text| {
        printed.contains(text).then_some(()).with_context(|| format!("no `{text}` in:\n{printed}"))
    })
}

impl Parlor {
    pub fn env(mut self, name: &str, value: impl AsRef<std::ffi::OsStr>) -> Self {
        self.0.env(name, value);
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.env_remove(name);
        self
    }

    pub fn within_memory(mut self, bytes: u64) -> Self {
        let limit = Rlimit { current: Some(bytes), maximum: Some(bytes) };
        // SAFETY: this makes one system call, and neither allocates nor locks.
        unsafe { self.0.pre_exec(move || Ok(setrlimit(Resource::As, limit)?)) };
        self
    }

    /// The same command with a terminal for its input and output, by way of util-linux's `script`.
    pub fn at_a_terminal(self) -> Self {
        let inner = self.0.as_std();
        let words = [inner.get_program()].into_iter().chain(inner.get_args());
        let line: Vec<_> = words.map(|word| format!("'{}'", word.to_string_lossy())).collect();
        let mut script = Command::new("script");
        script.args(["--quiet", "--return", "--command", &line.join(" "), "/dev/null"]).kill_on_drop(true);
        for (name, value) in inner.get_envs() {
            match value {
                Some(value) => script.env(name, value),
                None => script.env_remove(name),
            };
        }
        Self(script)
    }

    async fn run(mut self) -> Result<(Option<i32>, String, String)> {
        let output = tokio::time::timeout(PATIENCE, self.0.output()).await??;
        Ok((output.status.code(), String::from_utf8(output.stdout)?, String::from_utf8(output.stderr)?))
    }

    pub async fn succeeds(self) -> Result<String> {
        let (code, output, errors) = self.run().await?;
        ensure!(code == Some(0), "it exited with {code:?}:\n{output}{errors}");
        Ok(output)
    }

    /// Requires a refusal that names `cause` on standard error, and returns standard output.
    pub async fn fails(self, cause: &str) -> Result<String> {
        let (code, output, errors) = self.run().await?;
        ensure!(code == Some(1) && errors.contains(cause), "expected `{cause}`, got {code:?}:\n{output}{errors}");
        Ok(output)
    }

    pub fn start(mut self) -> Result<Running> {
        let mut child = self.0.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let lines = BufReader::new(child.stdout.take().context("it has no output")?).lines();
        Ok(Running { child, lines, printed: String::new() })
    }
}

pub struct Running {
    pub child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    pub printed: String,
}

impl Running {
    /// Reads up to the next line that holds `text`.
    pub async fn until(&mut self, text: &str) -> Result<()> {
        while let Ok(Ok(Some(line))) = tokio::time::timeout(PATIENCE, self.lines.next_line()).await {
            self.printed += &format!("{line}\n");
            if line.contains(text) {
                return Ok(());
            }
        }
        bail!("it never printed `{text}`:\n{}", self.printed)
    }

    pub async fn types(&mut self, line: &str) -> Result<()> {
        Ok(self.child.stdin.as_mut().context("its input is closed")?.write_all(format!("{line}\n").as_bytes()).await?)
    }

    pub fn signal(&self, signal: Signal) -> Result<()> {
        let pid = self.child.id().and_then(|id| rustix::process::Pid::from_raw(id as i32)).context("it has ended")?;
        Ok(rustix::process::kill_process(pid, signal)?)
    }

    /// Closes its input, and waits for its exit code.
    pub async fn ends(mut self) -> Result<Option<i32>> {
        Ok(tokio::time::timeout(PATIENCE, self.child.wait()).await??.code())
    }
}
