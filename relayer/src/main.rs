fn main() -> std::process::ExitCode {
    parlor_relayer::cli::main()
}
