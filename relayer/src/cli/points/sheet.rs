//! A points file: reading its members, all or none, and writing them.

use std::collections::hash_map::{Entry, HashMap};

use anyhow::{bail, ensure, Result};

use super::cells::{self, Id, ROUNDED};
use super::grid::{self, Headings};
use super::Member;
use crate::cli::terminal::{counted, quoted};

const MOST_FAULTS_SHOWN: usize = 20;
/// Ids that end in zeros are taken for rounded when chance would give so many less often than this.
const COINCIDENCE: f64 = 0.05;

#[derive(Debug)]
pub struct Sheet {
    pub members: Vec<Member>,
    /// Readings that the operator should know were made.
    pub notes: Vec<String>,
}

pub fn read(text: &str, headings: &Headings) -> Result<Sheet> {
    let grid = grid::read(text, headings)?;
    let dots_group = cells::dots_group_thousands(grid.rows.iter().map(|row| row.points.as_str()), grid.delimiter);
    let (mut members, mut notes, mut faults) = (Vec::<Member>::new(), Vec::new(), Vec::new());
    let (mut seen, mut ids) = (HashMap::new(), Vec::new());
    if dots_group && grid.rows.iter().any(|row| row.points.contains('.')) {
        notes.push("Dots in the points are read as thousands separators.".into());
    }
    for (index, row) in grid.rows.iter().enumerate() {
        let number = row.number;
        let points = cells::parse_points(&row.points, dots_group);
        let is_total = || {
            let sum = members.iter().map(|member| u128::from(member.points)).sum();
            !row.id.contains(char::is_numeric) && points.clone().map(u128::from) == Ok(sum)
        };
        let fault = match (Id::parse(&row.id), &points) {
            _ if row.overflows => "it has more cells than the header; quote a value that holds a separator".into(),
            (Err(_), _) if index > 1 && index + 1 == grid.rows.len() && is_total() => {
                notes.push(format!("Row {number} is the total, and is skipped."));
                continue;
            }
            (Err(_), _) if row.id.is_empty() => "it has no id".into(),
            (Err(cause), _) => format!("the id {} {cause}", quoted(&row.id)),
            (_, Err(_)) if row.points.is_empty() => "it has no points".into(),
            (_, Err(cause)) => format!("the points {} {cause}", quoted(&row.points)),
            (Ok(id), &Ok(points)) => match seen.entry(id.value) {
                Entry::Vacant(unseen) => {
                    unseen.insert((number, points));
                    ids.push((number, id));
                    members.push(Member { id: id.value, name: cells::unguard_name(&row.name), points });
                    continue;
                }
                Entry::Occupied(first) if first.get().1 == points => {
                    notes.push(format!("Row {number} repeats row {}, and is skipped.", first.get().0));
                    continue;
                }
                Entry::Occupied(first) => format!("it has the id of row {}, with other points", first.get().0),
            },
        };
        faults.push((number, fault));
    }

    let suspects: Vec<_> = ids.iter().filter(|(_, id)| id.looks_rounded()).collect();
    let expected = ids.iter().map(|(_, id)| id.chance_of_looking_rounded()).sum();
    let rounded = chance_of_at_least(suspects.len(), expected) < COINCIDENCE;
    for (number, Id { value, .. }) in suspects {
        if rounded {
            faults.push((*number, format!("the id {value} looks as if it {ROUNDED}; if not, write it as <@{value}>")));
        } else {
            notes.push(format!(
                "Check row {number}: its id ends in zeros, as a few do by chance and all do once rounded."
            ));
        }
    }
    refuse(faults)?;
    ensure!(!members.is_empty(), "it has a header and no members");
    Ok(Sheet { members, notes })
}

/// The tail of a Poisson distribution.
fn chance_of_at_least(count: usize, expected: f64) -> f64 {
    let (mut log_term, mut fewer) = (-expected, 0.0);
    for k in 1..=count {
        fewer += log_term.exp();
        log_term += (expected / k as f64).ln();
    }
    1.0 - fewer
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
        super::read(text, &Headings::default())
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
            super::read(&file, &Headings { id_column, points_column, name_column })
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
            ("BO,bo,1.5", "not a whole number"),
            ("BO,bo,-5", "below zero"),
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
    fn ids_ending_in_zeros_pass_only_as_often_as_chance_makes_them() {
        let file =
            |id: fn(u64) -> u64| (0..1_000).fold("id,points\n".to_owned(), |text, n| text + &format!("{},1\n", id(n)));
        let intact = read(&file(|n| ANA + n)).unwrap();
        assert_eq!((intact.members.len(), intact.notes.len()), (1_000, 1));
        let error = read(&file(|n| (ANA / 1_000 + n) * 1_000)).unwrap_err().to_string();
        assert!(error.starts_with("1000 rows") && error.contains("and 980 more"), "{error}");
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
