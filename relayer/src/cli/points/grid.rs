//! Cutting a file into rows and cells, and finding its columns.

use anyhow::{bail, ensure, Context, Result};

use super::cells::Id;

/// The bar is for the tables that the `mysql` client draws.
const DELIMITERS: [u8; 4] = *b",\t;|";
/// How far down a header is looked for.
const TITLE_LINES: usize = 50;
const SHORTEST_ID: usize = 17;
/// As many as a spreadsheet has. With these limits, a file takes a few times its own size in memory at most.
const MOST_CELLS: usize = 16_384;
const MOST_LINES: usize = 1 << 20;
const LONGEST_LINE: usize = 64 << 10;

const ID: [&str; 5] = ["id", "userid", "discordid", "discorduserid", "memberid"];
const NAME: [&str; 4] = ["username", "name", "user", "member"];
const POINTS: [&str; 2] = ["points", "balance"];
/// For a file that has none of those, such as one with `cash`, `bank` and their sum.
const TOTAL: [&str; 1] = ["total"];

/// Columns that the operator has named, in place of the usual ones.
#[derive(Default, clap::Args)]
pub struct Headings {
    /// The column of Discord ids [default: id or user_id]
    #[arg(long, value_name = "HEADING")]
    pub id_column: Option<String>,
    /// The column of points [default: points, balance or total]
    #[arg(long, value_name = "HEADING")]
    pub points_column: Option<String>,
    /// The column of names [default: username or name, if there is one]
    #[arg(long, value_name = "HEADING")]
    pub name_column: Option<String>,
}

pub struct Grid {
    pub delimiter: u8,
    pub rows: Vec<Row>,
}

pub struct Row {
    /// The line of the file on which it starts.
    pub number: usize,
    pub id: String,
    pub name: String,
    pub points: String,
    /// It has cells beyond the header's, so a delimiter inside a value may have shifted them.
    pub overflows: bool,
}

#[derive(PartialEq)]
struct Columns {
    id: usize,
    name: Option<usize>,
    points: usize,
    width: usize,
}

type Record = (usize, Vec<String>);

/// Leaves out the records whose cells are all empty.
fn records(text: &str, delimiter: u8, quoting: bool) -> impl Iterator<Item = Result<Record>> + '_ {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).quoting(quoting).has_headers(false).flexible(true);
    let records = builder.from_reader(text.as_bytes()).into_records();
    records.filter(|record| !record.as_ref().is_ok_and(|cells| cells.as_slice().is_empty())).map(|record| {
        let record = record?;
        ensure!(record.len() <= MOST_CELLS, "a row has more than {MOST_CELLS} cells");
        // A record's position is where the one before it ended, ahead of any empty lines.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let skipped = text.bytes().skip(byte).take_while(|byte| *byte == b'\n').count();
        Ok((line + skipped, record.iter().map(|cell| cell.trim().to_owned()).collect()))
    })
}

fn cells(line: &str, delimiter: u8) -> Result<Vec<String>> {
    Ok(records(line, delimiter, true).next().transpose()?.unwrap_or_default().1)
}

fn check_size(text: &str) -> Result<()> {
    for (number, line) in (1..).zip(text.lines()) {
        ensure!(line.len() <= LONGEST_LINE, "line {number} is longer than {} KB", LONGEST_LINE >> 10);
        ensure!(number <= MOST_LINES, "it has more than {MOST_LINES} lines");
    }
    Ok(())
}

fn heading(cell: &str) -> String {
    cell.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase()
}

