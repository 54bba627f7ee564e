//! Which of a file's columns hold its ids, names, servers and points.

use anyhow::{bail, Result};

const ID: [&str; 5] = ["id", "userid", "discordid", "discorduserid", "memberid"];
const NAME: [&str; 4] = ["username", "name", "user", "member"];
const SERVER: [&str; 6] = ["guild", "guildid", "server", "serverid", "discordguildid", "discordserverid"];
/// What a member has in hand. The first list that a file has a column of is the one that counts.
const IN_HAND: [&[&str]; 3] =
    [&["points", "balance"], &["wallet", "cash", "bal", "pocket", "purse"], &["money", "coins", "credits"]];
/// What they have put away, which is added to that.
const PUT_AWAY: [&str; 5] = ["bank", "bankbalance", "savings", "deposited", "vault"];
const TOTAL: [&str; 3] = ["total", "networth", "totalbalance"];

/// Columns that the operator has named, in place of the usual ones.
#[derive(Default, clap::Args)]
pub struct Headings {
    /// The column of Discord ids [default: id or user_id]
    #[arg(long, value_name = "HEADING")]
    pub id_column: Option<String>,
    /// The column of points, or several to add up, as in cash+bank [default: a balance and any bank, or their total]
    #[arg(long, value_name = "HEADING")]
    pub points_column: Option<String>,
    /// The column of names [default: username or name, if there is one]
    #[arg(long, value_name = "HEADING")]
    pub name_column: Option<String>,
    /// The column of server ids [default: guild_id or server_id, if there is one]
    #[arg(long, value_name = "HEADING")]
    pub server_column: Option<String>,
}

#[derive(PartialEq)]
pub struct Columns {
    pub id: usize,
    pub name: Option<usize>,
    pub server: Option<usize>,
    /// They are added up.
    pub points: Vec<usize>,
    pub width: usize,
}

fn heading(cell: &str) -> String {
    cell.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase()
}

/// A field inside another, such as `economy.bank`, goes by its own name too.
fn is_called(cell: &str, names: &[&str]) -> bool {
    [cell, cell.rsplit('.').next().unwrap_or(cell)].iter().any(|it| names.contains(&&*heading(it)))
}

impl Headings {
    pub fn is_id(&self, cell: &str) -> bool {
        self.id_column.as_ref().map_or(is_called(cell, &ID), |given| is_called(cell, &[&heading(given)]))
    }

    pub fn is_server(&self, cell: &str) -> bool {
        is_called(cell, &SERVER)
    }

    pub fn could_be_points(&self, cell: &str) -> bool {
        let is_given = |given: &String| given.split('+').any(|part| is_called(cell, &[&heading(part)]));
        IN_HAND.iter().chain(&[&PUT_AWAY[..], &TOTAL]).any(|names| is_called(cell, names))
            || self.points_column.as_ref().is_some_and(is_given)
    }
}

impl Columns {
    /// `None` if these cells are no header.
    pub fn from_header(cells: &[String], given: &Headings) -> Result<Option<Self>> {
        let named = |names: &[&str]| Vec::from_iter((0..cells.len()).filter(|at| is_called(&cells[*at], names)));
        let chosen =
            |given: &Option<String>, usual: Vec<usize>| given.as_ref().map_or(usual, |given| named(&[&heading(given)]));
        let (put_away, total) = (named(&PUT_AWAY), named(&TOTAL));
        let in_hand = IN_HAND.iter().map(|names| named(names)).enumerate().find(|(_, found)| !found.is_empty());
        // Each is a list of the columns that could be one part.
        let parts: Vec<_> = match (&given.points_column, in_hand) {
            (Some(given), _) if given.contains('+') => given.split('+').map(|part| named(&[&heading(part)])).collect(),
            (Some(_), _) => vec![chosen(&given.points_column, Vec::new())],
            (_, Some((0, in_hand))) if put_away.is_empty() => vec![in_hand],
            _ if !total.is_empty() => vec![total],
            (_, in_hand) => in_hand.map(|(_, it)| it).into_iter().chain(put_away.iter().map(|at| vec![*at])).collect(),
        };
        let (ids, servers) = (chosen(&given.id_column, named(&ID)), chosen(&given.server_column, named(&SERVER)));
        if ids.is_empty() || parts.is_empty() || parts.iter().any(Vec::is_empty) {
            return Ok(None);
        }
        let names = chosen(&given.name_column, NAME.iter().flat_map(|name| named(&[name])).collect());
        let (name, points) = (names.into_iter().find(|at| !ids.contains(at)), parts.concat());
        let flags = [(&ids, "--id-column"), (&servers, "--server-column")].into_iter();
        let unclear =
            flags.chain(parts.iter().map(|part| (part, "--points-column"))).find(|(found, _)| found.len() > 1);
        match unclear {
            Some((found, flag)) => {
                bail!("the columns {} and {} could mean the same; choose with {flag}", cells[found[0]], cells[found[1]])
            }
            None if name.is_none() && given.name_column.is_some() => bail!("it has no column that --name-column names"),
            None if servers.is_empty() && given.server_column.is_some() => {
                bail!("it has no column that --server-column names")
            }
            None if points.contains(&ids[0]) => bail!("the ids and the points can't be the same column"),
            None => {
                let width = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
                Ok(Some(Self { id: ids[0], name, server: servers.first().copied(), points, width }))
            }
        }
    }

    pub fn uses(&self, at: usize) -> bool {
        [Some(self.id), self.name, self.server].contains(&Some(at)) || self.points.contains(&at)
    }
}
