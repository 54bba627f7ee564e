// What the bets on a question pay, and when one can be taken back.
import { unwrapOption } from "@solana/kit";
import { type Bet, Payout, type QuestionState } from "../generated/index.js";
import { share, sum } from "./money.js";

const MAX_ANSWERS = 64;
const UNDO_SECONDS = 300n;

/** The money on a decided question. A refund is a pool with no winners. */
export interface Pool {
  payout: Payout;
  answers: number;
  /** Bit `n` is set if the answer at position `n` is right. */
  right: bigint;
  winners: bigint;
  losers: bigint;
  prize: bigint;
}

export function positionsOf(right: bigint): number[] {
  return Array.from({ length: MAX_ANSWERS }, (_, position) => position).filter((position) => isRight(right, position));
}

export function bitsOf(positions: readonly number[]): bigint {
  return positions.reduce((bits, position) => bits | (1n << BigInt(position)), 0n);
}

export function isRight(right: bigint, position: number): boolean {
  return ((right >> BigInt(position)) & 1n) === 1n;
}

/** The answers that won. There are none until it is resolved. */
export function rightOf({ phase }: Pick<QuestionState, "phase">): bigint {
  return phase.__kind === "Resolved" ? phase.right : 0n;
}

/** A question's money as it would be split if these answers were right. Null if it has no such answers. */
export function poolOf(question: Pick<QuestionState, "payout" | "pools" | "prize">, right: bigint): Pool | null {
  const { payout, pools } = question;
  if (right >> BigInt(pools.length) > 0n) return null;
  const winners = sum(pools.filter((_, position) => isRight(right, position)));
  const prize = unwrapOption(question.prize)?.amount ?? 0n;
  return { payout, answers: pools.length, right, winners, losers: sum(pools) - winners, prize };
}

/** What moves from the losers to the winners. With no winners, nothing does. */
export function bonusOf({ payout, answers, right, winners, losers }: Pool): bigint {
  if (winners === 0n) return 0n;
  const count = BigInt(positionsOf(right).length);
  const cap = (winners * (BigInt(answers) - count)) / count;
  return payout === Payout.Capped && cap < losers ? cap : losers;
}

/** What goes back to whoever put up the prize. */
export function prizeReturned({ winners, prize }: Pool): bigint {
  return winners === 0n ? prize : 0n;
}

export interface Payment {
  /** What its side shares, what that side staked, and how much of that was paid before it. */
  shared: bigint;
  side: bigint;
  before: bigint;
  payout: bigint;
}

/** Pays a result's bets one after another, since the rounding depends on their order. Null for one that passes its side's stakes. */
export function payerOf(pool: Pool): (outcome: number, stake: bigint) => Payment | null {
  const bonus = bonusOf(pool);
  const winners = { shared: bonus + pool.prize, side: pool.winners, before: 0n };
  const losers = { shared: pool.losers - bonus, side: pool.losers, before: 0n };
  return (outcome, stake) => {
    const own = isRight(pool.right, outcome) ? winners : losers;
    const { shared, side, before } = own;
    if (side === 0n || before + stake > side) return null;
    own.before += stake;
    return { shared, side, before, payout: share(shared, side, before, stake) + (own === winners ? stake : 0n) };
  };
}

/** What a bettor holds once a result is corrected, if no more than `spendable` can be taken back. */
export function corrected(held: bigint, due: bigint, spendable: bigint): bigint {
  return held - spendable > due ? held - spendable : due;
}

export function takesBets({ phase, terms }: QuestionState, now: bigint): boolean {
  return phase.__kind === "Open" && now < terms.closesAt;
}

export function canBeUndone(bet: Bet, question: QuestionState, now: bigint): boolean {
  const isFree = question.changes || question.edits !== bet.edits;
  return takesBets(question, now) && (isFree || now - bet.createdAt < UNDO_SECONDS);
}
