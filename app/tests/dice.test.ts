import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { getAddressDecoder } from "@solana/kit";
import { TablePhase } from "parlor-client";
import { count, raises, bidInWords } from "parlor-client/rules/bids";
import { commitmentOf, cutOf, freshSecret, roll, secretOf } from "parlor-client/rules/roll";
import { endingOf, wagered } from "parlor-client/rules/table";
import { describe, expect, test } from "vitest";
import vectors from "../../tests/vectors/dice.json";
import { strength } from "../src/rules/word";
import { DEADLINE, SECRETS, table } from "./tables";

const { Open, Cutting, Bidding, Revealing, Shown } = TablePhase;
const address = (hex: string) => getAddressDecoder().decode(hexToBytes(hex));

test.each(vectors)("the vector for table $table", ({ table, players }) => {
  expect(players).toHaveLength(2);
  for (const [seat, player] of players.entries()) {
    const secret = secretOf(hexToBytes(player.salt), player.word);
    expect(bytesToHex(secret)).toBe(player.secret);
    expect(bytesToHex(cutOf(secret))).toBe(player.cut);
    expect(bytesToHex(commitmentOf(address(table), address(player.wallet), cutOf(secret)))).toBe(player.commitment);
    expect(roll(secret, hexToBytes(players[1 - seat]!.cut))).toEqual(player.dice);
  }
});

test("the same word never gives the same secret", () => {
  expect(freshSecret("a")).not.toEqual(freshSecret("a"));
});

test("advice rises with length and variety, in any script", () => {
  expect(
    ["", "dice", "aaaaaaaaaaaaaaaaaaaa", "Tr0ub4dor&3", "幸运的骰子在桌上滚动🎲"].map((word) => strength(word).level),
  ).toEqual([0, 1, 1, 2, 3]);
});

describe("bids", () => {
  test("only higher ones are offered, with ones the highest face", () => {
    expect(raises(undefined)).toHaveLength(60);
    expect(raises({ quantity: 3, face: 6 }).slice(0, 2).map(bidInWords)).toEqual(["three ones", "four twos"]);
    expect(raises({ quantity: 10, face: 1 })).toEqual([]);
  });

  test("ones are wild, and count once for a bid on ones", () => {
    const hands = [
      [1, 4, 4, 2, 6],
      [1, 3, 3, 4, 5],
    ];
    expect([4, 1].map((face) => count(hands, { quantity: 1, face }))).toEqual([5, 2]);
  });

  test("only player 2 pays to challenge", () => {
    const paid = (bids: [number, number][]) => ([0, 1] as const).map((seat) => wagered(table(Revealing, bids), seat));
    expect(paid([[1, 2]])).toEqual([40_000_000n, 40_000_000n]);
    expect(
      paid([
        [1, 2],
        [1, 3],
      ]),
    ).toEqual([40_000_000n, 40_000_000n]);
  });
});

describe("endings", () => {
  test.each([
    ["no cut", 0, table(Cutting)],
    ["no move", 1, table(Bidding)],
    ["no move", 0, table(Bidding, [[1, 2]])],
    ["one reveal", 1, table(Revealing, [[1, 2]], [1])],
    [
      "one reveal",
      0,
      table(
        Revealing,
        [
          [1, 2],
          [1, 3],
        ],
        [0],
      ),
    ],
    ["no reveal", 0, table(Revealing, [[1, 2]])],
    [
      "no reveal",
      1,
      table(Revealing, [
        [1, 2],
        [1, 3],
      ]),
    ],
  ])("%s gives seat %i the pot at the deadline, and not before", (by, winner, state) => {
    expect(endingOf(state, DEADLINE - 1n)).toBeNull();
    expect(endingOf(state, DEADLINE)).toEqual({ by, winner });
  });

  test("a table that nobody joined has no winner", () => {
    expect(endingOf(table(Open), DEADLINE)).toBeNull();
  });

  test("a bid stands when the count just reaches it", () => {
    const hands = [roll(SECRETS[0], cutOf(SECRETS[1])), roll(SECRETS[1], cutOf(SECRETS[0]))];
    const fours = count(hands, { quantity: 1, face: 4 });
    expect([fours, fours + 1].map((quantity) => endingOf(table(Shown, [[quantity, 4]], [0, 1]), 0n)?.winner)).toEqual([
      0, 1,
    ]);
  });
});
