//! Holds the manual's tables of commands and settings to the code.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;
use serde_json::Value;

use crate::layout::{root, sources};
use crate::settings::Settings;

fn page(name: &str) -> String {
    std::fs::read_to_string(root().join("../../docs").join(name)).unwrap()
}

/// Each row's cells.
fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().filter_map(|line| line.strip_prefix('|')).map(|row| row.split('|').map(str::trim).collect())
}

fn in_backticks(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// Each as the manual writes it, such as `/exclude user [reason]`.
fn commands() -> BTreeSet<String> {
    let command = Regex::new(r#"struct \w+\("([\w -]+)", [\w, ]+\) \{([^}]*)\}"#).unwrap();
    let option = Regex::new(r"(\w+): (Option<)?[\w<>]+ = ").unwrap();
    let usage = |found: regex::Captures| {
        let options = option.captures_iter(&found[2]);
        let options =
            options.map(|it| if it.get(2).is_some() { format!(" [{}]", &it[1]) } else { format!(" {}", &it[1]) });
        format!("/{}{}", &found[1], options.collect::<String>())
    };
    sources(&root().join("features")).iter().flat_map(|(_, text)| command.captures_iter(text).map(usage)).collect()
}

#[test]
fn the_commands_are_those_in_the_tables() {
    let (commands, text) = (commands(), page("playing.md") + &page("moderating.md"));
    assert!(commands.contains("/exclude user [reason]"));
    let listed: BTreeSet<_> =
        rows(&text).flat_map(|row| in_backticks(row[0])).filter(|it| it.starts_with('/')).collect();
    let missing: Vec<_> = commands.iter().filter(|usage| !listed.contains(usage.as_str())).collect();
    // A table may also name a command without its options.
    let is_known = |it: &str| commands.iter().any(|usage| usage == it || usage.starts_with(&format!("{it} ")));
    let unknown: Vec<_> = listed.iter().filter(|it| !is_known(it)).collect();
    assert_eq!((missing, unknown), (vec![], vec![]));
}

#[test]
fn the_settings_and_their_defaults_are_those_in_the_tables() {
    let (text, defaults) = (page("settings.md"), serde_json::to_value(Settings::default()).unwrap());
    for (section, keys) in defaults.as_object().unwrap().iter().filter(|(section, _)| *section != "servers") {
        let part = text.split("\n## ").find(|part| part.starts_with(&format!("`[{section}]`"))).unwrap();
        let mut listed = BTreeMap::new();
        for row in rows(part) {
            let shown = row[1].split(", ").map(Some).chain(std::iter::repeat(None));
            listed.extend(in_backticks(row[0]).filter(|key| !key.contains('.')).zip(shown));
        }
        for (key, default) in keys.as_object().unwrap() {
            let Some(shown) = listed.remove(key.as_str()) else {
                // The files of secrets have a table of their own.
                assert!(text.contains(&format!("| `{section}.{key}` |")), "the manual lacks {section}.{key}");
                continue;
            };
            if !matches!(default, Value::Null) && key != "program_id" {
                assert_eq!(shown.map(|shown| shown.trim_matches('`')), Some(&*default.to_string()), "{section}.{key}");
            }
        }
        assert_eq!(listed, BTreeMap::new(), "[{section}] has no such keys");
    }
}