impl Columns {
    fn from_header(cells: &[String], given: &Headings) -> Result<Option<Self>> {
        let headings: Vec<_> = cells.iter().map(|cell| heading(cell)).collect();
        let named = |names: &[&str]| (0..cells.len()).filter(|at| names.contains(&&*headings[*at])).collect::<Vec<_>>();
        let width = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let chosen = |given: &Option<String>| given.as_ref().map(|given| named(&[&heading(given)]));
        let ids = chosen(&given.id_column).unwrap_or_else(|| named(&ID));
        let usual_points = || Some(named(&POINTS)).filter(|found| !found.is_empty()).unwrap_or_else(|| named(&TOTAL));
        let points = chosen(&given.points_column).unwrap_or_else(usual_points);
        let names = chosen(&given.name_column).unwrap_or_else(|| NAME.iter().flat_map(|name| named(&[name])).collect());
        let name = names.into_iter().find(|at| !ids.contains(at));
        match (&ids[..], &points[..]) {
            ([], _) | (_, []) => Ok(None),
            _ if name.is_none() && given.name_column.is_some() => bail!("it has no column that --name-column names"),
            (&[id], &[points]) if id == points => bail!("the ids and the points can't be the same column"),
            (&[id], &[points]) => Ok(Some(Self { id, name, points, width })),
            (&[first, second, ..], _) | (_, &[first, second, ..]) => {
                bail!(
                    "the columns {} and {} could mean the same; choose with --id-column or --points-column",
                    cells[first],
                    cells[second]
                )
            }
        }
    }

    /// `SELECT * FROM users INTO OUTFILE` writes no header.
    fn without_header(cells: &[String]) -> Option<Self> {
        let fits = matches!(cells, [id, _, _] if id.len() >= SHORTEST_ID && Id::parse(id).is_ok());
        fits.then_some(Self { id: 0, name: Some(1), points: 2, width: 3 })
    }
}

/// The delimiter, the columns, and the last line above the members.
fn layout(text: &str, given: &Headings) -> Result<(u8, Columns, usize)> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).take(TITLE_LINES);
    for (number, line) in lines {
        for delimiter in DELIMITERS {
            if let Some(columns) = Columns::from_header(&cells(line, delimiter)?, given)? {
                return Ok((delimiter, columns, number));
            }
        }
    }
    let first = text.lines().find(|line| !line.trim().is_empty()).context("it is empty")?;
    let (id, points) = (given.id_column.as_deref(), given.points_column.as_deref());
    for delimiter in DELIMITERS.into_iter().filter(|_| id.or(points).is_none()) {
        if let Some(columns) = Columns::without_header(&cells(first, delimiter)?) {
            return Ok((delimiter, columns, 0));
        }
    }
    let (id, points) = (id.unwrap_or("id"), points.unwrap_or("points"));
    bail!("it has no header row with the columns {id} and {points}; --id-column and --points-column name others")
}

pub fn read(text: &str, given: &Headings) -> Result<Grid> {
    check_size(text)?;
    let (delimiter, columns, header) = layout(text, given)?;
    // A stray quote in a title must not swallow the header.
    let body: String = text.split_inclusive('\n').skip(header).collect();
    let swallows =
        |cell: &String| cell.contains('\n') && cell.matches(char::from(delimiter)).count() + 1 >= columns.width;
    // Spreadsheets quote cells between tabs. MySQL does not, so there a quote is part of a name.
    let is_misread = |(_, cells): Record| cells.iter().any(|cell| cell.contains('\t') || swallows(cell));
    let quoting = match delimiter {
        b'\t' => !records(&body, delimiter, true).flatten().any(is_misread),
        other => other != b'|',
    };
    let mut rows = Vec::new();
    for record in records(&body, delimiter, quoting) {
        let (line, cells) = record?;
        let number = header + line;
        ensure!(!cells.iter().any(swallows), "row {number} opens a quote that takes in the rows below it");
        let is_rule = cells.iter().all(|cell| cell.chars().all(|c| "+-=`".contains(c)));
        let cell = |at: usize| cells.get(at).cloned().unwrap_or_default();
        // A name in the first column may start the same way.
        let is_comment = cell(0).starts_with("# ") && (columns.id == 0 || cell(columns.id).is_empty());
        if is_rule || is_comment || Columns::from_header(&cells, given)?.as_ref() == Some(&columns) {
            continue;
        }
        let overflows = cells.iter().skip(columns.width).any(|cell| !cell.is_empty());
        let name = columns.name.map(cell).unwrap_or_default();
        rows.push(Row { number, id: cell(columns.id), name, points: cell(columns.points), overflows });
    }
    Ok(Grid { delimiter, rows })
}
