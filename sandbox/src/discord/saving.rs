//! Keeping the local Discord across runs.
//!
//! Its file is written whole once, at the start. Each change after that is one line in a second file beside it.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::{json, Map, Value};

use super::ids::Id;
use super::world::{Channel, User, World};

const CHANGES: &str = "changes.jsonl";
/// The fields that grow. A change has only their changed entries, with null for one that is gone.
const BY_ENTRY: [&str; 4] = ["users", "channels", "messages", "attachments"];

/// The file of changes, and what it has been told so far.
pub struct Saver {
    changes: File,
    users: BTreeMap<Id, User>,
    channels: BTreeMap<Id, Channel>,
    small_fields: Map<String, Value>,
}

pub fn open(file: &Path) -> Result<(World, Saver)> {
    let cannot = || format!("cannot read the chat history in {}; delete it to start anew", file.display());
    let world = if file.exists() { load(file).with_context(cannot)? } else { World::new() };
    crate::files::replace(file, &serde_json::to_vec(&world)?)?;
    // A kill between these two steps is harmless: applying the same changes again gives the same result.
    crate::files::replace(&file.with_extension(CHANGES), b"")?;
    let changes = File::options().append(true).open(file.with_extension(CHANGES))?;
    let (users, channels) = (world.users.clone(), world.channels.clone());
    let small_fields = small_fields(&world);
    Ok((world, Saver { changes, users, channels, small_fields }))
}

fn load(file: &Path) -> Result<World> {
    let mut world: Map<String, Value> = serde_json::from_slice(&std::fs::read(file)?)?;
    let changes = std::fs::read(file.with_extension(CHANGES)).unwrap_or_default();
    // A last line without its end is what a kill leaves.
    for line in changes.split_inclusive(|byte| *byte == b'\n').filter(|line| line.ends_with(b"\n")) {
        for (field, change) in serde_json::from_slice::<Map<_, _>>(line)? {
            match (world.get_mut(&field), change) {
                (Some(Value::Object(entries)), Value::Object(changed)) if BY_ENTRY.contains(&&*field) => {
                    for (id, entry) in changed {
                        drop(if entry.is_null() { entries.remove(&id) } else { entries.insert(id, entry) });
                    }
                }
                (_, change) => drop(world.insert(field, change)),
            }
        }
    }
    Ok(serde_json::from_value(world.into())?)
}

/// Brings `saved` up to date, and returns what that took. Users and channels are never removed.
fn catch_up<T: Clone + PartialEq + Serialize>(saved: &mut BTreeMap<Id, T>, now: &BTreeMap<Id, T>) -> Value {
    let changed: BTreeMap<_, _> = now.iter().filter(|(id, entry)| saved.get(id) != Some(entry)).collect();
    saved.extend(changed.iter().map(|(id, entry)| (**id, (*entry).clone())));
    json!(changed)
}

fn small_fields(world: &World) -> Map<String, Value> {
    let fields = [
        ("servers", json!(world.servers)),
        ("commands", json!(world.commands)),
        ("skipped", json!(world.skipped)),
        ("last_id", json!(world.last_id)),
        ("private_threads", json!(world.private_threads)),
        ("private_channels", json!(world.private_channels)),
        ("aged_users", json!(world.aged_users)),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

impl Saver {
    pub fn save(&mut self, world: &World) -> Result<()> {
        let mut line = small_fields(world);
        line.retain(|name, value| self.small_fields.get(name) != Some(value));
        self.small_fields.extend(line.clone());
        let messages: BTreeMap<_, _> = world.touched_messages.iter().map(|id| (id, world.messages.get(id))).collect();
        let files: BTreeMap<_, _> = world.touched_messages.iter().map(|id| (id, world.attachments.get(id))).collect();
        let entries = [
            catch_up(&mut self.users, &world.users),
            catch_up(&mut self.channels, &world.channels),
            json!(messages),
            json!(files),
        ];
        line.extend(BY_ENTRY.map(String::from).into_iter().zip(entries).filter(|(_, changed)| *changed != json!({})));
        if !line.is_empty() {
            self.changes.write_all(format!("{}\n", json!(line)).as_bytes()).context("cannot save the chat history")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_are_appended_and_read_back() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("discord.json");
        let (mut world, mut saver) = open(&file).unwrap();
        let whole = std::fs::read(&file).unwrap();
        let (alice, channel) = (world.member("alice"), world.server("alpha"));
        for number in 0..50 {
            world.notify(alice, channel, format!("message {number}"));
            saver.save(&world).unwrap();
            world.touched_messages.clear();
        }
        world.delete(*world.messages.keys().next().unwrap());
        world.user("alice").accepts_dms = false;
        saver.save(&world).unwrap();

        let changes = std::fs::read_to_string(file.with_extension(CHANGES)).unwrap();
        assert_eq!((std::fs::read(&file).unwrap(), changes.matches("message 7").count()), (whole, 1));
        std::fs::write(file.with_extension(CHANGES), changes + "{\"messa").unwrap();
        for _ in 0..2 {
            assert_eq!(json!(open(&file).unwrap().0), json!(world));
        }
    }
}
