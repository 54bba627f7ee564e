//! How to play. It is one text, so that it can be kept to one screen of a phone.

use std::sync::Arc;

use crate::engine::{part, points, Actor, Servers};
use crate::refusal::Refusal;
use crate::settings::{Cluster, GameSettings, Settings};
use crate::text::{join, say, Text};

part! {
    pub struct Guide { settings: Arc<Settings>, servers: Arc<Servers> }
}

impl Guide {
    pub async fn help(&self, actor: &Actor) -> Result<Text, Refusal> {
        let server = self.servers.get(actor.server()?).await?;
        let keeper = match self.settings.web.cluster {
            _ if self.settings.is_embedded() => say!(help_embedded),
            Cluster::Localnet => say!(help_localnet),
            _ => say!(help_cluster),
        };
        Ok(join!("\n\n"; commands(&server.games, self.settings.has_tokens(server.id.get())), keeper))
    }
}

fn commands(games: &GameSettings, has_tokens: bool) -> Text {
    let (start, daily) = (points(games.initial_balance), games.daily_points);
    say!(help, start, daily, least = games.min_bet, most = points(games.max_bet), has_tokens, has_gifts = games.gifts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Language, Voice};

    /// A phone shows about 40 characters on a line, and 30 lines above its message box.
    #[test]
    fn it_fits_one_screen() {
        for language in Language::spoken() {
            let text = Voice::from(language).render(&commands(&GameSettings::default(), true)).replace(['*', '`'], "");
            let lines: usize = text.lines().map(|line| line.chars().count().div_ceil(40).max(1)).sum();
            assert!(lines <= 22, "{lines} lines leave no room for the title and the last sentence:\n{text}");
        }
    }
}
