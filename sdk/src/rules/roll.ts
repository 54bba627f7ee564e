// How two secrets become two hands. The program does the same with the secrets once they are revealed.
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Address, getAddressEncoder, type ReadonlyUint8Array as Bytes } from "@solana/kit";
import { DICE_IN_HAND } from "../generated/index.js";
import type { Hand } from "./bids.js";

/** The bytes that are hashed: `parlor:`, a tag, and then the parts with nothing between them. */
export function hashInput(tag: "secret" | "cut" | "commit" | "dice", ...parts: Bytes[]): Uint8Array {
  return concatBytes(utf8ToBytes(`parlor:${tag}`), ...parts.map((part) => Uint8Array.from(part)));
}

const hash: typeof hashInput = (...input) => sha256(hashInput(...input));

export function secretOf(salt: Bytes, word: string): Uint8Array {
  return hash("secret", salt, utf8ToBytes(word.normalize("NFC")));
}

export function freshSecret(word: string): Uint8Array {
  return secretOf(crypto.getRandomValues(new Uint8Array(32)), word);
}

export function cutOf(secret: Bytes): Uint8Array {
  return hash("cut", secret);
}

export function commitmentOf(table: Address, wallet: Address, cut: Bytes): Uint8Array {
  const address = getAddressEncoder();
  return hash("commit", address.encode(table), address.encode(wallet), cut);
}

export function roll(secret: Bytes, opponentCut: Bytes): Hand {
  const n = new DataView(hash("dice", secret, opponentCut).buffer).getBigUint64(0, true);
  return Array.from({ length: DICE_IN_HAND }, (_, i) => Number((n / 6n ** BigInt(i)) % 6n) + 1);
}
