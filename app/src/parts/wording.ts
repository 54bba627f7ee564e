import type { Address } from "@solana/kit";
import type { TableState } from "parlor-client";
import { count, inWords, bidInWords, WILD } from "parlor-client/rules/bids";
import { type Ending, inTurn, other, type Seat } from "parlor-client/rules/table";

export function short(address: Address): string {
  return `${address.slice(0, 4)}…${address.slice(-4)}`;
}

/** A time limit, such as "ten minutes". */
export function duration(seconds: bigint): string {
  if (seconds % 3600n === 0n) return counted(seconds / 3600n, "hour");
  return seconds % 60n === 0n ? counted(seconds / 60n, "minute") : counted(seconds, "second");
}

/** "one bid", "three bids". */
export function counted(amount: bigint, noun: string): string {
  return `${inWords(Number(amount))} ${noun}${amount === 1n ? "" : "s"}`;
}

/** A time on the chain's clock, in the visitor's zone. Null if it is beyond any calendar. */
export function dateOf(seconds: bigint): string | null {
  const date = new Date(Number(seconds) * 1000);
  return Number.isNaN(date.getTime())
    ? null
    : date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `me` is null for someone who only watches. */
export function nameOf(seat: Seat, me: Seat | null): string {
  return me === null ? `Player ${seat + 1}` : seat === me ? "You" : "Your opponent";
}

export function howItEnded(table: TableState, ending: Ending, me: Seat | null): string {
  const [loser, challenger] = [nameOf(other(ending.winner), me), nameOf(inTurn(table), me)];
  switch (ending.by) {
    case "no cut":
      return `${loser} did not cut the dice in time.`;
    case "no move":
      return `${loser} ran out of time.`;
    case "one reveal":
      return `${loser} did not show a hand in time.`;
    case "no reveal":
      return `${challenger} challenged, but neither hand was shown in time, so the bid stands.`;
    case "showdown": {
      const { bid, hands } = ending;
      const found = count(hands, bid);
      const wilds = bid.face === WILD ? "" : ", counting wild ones";
      const verdict = found >= bid.quantity ? "the bid was good" : "it was a lie";
      return `${challenger} challenged ${bidInWords(bid)}. There ${found === 1 ? "was" : "were"} ${bidInWords({ quantity: found, face: bid.face })}${wilds}: ${verdict}.`;
    }
  }
}
