// What a seat's budget last held. A closed session leaves no record, so the device keeps the figure for the result.
import type { TableState } from "parlor-client";
import { type Seat, seatAt, seatOf, wagered } from "parlor-client/rules/table";
import { recall, remember } from "../device/memory";
import { idOf, type Saved } from "../device/secrets";

/** `table` and `budget` must be from one reading. */
export function noteBudget({ id, wallet }: Saved, table: TableState, budget: bigint): void {
  const seat = seatOf(table, wallet);
  if (seat !== null) remember(`budget:${id}`, `${budget} ${wagered(table, seat)}`);
}

export function forgetBudget({ id }: Saved): void {
  remember(`budget:${id}`, null);
}

/** Null if this device has not seen the budget since the seat's last stake. */
export function budgetLeft(table: TableState, seat: Seat): bigint | null {
  const [, budget, staked] = /^(\d+) (\d+)$/.exec(recall(`budget:${idOf(seatAt(table, seat).commitment)}`) ?? "") ?? [];
  return budget && staked === String(wagered(table, seat)) ? BigInt(budget) : null;
}
