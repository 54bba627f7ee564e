// What a recomputation is made of. Nothing in this folder does I/O.
import type { Asset } from "parlor-client";
import { share } from "parlor-client/rules/money";
import { formatAmount } from "../rules/amount";

export interface Step {
  what: string;
  /** How it is worked out, in a line. */
  how?: string;
  computed?: string;
  /** What the chain holds instead, if that differs. */
  recorded?: string;
  /** Missing if there is nothing to compare. */
  ok?: boolean;
  /** Lines of a label and a figure, by which it can be followed on paper. */
  byHand?: [string, string][];
  /** Whether it is about the reader's own bet. */
  isOwn?: boolean;
}

export interface Checked {
  /** How the game ended, in a sentence or two. */
  outcome: string;
  checked: string[];
  trusted: string[];
  parts: { title: string; steps: Step[] }[];
  /** What has still to happen on chain. */
  unfinished?: string;
}

/** Writes an amount with its unit. */
export type Show = (amount: bigint) => string;

export function showIn({ kind, symbol, decimals }: Pick<Asset, "kind" | "symbol" | "decimals">): Show {
  if (kind.__kind === "Points") return (amount) => `${amount} ${amount === 1n ? "point" : "points"}`;
  return (amount) => `${formatAmount(amount, decimals)} ${symbol}`;
}

/** With nothing `recorded`, it only shows the figure. */
export function compare(what: string, how: string, computed: string, recorded: string | undefined): Step {
  if (recorded === undefined) return { what, how, computed };
  return { what, how, computed, ok: computed === recorded, ...(computed !== recorded && { recorded }) };
}

export function mismatches({ parts }: Checked): Step[] {
  return parts.flatMap(({ steps }) => steps).filter(({ ok }) => ok === false);
}

/** The working of one payee's part of a split. */
export function shareByHand(amount: bigint, total: bigint, before: bigint, weight: bigint): [string, string][] {
  const upTo = (paid: bigint) => `${amount} × ${paid} ÷ ${total} → ${(amount * paid) / total}`;
  return [
    ["In the smallest units and rounded down, the shares up to and including this one", upTo(before + weight)],
    ["The shares before it", upTo(before)],
    ["Its share is the difference", String(share(amount, total, before, weight))],
  ];
}
