import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatAmount, parseAmount, percent, sol } from "../src/rules/amount";

const rows = readFileSync(new URL("../../tests/vectors/amounts.tsv", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line !== "" && !line.startsWith("#"))
  .map((line) => line.split("\t") as [string, string, string, string]);

test.each(rows)("%j with %s decimals and a balance of %s gives %s", (input, decimals, balance, result) => {
  const parse = () => parseAmount(input, Number(decimals), BigInt(balance));
  if (result.startsWith("refuse: ")) expect(parse).toThrow(result.slice("refuse: ".length));
  else expect(parse()).toBe(BigInt(result));
});

test.each(["1,00,000", "1,000_000", "1e3", "0x10", "k", "%", ".", "1 0", "--1", "1\n2", "1".repeat(201)])(
  "%j is not an amount",
  (input) => {
    expect(() => parseAmount(input, 9, 1n)).toThrow("not an amount");
  },
);

test("both readings of an ambiguous amount keep their suffix", () => {
  expect(() => parseAmount("1,500k", 0, 0n)).toThrow("could be 1.5k or 1500k");
});

test("a misplaced comma does not shrink a whole number", () => {
  expect(() => parseAmount("1000,000", 0, 0n)).toThrow("could be 1000 or 1000000");
  expect(() => parseAmount("250,0000", 0, 0n)).toThrow("could be 250 or 2500000");
  expect([parseAmount("1000,00", 0, 0n), parseAmount("1000,500", 1, 0n)]).toEqual([1000n, 10_005n]);
});

test("what is written is read back, beyond a float's precision", () => {
  for (const amount of [1n, 1000n, 1_001_000n, 2n ** 53n + 1n, 2n ** 64n - 1n]) {
    for (const decimals of [0, 3, 6, 9, 18])
      expect(parseAmount(formatAmount(amount, decimals), decimals, 0n)).toBe(amount);
  }
});

test("losses and rates are written exactly", () => {
  expect(sol(-40_000_001n)).toBe("−0.040000001 SOL");
  expect(percent(250)).toBe("2.5%");
});
