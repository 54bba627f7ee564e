// Sends this device's cuts and reveals unprompted: through the relayer, or failing that from the wallet.
// It acts only on `view`, which holds nothing but final states. That is what keeps a cut here until the join
// is final, and a secret until the challenge is.
import { bytesToHex } from "@noble/hashes/utils.js";
import { effect, signal } from "@preact/signals";
import { type Address, isNone } from "@solana/kit";
import { decode, snapshot, TABLE } from "../chain/accounts";
import * as dice from "../chain/dice";
import { sleep } from "../chain/rpc";
import { send } from "../chain/send";
import { callPlayer } from "../device/attention";
import { secretFor } from "../device/secrets";
import { TablePhase } from "../generated";
import { relayer } from "../relayer";
import { cutOf } from "../rules/roll";
import { isRunning, type Seat, seated, SEATS } from "../rules/table";
import { type Player, player } from "../wallet/connection";
import { refresh, type View, view } from "./watch";

/** How long the relayer has before the wallet is asked. */
const GRACE_MS = 6000;
const RETRY_MS = 5000;
const RECHECK_MS = 2000;
const TICK_MS = 250;

export interface Parcel {
  id: string;
  table: Address;
  kind: "cut" | "reveal";
  bytes: Uint8Array;
}

/** A parcel that the relayer has not delivered, and how the wallet is getting on with it. */
export interface Fallback {
  parcel: Parcel;
  busy: boolean;
  progress: string;
  error: string;
}

export const fallbacks = signal<readonly Fallback[]>([]);

export function due({ tables, now }: Pick<View, "tables" | "now">): Parcel[] {
  return [...tables].flatMap(([address, table]) => {
    if (!table || !isRunning(table, now)) return [];
    return SEATS.flatMap((seat: Seat): Parcel[] => {
      const cutting = table.phase === TablePhase.Cutting && seat === 1;
      const revealing = table.phase === TablePhase.Revealing && isNone(seated(table, seat).secret);
      const secret = cutting || revealing ? secretFor(seated(table, seat).commitment) : null;
      if (!secret) return [];
      const kind = cutting ? "cut" : "reveal";
      return [{ id: `${address} ${seat} ${kind}`, table: address, kind, bytes: cutting ? cutOf(secret) : secret }];
    });
  });
}

export function startCourier(): void {
  const underway = new Set<string>();
  effect(() => {
    for (const parcel of due(view.value)) {
      if (underway.has(parcel.id)) continue;
      underway.add(parcel.id);
      // Outside the effect, which would otherwise subscribe to all that a delivery reads.
      queueMicrotask(() => void deliver(parcel).finally(() => underway.delete(parcel.id)));
    }
  });
}

function isDue({ id }: Parcel): boolean {
  return due(view.value).some((parcel) => parcel.id === id);
}

/** Whether it is already on chain, if not final. This only ever holds a prompt back. */
async function hasLanded({ id, table }: Parcel): Promise<boolean> {
  const latest = await snapshot([table], "processed").catch(() => null);
  // A node that has not reached the final state would show nothing due either.
  if (!latest || latest.slot < view.value.slot) return false;
  const tables = new Map([[table, decode(TABLE, latest.accounts[0])]]);
  return !due({ tables, now: latest.now }).some((parcel) => parcel.id === id);
}

function note(parcel: Parcel, state: Partial<Fallback> | null): void {
  const others = fallbacks.value.filter((fallback) => fallback.parcel.id !== parcel.id);
  fallbacks.value =
    state && isDue(parcel) ? [...others, { parcel, busy: false, progress: "", error: "", ...state }] : others;
}

/** Runs beside `deliver`, so that the relayer is asked again even while the RPC node keeps the app waiting. */
async function offerToRelayer(parcel: Parcel, onFailure: () => void): Promise<void> {
  while (isDue(parcel)) {
    await relayer[parcel.kind](parcel.table, bytesToHex(parcel.bytes)).catch(onFailure);
    await sleep(RETRY_MS);
  }
}

async function deliver(parcel: Parcel): Promise<void> {
  let walletAt = performance.now() + GRACE_MS;
  let [relayerFailed, asked, called] = [false, false, false];
  void offerToRelayer(parcel, () => (relayerFailed = true));
  while (isDue(parcel)) {
    if (relayerFailed) {
      [relayerFailed, walletAt] = [false, 0];
      // The relayer also refuses what another tab has already sent, so look at the table before asking the wallet.
      await refresh();
      continue;
    }
    if (!asked && performance.now() >= walletAt) {
      walletAt = performance.now() + RECHECK_MS;
      if (!(await hasLanded(parcel))) {
        if (!called) callPlayer(parcel.kind === "cut" ? "Cut the dice." : "Show your hand.");
        [asked, called] = [player.value !== null, true];
        if (player.value) void sendFromWallet(player.value, parcel);
        else note(parcel, {});
      }
    }
    // A fetch between timers keeps a hidden tab from being throttled to one timer a minute.
    await sleep(TICK_MS);
    if (document.hidden) await refresh();
  }
  note(parcel, null);
}

export async function sendFromWallet(payer: Player, parcel: Parcel): Promise<void> {
  try {
    await send(payer, [dice[parcel.kind](parcel.table, parcel.bytes)], (progress) =>
      note(parcel, { busy: true, progress }),
    );
    await refresh();
  } catch (error) {
    note(parcel, { error: (error as Error).message });
  }
}
