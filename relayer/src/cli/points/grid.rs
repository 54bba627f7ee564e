//! Cutting a file into rows and cells, and finding its columns.

use anyhow::{bail, ensure, Context, Result};

use super::cells::Id;

/// The bar is for the tables that the `mysql` client draws.
const DELIMITERS: [u8; 4] = *b",\t;|";
/// How far down a header is looked for.
const TITLE_LINES: usize = 50;
const SHORTEST_ID: usize = 17;

const ID: [&str; 5] = ["id", "userid", "discordid", "discorduserid", "memberid"];
const NAME: [&str; 4] = ["username", "name", "user", "member"];
const POINTS: [&str; 2] = ["points", "balance"];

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

fn records(text: &str, delimiter: u8, quoting: bool) -> Result<Vec<Record>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).quoting(quoting).has_headers(false).flexible(true);
    let mut records = Vec::new();
    for record in builder.from_reader(text.as_bytes()).into_records() {
        let record = record?;
        // A record's position is where the one before it ended, ahead of any empty lines.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let skipped = text.bytes().skip(byte).take_while(|byte| *byte == b'\n').count();
        records.push((line + skipped, record.iter().map(|cell| cell.trim().to_owned()).collect()));
    }
    Ok(records)
}

fn heading(cell: &str) -> String {
    cell.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase()
}

impl Columns {
    fn from_header(cells: &[String]) -> Result<Option<Self>> {
        let headings: Vec<_> = cells.iter().map(|cell| heading(cell)).collect();
        let named = |names: &[&str]| (0..cells.len()).filter(|at| names.contains(&&*headings[*at])).collect::<Vec<_>>();
        let width = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let name = NAME.iter().find_map(|name| named(&[name]).first().copied());
        match (&named(&ID)[..], &named(&POINTS)[..]) {
            ([], _) | (_, []) => Ok(None),
            (&[id], &[points]) => Ok(Some(Self { id, name, points, width })),
            (&[first, second, ..], _) | (_, &[first, second, ..]) => {
                bail!("the columns {} and {} could mean the same; remove or rename one", cells[first], cells[second])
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
fn layout(text: &str) -> Result<(u8, Columns, usize)> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).take(TITLE_LINES);
    for (number, line) in lines {
        for delimiter in DELIMITERS {
            let Some((_, cells)) = records(line, delimiter, true)?.pop() else { continue };
            if let Some(columns) = Columns::from_header(&cells)? {
                return Ok((delimiter, columns, number));
            }
        }
    }
    let first = text.lines().find(|line| !line.trim().is_empty()).context("it is empty")?;
    for delimiter in DELIMITERS {
        if let Some(columns) = records(first, delimiter, true)?.pop().and_then(|(_, row)| Columns::without_header(&row))
        {
            return Ok((delimiter, columns, 0));
        }
    }
    bail!("it has no header row with the columns id and points")
}

pub fn read(text: &str) -> Result<Grid> {
    let (delimiter, columns, header) = layout(text)?;
    // A stray quote in a title must not swallow the header.
    let body: String = text.split_inclusive('\n').skip(header).collect();
    let swallows =
        |cell: &String| cell.contains('\n') && cell.matches(char::from(delimiter)).count() + 1 >= columns.width;
    let mut found = records(&body, delimiter, delimiter != b'|')?;
    // Spreadsheets quote cells between tabs. MySQL does not, so there a quote is part of a name.
    if delimiter == b'\t' && found.iter().flat_map(|(_, cells)| cells).any(|cell| cell.contains('\t') || swallows(cell))
    {
        found = records(&body, delimiter, false)?;
    }
    let mut rows = Vec::new();
    for (line, cells) in found {
        let number = header + line;
        ensure!(!cells.iter().any(swallows), "row {number} opens a quote that takes in the rows below it");
        let is_rule = cells.iter().all(|cell| cell.chars().all(|c| "+-=`".contains(c)));
        let cell = |at: usize| cells.get(at).cloned().unwrap_or_default();
        // A name in the first column may start the same way.
        let is_comment = cell(0).starts_with("# ") && (columns.id == 0 || cell(columns.id).is_empty());
        if is_rule || is_comment || Columns::from_header(&cells)?.as_ref() == Some(&columns) {
            continue;
        }
        let overflows = cells.iter().skip(columns.width).any(|cell| !cell.is_empty());
        let name = columns.name.map(cell).unwrap_or_default();
        rows.push(Row { number, id: cell(columns.id), name, points: cell(columns.points), overflows });
    }
    Ok(Grid { delimiter, rows })
}
