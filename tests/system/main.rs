//! Tests of the built binaries and the compiled program together, each in a sandbox of its own.

mod conversations;
mod faults;
mod routes;
mod trial;

fn main() -> std::process::ExitCode {
    let trials = [conversations::trials(), faults::trials(), routes::trials()];
    libtest_mimic::run(&libtest_mimic::Arguments::from_args(), trials.into_iter().flatten().collect()).exit_code()
}
