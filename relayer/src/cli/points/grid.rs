//! Cutting a file into rows and cells, and finding its columns.

use std::collections::BTreeMap;

use anyhow::{bail, ensure, Context, Result};

use super::cells::Id;
use super::headings::{Columns, Headings};
use crate::cli::terminal::quoted;

/// The bar is for the tables that the `mysql` client draws.
const DELIMITERS: [u8; 4] = *b",\t;|";
/// How far down a header is looked for.
const TITLE_LINES: usize = 50;
const SHORTEST_ID: usize = 17;
const MOST_NAMED: usize = 30;
/// As many as a spreadsheet has. With these limits, a file takes a few times its own size in memory at most.
const MOST_CELLS: usize = 16_384;
const MOST_LINES: usize = 1 << 20;
const LONGEST_LINE: usize = 64 << 10;

pub struct Grid {
    pub delimiter: u8,
    pub rows: Vec<Row>,
    header: Vec<String>,
    columns: Columns,
    /// The other columns in which a number has been seen, each with whether that could be a server's id.
    unused: BTreeMap<usize, bool>,
}

pub struct Row {
    /// The line of the file on which it starts.
    pub number: usize,
    pub id: String,
    pub name: String,
    /// `None` if the file has no such column.
    pub server: Option<String>,
    /// The parts that are added up.
    pub points: Vec<String>,
    /// It has cells beyond the header's, so a delimiter inside a value may have shifted them.
    pub overflows: bool,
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

/// `SELECT * FROM users INTO OUTFILE` writes no header.
fn without_header(cells: &[String]) -> Option<Columns> {
    let fits = matches!(cells, [id, _, _] if is_discord_id(id));
    fits.then_some(Columns { id: 0, name: Some(1), server: None, points: vec![2], width: 3 })
}

pub fn is_discord_id(cell: &str) -> bool {
    cell.len() >= SHORTEST_ID && Id::parse(cell).is_ok()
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
        if let Some(columns) = without_header(&cells(first, delimiter)?) {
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
    let width = columns.width;
    let swallows = |cell: &String| cell.contains('\n') && cell.matches(char::from(delimiter)).count() + 1 >= width;
    // Spreadsheets quote cells between tabs. MySQL does not, so there a quote is part of a name.
    let is_misread = |(_, cells): Record| cells.iter().any(|cell| cell.contains('\t') || swallows(cell));
    let quoting = match delimiter {
        b'\t' => !records(&body, delimiter, true).flatten().any(is_misread),
        other => other != b'|',
    };
    let headings = header.checked_sub(1).and_then(|at| text.lines().nth(at)).unwrap_or_default();
    let (headings, id) = (cells(headings, delimiter)?, columns.id);
    let mut grid = Grid::new(delimiter, headings, columns);
    for record in records(&body, delimiter, quoting) {
        let (line, cells) = record?;
        let number = header + line;
        ensure!(!cells.iter().any(swallows), "row {number} opens a quote that takes in the rows below it");
        let is_rule = cells.iter().all(|cell| cell.chars().all(|c| "+-=`".contains(c)));
        let cell = |at: usize| cells.get(at).cloned().unwrap_or_default();
        // A name in the first column may start the same way.
        let is_comment = cell(0).starts_with("# ") && (id == 0 || cell(id).is_empty());
        if is_rule || is_comment || Columns::from_header(&cells, given)?.as_ref() == Some(&grid.columns) {
            continue;
        }
        grid.add(number, &cells);
    }
    Ok(grid)
}

impl Grid {
    pub fn new(delimiter: u8, header: Vec<String>, columns: Columns) -> Self {
        Self { delimiter, rows: Vec::new(), header, columns, unused: BTreeMap::new() }
    }

    pub fn add(&mut self, number: usize, cells: &[String]) {
        let Columns { id, name, server, points, width } = &self.columns;
        let cell = |at: usize| cells.get(at).cloned().unwrap_or_default();
        let overflows = cells.iter().skip(*width).any(|cell| !cell.is_empty());
        let (name, points) = (name.map(cell).unwrap_or_default(), points.iter().copied().map(cell).collect());
        self.rows.push(Row { number, id: cell(*id), name, server: server.map(cell), points, overflows });
        let is_number = |cell: &str| {
            cell.contains(char::is_numeric)
                && !cell.contains([':', '/'])
                && cell.matches(char::is_alphabetic).count() <= 1
        };
        for (at, cell) in
            cells.iter().enumerate().take(*width).filter(|(at, cell)| !self.columns.uses(*at) && is_number(cell))
        {
            *self.unused.entry(at).or_default() |= is_discord_id(cell);
        }
    }

    /// How its columns were read, where that is not plain.
    pub fn notes(&self, given: &Headings) -> Vec<String> {
        let name = |at: &usize| {
            self.header.get(*at).filter(|it| !it.is_empty()).map_or(format!("column {}", at + 1), |it| quoted(it))
        };
        let listed = |all: Vec<usize>| {
            Some(
                Vec::from_iter(all.iter().take(MOST_NAMED).map(name)).join(", ")
                    + if all.len() > MOST_NAMED { " and more" } else { "" },
            )
            .filter(|_| !all.is_empty())
        };
        let could_be_points =
            |at: &usize| self.unused.get(at) == Some(&false) || given.could_be_points(&self.header[*at]);
        let numbers =
            listed((0..self.header.len()).filter(|at| !self.columns.uses(*at) && could_be_points(at)).collect());
        let ids = listed(self.unused.iter().filter(|(_, is_id)| **is_id).map(|(at, _)| *at).collect());
        let read = Vec::from_iter(self.columns.points.iter().map(name)).join(" + ");
        let notes = [
            (self.columns.points.len() > 1 || numbers.is_some()).then(|| format!("The points are {read}.")),
            numbers.map(|left| format!("Left out: {left}. If any holds points, name those to add up with --points-column, as in cash+bank.")),
            ids.map(|left| format!("Left out: {left}. If any holds the ids of servers, name it with --server-column.")),
        ];
        notes.into_iter().flatten().collect()
    }
}
