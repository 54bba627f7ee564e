//! Reading a text file as editors, spreadsheets and shells save it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{ensure, Context, Result};

const MAX_MEGABYTES: u64 = 64;
/// How .xlsx, .ods and .xls files begin.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

/// The text of a Unicode file, with every line ending in `\n`.
pub fn read(path: &Path) -> Result<String> {
    let (text, guess) = read_in(path, None)?;
    ensure!(guess.is_none(), "cannot read {}: it is not Unicode; save it as UTF-8", path.display());
    Ok(text)
}

/// [`read`], for a file that may be in a code page. If it is, and `encoding` names none, this gives the one it guessed.
pub fn read_in(path: &Path, encoding: Option<&str>) -> Result<(String, Option<String>)> {
    let read = || {
        let (mut bytes, limit) = (Vec::new(), MAX_MEGABYTES << 20);
        File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= limit, "it is larger than {MAX_MEGABYTES} MB");
        decode(&bytes, encoding)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn decode(bytes: &[u8], encoding: Option<&str>) -> Result<(String, Option<String>)> {
    ensure!(!WORKBOOKS.iter().any(|start| bytes.starts_with(start)), "it is a workbook or an archive; save it as CSV");
    // Unicode can be told for sure, and a code page would only garble it.
    let detected = disarm::api::detect_encoding(bytes).label;
    let is_unicode = detected.starts_with("UTF-");
    let encoding = encoding.filter(|_| !is_unicode);
    let decoded = disarm::api::decode_to_utf8(bytes, encoding, 0.0, true);
    let text = decoded.context("it is not valid text; it may be cut short, or in another encoding")?.text;
    ensure!(!text.contains('\0'), "it is not text in UTF-8 or UTF-16");
    let text = text.trim_end_matches('\u{1a}').replace('\u{feff}', "");
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    Ok((text, (!is_unicode && encoding.is_none()).then_some(detected)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_gives_the_same_text() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        for bytes in [
            "id\nZoë\n".as_bytes().to_vec(),
            "\u{feff}id\r\nZoë\r\n".as_bytes().to_vec(),
            b"id\rZo\xeb\r".to_vec(),
            utf16("\u{feff}id\r\nZoë\r\n", u16::to_le_bytes),
            utf16("\u{feff}id\nZoë\n", u16::to_be_bytes),
            utf16("id\nZoë\n", u16::to_le_bytes),
            utf16("id\nZoë\n", u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes, None).unwrap().0, "id\nZoë\n", "{bytes:?}");
        }
    }

    #[test]
    fn names_in_a_code_page_keep_their_letters() {
        for (name, saved) in [
            ("Дима", &b"\xc4\xe8\xec\xe0"[..]),
            ("José Müller", b"Jos\xe9 M\xfcller"),
            ("Иван Ольга", b"\xc8\xe2\xe0\xed \xce\xeb\xfc\xe3\xe0"),
            ("Éloïse à l'été", b"\xc9lo\xefse \xe0 l'\xe9t\xe9"),
            ("Søren", b"S\xf8ren"),
            ("François", b"Fran\xe7ois"),
            ("O’Neil", b"O\x92Neil"),
        ] {
            let file = [b"id;username;points\r\n123456789012345679;", saved, b";12500\r\n1234567890123456790;bo;700"];
            let page = if name.starts_with(['Д', 'И']) { "windows-1251" } else { "windows-1252" };
            let (text, guess) = decode(&file.concat(), Some(page)).unwrap();
            assert!(text.contains(&format!(";{name};")) && guess.is_none(), "{name}");
            assert!(decode(&file.concat(), None).unwrap().1.is_some(), "{name} was taken for Unicode");
            assert_eq!(decode(name.as_bytes(), Some(page)).unwrap(), (name.into(), None));
        }
    }

    #[test]
    fn what_is_not_text_is_refused_by_name() {
        for (bytes, cause) in
            [(&b"PK\x03\x04"[..], "workbook"), (b"\xff\xfei\0d", "cut short"), (b"id\0\0", "not text")]
        {
            assert!(decode(bytes, None).unwrap_err().to_string().contains(cause), "{cause}");
        }
    }
}
