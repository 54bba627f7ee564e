// An honest record of each game passes, and each altered figure is named.
import { none, some } from "@solana/kit";
import * as parlor from "parlor-client";
import { commitmentOf, cutOf, roll } from "parlor-client/rules/roll";
import { expect, test } from "vitest";
import { checkPointsDice } from "../src/check/pointsDice";
import { checkQuestion } from "../src/check/question";
import { checkMatch } from "../src/check/rps";
import { type Checked, mismatches } from "../src/check/steps";
import { checkWalletDice } from "../src/check/walletDice";
import { addressOf, question, SECRETS, TABLE, table, WALLETS } from "./tables";

const show = (amount: bigint) => String(amount);
const alias = (byte: number) => new Uint8Array(16).fill(byte);
const faults = (checked: Checked) => mismatches(checked).map(({ what }) => what);

test("dice for SOL", () => {
  const data = table(parlor.TablePhase.Shown, [[10, 1]], [0, 1]);
  const hands = [roll(SECRETS[0], cutOf(SECRETS[1])), roll(SECRETS[1], cutOf(SECRETS[0]))];
  const honest: parlor.TableCollected = {
    ...{ address: TABLE, table: data, collectedAt: 0n, winner: 2, payout: 78_400_000n, houseFee: 1_600_000n },
    ...{ hands: some(hands.map((hand) => Uint8Array.from(hand))), referrer: none(), reward: 0n },
  };
  const altered = (change: Partial<parlor.TableCollected>) => {
    const paid = { ...honest, ...change };
    return faults(checkWalletDice(paid.address, paid.table, 0n, paid));
  };
  expect(altered({})).toEqual([]);
  expect(altered({ winner: 1 })).toEqual(["Winner"]);
  expect(altered({ payout: 78_399_999n, houseFee: 1_600_001n })).toEqual(["Fee", "Payout"]);
  expect(altered({ houseFee: 1_599_999n, reward: 1n })).toEqual(["Referrer's reward"]);
  expect(altered({ hands: none() })).toEqual(["Player 1's dice", "Player 2's dice"]);
  expect(altered({ address: addressOf(7) })).toEqual(["Player 1's commitment", "Player 2's commitment"]);
  expect(altered({ table: { ...data, phase: parlor.TablePhase.Revealing } })).toEqual([
    "The game was over when its pot was paid",
  ]);
});

test("dice for points", () => {
  const seats = WALLETS.map((purse, seat) => ({
    purse,
    alias: alias(0),
    held: 3,
    commitment: commitmentOf(TABLE, purse, cutOf(SECRETS[seat]!)),
  }));
  const dealt = {
    version: 1,
    asset: TABLE,
    rentPayer: TABLE,
    server: alias(0),
    stake: 100n,
    createdAt: 0n,
    deadline: 0n,
    seats,
  };
  const bid = { quantity: 10, face: 1 };
  const honest = {
    address: TABLE,
    table: dealt,
    secrets: [...SECRETS],
    bids: [bid],
    challenged: true,
    winner: 2,
    payouts: [100n, 500n],
  };
  const altered = (change: Partial<parlor.DealtSettled>) => faults(checkPointsDice({ ...honest, ...change }, show));
  expect(altered({})).toEqual([]);
  expect(altered({ winner: 1 })).toEqual(["Winner"]);
  expect(altered({ payouts: [101n, 500n] })).toEqual(["To player 1"]);
  expect(altered({ challenged: false })).toEqual(["Winner", "To player 1", "To player 2"]);
  expect(altered({ secrets: [SECRETS[1], SECRETS[0]] })).toEqual(["Player 1's commitment", "Player 2's commitment"]);
  expect(altered({ bids: [bid, bid] })).toEqual(["Each bid is higher than the last", "Each move could be paid for"]);
  expect(altered({ table: { ...dealt, seats: seats.slice(0, 1) } })).toContain("Player 2 was seated");
});

test("a match", () => {
  const game = {
    ...{
      version: 1,
      phase: parlor.MatchPhase.Playing,
      asset: TABLE,
      rentPayer: TABLE,
      revision: 0,
      createdAt: 0n,
      deadline: 0n,
    },
    terms: { server: alias(0), number: 0n, stake: 1000n, feeBps: 200, seats: 3, rounds: 1 },
    players: [1, 2, 3].map((byte) => ({ purse: addressOf(byte), alias: alias(byte) })),
  };
  const honest = {
    address: TABLE,
    game,
    picks: Uint8Array.of(1, 3, 3),
    points: [4n, 1n, 1n],
    payouts: [1960n, 490n, 490n],
    fee: 60n,
  };
  const altered = (change: Partial<parlor.MatchSettled>) => faults(checkMatch({ ...honest, ...change }, show));
  expect(altered({})).toEqual([]);
  expect(altered({ points: [4n, 2n, 1n] })).toEqual(["Player 2's score"]);
  expect(altered({ payouts: [490n, 1960n, 490n] })).toEqual(["To player 1", "To player 2"]);
  expect(altered({ fee: 0n })).toEqual(["Pot", "Fee"]);
  expect(altered({ picks: Uint8Array.of(2, 3, 3) })).toContain("Player 1's score");
  expect(altered({ picks: Uint8Array.of(9, 3, 3) })).toEqual(["Every player has a pick in each round"]);
});

