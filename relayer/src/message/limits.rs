//! Discord's limits on a message.

use super::{clip, Rendered};

pub const CONTENT: usize = 2_000;
pub const TITLE: usize = 256;
pub const BODY: usize = 4_096;
pub const BUTTONS_IN_ROW: usize = 5;
pub const BUTTONS: usize = 25;
pub const LABEL: usize = 80;
pub const FORM_TITLE: usize = 45;
/// How many mentions fit a message, with room for a sentence.
pub const PINGS: usize = 70;
pub const CHOICES: usize = 25;
pub const CHOICE: usize = 100;

impl Rendered {
    /// Cut to Discord's limits. Views keep within them; this is so that a fault in one shortens a message
    /// instead of losing it.
    pub fn within_limits(&self) -> Self {
        let mut fitted = self.clone();
        fitted.content = clip(&self.content, CONTENT);
        if let Some(embed) = &mut fitted.embed {
            embed.title = clip(&embed.title, TITLE);
            embed.body = clip(&embed.body, BODY);
        }
        fitted.buttons.truncate(BUTTONS);
        for button in &mut fitted.buttons {
            button.label = clip(&button.label, LABEL);
        }
        fitted
    }
}

/// For the tests of the largest message of each kind.
#[cfg(test)]
pub fn assert_fits(message: super::Message) {
    for voice in longest_voices() {
        let message = message.render(&voice);
        assert_eq!(message, message.within_limits(), "in {}", voice.language.locale());
    }
}

/// Every language, with and without the longest name that points can have.
#[cfg(test)]
pub fn longest_voices() -> impl Iterator<Item = crate::text::Voice> {
    use crate::text::{Currency, Language, Voice};
    let longest = format!("<a:{}:{}> {}", "e".repeat(32), i64::MAX, "c".repeat(Currency::LONGEST));
    let currencies = [None, Some(std::sync::Arc::new(longest.parse().unwrap()))];
    Language::spoken().flat_map(move |language| currencies.clone().map(|currency| Voice { language, currency }))
}
