import type { TransactionError } from "@solana/kit";
import { sol } from "../rules/amount";

/** The chain would not run a transaction, so none of it happened. */
export class TransactionRefused extends Error {
  constructor(
    message: string,
    /** Someone else moved first: what the transaction expected to find is gone. */
    readonly stale = false,
  ) {
    super(message);
  }
}

/** Whoever signs the transaction has too little SOL for it. */
export class TooLittleSol extends TransactionRefused {
  constructor(detail: string) {
    super(`Too little SOL: ${detail}.`);
  }
}

const STALE_STATE_ERRORS = ["StaleState", "WrongPhase", "TooLate"];

/** Explains a failed transaction to the player. The program's own error messages are shown as they are. */
export function refusal(error: TransactionError, logs: readonly string[]): TransactionRefused {
  const log = logs.join("\n");
  const [, has, needs] = /insufficient lamports (\d+), need (\d+)/.exec(log) ?? [];
  if (has && needs) return new TooLittleSol(`your wallet is at least ${sol(BigInt(needs) - BigInt(has))} short`);

  const kind = typeof error === "string" ? error : Object.keys(error)[0];
  if (kind === "AccountNotFound" || kind === "InsufficientFundsForFee")
    return new TooLittleSol("your wallet can't pay the network fee");
  if (kind === "InsufficientFundsForRent")
    return new TooLittleSol("this would leave a wallet below the small minimum that Solana makes it keep");
  if (log.includes("Error: insufficient funds"))
    return new TransactionRefused("Your wallet holds too little of this token.");
  if (log.includes("already in use")) return new TransactionRefused("This has already been done.", true);

  const [, code = "", message] = /Error Code: (\w+)\. Error Number: \d+\. Error Message: (.*)/.exec(log) ?? [];
  if (code === "AccountNotInitialized") return new TransactionRefused("That game has already closed.", true);
  if (message) return new TransactionRefused(message, STALE_STATE_ERRORS.includes(code));
  const detail = JSON.stringify(error, (_, value: unknown) => (typeof value === "bigint" ? Number(value) : value));
  return new TransactionRefused(`The network refused the transaction: ${detail}`);
}
