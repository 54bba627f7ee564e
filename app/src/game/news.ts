// Tells a player when one of their tables needs them.
import { computed, effect } from "@preact/signals";
import { TablePhase, type TableState } from "parlor-client";
import { bidInWords } from "parlor-client/rules/bids";
import { inTurn, isRunning, type Seat, seatAt, SEATS } from "parlor-client/rules/table";
import { alertPlayer } from "../device/attention";
import { secretFor } from "../device/secrets";
import { wasUsed } from "../device/tab";
import { player } from "../wallet/connection";
import { view } from "./watch";

/**
 * The seat that this tab plays. Several wallets can share a browser's secrets, so the connected account's seat comes
 * first. Failing that, it is the seat of an account that this tab used earlier, or any saved seat if none is connected.
 */
function mySeat(table: TableState): Seat | undefined {
  const saved = SEATS.filter((seat) => secretFor(seatAt(table, seat).commitment) !== null);
  const connected = player.value?.address;
  return (
    saved.find((seat) => seatAt(table, seat).wallet === connected) ??
    saved.find((seat) => connected === undefined || wasUsed(seatAt(table, seat).wallet))
  );
}

/** The tables that this device is playing. */
export const playing = computed(() =>
  [...view.value.tables].flatMap(([address, table]) => {
    const seat = table ? mySeat(table) : undefined;
    return table && seat !== undefined ? [{ address, table, seat, running: isRunning(table, view.value.now) }] : [];
  }),
);

/** What a running table wants from this seat, if anything. */
export function newsAt(table: TableState, seat: Seat): string | null {
  const last = table.bids.at(-1);
  if (table.phase !== TablePhase.Open && !last && seat === 0) return "Someone has joined your table.";
  if (table.phase === TablePhase.Bidding && last && inTurn(table) === seat)
    return `Your turn: they bid ${bidInWords(last)}.`;
  return null;
}

export function startNews(): void {
  const told = new Map<string, string | null>();
  effect(() => {
    for (const { address, table, seat, running } of playing.value) {
      const news = running ? newsAt(table, seat) : null;
      if (news && told.has(address) && told.get(address) !== news) alertPlayer(news);
      told.set(address, news);
    }
  });
}
