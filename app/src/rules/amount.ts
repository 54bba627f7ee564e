// Amounts as people type and read them, by the same rules as crates/rules/src/amount.rs.
const MAX_BYTES = 200;
const PERCENT_DECIMALS = 6;
const WHOLE_PERCENT = 100n * 10n ** BigInt(PERCENT_DECIMALS);
const MAX_AMOUNT = 2n ** 64n - 1n;
const SOL_DECIMALS = 9;

const NOT_AN_AMOUNT = "not an amount; write it like 250, 1.5k, 25%, half or all";
const NOT_POSITIVE = "must be above zero";

/** Reads an amount above zero, in base units. `all`, `half` and percentages are parts of `balance`. */
export function parseAmount(input: string, decimals: number, balance: bigint): bigint {
  if (new TextEncoder().encode(input).length > MAX_BYTES) throw new Error(NOT_AN_AMOUNT);
  const plain = fold(input);
  const text = plain === "all" ? "100%" : plain === "half" ? "50%" : plain;
  if (text.startsWith("-")) throw new Error(/^-[\d.]/.test(text) ? NOT_POSITIVE : NOT_AN_AMOUNT);
  const [, digits = "", suffix = ""] = /^(.*?) *([%km]?)$/.exec(text) ?? [];
  const amount =
    suffix === "%" ? partOf(balance, number(digits, PERCENT_DECIMALS, suffix)) : number(digits, decimals, suffix);
  if (amount === 0n) throw new Error(NOT_POSITIVE);
  return amount;
}

/** No separators and no trailing zeros, so that `parseAmount` reads it back. */
export function formatAmount(amount: bigint, decimals: number): string {
  if (amount < 0n) return `−${formatAmount(-amount, decimals)}`;
  const digits = amount.toString().padStart(decimals + 1, "0");
  return withPoint(digits.slice(0, digits.length - decimals), digits.slice(digits.length - decimals));
}

export function sol(lamports: bigint): string {
  return `${formatAmount(lamports, SOL_DECIMALS)} SOL`;
}

export function percent(basisPoints: number): string {
  return `${formatAmount(BigInt(basisPoints), 2)}%`;
}

function withPoint(whole: string, fraction: string): string {
  const kept = fraction.replace(/0+$/, "");
  return kept ? `${whole}.${kept}` : whole;
}

/** Folds full-width forms, case, and the spaces and marks that group digits. */
function fold(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/\u2212/g, "-")
    .replace(/\u2019/g, "'")
    .replace(/\p{White_Space}/gu, " ")
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/^ +| +$/g, "");
}

function partOf(balance: bigint, part: bigint): bigint {
  if (part > WHOLE_PERCENT) throw new Error("at most 100%");
  if (balance === 0n) throw new Error("nothing to stake: the balance is zero");
  return (balance * part) / WHOLE_PERCENT;
}

function number(text: string, decimals: number, suffix: string): bigint {
  const places = decimals + (suffix === "k" ? 3 : suffix === "m" ? 6 : 0);
  const [whole, fraction] = atDecimalMark(text, places > 0, suffix);
  const wellGrouped = /^(\d*|[1-9]\d{0,2}([ ,._'])\d{3}(\2\d{3})*)$/.test(whole);
  if (!wellGrouped || !/^\d*$/.test(fraction) || whole + fraction === "") throw new Error(NOT_AN_AMOUNT);
  const kept = fraction.replace(/0+$/, "");
  if (kept.length > places) throw new Error(decimals === 0 ? "whole numbers only" : `at most ${decimals} decimals`);
  const amount = BigInt(`0${whole.replace(/\D/g, "")}${kept.padEnd(places, "0")}`);
  if (amount > MAX_AMOUNT) throw new Error("too large");
  return amount;
}

/**
 * Splits at the last `.` or `,`, unless it repeats and so groups thousands. `1.000` and `1,000` fit both uses:
 * each is taken in its English sense where that is the natural one, and refused otherwise. Where there are no
 * fractions, `1000,000` is more likely a misplaced separator than 1000, and is refused too.
 */
function atDecimalMark(text: string, fractions: boolean, suffix: string): [string, string] {
  const [, whole = "", mark, fraction = ""] = /^(.*)([.,])(.*)$/.exec(text) ?? [];
  if (mark === undefined || whole.includes(mark)) return [text, ""];
  const fitsBoth = /^[1-9]\d{0,2}[.,]\d{3}$/.test(text);
  const misplaced = !fractions && /^[1-9]\d*,\d{3,}$/.test(text);
  if (fitsBoth ? mark === "." && fractions : !misplaced) return [whole, fraction];
  if (fitsBoth && mark === "," && !fractions) return [text, ""];
  throw new Error(
    `could be ${withPoint(whole, fraction)}${suffix} or ${whole}${fraction}${suffix}; write the one you mean`,
  );
}
