//! What members can do. Each feature keeps its own actions, tables, cards and commands, and is listed here.

mod api;
mod commands;
mod drawing;
mod drops;
mod help;
mod history;
mod moderation;
mod points;
mod points_dice;
pub mod prediction;
pub mod privacy;
#[cfg(test)]
mod released;
mod rps;
mod season;
mod shop;
mod tournament;
mod turn;
mod typed_time;
pub mod wallet;
mod wallet_dice;

use std::sync::Arc;

use crate::db::{self, Db};
use crate::discord::Router;
use crate::engine::hosted::Hosting;
use crate::engine::{self, Cause, Common, Describe, Game, Services, Stakes};
use crate::web::Routes;

/// The tables that say how far a game has got, which are emptied if the database turns out not to match its chain.
pub const GAME_TABLES: [&[&str]; 4] = [rps::TABLES, points_dice::TABLES, prediction::TABLES, tournament::TABLES];

/// Each feature's reasons for a line of history.
const REASONS: [Describe; 7] = [
    Cause::words::<Common>,
    Cause::words::<points::Granted>,
    Cause::words::<moderation::Adjusted>,
    Cause::words::<prediction::OnQuestion>,
    Cause::words::<season::Reset>,
    Cause::words::<shop::Bought>,
    Cause::words::<drops::Dropped>,
];

pub struct Features {
    pub router: Router,
    pub routes: Routes,
    pub games: Vec<Arc<dyn Game>>,
    #[cfg(test)]
    matches: Arc<rps::Matches>,
}

pub fn all(services: &Services) -> Features {
    let (claims, wallets) = (points::Claims::new(services), wallet::Wallets::new(services));
    let stakes = Stakes::new(services, claims.clone(), wallets.clone());
    let hosting = Hosting::new(services, stakes.clone());
    let (matches, points_dice) =
        (rps::Matches::new(services, hosting.clone()), points_dice::PointsDice::new(services, hosting.clone()));
    let wallet_dice = wallet_dice::WalletDice::new(services, wallets.clone(), points_dice.clone());
    let (predictions, seasons) =
        (prediction::Predictions::new(services, stakes.clone(), wallets.clone()), season::Seasons::new(services));
    seasons.listen();
    let tournaments = tournament::Tournaments::new(
        services,
        stakes,
        hosting,
        predictions.clone(),
        matches.clone(),
        points_dice.clone(),
    );
    tournaments.listen();

    let mut router = Router::default();
    help::Guide::new(services).add_to(&mut router);
    let (shop, drops) = (shop::Shop::new(services, claims.clone()), drops::Drops::new(services));
    shop.add_to(&mut router);
    drops.add_to(&mut router);
    let points = points::Points::new(services, claims, predictions.clone(), wallets.clone());
    points.add_to(&mut router);
    wallets.add_to(&mut router);
    matches.add_to(&mut router);
    wallet_dice.add_to(&mut router);
    points_dice.add_to(&mut router);
    tournaments.add_to(&mut router);
    turn::Turns::new(services).add_to(&mut router);
    predictions.add_to(&mut router);
    let slates = prediction::Slates::of(&predictions);
    slates.add_to(&mut router);
    moderation::Moderation::new(services).add_to(&mut router);
    history::History::new(services, &REASONS, predictions.clone()).add_to(&mut router);
    let api = api::Api::new(services, predictions.clone());
    api.add_to(&mut router);
    seasons.add_to(&mut router);
    let privacy = privacy::Privacy::new(services, predictions.clone(), wallets.clone());
    privacy.listen();
    privacy.add_to(&mut router);
    Features {
        router,
        routes: Routes {
            app: wallets.routes().merge(wallet_dice.routes()).merge(predictions.routes()),
            v1: api.routes(predictions.api().merge(points.api())),
        },
        games: vec![
            matches.clone(),
            predictions,
            slates,
            wallet_dice,
            points_dice,
            tournaments,
            seasons,
            privacy,
            shop,
            drops,
        ],
        #[cfg(test)]
        matches,
    }
}

/// Moves back what was dated while the embedded ledger's clock was `ahead` seconds past `now`.
pub async fn move_dates_back(db: &Db, now: i64, ahead: i64) -> db::Result<()> {
    let mut sql = db.begin().await?;
    engine::move_dates_back(&mut sql, now, ahead).await?;
    points::move_dates_back(&mut sql, now, ahead).await?;
    prediction::move_dates_back(&mut sql, now, ahead).await?;
    privacy::move_dates_back(&mut sql, now).await?;
    Ok(sql.commit().await?)
}
