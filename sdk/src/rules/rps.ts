// Rock-Paper-Scissors for any number of players.
import { rateOf, share, sum } from "./money.js";

/** By the byte that stands for each on chain. */
export const PICKS = ["missed", "rock", "paper", "scissors"] as const;

/** Against each other player a win scores 2 and a tie 1. A missed pick scores nothing and loses to every pick made. */
export function roundScores(picks: readonly number[]): bigint[] {
  const against = (own: number, other: number) =>
    own === other ? 1n : other === 0 || own === (other % 3) + 1 ? 2n : 0n;
  return picks.map((own, seat) =>
    own === 0 ? 0n : sum(picks.filter((_, other) => other !== seat).map((other) => against(own, other))),
  );
}

/** `picks` holds whole rounds, one after another, each in seat order. */
export function roundsOf(players: number, picks: readonly number[]): number[][] {
  return Array.from({ length: picks.length / players }, (_, at) => picks.slice(at * players, (at + 1) * players));
}

export function scores(players: number, picks: readonly number[]): bigint[] {
  const rounds = roundsOf(players, picks).map(roundScores);
  return Array.from({ length: players }, (_, seat) => sum(rounds.map((round) => round[seat] ?? 0n)));
}

/** Splits the pot, less the fee, by score. If nobody scored, it refunds everyone. */
export function payoutsOf(
  stake: bigint,
  feeBps: number,
  scores: readonly bigint[],
): { payouts: bigint[]; fee: bigint } {
  const [pot, total] = [stake * BigInt(scores.length), sum(scores)];
  if (total === 0n) return { payouts: scores.map(() => stake), fee: 0n };
  const fee = rateOf(pot, feeBps);
  return { payouts: scores.map((score, seat) => share(pot - fee, total, sum(scores.slice(0, seat)), score)), fee };
}
