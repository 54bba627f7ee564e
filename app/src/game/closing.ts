// The instructions that close a table, and with it the sessions of its players.
import type { Address, Instruction } from "@solana/kit";
import { type Seat, seatAt, SEATS } from "parlor-client/rules/table";
import * as dice from "../chain/dice";
import * as sessions from "../chain/session";

/** Pays the winner, and returns both players' budgets. */
export async function collecting(table: dice.Table, winner: Seat): Promise<Instruction[]> {
  const wallets = SEATS.map((seat) => seatAt(table.data, seat).wallet);
  const [collect, open] = await Promise.all([dice.collect(table, winner), sessions.sessionsAt(table.address, wallets)]);
  return [collect, ...open.map(sessions.close)];
}

/** Returns the stake and the budget of a table that nobody joined. Until it expires, `caller` must be its host. */
export async function leaving(caller: Address, table: dice.Table): Promise<Instruction[]> {
  const open = await sessions.sessionsAt(table.address, [seatAt(table.data, 0).wallet]);
  return [await dice.leave(caller, table), ...open.map(sessions.close)];
}
