//! The relayer's database: a SQLite file, or a throwaway database on a MySQL server.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use reqwest::Url;
use sqlx::{AssertSqlSafe, Connection, Executor, MySqlConnection};

const FILE: &str = "parlor.db";

pub enum Database {
    Sqlite { directory: PathBuf },
    Mysql { server: Url, name: String },
}

impl Database {
    pub async fn open(directory: &Path, mysql: Option<&str>) -> Result<Self> {
        let Some(server) = mysql else { return Ok(Self::Sqlite { directory: directory.into() }) };
        let server =
            Url::parse(server).context("the MySQL server must be a URL such as mysql://root@127.0.0.1:3306")?;
        let database =
            Self::Mysql { server, name: format!("parlor_sandbox_{}", hex::encode(rand::random::<[u8; 8]>())) };
        database.wipe().await?;
        Ok(database)
    }

    /// Whether a relayer has run here before. A MySQL database is always new.
    pub fn was_used(&self) -> bool {
        matches!(self, Self::Sqlite { directory } if directory.join(FILE).exists())
    }

    pub fn url(&self) -> String {
        match self {
            Self::Sqlite { directory } => {
                let path = directory.join(FILE).display().to_string();
                format!("sqlite://{}", path.replace('%', "%25").replace('?', "%3F").replace('#', "%23"))
            }
            Self::Mysql { server, name } => {
                let mut url = server.clone();
                url.set_path(name);
                url.into()
            }
        }
    }

    /// Leaves the database as a new operator has it.
    pub async fn wipe(&self) -> Result<()> {
        match self {
            Self::Sqlite { directory } => {
                let files = ["", "-wal", "-shm"].map(|suffix| directory.join(format!("{FILE}{suffix}")));
                files.iter().filter(|file| file.exists()).try_for_each(|file| Ok(std::fs::remove_file(file)?))
            }
            Self::Mysql { server, name } => {
                execute(server, format!("DROP DATABASE IF EXISTS {name}")).await?;
                execute(server, format!("CREATE DATABASE {name}")).await
            }
        }
    }

    pub async fn close(&self) -> Result<()> {
        match self {
            Self::Sqlite { .. } => Ok(()),
            Self::Mysql { server, name } => execute(server, format!("DROP DATABASE IF EXISTS {name}")).await,
        }
    }
}

async fn execute(server: &Url, statement: String) -> Result<()> {
    let mut connection = MySqlConnection::connect(server.as_str()).await.context("cannot reach the MySQL server")?;
    connection
        .execute(AssertSqlSafe(statement.as_str()))
        .await
        .with_context(|| format!("the MySQL server refused `{statement}`"))?;
    Ok(connection.close().await?)
}
