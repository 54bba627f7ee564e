//! Measures the compiled program on LiteSVM, and the bot's play at dice: `bench-program --out FILE`.

use std::collections::BTreeMap;
use std::{env, fs, thread};

use anyhow::{bail, Context, Result};
use parlor_rules::dice::Player;
use parlor_tests::baselines::Baseline;
use parlor_tests::costs::{Tour, BUDGETS};
use parlor_tests::world::PROGRAM_FILE;
use serde_json::json;

const TOURS: u64 = 100;
const GAMES_IN_SEAT: u32 = 100_000;

/// The rent for an account, at mainnet's rate of October 2026.
fn rent_in_sol(bytes: usize) -> f64 {
    (128 + bytes) as f64 * 5_080.0 / 1e9
}

/// The bot's average gain over both seats, against the baseline that leaves it the least.
fn dice_bot_edge() -> f64 {
    println!("\n| Baseline | As player 1 | As player 2 |\n|---|--:|--:|");
    let against = |baseline: Baseline| {
        let play = |seat: Player| thread::spawn(move || baseline.bots_gain(seat, GAMES_IN_SEAT, seat.number().into()));
        let [one, two] = [Player::One, Player::Two].map(play).map(|games| games.join().expect("every move is legal"));
        println!("| {baseline:?} | {one:.2} | {two:.2} |");
        (one + two) / 2.0
    };
    Baseline::ALL.map(against).into_iter().fold(f64::MAX, f64::min)
}

fn main() -> Result<()> {
    let out = match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [flag, file] if flag == "--out" => file.clone(),
        _ => bail!("usage: bench-program --out FILE"),
    };
    let program = fs::metadata(PROGRAM_FILE).context("the program is missing: run `cargo xtask build program`")?;
    let tours: Vec<_> = (0..TOURS).map(Tour::run).collect();

    println!("| Instruction | Least | Median | Most | Budget |\n|---|--:|--:|--:|--:|");
    let (budgets, mut median, mut most) = (BTreeMap::from(BUDGETS), BTreeMap::new(), BTreeMap::new());
    for (name, least) in Tour::least_units(&tours) {
        let mut units: Vec<_> = tours.iter().map(|tour| tour.units[name]).collect();
        units.sort_unstable();
        median.insert(name, units[units.len() / 2]);
        most.insert(name, units[units.len() - 1]);
        let budget = budgets.get(name).map_or("none".into(), u64::to_string);
        println!("| `{name}` | {least} | {} | {} | {budget} |", median[name], most[name]);
    }
    println!("\n| Account | Bytes |\n|---|--:|");
    for (kind, bytes) in &tours[0].sizes {
        println!("| {kind} | {bytes} |");
    }

    let figures = json!({
        "bid_cu": most["dice_bid"],
        "session_bid_cu": most["session_bid"],
        "dice_max_cu": median.iter().filter(|(name, _)| name.starts_with("dice_")).map(|(_, units)| units).max(),
        "bet_cu": median["bet_place"],
        "rps_settle_cu": most["match_settle"],
        "rent_left_lamports": tours.iter().map(Tour::rent_left).sum::<u64>(),
        "program_bytes": program.len(),
        "deploy_sol": rent_in_sol(usize::try_from(program.len())?),
        "members_sol": 1_000.0 * rent_in_sol(tours[0].sizes["Purse (points)"]),
        "open_bets_sol": 1_000.0 * rent_in_sol(tours[0].sizes["Bet"]),
        "dice_bot_edge": dice_bot_edge(),
    });
    fs::write(&out, format!("{figures:#}\n")).with_context(|| format!("writing {out}"))
}
