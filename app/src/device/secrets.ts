// Dice secrets in this browser's storage. A player who loses theirs mid-game loses the pot.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { type Address, isAddress, type ReadonlyUint8Array as Bytes } from "@solana/kit";
import { commitmentOf, cutOf } from "../rules/roll";

const PREFIX = "parlor:secret:";

interface Stored {
  version: 1;
  table: Address;
  wallet: Address;
  secret: string;
  savedAt: number;
}

export interface Saved {
  key: string;
  table: Address;
  /** Milliseconds since 1970, by this device's clock. */
  savedAt: number;
}

// Keyed by commitment, so that no second attempt and no other tab can replace a secret whose stake is on its way.
function keyOf(commitment: Bytes): string {
  return PREFIX + bytesToHex(Uint8Array.from(commitment));
}

function read(key: string): Stored | null {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "null") as Stored | null;
    return stored?.version === 1 && isAddress(stored.table) && /^[0-9a-f]{64}$/.test(stored.secret) ? stored : null;
  } catch {
    return null;
  }
}

/** Saves a secret and returns its commitment. Throws unless the secret can be read back from storage. */
export function saveSecret(table: Address, wallet: Address, secret: Uint8Array): Uint8Array {
  const commitment = commitmentOf(table, wallet, cutOf(secret));
  const stored: Stored = { version: 1, table, wallet, secret: bytesToHex(secret), savedAt: Date.now() };
  const message = "This browser won't save your dice, so nothing was staked. Allow site data, or free some space.";
  try {
    localStorage.setItem(keyOf(commitment), JSON.stringify(stored));
  } catch (cause) {
    throw new Error(message, { cause });
  }
  if (read(keyOf(commitment))?.secret !== stored.secret) throw new Error(message);
  return commitment;
}

export function secretFor(commitment: Bytes): Uint8Array | null {
  const stored = read(keyOf(commitment));
  return stored && hexToBytes(stored.secret);
}

export function savedSecrets(): Saved[] {
  let keys: string[];
  try {
    keys = Array.from({ length: localStorage.length }, (_, i) => localStorage.key(i) ?? "");
  } catch {
    return [];
  }
  return keys.flatMap((key) => {
    const stored = key.startsWith(PREFIX) ? read(key) : null;
    return stored ? [{ key, table: stored.table, savedAt: stored.savedAt }] : [];
  });
}

export function forgetSecret({ key }: Saved): void {
  localStorage.removeItem(key);
}
