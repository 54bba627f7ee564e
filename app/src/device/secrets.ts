// Dice secrets and session keys in this browser's storage. A player who loses their secret mid-game loses the pot.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { type Address, isAddress, type ReadonlyUint8Array as Bytes } from "@solana/kit";
import { commitmentOf, cutOf } from "parlor-client/rules/roll";
import { freshSeed, type SessionKey, sessionKeyOf } from "./sessionKey";

const PREFIX = "parlor:secret:";
const HEX_32_BYTES = /^[0-9a-f]{64}$/;

interface Stored {
  version: 1;
  table: Address;
  wallet: Address;
  secret: string;
  /** The key's seed. A seat without one is played by its wallet. */
  sessionKey?: string;
  savedAt: number;
}

export interface Saved {
  /** The entry's name in storage. */
  id: string;
  table: Address;
  wallet: Address;
  key: SessionKey | null;
  /** Milliseconds since 1970, by this device's clock. */
  savedAt: number;
}

// Named by commitment, so that no second attempt and no other tab can replace a secret whose stake is on its way.
export function idOf(commitment: Bytes): string {
  return PREFIX + bytesToHex(Uint8Array.from(commitment));
}

function read(id: string): Stored | null {
  try {
    const stored = JSON.parse(localStorage.getItem(id) ?? "null") as Stored | null;
    const whole = stored?.version === 1 && isAddress(stored.table) && isAddress(stored.wallet);
    return whole && HEX_32_BYTES.test(stored.secret) ? stored : null;
  } catch {
    return null;
  }
}

/** By seed. Finding a key's address takes milliseconds, and every poll asks for it. */
const keys = new Map<string, SessionKey>();

function keyIn(stored: Stored | null): SessionKey | null {
  const seed = stored?.sessionKey;
  if (!seed || !HEX_32_BYTES.test(seed)) return null;
  const key = keys.get(seed) ?? sessionKeyOf(hexToBytes(seed));
  keys.set(seed, key);
  return key;
}

/** Saves a secret with a new session key. Throws unless both can be read back from storage. */
export function saveSecret(table: Address, wallet: Address, secret: Uint8Array) {
  const commitment = commitmentOf(table, wallet, cutOf(secret));
  const stored: Stored = {
    version: 1,
    table,
    wallet,
    secret: bytesToHex(secret),
    sessionKey: bytesToHex(freshSeed()),
    savedAt: Date.now(),
  };
  const message = "This browser won't save your dice, so nothing was staked. Allow site data, or free some space.";
  try {
    localStorage.setItem(idOf(commitment), JSON.stringify(stored));
  } catch (cause) {
    throw new Error(message, { cause });
  }
  const kept = read(idOf(commitment));
  const key = keyIn(kept);
  if (!key || kept?.secret !== stored.secret) throw new Error(message);
  return { commitment, key };
}

export function secretFor(commitment: Bytes): Uint8Array | null {
  const stored = read(idOf(commitment));
  return stored && hexToBytes(stored.secret);
}

export function keyFor(commitment: Bytes): SessionKey | null {
  return keyIn(read(idOf(commitment)));
}

export function savedSecrets(): Saved[] {
  let ids: string[];
  try {
    ids = Array.from({ length: localStorage.length }, (_, i) => localStorage.key(i) ?? "");
  } catch {
    return [];
  }
  return ids.flatMap((id) => {
    const stored = id.startsWith(PREFIX) ? read(id) : null;
    if (!stored) return [];
    return [{ id, table: stored.table, wallet: stored.wallet, key: keyIn(stored), savedAt: stored.savedAt }];
  });
}

export function forgetSecret({ id }: Saved): void {
  localStorage.removeItem(id);
}
