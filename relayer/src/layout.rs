//! Holds the source to the layout in `docs/architecture.md`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use regex::Regex;

/// Each module may import only from those after it.
const LAYERS: &str =
    "cli serve backup pairing features discord web engine refusal chain outbox db deployment settings \
                      message text ids typed_text health files wall_clock";

pub fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        let text = std::fs::read_to_string(&path).unwrap();
        (path, text.split("#[cfg(test)]\nmod tests").next().unwrap().to_owned())
    };
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![read(path)] }).collect()
}

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The first names after each `prefix::`, as in `prefix::a::b` and `prefix::{a, b}`.
fn imported(text: &str, prefix: &str) -> Vec<String> {
    let imports = Regex::new(&format!(r"\b{prefix}::(?:(\w+)|\{{([^}}]*)\}})")).unwrap();
    let lists = imports.captures_iter(text).filter_map(|found| found.get(1).or(found.get(2)));
    lists.flat_map(|list| list.as_str().split(',')).map(|name| name.trim().split("::").next().unwrap().into()).collect()
}

fn module(file: &Path) -> String {
    file.strip_prefix(root()).unwrap().iter().next().unwrap().to_string_lossy().trim_end_matches(".rs").into()
}

#[test]
fn imports_point_down_the_layers() {
    let layer =
        |name: &str| LAYERS.split(' ').position(|layer| layer == name).unwrap_or_else(|| panic!("no layer {name}"));
    for (file, text) in sources(&root())
        .iter()
        .filter(|(file, _)| !["lib", "main", "layout", "manual", "translations"].contains(&&*module(file)))
    {
        for name in imported(text, "crate") {
            assert!(layer(&module(file)) <= layer(&name), "{} imports {name}", file.display());
        }
    }
}

#[test]
fn no_files_of_one_folder_import_each_other() {
    let crates = ["relayer", "sandbox", "crates/client", "crates/ledger"]
        .map(|name| root().join("../..").join(name).join("src"));
    let mut imports: BTreeMap<PathBuf, Vec<PathBuf>> = BTreeMap::new();
    for (file, text) in crates.iter().flat_map(|folder| sources(folder)).filter(|(file, _)| !file.ends_with("mod.rs")) {
        let siblings = imported(&text, "super").into_iter().map(|name| file.with_file_name(format!("{name}.rs")));
        imports.insert(file.clone(), siblings.collect());
    }
    // Takes away the files that import nothing that is left, until only cycles remain.
    while let Some((leaf, _)) = imports.iter().find(|(_, all)| all.iter().all(|file| !imports.contains_key(file))) {
        imports.remove(&leaf.clone());
    }
    assert!(imports.is_empty(), "{:#?}", imports.keys());
}

/// A feature's way in from Discord is its `commands.rs`, and `features/mod.rs` gathers those. The rest are actions, and
/// what actions use.
#[test]
fn the_engine_and_the_actions_know_nothing_of_discord() {
    let mut all = sources(&root());
    all.retain(|(file, _)| ["engine", "features", "message", "text", "refusal", "db"].contains(&&*module(file)));
    all.retain(|(file, _)| !file.ends_with("commands.rs") && !file.ends_with("features/mod.rs"));
    assert!(all.iter().any(|(file, _)| file.ends_with("rps/lobby.rs")));
    for (file, text) in all {
        let is_clean = !text.contains("serenity") && !text.contains("twilight");
        assert!(is_clean && !imported(&text, "crate").contains(&"discord".into()), "{}", file.display());
    }
}

/// By its folder, or by a table that its SQL uses.
#[test]
fn the_database_names_no_feature() {
    let (features, table) = (root().join("features"), Regex::new(r"(?:FROM|INTO|UPDATE) ([a-z_]+)").unwrap());
    let mut names = Vec::new();
    for (file, text) in sources(&features).iter().filter(|(file, _)| file.parent() != Some(&features)) {
        names.extend(file.parent().unwrap().file_name().unwrap().to_str().unwrap().split('_').map(String::from));
        names.extend(table.captures_iter(text).map(|found| found[1].to_owned()));
    }
    assert!(["rps", "dice", "questions", "claims"].iter().all(|name| names.contains(&(*name).into())));
    let named = Regex::new(&format!(r"(?i)(\b|_)({})", names.join("|"))).unwrap();
    for (file, text) in sources(&root().join("db")) {
        assert_eq!(named.find(&text).map(|found| found.as_str()), None, "in {}", file.display());
    }
}

/// Members' sentences are in `locales/`. One that is written in the source starts with a capital, and has several words.
#[test]
fn features_and_the_engine_have_no_sentences_of_their_own() {
    let sentence = Regex::new(r#""[A-Z][a-z']+ [a-z']+ [^"]*""#).unwrap();
    for (file, text) in ["features", "engine", "message"].iter().flat_map(|folder| sources(&root().join(folder))) {
        let code = text.lines().filter(|line| !line.trim().starts_with("//") && !line.contains("LINK_PREAMBLE"));
        assert_eq!(
            code.filter_map(|line| sentence.find(line)).next().map(|it| it.as_str()),
            None,
            "in {}",
            file.display()
        );
    }
}

#[test]
fn only_features_name_commands() {
    let (all, name) = (sources(&root()), Regex::new(r#"struct \w+\("(\w+)[\w ]*", "#).unwrap());
    let commands: Vec<_> =
        all.iter().flat_map(|(_, text)| name.captures_iter(text)).map(|it| it[1].to_owned()).collect();
    assert!(commands.contains(&"predict".into()));
    // The command line's help may tell players where in Discord a link comes from.
    for (file, text) in all.iter().filter(|(file, _)| !["features", "cli", "manual"].contains(&&*module(file))) {
        for command in &commands {
            assert!(!text.contains(&format!("`/{command}")), "{} names /{command}", file.display());
        }
    }
}
