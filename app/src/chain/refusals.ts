import type { TransactionError } from "@solana/kit";
import { sol } from "../rules/amount";

/** The chain would not run a transaction, so none of it happened. */
export class Refused extends Error {
  constructor(
    message: string,
    /** Someone else moved first: what the transaction expected to find is gone. */
    readonly overtaken = false,
  ) {
    super(message);
  }
}

const OVERTAKEN = ["StaleState", "WrongPhase", "TooLate"];

/** Says why in the player's terms. The program's own refusals are already worded for them. */
export function refusal(error: TransactionError, logs: readonly string[]): Refused {
  const log = logs.join("\n");
  const [, has, needs] = /insufficient lamports (\d+), need (\d+)/.exec(log) ?? [];
  if (has && needs)
    return new Refused(`Too little SOL: your wallet is at least ${sol(BigInt(needs) - BigInt(has))} short.`);

  const kind = typeof error === "string" ? error : Object.keys(error)[0];
  if (kind === "AccountNotFound" || kind === "InsufficientFundsForFee") {
    return new Refused("Too little SOL: your wallet can't pay the network fee.");
  }
  if (kind === "InsufficientFundsForRent") {
    return new Refused("Too little SOL: this would leave a wallet below the small minimum that Solana makes it keep.");
  }
  if (log.includes("Error: insufficient funds")) return new Refused("Your wallet holds too little of this token.");
  if (log.includes("already in use")) return new Refused("This has already been done.", true);

  const [, code = "", message] = /Error Code: (\w+)\. Error Number: \d+\. Error Message: (.*)/.exec(log) ?? [];
  if (code === "AccountNotInitialized") return new Refused("That game has already closed.", true);
  if (message) return new Refused(message, OVERTAKEN.includes(code));
  const detail = JSON.stringify(error, (_, value: unknown) => (typeof value === "bigint" ? Number(value) : value));
  return new Refused(`The network refused the transaction: ${detail}`);
}
