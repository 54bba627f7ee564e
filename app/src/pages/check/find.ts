// Finds what there is to check at an address: a game that is still on chain, or the record of one that has closed.
import type { Address } from "@solana/kit";
import type { Asset, PastEvent, TableState } from "parlor-client";
import { isDecided } from "parlor-client/rules/overdue";
import { endingOf } from "parlor-client/rules/table";
import { ASSET, DEALT_TABLE, decode, MATCH, QUESTION, read, snapshot, TABLE } from "../../chain/accounts";
import { findResult } from "../../chain/history";

export type Found =
  | { is: "running"; page: "table" | "question" | null }
  | { is: "uncollected"; table: TableState; now: bigint }
  /** `asset` is null for dice for SOL. */
  | { is: "over"; ending: PastEvent; later: PastEvent[]; asset: Asset | null }
  | { is: "nothing" | "no history" | "incomplete" };

function assetOf(ending: PastEvent): Address | null {
  if ("game" in ending) return ending.game.asset;
  if ("question" in ending) return ending.question.asset;
  return "table" in ending && "asset" in ending.table ? ending.table.asset : null;
}

export async function findGame(address: Address, goOn: (read: number) => boolean): Promise<Found> {
  const { now, accounts } = await snapshot([address]);
  const [table, question] = [decode(TABLE, accounts[0]), decode(QUESTION, accounts[0])];
  if (table) return endingOf(table, now) ? { is: "uncollected", table, now } : { is: "running", page: "table" };
  if (question && !isDecided(question)) return { is: "running", page: "question" };
  if (decode(MATCH, accounts[0]) ?? decode(DEALT_TABLE, accounts[0])) return { is: "running", page: null };

  const events = await findResult(address, goOn);
  if (!events) return { is: "no history" };
  const [ending, ...later] = events;
  if (!ending) return { is: question ? "incomplete" : "nothing" };
  // A question's account closes only once every bet is paid.
  const paid = later.flatMap((event) => (event.name === "QuestionPaid" ? event.bets : [])).length;
  if (ending.name === "QuestionSettled" && !question && paid < ending.question.bets) return { is: "incomplete" };
  const at = assetOf(ending);
  const asset = at && (await read(ASSET, at));
  return at && !asset ? { is: "incomplete" } : { is: "over", ending, later, asset };
}
