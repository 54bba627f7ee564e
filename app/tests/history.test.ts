import { concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { getBase58Decoder, none, type ReadonlyUint8Array, some } from "@solana/kit";
import * as parlor from "parlor-client";
import { expect, test } from "vitest";
import idl from "../../idl/parlor.json";
import { addressOf, question, TABLE, table } from "./tables";

const [PROGRAM, IMPOSTOR] = [addressOf(20), addressOf(21)];
const event = { address: TABLE, table: table(parlor.TablePhase.Open) };

function emitted(name: string, data: ReadonlyUint8Array): Uint8Array {
  const discriminator = idl.events.find((it) => it.name === name)!.discriminator;
  return concatBytes(hexToBytes("e445a52e51cb9a1d"), Uint8Array.from(discriminator), Uint8Array.from(data));
}

function recorded(bytes: Uint8Array, programIdIndex = 1, err: unknown = null): parlor.RecordedTransaction {
  return {
    transaction: { message: { accountKeys: [IMPOSTOR] } },
    meta: {
      err,
      innerInstructions: [{ instructions: [{ programIdIndex, data: getBase58Decoder().decode(bytes) }] }],
      loadedAddresses: { writable: [], readonly: [PROGRAM] },
    },
  };
}

const left = emitted("TableLeft", parlor.getTableLeftEncoder().encode(event));

test("the program's own event is read, even when a lookup table names the program", () => {
  expect(parlor.eventsIn(recorded(left), PROGRAM, TABLE)).toEqual([{ name: "TableLeft", ...event }]);
});

test("an event is ignored from another program, in a failed transaction, or about another table", () => {
  expect(parlor.eventsIn(recorded(left, 0), PROGRAM, TABLE)).toEqual([]);
  expect(parlor.eventsIn(recorded(left, 1, { InstructionError: [1, "Custom"] }), PROGRAM, TABLE)).toEqual([]);
  expect(parlor.eventsIn(recorded(left), PROGRAM, addressOf(8))).toEqual([]);
});

test("the events of versions 1 and 2 are read as today's", () => {
  const old = {
    address: TABLE,
    question: { ...question(), version: 2, phase: { __kind: "Resolved", outcome: 1 } as const },
  };
  const now = { phase: { __kind: "Resolved", right: 2n }, payout: parlor.Payout.Pool, prize: none() };
  const decided = parlor.getQuestionDecidedEncoder().encode({ ...old, decidedAt: 9n });
  expect(parlor.decodeEvent(emitted("QuestionDecided", decided))).toMatchObject({
    name: "QuestionSettled",
    question: now,
    ruledAt: some(9n),
  });
  const paid = parlor.getBetsPaidEncoder().encode({ ...old, bets: [] });
  expect(parlor.decodeEvent(emitted("BetsPaid", paid))).toMatchObject({ name: "QuestionPaid", question: now });
  const correction = {
    number: 1,
    round: 1,
    poolRule: false,
    pools: [100n, 400n],
    outcome: 1,
    winnersPaid: 0,
    losersPaid: 0,
    bets: [],
  };
  const corrected = parlor.getBetsCorrectedEncoder().encode({ address: TABLE, asset: TABLE, correction, bets: [] });
  expect(parlor.decodeEvent(emitted("BetsCorrected", corrected))).toMatchObject({
    name: "QuestionCorrected",
    correction: { round: 1, answers: 2, right: 2n, winners: 400n, losers: 100n, prize: 0n, sponsorHeld: none() },
  });
});

test("a result is found past a full page of transactions, and its payouts are put in order", async () => {
  const batch = (betsPaid: number) =>
    emitted(
      "QuestionPaid",
      parlor.getQuestionPaidEncoder().encode({ address: TABLE, question: { ...question(), betsPaid }, bets: [] }),
    );
  const settled = parlor
    .getQuestionSettledEncoder()
    .encode({ address: TABLE, question: question(), ruledAt: 0, decidedAt: 0 });
  const strangers = Array.from({ length: 150 }, () => recorded(left, 0));
  const all = [recorded(batch(0)), ...strangers, recorded(batch(12)), recorded(emitted("QuestionSettled", settled))];
  const answer = <T>(value: T) => ({ send: () => Promise.resolve(value) });
  const rpc = {
    getSignaturesForAddress: (_: string, { before = "-1", limit }: { before?: string; limit: number }) =>
      answer(
        [...all.keys()]
          .slice(Number(before) + 1)
          .slice(0, limit)
          .map((at) => ({ signature: String(at), err: null })),
      ),
    getTransaction: (signature: string) => answer(all[Number(signature)]),
  };
  const chain = { rpc, programId: PROGRAM, commitment: "finalized" } as unknown as parlor.Chain;
  expect((await parlor.fetchResult(chain, TABLE)).map(({ signature }) => signature)).toEqual(["152", "0", "151"]);
  expect(await parlor.fetchResult(chain, TABLE, (read) => read < 10)).toEqual([]);
});
