// Sends this device's cuts and reveals unprompted: through the relayer, or failing that by the seat's session key.
// A seat without a key asks the wallet.
// It acts only on `view`, which holds only final states. So a cut never leaves this device before the join is final,
// and a secret never leaves before the challenge is final.
import { bytesToHex } from "@noble/hashes/utils.js";
import { effect, signal } from "@preact/signals";
import { type Address, isNone } from "@solana/kit";
import { TablePhase } from "parlor-client";
import { cutOf } from "parlor-client/rules/roll";
import { isRunning, type Seat, seatAt, SEATS } from "parlor-client/rules/table";
import { decode, snapshot, TABLE } from "../chain/accounts";
import * as dice from "../chain/dice";
import { TransactionRefused } from "../chain/refusals";
import { sleep } from "../chain/rpc";
import { send } from "../chain/send";
import { alertPlayer } from "../device/attention";
import { keyFor, secretFor } from "../device/secrets";
import type { SessionKey } from "../device/sessionKey";
import { relayer } from "../relayer";
import { type Player, player } from "../wallet/connection";
import { refresh, type View, view } from "./watch";

/** How long the relayer has before the key or the wallet takes over. */
const GRACE_MS = 6000;
const RETRY_MS = 5000;
const RECHECK_MS = 2000;
const TICK_MS = 250;

/** A cut or a reveal that this device must get onto the chain. */
export interface Delivery {
  id: string;
  table: Address;
  kind: "cut" | "reveal";
  bytes: Uint8Array;
  key: SessionKey | null;
}

/** A cut or a reveal that the relayer has not sent, and the wallet's progress in sending it. */
export interface Fallback {
  delivery: Delivery;
  busy: boolean;
  progress: string;
  error: string;
}

export const fallbacks = signal<readonly Fallback[]>([]);

export function due({ tables, now }: Pick<View, "tables" | "now">): Delivery[] {
  return [...tables].flatMap(([address, table]) => {
    if (!table || !isRunning(table, now)) return [];
    return SEATS.flatMap((seat: Seat): Delivery[] => {
      const cutting = table.phase === TablePhase.Cutting && seat === 1;
      const revealing = table.phase === TablePhase.Revealing && isNone(seatAt(table, seat).secret);
      const secret = cutting || revealing ? secretFor(seatAt(table, seat).commitment) : null;
      if (!secret) return [];
      const kind = cutting ? "cut" : "reveal";
      const [bytes, key] = [cutting ? cutOf(secret) : secret, keyFor(seatAt(table, seat).commitment)];
      return [{ id: `${address} ${seat} ${kind}`, table: address, kind, bytes, key }];
    });
  });
}

export function startDeliveries(): void {
  const underway = new Set<string>();
  effect(() => {
    for (const delivery of due(view.value)) {
      if (underway.has(delivery.id)) continue;
      underway.add(delivery.id);
      // Start outside the effect, or it would run again whenever a signal that `deliver` reads changes.
      queueMicrotask(() => void deliver(delivery).finally(() => underway.delete(delivery.id)));
    }
  });
}

function isDue({ id }: Delivery): boolean {
  return due(view.value).some((delivery) => delivery.id === id);
}

/** Whether it is on chain, even if not yet final. The answer is used only to spare the player a needless fee or prompt. */
async function hasLanded({ id, table }: Delivery): Promise<boolean> {
  const latest = await snapshot([table], "processed").catch(() => null);
  // A node that is behind also shows nothing due, because it has not yet seen the join or the challenge.
  if (!latest || latest.slot < view.value.slot) return false;
  const tables = new Map([[table, decode(TABLE, latest.accounts[0])]]);
  return !due({ tables, now: latest.now }).some((delivery) => delivery.id === id);
}

function note(delivery: Delivery, state: Partial<Fallback> | null): void {
  const others = fallbacks.value.filter((fallback) => fallback.delivery.id !== delivery.id);
  fallbacks.value =
    state && isDue(delivery) ? [...others, { delivery, busy: false, progress: "", error: "", ...state }] : others;
}

/** Runs beside `deliver`, so that the relayer is asked again even while the RPC node keeps the app waiting. */
async function offerToRelayer(delivery: Delivery, onFailure: () => void): Promise<void> {
  while (isDue(delivery)) {
    await relayer[delivery.kind](delivery.table, bytesToHex(delivery.bytes)).catch(onFailure);
    await sleep(RETRY_MS);
  }
}

/** False if the key could not do it, and the player should know. */
async function sendByKey({ kind, table, bytes, key }: Delivery): Promise<boolean> {
  if (!key) return false;
  try {
    await send(key, [dice[kind](table, bytes)], () => undefined);
    return true;
  } catch (error) {
    return error instanceof TransactionRefused && error.stale;
  } finally {
    await refresh();
  }
}

async function deliver(delivery: Delivery): Promise<void> {
  let takeOverAt = performance.now() + GRACE_MS;
  let [relayerFailed, asked, alerted] = [false, false, false];
  void offerToRelayer(delivery, () => (relayerFailed = true));
  while (isDue(delivery)) {
    if (relayerFailed) {
      [relayerFailed, takeOverAt] = [false, 0];
      // The relayer also refuses what another tab has already sent, so look at the table before taking over.
      await refresh();
      continue;
    }
    if (!asked && performance.now() >= takeOverAt) {
      const sent = (await hasLanded(delivery)) || (await sendByKey(delivery)) || !isDue(delivery);
      takeOverAt = performance.now() + RECHECK_MS;
      if (!sent) {
        if (!alerted) {
          alertPlayer(delivery.kind === "cut" ? "Cut the dice." : "Show your hand.");
          note(delivery, {});
        }
        // A key keeps trying, so the wallet is offered beside it but not prompted.
        const payer = delivery.key ? null : player.value;
        [asked, alerted] = [payer !== null, true];
        if (payer) void sendFromWallet(payer, delivery);
      }
    }
    // A fetch between timers keeps a hidden tab from being throttled to one timer a minute.
    await sleep(TICK_MS);
    if (document.hidden) await refresh();
  }
  note(delivery, null);
}

export async function sendFromWallet(payer: Player, delivery: Delivery): Promise<void> {
  try {
    await send(payer, [dice[delivery.kind](delivery.table, delivery.bytes)], (progress) =>
      note(delivery, { busy: true, progress }),
    );
    await refresh();
  } catch (error) {
    note(delivery, { error: (error as Error).message });
  }
}
