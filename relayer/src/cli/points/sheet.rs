//! A points file: reading its members, all or none, and writing them.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

use anyhow::{bail, ensure, Result};
use parlor_client::state::MAX_POINTS;

use super::cells::{self, Dots, Id, ONE, ROUNDED, TOO_MANY};
use super::grid::{self, Grid, Row};
use super::headings::Headings;
use super::{json, Member};
use crate::cli::terminal::{counted, quoted};

const MOST_FAULTS_SHOWN: usize = 20;

#[derive(Debug)]
pub struct Sheet {
    pub members: Vec<Member>,
    /// Whose members they are, if the file says.
    pub server: Option<u64>,
    /// Readings that the operator should know were made.
    pub notes: Vec<String>,
    /// The rows whose ids may have been rounded, or may be so by chance.
    pub doubts: Vec<(usize, u64)>,
}

/// Keeps the rows of one server, which must be `wanted` if there are several.
fn choose_server(grid: &mut Grid, wanted: Option<u64>, notes: &mut Vec<String>) -> Result<Option<u64>> {
    let server = |row: &Row| Id::parse(row.server.as_deref()?).ok().map(|id| id.value);
    let servers = BTreeSet::from_iter(grid.rows.iter().filter_map(server));
    let listed = Vec::from_iter(servers.iter().take(MOST_FAULTS_SHOWN).map(u64::to_string)).join(", ");
    let chosen = match wanted.or(servers.first().copied()) {
        _ if servers.is_empty() => return Ok(None),
        _ if wanted.is_none() && servers.len() > 1 => {
            bail!("it has {} servers; name one with --server: {listed}", servers.len())
        }
        Some(chosen) if servers.contains(&chosen) => chosen,
        other => bail!(
            "it has no member of server {}, but of {listed}; --from-server takes another's",
            other.unwrap_or_default()
        ),
    };
    // A row whose server can't be read stays, to be refused.
    let others = grid.rows.extract_if(.., |row| server(row).is_some_and(|its| its != chosen)).count();
    notes.push(match others {
        0 => format!("Its members are of server {chosen}."),
        _ => format!(
            "Only the members of server {chosen} are read. Left out: {} of other servers.",
            counted(others, "row")
        ),
    });
    Ok(Some(chosen))
}

/// A row's points as they are written, in [`ONE`]s. An empty part is nothing, unless all are.
fn sum(row: &Row, dots: Dots) -> Result<i128, String> {
    let parts = Vec::from_iter(row.points.iter().filter(|part| !part.is_empty()));
    if parts.is_empty() {
        return Err("it has no points".into());
    }
    let fault = |part: &str, cause: &str| format!("the points {} {cause}", quoted(part));
    let sum = parts
        .iter()
        .map(|part| cells::parse_points(part, dots).map_err(|cause| fault(part, &cause)))
        .sum::<Result<i128, _>>()?;
    (sum <= i128::from(MAX_POINTS) * ONE).then_some(sum).ok_or_else(|| fault(&row.points.join("+"), TOO_MANY))
}

