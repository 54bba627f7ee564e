//! Child processes that end with the sandbox and see none of its operator's real settings.

use std::path::Path;
use std::process::{Command, ExitStatus};

use anyhow::{Context, Result};
use rustix::process::{kill_process, Pid, Signal};
use tokio::sync::watch;

/// Settings that can't point a relayer at anything real.
const HARMLESS: [&str; 4] = ["PARLOR_GAMES_", "PARLOR_SERVERS_", "PARLOR_LIMITS_", "PARLOR_LOG_"];
const SETTINGS: [&str; 3] = ["PARLOR_", "DISCORD_", "DATABASE_URL"];

pub fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    for name in std::env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        let among = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
        if among(&SETTINGS) && !among(&HARMLESS) {
            command.env_remove(name);
        }
    }
    command.env("NO_PROXY", "127.0.0.1").env("no_proxy", "127.0.0.1").env("NO_COLOR", "1");
    command.stdin(std::process::Stdio::null());
    command
}

/// Killed when dropped and, on Linux, when the sandbox is killed.
pub struct Process {
    pid: Pid,
    exit: watch::Receiver<Option<ExitStatus>>,
}

impl Process {
    pub fn spawn(mut command: Command) -> Result<Self> {
        #[cfg(target_os = "linux")]
        die_with_parent(&mut command);
        let program = command.get_program().to_string_lossy().into_owned();
        let (report, started) = std::sync::mpsc::channel();
        let (exited, exit) = watch::channel(None);
        // Linux sends the death signal when the spawning thread ends, so that thread stays for the child's whole life.
        std::thread::spawn(move || match command.spawn() {
            Ok(mut child) => {
                let _ = report.send(Ok(Pid::from_child(&child)));
                exited.send_replace(child.wait().ok());
            }
            Err(error) => drop(report.send(Err(error))),
        });
        Ok(Self { pid: started.recv()?.with_context(|| format!("cannot run {program}"))?, exit })
    }

    pub fn id(&self) -> i32 {
        self.pid.as_raw_nonzero().get()
    }

    pub fn status(&self) -> Option<ExitStatus> {
        *self.exit.borrow()
    }

    pub fn signal(&self, signal: Signal) {
        if self.status().is_none() {
            let _ = kill_process(self.pid, signal);
        }
    }

    pub async fn wait(&self) -> Result<ExitStatus> {
        let status = *self.exit.clone().wait_for(Option::is_some).await.context("lost track of a child process")?;
        status.context("lost track of a child process")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.signal(Signal::KILL);
    }
}

#[cfg(target_os = "linux")]
fn die_with_parent(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    let parent = rustix::process::getpid();
    let arrange = move || {
        rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
        match rustix::process::getppid() {
            Some(current) if current == parent => Ok(()),
            _ => Err(rustix::io::Errno::SRCH.into()),
        }
    };
    // SAFETY: between fork and exec, `arrange` makes two system calls and neither allocates nor locks.
    unsafe { command.pre_exec(arrange) };
}
