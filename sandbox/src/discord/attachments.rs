//! Files that are uploaded with a message, and the pictures among them that its embeds show.

use std::convert::Infallible;

use axum::body::Bytes;
use base64::prelude::{Engine, BASE64_STANDARD};
use serde_json::Value;

use super::ids::Id;
use super::json::{snowflake, text};
use super::limits::{self, Checked};
use super::world::{Attachment, Message, World};

pub const LARGEST_FILE: usize = 10 << 20;
const MOST_FILES: usize = 10;
const DESCRIPTION: usize = 1024;
const SCHEME: &str = "attachment://";
const JSON_URL: &str = "data:application/json;base64,";
/// A PNG's signature and the start of its first chunk, after which come its width and height.
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";
const PNG_END: &[u8] = b"IEND\xae\x42\x60\x82";

/// Splits a `multipart/form-data` body into its JSON and its files.
pub async fn read_form(boundary: String, body: Bytes) -> Checked<(Bytes, Vec<Attachment>)> {
    let mut form = multer::Multipart::new(futures::stream::iter([Ok::<_, Infallible>(body)]), boundary);
    let (mut payload, mut files) = (None, Vec::<Attachment>::new());
    while let Some(part) = form.next_field().await.map_err(|error| error.to_string())? {
        let (name, filename) = (part.name().unwrap_or_default().to_owned(), part.file_name().map(String::from));
        let bytes = part.bytes().await.map_err(|error| error.to_string())?;
        let number = name.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']')?.parse().ok());
        match (number, filename) {
            _ if name == "payload_json" => payload = Some(bytes),
            (Some(id), _) if files.iter().any(|file| file.id == id) => return Err(format!("{name} is sent twice")),
            (Some(id), Some(filename)) => files.push(file(id, filename, &bytes)?),
            (Some(_), None) => return Err(format!("{name} has no filename")),
            (None, _) => return Err(format!("the part `{name}` is neither payload_json nor files[n]")),
        }
    }
    Ok((payload.ok_or("a form with files needs payload_json")?, files))
}

fn file(id: Id, filename: String, bytes: &[u8]) -> Checked<Attachment> {
    if bytes.len() > LARGEST_FILE {
        return Err(format!("{filename} has {} bytes; the most is {LARGEST_FILE}", bytes.len()));
    }
    if filename.ends_with(".json") {
        serde_json::from_slice::<Value>(bytes).map_err(|_| format!("{filename} is not JSON"))?;
        let data_url = format!("{JSON_URL}{}", BASE64_STANDARD.encode(bytes));
        return Ok(Attachment { id, filename, description: None, width: 0, height: 0, size: bytes.len(), data_url });
    }
    let header = bytes.strip_prefix(PNG_START).filter(|_| bytes.ends_with(PNG_END));
    let number = |at: usize| Some(u32::from_be_bytes(*header?.get(at..)?.first_chunk()?));
    let (width, height) = number(0)
        .zip(number(4))
        .ok_or_else(|| format!("{filename} is not a PNG or JSON, the only files taken here"))?;
    let data_url = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(bytes));
    Ok(Attachment { id, filename, description: None, width, height, size: bytes.len(), data_url })
}

/// Fails if an embed shows `attachment://NAME` and the message has no such picture.
pub fn check_embeds(embeds: &[Value], attachments: &[Attachment]) -> Checked {
    let urls = embeds.iter().flat_map(|embed| [&embed["image"]["url"], &embed["thumbnail"]["url"]]);
    for name in urls.filter_map(|url| text(url).strip_prefix(SCHEME)) {
        if !name.ends_with(".png") || !name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c)) {
            return Err(format!("{SCHEME}{name} must be letters, digits, _, - and dots, ending in .png"));
        }
        if !attachments.iter().any(|attachment| attachment.filename == name) {
            return Err(format!("{SCHEME}{name} is not among the message's attachments"));
        }
    }
    Ok(())
}

impl Attachment {
    /// `None` for a picture.
    pub fn json(&self) -> Option<Value> {
        serde_json::from_slice(&BASE64_STANDARD.decode(self.data_url.strip_prefix(JSON_URL)?).ok()?).ok()
    }
}

impl World {
    pub fn attachments_of(&self, message: Id) -> &[Attachment] {
        self.attachments.get(&message).map_or(&[], Vec::as_slice)
    }

    /// What a message has after an edit. With `attachments`, that is those listed; without, the uploads are added.
    pub(super) fn attachments_after(
        &mut self,
        message: Id,
        body: &Value,
        uploads: &[Attachment],
    ) -> Checked<Vec<Attachment>> {
        let mut kept: Vec<_> = self.attachments_of(message).iter().chain(uploads).cloned().collect();
        if let Some(listed) = body.get("attachments") {
            let listed = limits::list("attachments", listed, 0..=MOST_FILES)?;
            kept = listed.iter().map(|entry| described(entry, &kept)).collect::<Checked<_>>()?;
            if let Some(file) = uploads.iter().find(|file| !kept.iter().any(|it| it.id == file.id)) {
                return Err(format!("attachments does not list files[{}]", file.id));
            }
        }
        if kept.len() > MOST_FILES {
            return Err(format!("a message has at most {MOST_FILES} attachments"));
        }
        for attachment in kept.iter_mut().filter(|it| uploads.iter().any(|file| file.id == it.id)) {
            attachment.id = self.next_id();
        }
        Ok(kept)
    }

    /// A message's embeds as a page can draw them, each picture inside its URL.
    pub fn drawn_embeds(&self, message: &Message) -> Vec<Value> {
        let mut embeds = message.embeds.clone();
        for image in embeds.iter_mut().filter_map(|embed| embed.get_mut("image")) {
            let name = text(&image["url"]).strip_prefix(SCHEME);
            if let Some(picture) = self.attachments_of(message.id).iter().find(|it| Some(&*it.filename) == name) {
                *image = serde_json::json!({"url": picture.data_url, "description": picture.description});
            }
        }
        embeds
    }
}

/// The file that an entry of `attachments` names, with the name and description that the entry gives it.
fn described(entry: &Value, files: &[Attachment]) -> Checked<Attachment> {
    limits::length("an attachment's description", &entry["description"], 0..=DESCRIPTION)?;
    let file = files.iter().find(|file| Some(file.id) == snowflake(&entry["id"]));
    let file = file.ok_or_else(|| format!("the attachment {} is neither uploaded nor on the message", entry["id"]))?;
    Ok(Attachment {
        filename: entry["filename"].as_str().unwrap_or(&file.filename).into(),
        description: entry["description"].as_str().map(String::from).or(file.description.clone()),
        ..file.clone()
    })
}