/// `server` is the one whose members are wanted, in a file that says whose they are.
pub fn read(text: &str, headings: &Headings, server: Option<u64>) -> Result<Sheet> {
    let mut grid = if json::is_json(text) { json::read(text, headings)? } else { grid::read(text, headings)? };
    let (mut members, mut notes, mut faults) = (Vec::<Member>::new(), grid.notes(headings), Vec::new());
    let server = choose_server(&mut grid, server, &mut notes)?;
    let written = grid.rows.iter().flat_map(|row| &row.points).map(String::as_str);
    let dots = match grid.delimiter {
        json::DELIMITER => Dots::Decimal,
        delimiter if cells::dots_group_thousands(written.clone(), delimiter) => Dots::Thousands,
        _ => Dots::Unknown,
    };
    if dots == Dots::Thousands && written.clone().any(|cell| cell.contains('.')) {
        notes.push("Dots in the points are read as thousands separators.".into());
    }
    let (mut seen, mut ids, mut total) = (HashMap::new(), Vec::new(), 0);
    for (index, row) in grid.rows.iter().enumerate() {
        let (number, points) = (row.number, sum(row, dots));
        let is_total = || !row.id.contains(char::is_numeric) && points == Ok(total);
        let bad_server = row
            .server
            .as_deref()
            .filter(|cell| !cell.is_empty() || server.is_some())
            .and_then(|cell| Some((cell, Id::parse(cell).err()?)));
        let fault = match (Id::parse(&row.id), &points, bad_server) {
            _ if row.overflows => "it has more cells than the header; quote a value that holds a separator".into(),
            (Err(_), ..) if index > 1 && index + 1 == grid.rows.len() && is_total() => {
                notes.push(format!("Row {number} is the total, and is skipped."));
                continue;
            }
            (Err(_), ..) if row.id.is_empty() => "it has no id".into(),
            (Err(cause), ..) => format!("the id {} {cause}", quoted(&row.id)),
            (.., Some((cell, cause))) => format!("the server {} {cause}", quoted(cell)),
            (_, Err(cause), _) => cause.clone(),
            (Ok(id), &Ok(exact), None) => match seen.entry(id.value) {
                Entry::Vacant(unseen) => {
                    let points = ((exact.max(0) + ONE / 2) / ONE) as u64;
                    if i128::from(points) * ONE != exact {
                        let written = crate::cli::terminal::printable(&row.points.join(" + "));
                        notes.push(format!("Row {number}: user {} has {written} points, and gets {points}.", id.value));
                    }
                    unseen.insert((number, exact));
                    total += exact;
                    ids.push((number, id));
                    members.push(Member { id: id.value, name: cells::unguard_name(&row.name), points });
                    continue;
                }
                Entry::Occupied(first) if first.get().1 == exact => {
                    notes.push(format!("Row {number} repeats row {}, and is skipped.", first.get().0));
                    continue;
                }
                Entry::Occupied(first) => format!("it has the id of row {}, with other points", first.get().0),
            },
        };
        faults.push((number, fault));
    }
    refuse(faults)?;
    ensure!(!members.is_empty(), "it has a header and no members");
    // One id that no float could hold shows that they were all kept whole.
    ids.retain(|(_, id)| !id.is_text);
    // In a table, where ids are seldom numbers, one or two that do fit are more likely chance.
    let were_floats =
        (grid.delimiter == json::DELIMITER || ids.len() > 2) && ids.iter().all(|(_, id)| id.fits_a_float());
    let doubts =
        ids.iter().filter(|(_, id)| were_floats || id.looks_rounded()).map(|(row, id)| (*row, id.value)).collect();
    Ok(Sheet { members, server, notes, doubts })
}

impl Sheet {
    /// Points that go to a rounded id reach nobody.
    pub fn require_sure_ids(&self) -> Result<()> {
        let fault = |(row, id): &(usize, u64)| {
            (*row, format!("the id {id} looks as if it {ROUNDED}; if not, write it as <@{id}> or add --ids-are-exact"))
        };
        refuse(self.doubts.iter().map(fault).collect())
    }
}

fn refuse(mut faults: Vec<(usize, String)>) -> Result<()> {
    if faults.is_empty() {
        return Ok(());
    }
    faults.sort();
    let mut lines: Vec<_> =
        faults.iter().take(MOST_FAULTS_SHOWN).map(|(number, fault)| format!("  row {number}: {fault}")).collect();
    if faults.len() > MOST_FAULTS_SHOWN {
        lines.push(format!("  and {} more", faults.len() - MOST_FAULTS_SHOWN));
    }
    if faults.iter().any(|(_, fault)| fault.contains(ROUNDED)) {
        lines.push(
            "Rounded digits are lost: start again from the original file, and open its id column as text.".into(),
        );
    }
    bail!("{} must be mended first\n{}", counted(faults.len(), "row"), lines.join("\n"))
}

