import {
  AccountRole,
  type Address,
  address,
  appendTransactionMessageInstructions,
  blockhash,
  compileTransaction,
  createTransactionMessage,
  type Instruction,
  pipe,
  setTransactionMessageFeePayer,
  setTransactionMessageLifetimeUsingBlockhash,
} from "@solana/kit";
import { PARLOR_PROGRAM_ADDRESS } from "parlor-client";
import { expect, test } from "vitest";
import { doesTheSame } from "../src/wallet/edits";
import { TABLE, WALLETS } from "./tables";

const LIGHTHOUSE = address("L2TExMFKdjpN9kozasaurPirfHy9P8sbXoAN1qA3S95");
const BUDGET = address("ComputeBudget111111111111111111111111111111");
const SYSTEM = address("11111111111111111111111111111111");

function call(programAddress: Address = PARLOR_PROGRAM_ADDRESS, account = TABLE, byte = 1): Instruction {
  return { programAddress, accounts: [{ address: account, role: AccountRole.WRITABLE }], data: Uint8Array.of(byte) };
}

function transaction(instructions: Instruction[], payer = WALLETS[0]) {
  const lifetime = { blockhash: blockhash(SYSTEM), lastValidBlockHeight: 0n };
  return pipe(
    createTransactionMessage({ version: "legacy" }),
    (message) => setTransactionMessageFeePayer(payer, message),
    (message) => setTransactionMessageLifetimeUsingBlockhash(lifetime, message),
    (message) => appendTransactionMessageInstructions(instructions, message),
    compileTransaction,
  );
}

const ASKED = transaction([call()]);

test("a priority fee and Lighthouse's assertions are accepted, though they renumber the accounts", () => {
  const guarded = [call(BUDGET), call(LIGHTHOUSE, WALLETS[1]), call(), call(LIGHTHOUSE, WALLETS[0])];
  expect(doesTheSame(ASKED, transaction(guarded))).toBe(true);
});

test.each([
  ["another instruction", transaction([call(), call(LIGHTHOUSE), call(SYSTEM)])],
  ["the instruction twice", transaction([call(), call()])],
  ["no instruction but an assertion", transaction([call(LIGHTHOUSE)])],
  ["another account", transaction([call(undefined, WALLETS[1])])],
  ["other data", transaction([call(undefined, TABLE, 2)])],
  ["another payer", transaction([call()], WALLETS[1])],
])("a transaction that comes back with %s is refused", (_, signed) => {
  expect(doesTheSame(ASKED, signed)).toBe(false);
});
