//! A list of any length, a page at a time.

use super::{colour, limits, Button, Message, Style};
use crate::text::{join, say, Text};

/// Room in a page for its footer.
const FOOTER: usize = 100;

/// Splits lines into pages of at most `most` lines that fit an embed.
fn pages(lines: &[String], most: usize) -> Vec<&[String]> {
    let (mut pages, mut start, mut used) = (Vec::new(), 0, 0);
    for (at, line) in lines.iter().enumerate() {
        let length = line.encode_utf16().count() + 1;
        if at > start && (at - start == most || used + length > limits::BODY - FOOTER) {
            pages.push(&lines[start..at]);
            (start, used) = (at, 0);
        }
        used += length;
    }
    pages.push(&lines[start..]);
    pages
}

/// `button` gives the id of the button that leads to a page.
pub fn paged<B: ToString>(
    title: Text,
    lines: &[String],
    most: usize,
    page: usize,
    button: impl Fn(usize) -> B,
) -> Message {
    let pages = pages(lines, most);
    let page = page.min(pages.len() - 1);
    one_page(title, pages[page].join("\n").into(), (page, pages.len()), button)
}

/// For a list that is read a page at a time. `page` counts from zero.
pub fn one_page<B: ToString>(
    title: Text,
    body: Text,
    (page, pages): (usize, usize),
    button: impl Fn(usize) -> B,
) -> Message {
    let body = join!("\n\n"; body, (pages > 1).then(|| say!(page_of, page = page + 1, pages)));
    let turn = |label, page| Button::press(label, Style::Secondary, button(page));
    let previous = page.checked_sub(1).map(|page| turn(say!(previous), page));
    let next = (page + 1 < pages).then(|| turn(say!(next), page + 1));
    Message::card(title, body, colour::OPEN).with(previous.into_iter().chain(next))
}