/// `for_spreadsheet` writes ids as mentions, which stay text, and a byte-order mark, without which Excel garbles names.
pub fn write(members: &[Member], for_spreadsheet: bool) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::from(if for_spreadsheet { "\u{feff}" } else { "" }));
    writer.write_record(["id", "username", "points"])?;
    for member in members {
        let id = Id { value: member.id, is_text: for_spreadsheet };
        writer.write_record([id.cell(), cells::guard_name(&member.name), member.points.to_string()])?;
    }
    Ok(writer.into_inner()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANA: u64 = 123_456_789_012_345_678;
    const BO: u64 = 1_234_567_890_123_456_789;

    fn read(text: &str) -> Result<Sheet> {
        super::read(text, &Headings::default(), None).and_then(|sheet| sheet.require_sure_ids().map(|()| sheet))
    }

    fn with_ids(text: &str) -> Result<Sheet> {
        read(&text.replace("ANA", &ANA.to_string()).replace("BO", &BO.to_string()))
    }

    fn member(id: u64, name: &str, points: u64) -> Member {
        Member { id, name: name.into(), points }
    }

    #[test]
    fn every_way_of_saving_the_same_members_reads_alike() {
        for text in [
            "id,username,points\nANA,ana,1234567\nBO,bo,12000\n",
            "Points, \"May\n\n,,\n POINTS ,User Name,ID\n\"1,234,567\",ana,ANA\n,,\n\n\"12,000\",bo,BO",
            "sep=;\nid;username;points\nANA;ana;1.234.567\nBO;bo;12.000\n",
            "id;username;points\nANA;ana;1.234.567,00\nBO;bo;12.000,00\n",
            "id\tusername\tpoints\nANA\tana\t1.234.567\nBO\tbo\t12.000\n",
            "id\tusername\tpoints\nANA\t\"ana\"\t1\u{202f}234\u{202f}567\nBO\tbo\t12'000.00\n",
            ",user_id,name,balance,note,\n0,'ANA,ana,1234567,\"two\nlines\",\n1,<@BO>,bo,12000\n",
            "```csv\nid,username,points\nANA,ana,1.234567E+06\nBO,bo,1.200000e4\n```\n",
            "ANA\tana\t1234567\nBO\tbo\t12000\n",
            "+--+--+--+\n| id | username | points |\n+--+--+--+\n| ANA | ana | 1234567 |\n| BO | bo | 12000 |\n+--+\n",
            "id,username,points\nANA,ana,1234567\nid,username,points\nBO,bo,12000\nBO,bo,12000\nTotal,,1246567\n",
        ] {
            let sheet = with_ids(text).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(sheet.members, [member(ANA, "ana", 1_234_567), member(BO, "bo", 12_000)], "{text}");
        }
    }

    #[test]
    fn a_total_is_read_and_other_columns_can_be_named() {
        assert_eq!(with_ids("user_id,cash,bank,total\nANA,5,7,12\n").unwrap().members, [member(ANA, "", 12)]);
        assert_eq!(with_ids("id,total,points\nANA,99,12\n").unwrap().members, [member(ANA, "", 12)]);
        let file = format!("Nick;User;Münzen;points\nana;{ANA};7;1\n");
        let named = |id: &str, points: &str, name: &str| {
            let [id_column, points_column, name_column] = [id, points, name].map(|heading| Some(heading.into()));
            super::read(&file, &Headings { id_column, points_column, name_column, server_column: None }, None)
        };
        assert_eq!(named("user", "MÜNZEN", "nick").unwrap().members, [member(ANA, "ana", 7)]);
        for (refused, cause) in [
            (named("user", "coins", "nick"), "columns user and coins"),
            (named("user", "user", "nick"), "same column"),
            (named("user", "points", "alias"), "--name-column"),
        ] {
            assert!(refused.unwrap_err().to_string().contains(cause), "{cause}");
        }
    }

    #[test]
    fn a_quote_in_mysqls_output_is_part_of_the_name() {
        let sheet = with_ids("id\tusername\tpoints\nANA\t\"ana\t5\nBO\tNULL\t0\n").unwrap();
        assert_eq!(sheet.members, [member(ANA, "\"ana", 5), member(BO, "", 0)]);
    }

    #[test]
    fn a_name_is_not_taken_for_a_comment() {
        let sheet = with_ids("username,id,points\n# 1 fan,ANA,5\n# the rest\nbo,BO,6\n").unwrap();
        assert_eq!(sheet.members, [member(ANA, "# 1 fan", 5), member(BO, "bo", 6)]);
        assert!(with_ids("username,id,points\n# 1 fan,1.2E+17,5\n").unwrap_err().to_string().contains("rounded"));
    }

    #[test]
    fn a_fault_is_refused_with_its_row_and_its_cause() {
        for (row, cause) in [
            ("1.23457E+17,bo,5", "row 5: the id \"1.23457E+17\" was rounded"),
            ("123456789012346000,bo,5", "row 5: the id 123456789012346000 looks as if it was rounded"),
            (",bo,5", "row 5: it has no id"),
            ("bo,BO,5", "row 5: the id \"bo\" is not a Discord id"),
            ("BO,bo", "row 5: it has no points"),
            ("BO,bo,1,000", "row 5: it has more cells"),
            ("BO,bo,1.000", "row 5: the points \"1.000\" could be 1 or 1000"),
            ("BO,bo,1.5.5", "not a number"),
            ("BO,bo,--5", "not a number"),
            ("BO,bo,all", "not a number"),
            ("BO,bo,1.2E+11", "not a number"),
            ("BO,bo,1000000000000001", "more than the limit"),
            ("ANA,ana,6", "row 5: it has the id of row 3, with other points"),
            ("BO,\"bo,5\n7,cy\",5", "row 5 opens a quote"),
        ] {
            let error = with_ids(&format!("Title\nid,username,points\nANA,ana,5\n\n{row}\n")).unwrap_err().to_string();
            assert!(error.contains(cause), "{row}: {error}");
        }
        for (text, cause) in [
            (" \n", "empty"),
            ("id,username,points\n", "no members"),
            ("who,score\nANA,5\n", "no header"),
            ("id,user id,points\n1,ANA,5\n", "could mean the same"),
            ("id;points\nANA;1.000\nBO;2.5\n", "could be 1 or 1000"),
        ] {
            assert!(with_ids(text).unwrap_err().to_string().contains(cause), "{text}");
        }
    }

    #[test]
    fn an_id_that_may_have_been_rounded_is_refused() {
        let file =
            |id: fn(u64) -> u64| (0..1_000).fold("id,points\n".to_owned(), |text, n| text + &format!("{},1\n", id(n)));
        assert!(read(&file(|n| ANA + n)).unwrap_err().to_string().starts_with("1 row must"));
        let error = read(&file(|n| (ANA / 1_000 + n) * 1_000)).unwrap_err().to_string();
        assert!(error.starts_with("1000 rows") && error.contains("and 980 more"), "{error}");
        // As JavaScript writes 301234567890123451.
        assert!(read(r#"[{"id": 301234567890123460, "balance": 5}]"#).unwrap_err().to_string().contains("looks as if"));
        assert_eq!(read(r#"[{"id": "301234567890123460", "balance": 5}]"#).unwrap().members.len(), 1);
        assert_eq!(
            with_ids(r#"[{"id": 301234567890123460, "cash": 5}, {"id": ANA, "cash": 5}]"#).unwrap().members.len(),
            2
        );
    }

    #[test]
    fn a_balance_or_its_parts_are_read_from_any_layout() {
        for text in [
            "user_id,balance,bank\nANA,325,1500\nBO,40,0\n",
            "guild_id,user_id,wallet,bank\nGUILD,ANA,1900.2,-75\nGUILD,BO,39.5,\n",
            r#"{"ANA": 1825, "BO": "40"}"#,
            r#"{"ANA": {"wallet": 325, "bank": 1500}, "BO": {"wallet": 40.0}}"#,
            r#"{"GUILD": {"ANA": {"balance": 1825, "id": "ANA", "items": [{"id": 1}]}, "BO": {"balance": 40.125}}}"#,
            r#"{"version": 2, "users": [{"userId": "ANA", "economy": {"cash": 25, "bank": 1800}}, {"userId": BO, "economy": {"cash": 40}},]}"#,
            r#"{"GUILD": [{"id": "ANA", "coins": 1825}, {"id": "BO", "coins": 4.0e1}]}"#,
            r#"[{"id": "GUILD", "members": {"ANA": {"money": 1825}, "BO": {"money": 40}}}]"#,
            "{\"_id\": {\"$oid\": \"6a\"}, \"user_id\": \"ANA\", \"bal\": {\"$numberLong\": \"1825\"}}\n{\"user_id\": \"BO\", \"bal\": 40}\n",
        ] {
            let sheet = with_ids(&text.replace("GUILD", "412000111222333441")).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(sheet.members, [member(ANA, "", 1_825), member(BO, "", 40)], "{text}");
            assert_eq!(sheet.server, text.contains("GUILD").then_some(412_000_111_222_333_441), "{text}");
        }
    }

    #[test]
    fn nothing_that_could_be_points_or_a_server_is_left_out_unannounced() {
        let notes = |text| with_ids(text).unwrap().notes.join(" ");
        assert_eq!(notes("id,balance,bank\nANA,1,2\n"), r#"The points are "balance" + "bank"."#);
        assert!(notes("id,points,gems,xp,joined\nANA,1,,7,10:30\nBO,1,2,,\n")
            .contains(r#"Left out: "gems", "xp". If any holds points"#));
        assert!(notes("id,points,home\nANA,1,BO\n").contains(r#"Left out: "home". If any holds the ids of servers"#));
        assert_eq!(notes("id,points\nANA,-60\n"), format!("Row 2: user {ANA} has -60 points, and gets 0."));
        assert_eq!(notes("id,points\nANA,2.5\n"), format!("Row 2: user {ANA} has 2.5 points, and gets 3."));

        let two = format!("server,id,points\n7,{ANA},1\n8,{ANA},2\n8,{BO},3\n");
        let of = |server| super::read(&two, &Headings::default(), server).map_err(|error| error.to_string());
        assert_eq!(of(Some(7)).unwrap().members, [member(ANA, "", 1)]);
        assert!(of(Some(7)).unwrap().notes[0].ends_with("2 rows of other servers."));
        assert!(of(None).unwrap_err().ends_with("name one with --server: 7, 8"));
        assert!(of(Some(9)).unwrap_err().contains("no member of server 9"));
        for (text, cause) in [
            ("server,id,points\n7,ANA,1\n,BO,1\n", "the server \"\" is not"),
            ("id,coins,money\nANA,1,2\n", "could mean the same"),
            (r#"{"cash": {"ANA": 1}, "xp": {"ANA": 2}}"#, "could hold its members"),
            (r#"{"ANA": 1, "ANA": 2}"#, "with other points"),
            (r#"{"ANA": {"xp": 1}}"#, "no id or no points"),
            (r#"{"ANA": {"balance": 1}, "BO": {"xp": 1}}"#, "it has no points"),
            (r#"{"ANA": 1"#, "not sound JSON"),
            (&format!("{{\"a\":{}", "[".repeat(100_000)), "not sound JSON"),
        ] {
            assert!(with_ids(text).unwrap_err().to_string().contains(cause), "{cause}");
        }
    }

    #[test]
    fn what_is_written_reads_back() {
        let names = ["=SUM(A1)", "a,\"b\";@c", "Zoë 🎲", "id", "# 1", "---", ""];
        let mut members: Vec<_> = (0..).zip(names).map(|(n, name)| member(ANA + n, name, n * 1_000)).collect();
        members.push(member(123_456_789_012_346_000, "round", 1_000_000_000_000_000));
        for for_spreadsheet in [false, true] {
            let text = String::from_utf8(write(&members, for_spreadsheet).unwrap()).unwrap();
            assert!(text.contains(",'=SUM(A1),") && text.contains(&format!("<@{ANA}>")) == for_spreadsheet);
            assert_eq!(read(&text).unwrap().members, members);
        }
    }
}
