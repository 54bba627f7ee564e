//! Laying out as rows the JSON that economy bots write: members by id, by server and id, or in a list.

use anyhow::{anyhow, bail, ensure, Result};
use jsonc_parser::ast::{Object, Value};
use jsonc_parser::common::Ranged;
use jsonc_parser::parse_to_ast;

use super::grid::{is_discord_id, Grid};
use super::headings::{Columns, Headings};
use crate::cli::terminal::quoted;

/// Stands for JSON, in whose numbers a dot is always a decimal point.
pub const DELIMITER: u8 = b'{';
const MOST_FIELDS: usize = 256;

/// Where a member starts in the text, and their fields.
type Record = (usize, Vec<(String, String)>);

/// Text stays text, so that an id which is written so is not taken for rounded.
fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::NumberLit(number) => Some(number.value.into()),
        Value::StringLit(text) if is_discord_id(&text.value) && text.value.parse::<u64>().is_ok() => {
            Some(format!("'{}", text.value))
        }
        Value::StringLit(text) => Some(text.value.trim().into()),
        // As MongoDB exports a number.
        Value::Object(Object { properties, .. })
            if properties.len() == 1 && properties[0].name.as_str().starts_with("$number") =>
        {
            scalar(&properties[0].value)
        }
        _ => None,
    }
}

/// With those of the objects inside it, as `economy.bank`, down to `depth`.
fn fields(object: &Object, prefix: &str, depth: usize) -> Vec<(String, String)> {
    let field = |property: &jsonc_parser::ast::ObjectProp| {
        let name = format!("{prefix}{}", property.name.as_str());
        match (scalar(&property.value), &property.value) {
            _ if is_discord_id(property.name.as_str()) => Vec::new(),
            (Some(value), _) => vec![(name, value)],
            (None, Value::Object(inner)) if depth > 0 => fields(inner, &format!("{name}."), depth - 1),
            _ => Vec::new(),
        }
    };
    object.properties.iter().flat_map(field).collect()
}

/// `keys` are the ids that it was found under: a member's last, after any server's.
fn records(value: &Value, keys: &[&str], given: &Headings) -> Result<Vec<Record>> {
    let record = |mut fields: Vec<(String, String)>| {
        let has_own = |fields: &[(String, String)], id: &str| {
            fields.iter().any(|(name, it)| given.is_id(name) && it.trim_start_matches('\'') == id)
        };
        // In a list, a member has an id of their own, and the last key is their server's.
        let is_listed = keys.last().is_none_or(|key| {
            !has_own(&fields, key)
                && fields.iter().any(|(name, it)| given.is_id(name) && !name.contains('.') && is_discord_id(it))
        });
        fields.retain(|(name, _)| !given.is_id(name) || (is_listed && !name.contains('.')));
        let id = given.id_column.as_deref().unwrap_or("id");
        let names = if is_listed { vec!["server_id"] } else { vec![id, "server_id"] };
        for (name, key) in
            names.into_iter().zip(keys.iter().rev()).map(|(name, key)| (name.to_owned(), format!("'{key}")))
        {
            fields.retain(|(_, it)| it.trim_start_matches('\'') != &key[1..]);
            fields.push((name, key));
        }
        Ok(vec![(value.start(), fields)])
    };
    let object = match (value, scalar(value)) {
        (_, Some(balance)) if !keys.is_empty() => return record(vec![("balance".into(), balance)]),
        (Value::Array(list), _) => {
            let members = list.elements.iter().filter(|it| it.as_object().is_some()).map(|it| records(it, keys, given));
            return Ok(members.collect::<Result<Vec<_>>>()?.concat());
        }
        (Value::Object(object), _) => object,
        _ => return Ok(Vec::new()),
    };
    let (own, near) = (fields(object, "", 0), fields(object, "", 1));
    let is_named = !keys.is_empty() || own.iter().any(|(name, _)| given.is_id(name));
    let holds_members = object.properties.iter().any(|it| is_discord_id(it.name.as_str()));
    if is_named && !holds_members && near.iter().any(|(name, _)| given.could_be_points(name)) {
        return record(near);
    }
    // A server that has an id of its own, and a list of members.
    let own_id = own
        .iter()
        .find(|(_, it)| is_discord_id(it))
        .filter(|(name, _)| keys.is_empty() && (given.is_id(name) || given.is_server(name)));
    let inherited = Vec::from_iter(keys.iter().copied().chain(own_id.map(|(_, id)| id.trim_start_matches('\''))));
    let (mut found, mut list) = (Vec::new(), None);
    for property in &object.properties {
        let name = property.name.as_str();
        if is_discord_id(name) {
            found.extend(records(&property.value, &[&inherited[..], &[name]].concat(), given)?);
        } else if scalar(&property.value).is_none() && lists_members(&property.value) {
            let more = records(&property.value, &inherited, given)?;
            if let Some(earlier) = list.replace(name).filter(|_| !more.is_empty() && !found.is_empty()) {
                bail!(
                    "both {} and {} could hold its members; keep only the one with their points",
                    quoted(earlier),
                    quoted(name)
                );
            }
            found.extend(more);
        }
    }
    match found.is_empty() && is_named && !own.is_empty() {
        true => record(near),
        false => Ok(found),
    }
}

/// Whether a field holds a list of objects, or anything by id, however deep.
fn lists_members(value: &Value) -> bool {
    match value {
        Value::Array(list) => list.elements.iter().any(|it| it.as_object().is_some()),
        Value::Object(it) => it.properties.iter().any(|it| is_discord_id(it.name.as_str()) || lists_members(&it.value)),
        _ => false,
    }
}

pub fn is_json(text: &str) -> bool {
    let start = text.trim_start();
    start.starts_with('{') || start.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['{', ']']))
}

pub fn read(text: &str, given: &Headings) -> Result<Grid> {
    // A database's export may have an object on each line.
    let is_lines = text.lines().filter(|line| line.starts_with('{') && line.trim_end().ends_with('}')).nth(1).is_some()
        && !text.trim_start().starts_with('[');
    let text = if is_lines { format!("[{}]", text.trim_end().replace("}\n", "},\n")) } else { text.into() };
    let parsed = parse_to_ast(&text, &Default::default(), &Default::default())
        .map_err(|error| anyhow!("it is not sound JSON: {error}"))?;
    let records = parsed.value.map_or(Ok(Vec::new()), |value| records(&value, &[], given))?;
    ensure!(!records.is_empty(), "it is JSON with no members: by id, by server and id, or in a list");
    let mut header = Vec::<String>::new();
    for (name, _) in records.iter().flat_map(|(_, fields)| fields) {
        header.extend((!header.contains(name)).then(|| name.clone()));
        ensure!(header.len() <= MOST_FIELDS, "its members have more than {MOST_FIELDS} different fields");
    }
    let Some(columns) = Columns::from_header(&header, given)? else {
        let fields = Vec::from_iter(header.iter().take(20).map(|name| quoted(name))).join(", ");
        bail!("its members have no id or no points among {fields}; --id-column and --points-column name others")
    };
    let (mut grid, mut counted, mut line) = (Grid::new(DELIMITER, header.clone(), columns), 0, 1);
    for (start, fields) in records {
        (line, counted) = (line + text[counted..start].matches('\n').count(), start);
        let cell = |name: &String| {
            fields.iter().find(|(it, _)| it == name).map(|(_, value)| value.clone()).unwrap_or_default()
        };
        grid.add(line, &Vec::from_iter(header.iter().map(cell)));
    }
    Ok(grid)
}
