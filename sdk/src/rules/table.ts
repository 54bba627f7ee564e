// What a table's state means, by the same rules as the program.
import { type Address, unwrapOption } from "@solana/kit";
import { TablePhase, type TableSeat, type TableState } from "../generated/index.js";
import { type Bid, count, type Hand } from "./bids.js";
import { rateOf } from "./money.js";
import { isOverdue } from "./overdue.js";
import { cutOf, roll } from "./roll.js";

/** Seat 0 is player 1, who opened the table. */
export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;

export type Ending = { winner: Seat } & (
  { by: "no cut" | "no move" | "one reveal" | "no reveal" } | { by: "showdown"; bid: Bid; hands: [Hand, Hand] }
);

export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function seatAt(table: TableState, seat: Seat): TableSeat {
  return table.seats[seat] as TableSeat;
}

export function seatOf(table: TableState, wallet: Address | undefined): Seat | null {
  return SEATS.find((seat) => seatAt(table, seat).wallet === wallet) ?? null;
}

/** Who is to move; after a challenge, who made it. */
export function inTurn(table: TableState): Seat {
  return table.bids.length % 2 === 0 ? 0 : 1;
}

/** Player 2 pays a stake to challenge, so that both have put in the same. Player 1 pays nothing. */
export function challengeCost(table: TableState): bigint {
  return inTurn(table) === 1 ? table.stake : 0n;
}

/** The stakes that a player has put in after so many bids: the seat's, one for each of their bids, and player 2's challenge. */
export function stakesPaid(seat: Seat, bids: number, challenged: boolean): number {
  return 1 + Math.floor((bids + 1 - seat) / 2) + Number(challenged && seat === 1 && bids % 2 === 1);
}

/** What a player has put into a joined table. */
export function wagered(table: TableState, seat: Seat): bigint {
  const challenged = table.phase === TablePhase.Revealing || table.phase === TablePhase.Shown;
  return table.stake * BigInt(stakesPaid(seat, table.bids.length, challenged));
}

export function feeOf({ pot, fee }: TableState): bigint {
  return rateOf(pot, fee.feeBps);
}

/** Whether anything can still be played at `now`. */
export function isRunning(table: TableState, now: bigint): boolean {
  return !isOverdue({ table }, now);
}

/** How a joined game has ended by `now`, if it has. */
export function endingOf(table: TableState, now: bigint): Ending | null {
  if (table.phase === TablePhase.Open || isRunning(table, now)) return null;
  if (table.phase === TablePhase.Cutting) return { by: "no cut", winner: 0 };
  const mover = inTurn(table);
  const bid = table.bids.at(-1);
  if (table.phase === TablePhase.Bidding || !bid) return { by: "no move", winner: other(mover) };

  const [one, two] = SEATS.map((seat) => unwrapOption(seatAt(table, seat).secret));
  if (one && two) {
    const hands: [Hand, Hand] = [roll(one, cutOf(two)), roll(two, cutOf(one))];
    return { by: "showdown", bid, hands, winner: count(hands, bid) >= bid.quantity ? other(mover) : mover };
  }
  return (one ?? two) ? { by: "one reveal", winner: one ? 0 : 1 } : { by: "no reveal", winner: other(mover) };
}
