//! `parlor points`: a server's points out to a CSV file, and in from one.

mod cells;
mod grid;
mod headings;
mod json;
mod servers;
mod sheet;
pub mod transfer;

use std::cmp::Reverse;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use clap::Subcommand;
use parlor_client::state::{Question, MAX_POINTS};

use super::operator::Operator;
use super::options::Options;
use super::terminal::{columns, counted, printable, remark, say};
use super::{files, text_file};
use crate::deployment;
use crate::ids::{ServerId, UserId};
use crate::settings::{Id, Settings};

#[derive(Subcommand)]
pub enum Command {
    /// Write each member's id, username and points; stakes in play count as returned
    Export {
        /// The server's id [default: the only one with points]
        #[arg(long, value_name = "ID")]
        server: Option<Id>,
        /// Write to this file instead of standard output
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
        /// Write ids as <@ID>, which a spreadsheet can't round
        #[arg(long)]
        spreadsheet: bool,
    },
    /// Give members their points from a file; those who already have a balance keep it
    Import {
        /// CSV with the columns id, points and, if you like, username; or an economy bot's JSON
        file: PathBuf,
        /// The server's id [default: the only one]
        #[arg(long, value_name = "ID")]
        server: Option<Id>,
        /// In a file that says whose members they are, read this server's [default: as --server]
        #[arg(long, value_name = "ID")]
        from_server: Option<Id>,
        /// Take ids that look rounded as they are, once you have checked them
        #[arg(long)]
        ids_are_exact: bool,
        /// The code page of a file that is not Unicode, such as windows-1252
        #[arg(long, value_name = "NAME")]
        encoding: Option<String>,
        #[command(flatten)]
        headings: headings::Headings,
        #[command(flatten)]
        flags: transfer::Flags,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub struct Member {
    pub id: u64,
    /// Empty if not known.
    pub name: String,
    pub points: u64,
}

/// "3 members with 1200 points".
pub fn totals(members: &[Member]) -> String {
    let points: u128 = members.iter().map(|member| u128::from(member.points)).sum();
    format!("{} with {points} points", counted(members.len(), "member"))
}

pub async fn run(command: Command, options: &Options) -> Result<()> {
    let settings = options.settings()?;
    match command {
        Command::Export { server, output, spreadsheet } => {
            let csv = sheet::write(&export(&settings, server).await?, spreadsheet)?;
            match output {
                Some(path) => files::replace(&path, &csv),
                None => std::io::stdout().write_all(&csv).context("cannot write the points"),
            }
        }
        Command::Import { file, server, from_server, ids_are_exact, encoding, headings, flags } => {
            require_no_database(&file)?;
            let (text, guess) = text_file::read_in(&file, encoding.as_deref())?;
            let read = || {
                let sheet = sheet::read(&text, &headings, from_server.or(server).map(|it| it.0))?;
                require_sure_names(&sheet.members, guess)?;
                if !ids_are_exact {
                    sheet.require_sure_ids()?;
                }
                anyhow::Ok(sheet::Sheet { server: sheet.server.filter(|_| from_server.is_none()), ..sheet })
            };
            import(settings, read().with_context(|| format!("cannot import {}", file.display()))?, server, &flags).await
        }
    }
}

/// Many bots keep their points in SQLite, each in tables of its own.
fn require_no_database(file: &Path) -> Result<()> {
    let mut start = [0; 16];
    let is_sqlite = file.is_file()
        && File::open(file).and_then(|mut it| it.read_exact(&mut start)).is_ok()
        && start == *b"SQLite format 3\0";
    ensure!(
        !is_sqlite,
        "{0} is a SQLite database. List its tables with `sqlite3 {0} .tables`, export the one with the balances, and \
         import that:\n  sqlite3 -header -csv {0} \"SELECT * FROM TABLE\" > points.csv",
        file.display()
    );
    Ok(())
}

/// Code pages differ only outside ASCII, and nothing in a file says which it is in.
fn require_sure_names(members: &[Member], guess: Option<String>) -> Result<()> {
    let Some((guess, member)) = guess.zip(members.iter().find(|member| !member.name.is_ascii())) else { return Ok(()) };
    anyhow::bail!(
        "it is not Unicode, so its names can't be told for sure. If “{}” is spelled right, add --encoding {guess}. If \
         not, give the code page that it was saved in, such as windows-1251 for Cyrillic, or save it as CSV UTF-8",
        super::terminal::printable(&member.name)
    )
}

async fn export(settings: &Settings, server: Option<Id>) -> Result<Vec<Member>> {
    let (client, key) = (settings.client()?, settings.alias_key()?);
    deployment::require_alias_key(&deployment::house(&client).await?, &key)?;
    let server = match server {
        Some(Id(server)) => server,
        None => servers::only(servers::with_points(&client, &key).await?)?,
    };
    let asset = client.program.points_asset(&key.server(server));
    let mut purses = client.purses(&asset).await?;
    purses.retain(|(_, purse)| key.open(&purse.alias).0 != UserId::BOT.get());
    ensure!(!purses.is_empty(), "nobody in server {server} has points");
    // Some bettors would be counted with their winnings while others still have the stakes that pay them.
    let questions = client.all::<Question>().await?;
    ensure!(
        !questions.iter().any(|(_, question)| question.asset == asset && !question.right().is_empty()),
        "a question is being paid out; try again in a moment, or finish it with `parlor rescue`"
    );

    let names =
        async { anyhow::Ok(crate::pairing::open_database(settings).await?.names(ServerId::of(server)).await?) }.await;
    let mut names = names.inspect_err(|error| remark!("Usernames are left out: {error:#}")).unwrap_or_default();
    let mut members: Vec<_> = purses
        .iter()
        .map(|(_, purse)| {
            let id = key.open(&purse.alias).0;
            Member { id, name: names.remove(&UserId::of(id)).unwrap_or_default(), points: transfer::points_in(purse) }
        })
        .collect();
    members.sort_by_key(|member| (Reverse(member.points), member.id));
    let in_play: u64 = purses.iter().map(|(_, purse)| purse.in_play).sum();
    let staked = if in_play > 0 { format!(", counting {in_play} in play as returned") } else { String::new() };
    remark!("Server {server} has {}{staked}.", totals(&members));
    let owing = purses.iter().filter(|(_, purse)| purse.debt > purse.in_play).count();
    if owing > 0 {
        remark!("Written as 0, since the file holds no debts: {} in debt.", super::terminal::counted(owing, "member"));
    }
    for Member { id, .. } in members.iter().filter(|member| member.points > MAX_POINTS) {
        remark!("Member {id} has won more than the 10^15 points that an import can set; lower that row to import it.");
    }
    Ok(members)
}

async fn import(settings: Settings, sheet: sheet::Sheet, server: Option<Id>, flags: &transfer::Flags) -> Result<()> {
    if flags.dry_run {
        let row = |member: &Member| [member.id.to_string(), member.points.to_string(), printable(&member.name)];
        let header = ["id", "points", "username"].map(String::from);
        say!("{}", columns(&[header].into_iter().chain(sheet.members.iter().map(row)).collect::<Vec<_>>()));
    }
    sheet.notes.iter().for_each(|note| remark!("{note}"));
    say!("Read {}.", totals(&sheet.members));
    if flags.dry_run && settings.chain.rpc_url.is_none() && !settings.is_embedded() {
        say!("No RPC node is set, so they were not compared with the chain.");
        return Ok(());
    }
    let operator = Operator::new(settings).await?;
    let server = match server {
        Some(Id(server)) => server,
        None => servers::only(servers::known(&operator).await?)?,
    };
    if let Some(other) = sheet.server.filter(|its| *its != server) {
        anyhow::bail!("its members are of server {other}, not {server}; to import them there all the same, add --from-server {other}");
    }
    let plan = transfer::Plan::new(&operator, server, &sheet.members, 0, flags).await?;
    plan.review().await?;
    plan.carry_out().await
}
