// A wallet's transaction that is signed but not yet final, noted where a reloaded page or another tab can find it.
import type { Address, Signature } from "@solana/kit";
import { config } from "../config";
import { recall, remember } from "../device/memory";

/** Far longer than a blockhash lives. An older note may be from a test chain that has since been reset. */
const STALE_MS = 5 * 60_000;

export interface Pending {
  signature: Signature;
  lastValidBlockHeight: bigint;
}

function nameOf(wallet: Address) {
  return `sent:${config.programId}:${wallet}` as const;
}

export function notePending(wallet: Address, { signature, lastValidBlockHeight }: Pending): void {
  remember(nameOf(wallet), `${signature} ${lastValidBlockHeight} ${Date.now()}`);
}

export function pendingOf(wallet: Address): Pending | null {
  const [, signature, height, at] = /^(\w+) (\d+) (\d+)$/.exec(recall(nameOf(wallet)) ?? "") ?? [];
  if (!signature || !height || Date.now() - Number(at) > STALE_MS) return null;
  return { signature: signature as Signature, lastValidBlockHeight: BigInt(height) };
}

export function forgetPending(wallet: Address, { signature }: Pending): void {
  if (pendingOf(wallet)?.signature === signature) remember(nameOf(wallet), null);
}
