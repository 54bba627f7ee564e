//! Tests of the built binaries and the compiled program together, each in a sandbox of its own.

mod api;
mod cli;
mod conversations;
mod faults;
mod hosting;
mod import;
mod languages;
mod match_day;
mod moving;
mod points_dice;
mod privacy;
mod released;
mod routes;
mod season;
mod tournament;
mod trial;

fn main() -> std::process::ExitCode {
    let trials = [
        conversations::trials(),
        points_dice::trials(),
        privacy::trials(),
        routes::trials(),
        api::trials(),
        season::trials(),
        languages::trials(),
        match_day::trials(),
        tournament::trials(),
        faults::trials(),
        cli::trials(),
        hosting::trials(),
        import::trials(),
        moving::trials(),
        released::trials(),
    ];
    libtest_mimic::run(&libtest_mimic::Arguments::from_args(), trials.into_iter().flatten().collect()).exit_code()
}
