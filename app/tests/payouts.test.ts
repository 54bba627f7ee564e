import { readFileSync } from "node:fs";
import { none, some } from "@solana/kit";
import { Payout, wordingHash } from "parlor-client";
import { settle } from "parlor-client/rules/dealt";
import { sum } from "parlor-client/rules/money";
import { bitsOf, payerOf, poolOf } from "parlor-client/rules/prediction";
import { payoutsOf, scores } from "parlor-client/rules/rps";
import { expect, test } from "vitest";
import small from "../../tests/vectors/payouts.json";
import { hex } from "../src/rules/hex";

interface Vectors {
  predictions: { answers: bigint; winners: bigint[]; losers: bigint[]; winners_get: bigint[]; losers_get: bigint[] }[];
  questions: {
    rule: string;
    answers: bigint;
    right: bigint[];
    prize: bigint;
    bets: [bigint, bigint][];
    payouts: bigint[];
  }[];
  rps: { stake: bigint; fee_bps: bigint; rounds: string[]; points: bigint[]; payouts: bigint[]; fee: bigint }[];
}

// Amounts pass 2^53, so every number is read as a bigint.
const text = readFileSync(new URL("../../tests/vectors/payouts.json", import.meta.url), "utf8");
const vectors = JSON.parse(text.replace(/\d+/g, '"$&"'), (_, value: unknown) =>
  typeof value === "string" && /^\d+$/.test(value) ? BigInt(value) : value,
) as Vectors;

function pay({ rule, answers, right, prize, bets }: Omit<Vectors["questions"][0], "payouts">) {
  const staked = (_: unknown, at: number) => sum(bets.filter(([on]) => Number(on) === at).map(([, stake]) => stake));
  const question = {
    payout: rule === "pool" ? Payout.Pool : Payout.Capped,
    pools: Array.from({ length: Number(answers) }, staked),
    prize: prize ? some({ amount: prize, sponsor: none<never>() }) : none<never>(),
  };
  const payer = payerOf(poolOf(question, bitsOf(right.map(Number)))!);
  return bets.map(([outcome, stake]) => payer(Number(outcome), stake)?.payout);
}

test.each(vectors.predictions)("prediction %#", ({ answers, winners, losers, winners_get, losers_get }) => {
  const bets = [winners, losers].flatMap((stakes, on) => stakes.map((it): [bigint, bigint] => [BigInt(on), it]));
  expect(pay({ rule: "capped", answers, right: [0n], prize: 0n, bets })).toEqual([...winners_get, ...losers_get]);
});

test.each(vectors.questions)("question %#", (vector) => {
  expect(pay(vector)).toEqual(vector.payouts);
});

test.each(vectors.rps)("match %#", ({ stake, fee_bps, rounds, points, payouts, fee }) => {
  const picks = [...rounds.join("")].map((letter) => "-RPS".indexOf(letter));
  expect(scores(points.length, picks)).toEqual(points);
  expect(payoutsOf(stake, Number(fee_bps), points)).toEqual({ payouts, fee });
});

test.each(small.points_dice)("dice for points %#", ({ held, bids, challenged, hands, winner, paid }) => {
  const named = bids.map(([quantity, face]) => ({ quantity: quantity!, face: face! }));
  const settled = settle([held[0]!, held[1]!], named, challenged, [hands[0]!, hands[1]!]);
  expect([settled && settled.winner + 1, settled?.paid ?? null]).toEqual([winner, paid]);
});

test("a wording hashes as in the Rust client", () => {
  expect(hex(wordingHash("07".repeat(16), { text: "Zoë?", answers: ["yes", "no"] }))).toBe(
    "3698fb24c0845fcb401e1f7676ae6ab4faff1f975a34e90f2c3c77f4e0ccd718",
  );
});
