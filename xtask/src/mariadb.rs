//! A throwaway MariaDB server on loopback, for the suites that need a real one.

use std::{
    fs::{self, File},
    io::Read,
    net::{Ipv4Addr, TcpListener, TcpStream},
    path::PathBuf,
    process::{Child, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::{bail, Result};
use tempfile::TempDir;

use crate::process::{command, require, step, Run};

const PATIENCE: Duration = Duration::from_secs(120);

pub struct MariaDb {
    server: Child,
    port: u16,
    dir: TempDir,
}

/// The installer and the server.
pub fn programs() -> Result<[PathBuf; 2]> {
    let remedy = "install MariaDB (Debian: mariadb-server), or set PARLOR_TEST_MYSQL to the URL of a server";
    Ok([require("mariadb-install-db", remedy)?, require("mariadbd", remedy)?])
}

impl MariaDb {
    pub fn start() -> Result<Self> {
        let [installer, server] = programs()?;
        step("Starting a throwaway MariaDB");
        let dir = tempfile::tempdir()?;
        let path = dir.path().display();
        let user = command("id").arg("-un").read()?;
        let common = ["--no-defaults".into(), format!("--datadir={path}/data"), format!("--user={}", user.trim())];
        command(installer).args(&common).args(["--auth-root-authentication-method=normal", "--skip-test-db"]).read()?;

        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        let server = command(server)
            .args(&common)
            .args([format!("--port={port}"), format!("--socket={path}/socket"), format!("--pid-file={path}/pid")])
            .args(["--bind-address=127.0.0.1", "--character-set-server=utf8mb4", "--max-connections=500"])
            // Tests kill relayers, never this server, so it need not wait for the disk.
            .arg("--innodb-flush-log-at-trx-commit=0")
            .stdout(Stdio::null())
            .stderr(File::create(dir.path().join("log"))?)
            .spawn()?;
        let mut database = Self { server, port, dir };
        database.await_greeting()?;
        Ok(database)
    }

    pub fn url(&self) -> String {
        format!("mysql://root@127.0.0.1:{}", self.port)
    }

    fn await_greeting(&mut self) -> Result<()> {
        let started = Instant::now();
        while self.server.try_wait()?.is_none() && started.elapsed() < PATIENCE {
            if let Ok(mut stream) = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)) {
                stream.set_read_timeout(Some(PATIENCE))?;
                if stream.read_exact(&mut [0]).is_ok() {
                    return Ok(());
                }
            }
            sleep(Duration::from_millis(100));
        }
        bail!("MariaDB did not start:\n{}", fs::read_to_string(self.dir.path().join("log"))?)
    }
}

impl Drop for MariaDb {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
