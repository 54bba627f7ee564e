//! What members can do. Each feature keeps its own commands, buttons, cards and rules, and is listed here once.

mod dealt;
mod dice;
mod help;
mod moderation;
mod points;
mod prediction;
#[cfg(test)]
mod released_buttons;
mod rps;
mod season;
mod turn;
pub mod wallet;

use std::sync::Arc;

use crate::discord::Router;
use crate::engine::{Game, Services, Stakes};

pub struct Features {
    pub router: Router,
    /// To go under `/api`.
    pub routes: axum::Router,
    pub games: Vec<Arc<dyn Game>>,
}

pub fn all(services: &Services) -> Features {
    let wallets = Arc::new(wallet::Wallets::new(services));
    let stakes = Arc::new(Stakes::new(services, Arc::new(points::Claims::new(services)), wallets.clone()));
    let matches = Arc::new(rps::Matches::new(services, stakes.clone()));
    let dealer = Arc::new(dealt::Dealer::new(services, stakes.clone()));
    let predictions = Arc::new(prediction::Predictions::new(services, stakes));
    let tables = Arc::new(dice::Tables::new(services, dealer.clone()));
    let points = Arc::new(points::Points::new(services, predictions.clone(), wallets.clone()));
    let mut games: Vec<Arc<dyn Game>> = vec![matches.clone(), predictions.clone(), tables.clone(), dealer.clone()];
    let seasons = Arc::new(season::Seasons::new(services, games.clone()));
    games.push(seasons.clone());

    let mut router = Router::default();
    router.command::<help::Help>(&Arc::new(help::Guide::new(services, router.ids.clone())));
    points.add_to(&mut router);
    wallets.add_to(&mut router);
    matches.add_to(&mut router);
    tables.add_to(&mut router);
    dealer.add_to(&mut router);
    Arc::new(turn::Turns { matches, dealer }).add_to(&mut router);
    predictions.add_to(&mut router);
    Arc::new(moderation::Moderation::new(services)).add_to(&mut router);
    seasons.add_to(&mut router);
    Features { router, routes: wallets.routes().merge(tables.routes()), games }
}
