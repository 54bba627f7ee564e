// Amounts as people type and read them, by the same rules as crates/rules/src/amount.rs.
const MAX_BYTES = 200;
const PERCENT_DECIMALS = 6;
const WHOLE_PERCENT = 100n * 10n ** BigInt(PERCENT_DECIMALS);
const MAX_AMOUNT = 2n ** 64n - 1n;
const SOL_DECIMALS = 9;

const NOT_AN_AMOUNT = "not an amount; write it like 250, 1.5k, 25%, half or all";
const NOT_POSITIVE = "must be above zero";

const POINTS_NAMES = ["points", "point", "pts", "pt"];
const WHOLE_BALANCE = /^(all|max|all[ -]?in)$/;

/** The shapes of an amount and of some unit's name, in folded text. They only choose the words of a refusal. */
const ANY_AMOUNT = String.raw`(?:[+-]? ?[.,]?\d[\d.,_' ]*[%km]?|all|max|half)`;
const ANY_NAME = String.raw`\$?\d*\p{L}[\p{L}\d]*`;
const IN_ANOTHER_UNIT = new RegExp(
  String.raw`^(?:${ANY_AMOUNT}(?: +${ANY_NAME}| *\p{Sc})|(?:${ANY_NAME} +|\p{Sc} *)${ANY_AMOUNT})$`,
  "u",
);

/** What an amount is counted in: a server's points, which are whole, or SOL or a token. */
export type Unit = "points" | { symbol: string; decimals: number };

/**
 * Reads an amount above zero, in base units. It may name `unit`, but no other.
 * `all`, `max`, `all in`, `half` and percentages are parts of `balance`.
 */
export function parseAmount(input: string, unit: Unit, balance: bigint): bigint {
  if (new TextEncoder().encode(input).length > MAX_BYTES) throw new Error(NOT_AN_AMOUNT);
  const { symbol, decimals } = unit === "points" ? { symbol: unit, decimals: 0 } : unit;
  const names = unit === "points" ? POINTS_NAMES : [`$${fold(symbol)}`, fold(symbol)];
  const folded = fold(input);
  const text = names.map((name) => withoutName(folded, name)).find((rest) => rest !== null) ?? folded;
  try {
    return parseBare(text, decimals, balance);
  } catch (cause) {
    if (!(cause instanceof Error) || cause.message !== NOT_AN_AMOUNT) throw cause;
    if (IN_ANOTHER_UNIT.test(text)) throw new Error(`wrong unit; this amount is in ${symbol}`, { cause });
    // Letters that touch the number may be a slip or another unit, so this refusal covers both.
    throw new Error(
      NOT_AN_AMOUNT.replace(";", () => ` of ${symbol};`),
      { cause },
    );
  }
}

/** `text` without a unit's name at its start or end, or null if the name is at neither. */
function withoutName(text: string, name: string): string | null {
  if (text.startsWith(`${name} `)) return text.slice(name.length).trimStart();
  if (text.endsWith(` ${name}`)) return text.slice(0, -name.length).trimEnd();
  // Without a space, a name that could be part of the number is read as that: `5m` is five million, even of M.
  if (/^(\d|[km]$)/.test(name) || !text.endsWith(name)) return null;
  // `5kbonk` is 5k of BONK, but `5 msol` names another token than SOL.
  const rest = text.slice(0, -name.length);
  return /\d[.%km]?$/.test(rest) ? rest : null;
}

/** Reads folded text that names no unit. */
function parseBare(bare: string, decimals: number, balance: bigint): bigint {
  const text = WHOLE_BALANCE.test(bare) ? "100%" : bare === "half" ? "50%" : bare.replace(/^\+ *(?=[\d.,])/, "");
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

/** Unicode keeps each script's digits together, from zero to nine. */
function asciiDigit(digit: string): string {
  let [code, before] = [digit.codePointAt(0) ?? 0, 0];
  while (/\p{Nd}/u.test(String.fromCodePoint(--code))) before++;
  return String(before % 10);
}

/** Folds the digits of every script, full-width forms, Arabic signs, case, and the spaces and marks that group digits. */
function fold(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/\u2212/g, "-")
    .replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/[\u2019\u066c]/g, "'")
    .replace(/\u066b/g, ".")
    .replace(/\u060c/g, ",")
    .replace(/\u066a/g, "%")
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