/** The first answer won. Then the second did, when the first bettor had 30 to give back. */
function record() {
  const state = question();
  const bets = (
    [
      [0, 100n, 200n],
      [1, 300n, 225n],
      [1, 100n, 75n],
    ] as const
  ).map(([outcome, stake, payout], at): parlor.PaidBet => ({ alias: alias(at + 1), outcome, stake, payout }));
  const pool = { payout: parlor.Payout.Capped, answers: 2, right: 2n, winners: 400n, losers: 100n, prize: 0n };
  const wrong = bets.map(({ outcome, stake, payout }) => ({ outcome, stake, held: payout, spendable: 30n }));
  const results = (
    [
      [0n, 170n],
      [375n, 375n],
      [125n, 125n],
    ] as const
  ).map(([due, held], at): parlor.CorrectedBet => ({ alias: alias(at + 1), due, held }));
  const correction: parlor.Correction = {
    ...pool,
    number: 1,
    round: 1,
    winnersPaid: 0n,
    losersPaid: 0n,
    bets: wrong,
    sponsorHeld: none(),
  };
  return { state, bets, correction, results };
}

function checkAltered(alter: (honest: ReturnType<typeof record>) => unknown, withCorrection = true) {
  const it = record();
  alter(it);
  const later: parlor.GameEvent[] = [
    { name: "QuestionPaid", address: TABLE, question: it.state, bets: it.bets },
    { name: "QuestionCorrected", address: TABLE, asset: addressOf(7), correction: it.correction, bets: it.results },
  ];
  const settled = { address: TABLE, question: it.state, ruledAt: some(0n), decidedAt: 60n };
  const words = { show, answer: (at: number) => "AB"[at] ?? "?", own: "01".repeat(16) };
  return checkQuestion(settled, later.slice(0, withCorrection ? 2 : 1), words);
}

test("a question", () => {
  const altered = (alter: Parameters<typeof checkAltered>[0]) => faults(checkAltered(alter, false));
  expect(altered(() => null)).toEqual([]);
  expect(altered(({ bets }) => ([bets[0]!.payout, bets[1]!.payout] = [201n, 224n]))).toEqual([
    "Bet 1: 100 on A",
    "Bet 2: 300 on B",
  ]);
  expect(altered(({ bets }) => bets.push(bets[0]!))).toEqual(["Staked on A", "Paid in all", "Bet 4: 100 on A"]);
  expect(altered(({ state }) => (state.payout = parlor.Payout.Pool))).toHaveLength(3);
  expect(altered(({ state }) => (state.prize = some({ amount: 50n, sponsor: none() })))).toEqual([
    "Paid in all",
    "Bet 1: 100 on A",
  ]);
  expect(altered(({ state }) => (state.phase = { __kind: "Resolved", right: 4n }))).toEqual([
    "The result is one of the answers",
  ]);
  expect(altered(({ state }) => (state.hold = 60))).toEqual([]);
  expect(altered(({ state }) => (state.hold = 120))).toEqual([
    "The result was held for two minutes before it was paid",
  ]);
  const unpaid = checkAltered(({ bets }) => bets.pop(), false);
  expect([faults(unpaid), unpaid.unfinished]).toEqual([[], "Still to be paid: 1 of its bets."]);
});

test("its correction", () => {
  const honest = checkAltered(() => null);
  expect([faults(honest), honest.own?.held, honest.unfinished]).toEqual([[], 170n, undefined]);
  expect(honest.outcome).toBe("Prediction #1 ended in A. It was then corrected to B.");
  const altered = (alter: Parameters<typeof checkAltered>[0]) => faults(checkAltered(alter));
  const unfaithful = "It names one result, and the question's own stakes and rule";
  expect(altered(({ correction }) => (correction.losers += 1n))).toEqual([unfaithful]);
  expect(altered(({ correction }) => (correction.prize = 1n))).toEqual([unfaithful]);
  expect(altered(({ correction }) => (correction.sponsorHeld = some(0n)))).toContain("The prize had a sponsor");
  expect(altered(({ correction }) => (correction.bets[0]!.held = 0n))).toEqual(["Bet 1 had been paid"]);
  expect(altered(({ correction }) => (correction.bets[2]!.stake = 99n))).toEqual([
    "A bet of 99 was placed, and is corrected once",
  ]);
  expect(altered(({ results }) => (results[1]!.due += 1n))).toEqual(["Bet 2: 300 on B"]);
  expect(altered(({ results }) => (results[1]!.held += 1n))).toEqual(["Bet 2 keeps"]);
  expect(checkAltered(({ correction, results }) => [correction.bets.pop(), results.pop()]).unfinished).toBe(
    "Correction 1 has not reached 1 of the bets.",
  );
});
