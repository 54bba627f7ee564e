// Liar's Dice for points, which the bot deals. Each seat holds its stakes in advance.
import { areRising, type Bid, count, type Hand } from "./bids.js";
import { other, type Seat, stakesPaid } from "./table.js";

type Pair<T> = readonly [T, T];

/** In stakes: what each player put into the pot, and what each gets, which includes those that they did not bid. */
export interface Settlement {
  winner: Seat;
  wagered: Pair<number>;
  paid: Pair<number>;
}

/** Unless the last bid was `challenged`, the player in turn ran out of time. Null if a move was illegal. */
export function settle(
  held: Pair<number>,
  bids: readonly Bid[],
  challenged: boolean,
  hands: Pair<Hand>,
): Settlement | null {
  const inTurn = (made: number): Seat => (made % 2 === 0 ? 0 : 1);
  // A player can bid only while they could still pay to challenge the reply.
  const isAffordable = (_: Bid, made: number) => stakesPaid(inTurn(made), made + 2, true) <= held[inTurn(made)];
  const [last, mover] = [bids.at(-1), inTurn(bids.length)];
  if (!areRising(bids) || !bids.every(isAffordable) || (challenged && !last)) return null;
  const winner = challenged && last && count(hands, last) < last.quantity ? mover : other(mover);
  const wagered = [stakesPaid(0, bids.length, challenged), stakesPaid(1, bids.length, challenged)] as const;
  if (wagered[0] > held[0] || wagered[1] > held[1]) return null;
  const paid = (seat: Seat) => held[seat] - wagered[seat] + (seat === winner ? wagered[0] + wagered[1] : 0);
  return { winner, wagered, paid: [paid(0), paid(1)] };
}
