//! A throwaway MariaDB or MySQL server on loopback, for the suites that need a real one.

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

use crate::{
    conda, paths,
    process::{command, require, step, Run},
};

const PATIENCE: Duration = Duration::from_secs(120);
const MYSQL_PACKAGE: &str = "mysql-server=9.6";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    MariaDb,
    MySql,
}

pub struct Server {
    process: Child,
    port: u16,
    dir: TempDir,
}

impl Kind {
    /// The program that makes a data folder, and the server.
    pub fn programs(self) -> Result<[PathBuf; 2]> {
        if self == Self::MariaDb {
            let remedy = "install MariaDB (Debian: mariadb-server), or set PARLOR_TEST_MYSQL to the URL of a server";
            return Ok([require("mariadb-install-db", remedy)?, require("mariadbd", remedy)?]);
        }
        // Debian has no MySQL, and its `mysqld` is MariaDB's.
        let (prefix, _lock) = (paths::tools()?.join("mysql"), paths::lock_tool("mysql")?);
        if !prefix.join("ready").exists() {
            step(&format!("Installing MySQL in {} (once)", prefix.display()));
            conda::install(&prefix, &[MYSQL_PACKAGE])?;
            fs::write(prefix.join("ready"), "")?;
        }
        Ok([prefix.join("bin/mysqld"), prefix.join("bin/mysqld")])
    }
}

impl Server {
    pub fn start(kind: Kind) -> Result<Self> {
        let [installer, server] = kind.programs()?;
        step(&format!("Starting a throwaway {kind:?}"));
        let dir = tempfile::tempdir()?;
        let path = dir.path().display();
        let user = command("id").arg("-un").read()?;
        let common = ["--no-defaults".into(), format!("--datadir={path}/data"), format!("--user={}", user.trim())];
        let (to_install, to_serve): (&[&str], &[&str]) = match kind {
            Kind::MariaDb => (&["--auth-root-authentication-method=normal", "--skip-test-db"], &[]),
            // Its second protocol would listen on every address.
            Kind::MySql => (&["--initialize-insecure"], &["--mysqlx=OFF", "--skip-log-bin"]),
        };
        command(installer).args(&common).args(to_install).read()?;

        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        let process = command(server)
            .args(&common)
            .args(to_serve)
            .args([format!("--port={port}"), format!("--socket={path}/socket"), format!("--pid-file={path}/pid")])
            .args(["--bind-address=127.0.0.1", "--character-set-server=utf8mb4", "--max-connections=500"])
            // Tests kill relayers, never this server, so it need not wait for the disk.
            .args(["--innodb-flush-log-at-trx-commit=0", "--innodb-flush-method=nosync", "--innodb-doublewrite=OFF"])
            // Each test makes every table, which is quicker without a file and statistics for each.
            .args(["--innodb-file-per-table=OFF", "--innodb-stats-persistent=OFF", "--performance-schema=OFF"])
            .stdout(Stdio::null())
            .stderr(File::create(dir.path().join("log"))?)
            .spawn()?;
        let mut database = Self { process, port, dir };
        database.await_greeting()?;
        Ok(database)
    }

    pub fn url(&self) -> String {
        format!("mysql://root@127.0.0.1:{}", self.port)
    }

    fn await_greeting(&mut self) -> Result<()> {
        let started = Instant::now();
        while self.process.try_wait()?.is_none() && started.elapsed() < PATIENCE {
            if let Ok(mut stream) = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)) {
                stream.set_read_timeout(Some(PATIENCE))?;
                if stream.read_exact(&mut [0]).is_ok() {
                    return Ok(());
                }
            }
            sleep(Duration::from_millis(100));
        }
        bail!("the database server did not start:\n{}", fs::read_to_string(self.dir.path().join("log"))?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
