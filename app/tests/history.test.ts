import { concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { getBase58Decoder } from "@solana/kit";
import { getTableLeftEncoder, TablePhase } from "parlor-client";
import { expect, test } from "vitest";
import idl from "../../idl/parlor.json";
import { closingIn, type RecordedTransaction } from "../src/chain/history";
import { addressOf, TABLE, table } from "./tables";

const [PROGRAM, IMPOSTOR] = [addressOf(20), addressOf(21)];
const event = { address: TABLE, table: table(TablePhase.Open) };

function recorded(programIdIndex: number, err: unknown = null): RecordedTransaction {
  const name = Uint8Array.from(idl.events.find(({ name }) => name === "TableLeft")!.discriminator);
  const data = getBase58Decoder().decode(
    concatBytes(hexToBytes("e445a52e51cb9a1d"), name, Uint8Array.from(getTableLeftEncoder().encode(event))),
  );
  return {
    transaction: { message: { accountKeys: [IMPOSTOR] } },
    meta: {
      err,
      innerInstructions: [{ instructions: [{ programIdIndex, data }] }],
      loadedAddresses: { writable: [], readonly: [PROGRAM] },
    },
  };
}

test("the program's own event is read, even when a lookup table names the program", () => {
  expect(closingIn(recorded(1), PROGRAM, TABLE)).toEqual({ how: "left", event });
});

test("an event is ignored from another program, in a failed transaction, or about another table", () => {
  expect(closingIn(recorded(0), PROGRAM, TABLE)).toBeNull();
  expect(closingIn(recorded(1, { InstructionError: [1, "Custom"] }), PROGRAM, TABLE)).toBeNull();
  expect(closingIn(recorded(1), PROGRAM, addressOf(8))).toBeNull();
});
