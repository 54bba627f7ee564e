//! Holds every translation to the English, and to Discord's limits.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use regex::Regex;

use crate::layout::{root, sources};
use crate::text::{Language, FILES, KEYS};
use crate::typed_text::loose_key;

#[path = "../build/arguments.rs"]
mod arguments;

/// Each key of a folder, with its arguments.
fn sentences(folder: &str) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut all = BTreeMap::new();
    for (_, file) in FILES.iter().filter(|(name, _)| *name == folder) {
        for entry in fluent_syntax::parser::parse(*file).unwrap().body {
            if let Entry::Message(it) = entry {
                assert_eq!(all.insert(it.id.name, arguments::arguments(&it)), None, "{folder} repeats {}", it.id.name);
            }
        }
    }
    all
}

fn text(language: Language) -> String {
    FILES.iter().filter(|(name, _)| Some(*name) == language.folder()).map(|(_, file)| *file).collect()
}

#[test]
fn every_language_has_the_keys_and_arguments_of_english_and_no_others() {
    let (english, folders) = (sentences("en"), BTreeSet::from_iter(FILES.iter().map(|(name, _)| *name)));
    assert_eq!(folders, Language::spoken().filter_map(Language::folder).collect(), "name each for a locale of Discord");
    assert!(folders.contains("pt-BR") && folders.contains("es"));
    for folder in folders {
        let own = sentences(folder);
        let differing = english.keys().chain(own.keys()).filter(|key| own.get(*key) != english.get(*key));
        assert_eq!(Vec::from_iter(differing), [&""; 0], "in {folder}");
    }
}

#[test]
fn every_key_is_used() {
    let code: String = sources(&root()).into_iter().map(|(_, text)| text).collect();
    let said = Regex::new(r#"(?:say!|refuse!)\(\s*(\w+)|", (\w+)(?:, (\w+))?\) \{|word\("(\w+)""#).unwrap();
    let used = BTreeSet::from_iter(
        said.captures_iter(&code).flat_map(|it| Vec::from_iter(it.iter().flatten().map(|it| it.as_str()))),
    );
    let is_used = |key: &str| match (key.strip_prefix("name_"), key.strip_prefix("typed_")) {
        (Some(name), _) => Regex::new(&format!(r#"\b{}(: |[" ])"#, name.replace('_', "-"))).unwrap().is_match(&code),
        (_, Some(word)) if !used.contains(key) => code.contains(&format!("(\"{}\", ", word.split('_').next().unwrap())),
        _ => used.contains(key) || text(Language::default()).contains(&format!("{{ {key} }}")),
    };
    assert_eq!(Vec::from_iter(KEYS.iter().filter(|key| !is_used(key))), [&""; 0]);
}

#[test]
fn a_sentence_names_commands_and_other_sentences_as_its_language_has_them() {
    let (command, reference) = (Regex::new(r"`/([^`]+)`").unwrap(), Regex::new(r"\{ (-?[a-z_]+) \}").unwrap());
    for language in Language::spoken() {
        let (text, names) = (text(language), KEYS.iter().filter(|key| key.starts_with("name_")));
        let names = BTreeSet::from_iter(names.map(|key| language.word(key)));
        for found in command.captures_iter(&text) {
            assert!(found[1].split(' ').all(|word| names.contains(word)), "{}: {}", language.locale(), &found[0]);
        }
        for found in reference.captures_iter(&text) {
            assert!(text.contains(&format!("\n{} =", &found[1])), "{}: {}", language.locale(), &found[0]);
        }
    }
}

#[test]
fn a_typed_word_means_one_thing() {
    for language in Language::spoken() {
        let mut meanings = BTreeMap::new();
        for key in KEYS.iter().filter(|key| key.starts_with("typed_")) {
            for word in language.word(key).split(',').map(loose_key) {
                let earlier = meanings.insert((key.split('_').nth(1), word.clone()), key);
                assert!(earlier.is_none_or(|earlier| earlier == key), "{}: {word}", language.locale());
            }
        }
    }
}

/// The limits of commands are checked as they are registered, and those of cards with the largest of each kind.
#[test]
fn forms_fit_in_every_language() {
    let code: String = sources(&root()).into_iter().map(|(_, text)| text).collect();
    for (field, limit) in [("label", 45), ("title", 45), ("example", 100)] {
        let inputs = Regex::new(&format!(r"{field}: say!\((\w+)\)")).unwrap();
        assert!(inputs.is_match(&code));
        for (found, language) in
            inputs.captures_iter(&code).flat_map(|it| Language::spoken().map(move |l| (it[1].to_owned(), l)))
        {
            assert!(language.word(&found).chars().count() <= limit, "{}: {found}", language.locale());
        }
    }
}
