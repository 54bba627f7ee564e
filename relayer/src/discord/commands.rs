//! The slash commands, as registered. Amounts are text, since Discord's numbers are floats.

use parlor_rules::amount;
use parlor_rules::dice::STAKES;
use parlor_rules::rps::{DEFAULT_ROUNDS, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS};
use serenity::all::{CommandOptionType as Type, CreateCommand, CreateCommandOption, InteractionContext};

use crate::games::prediction::{MAX_ANSWER_CHARS, MAX_QUESTION_CHARS};
use crate::views::sol;

fn command(name: &str, description: &str, options: impl Into<Vec<CreateCommandOption>>) -> CreateCommand {
    CreateCommand::new(name)
        .description(description)
        .contexts(vec![InteractionContext::Guild])
        .set_options(options.into())
}

fn optional(kind: Type, name: &str, description: impl Into<String>) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, description)
}

fn required(kind: Type, name: &str, description: impl Into<String>) -> CreateCommandOption {
    optional(kind, name, description).required(true)
}

/// Ranges and lengths are left to the games, which can say why they refuse. Moderators' commands have no default
/// permission, since a listed moderator may hold none.
pub fn all() -> Vec<CreateCommand> {
    let prediction = || required(Type::Integer, "prediction", "The prediction's number").set_autocomplete(true);
    let outcome = || required(Type::String, "outcome", "One of its answers").set_autocomplete(true);
    let token = || optional(Type::String, "token", "What to stake; points if left out").set_autocomplete(true);
    let amount = |what: &str| required(Type::String, "amount", format!("{what}, such as 250, 1.5k, 25%, half or all"));
    let new_match = optional(Type::SubCommand, "new", "Start a game of Rock-Paper-Scissors").set_sub_options([
        required(
            Type::String,
            "players",
            format!("Mention who to invite, or give a number of seats: {MIN_PLAYERS} to {MAX_PLAYERS}, yours included"),
        ),
        amount("Each player's stake"),
        token(),
        optional(Type::Integer, "rounds", format!("1 to {MAX_ROUNDS}; {DEFAULT_ROUNDS} if left out")),
    ]);
    let stake = required(Type::String, "stake", "What the table, and each bid, costs");
    let stake =
        STAKES.into_iter().fold(stake, |option, stake| option.add_string_choice(sol(stake), amount::format(stake, 9)));
    vec![
        command("help", "How to play", []),
        command("register", "Get your starting points", []),
        command(
            "balance",
            "Your points and open bets, or someone else's points",
            [optional(Type::User, "user", "Whose; yours if left out")],
        ),
        command("leaderboard", "Who has the most points", [optional(Type::Integer, "max", "How many to list")]),
        command("wallet", "Link a wallet, and see your tokens and allowance", []),
        command("rps", "Rock-Paper-Scissors", [new_match]),
        command(
            "dice",
            "Open a table of Liar's Dice for SOL",
            [stake, optional(Type::User, "opponent", "Keep the other seat for them")],
        ),
        command(
            "question",
            "Ask a question to bet on",
            [
                required(Type::String, "question", format!("Up to {MAX_QUESTION_CHARS} characters")),
                optional(
                    Type::String,
                    "answers",
                    format!(
                        "2 to 10, split by commas or |, up to {MAX_ANSWER_CHARS} characters each; yes/no if left out"
                    ),
                ),
                token(),
                optional(Type::String, "closes", "When betting ends, such as 10m, 2h or 1d"),
            ],
        ),
        command(
            "openpredictions",
            "List the open predictions",
            [optional(Type::Boolean, "answers", "Show their answers too")],
        ),
        command("predict", "Bet on a prediction", [prediction(), outcome(), amount("Your bet")]),
        command("result", "Settle a prediction (its creator or a moderator)", [prediction(), outcome()]),
        command("close", "End the betting on a prediction (moderators)", [prediction()]),
        command("refund", "Give back every bet on a prediction (moderators)", [prediction()]),
        command(
            "setpoints",
            "Set someone's points (moderators)",
            [required(Type::User, "user", "Whose"), required(Type::String, "amount", "Their new balance")],
        ),
    ]
}
