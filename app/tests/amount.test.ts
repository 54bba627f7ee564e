import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatAmount, parseAmount, percent, sol } from "../src/rules/amount";

function rowsOf<Row extends string[]>(file: string): Row[] {
  const lines = readFileSync(new URL(`../../tests/vectors/${file}`, import.meta.url), "utf8").split("\n");
  return lines.slice(1).flatMap((line) => (line === "" ? [] : [line.split("\t") as Row]));
}

const token = (decimals: number, symbol = "ICY") => ({ symbol, decimals });
const rows = rowsOf<[string, string, string, string]>("amounts.tsv");

test.each(rows)("%j with %s decimals and a balance of %s gives %s", (input, decimals, balance, result) => {
  const parse = () => parseAmount(input, token(Number(decimals)), BigInt(balance));
  if (result.startsWith("refuse: ")) expect(parse).toThrow(result.slice("refuse: ".length));
  else expect(parse()).toBe(BigInt(result));
});

test.each(rowsOf<[string, string, string, string, string]>("units.tsv"))(
  "%j in %s with %s decimals and a balance of %s gives %s",
  (input, symbol, decimals, balance, result) => {
    const unit = symbol === "points" ? symbol : token(Number(decimals), symbol);
    const parse = () => parseAmount(input, unit, BigInt(balance));
    const refusals: Record<string, string> = {
      "wrong unit": `wrong unit; this amount is in ${symbol}`,
      "not an amount": "not an amount",
      negative: "must be above zero",
      ambiguous: "write the one you mean",
    };
    if (result in refusals) expect(parse).toThrow(refusals[result]);
    else expect(parse()).toBe(BigInt(result));
  },
);

test.each(["5 mSOL", "ICY 5", "all icy", "SOL 5 ICY", "5icy"])("%j is refused as SOL, by that name", (input) => {
  expect(() => parseAmount(input, token(9, "SOL"), 1n)).toThrow(/(is in|not an amount of) SOL/);
});

test("a digit of a symbol is never read as part of the number, or the reverse", () => {
  expect(() => parseAmount("31inch", token(0, "1INCH"), 0n)).toThrow("not an amount of 1INCH");
});

test.each(["1,00,000", "1,000_000", "1e3", "0x10", "k", "%", ".", "1 0", "--1", "1\n2", "1".repeat(201)])(
  "%j is not an amount",
  (input) => {
    expect(() => parseAmount(input, token(9), 1n)).toThrow("not an amount");
  },
);

test("both readings of an ambiguous amount keep their suffix", () => {
  expect(() => parseAmount("1,500k", token(0), 0n)).toThrow("could be 1.5k or 1500k");
});

test("a misplaced comma does not shrink a whole number", () => {
  expect(() => parseAmount("1000,000", token(0), 0n)).toThrow("could be 1000 or 1000000");
  expect(() => parseAmount("250,0000", token(0), 0n)).toThrow("could be 250 or 2500000");
  expect([parseAmount("1000,00", token(0), 0n), parseAmount("1000,500", token(1), 0n)]).toEqual([1000n, 10_005n]);
});

test("what is written is read back, beyond a float's precision", () => {
  for (const amount of [1n, 1000n, 1_001_000n, 2n ** 53n + 1n, 2n ** 64n - 1n]) {
    for (const decimals of [0, 3, 6, 9, 18])
      expect(parseAmount(formatAmount(amount, decimals), token(decimals), 0n)).toBe(amount);
  }
});

test("losses and rates are written exactly", () => {
  expect(sol(-40_000_001n)).toBe("−0.040000001 SOL");
  expect(percent(250)).toBe("2.5%");
});
