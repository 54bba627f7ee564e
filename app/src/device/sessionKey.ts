// The key that moves for a player at one table. It is made on this device and saved with the dice secret.
// Web Crypto is not used, because the browsers inside some wallets lack its Ed25519.
import { ed25519 } from "@noble/curves/ed25519.js";
import {
  type Address,
  getAddressDecoder,
  type ReadonlyUint8Array as Bytes,
  type SignatureBytes,
  signatureBytes,
} from "@solana/kit";

export interface SessionKey {
  address: Address;
  sign: (message: Bytes) => SignatureBytes;
}

export function freshSeed(): Uint8Array {
  return ed25519.utils.randomSecretKey();
}

export function sessionKeyOf(seed: Uint8Array): SessionKey {
  return {
    address: getAddressDecoder().decode(ed25519.getPublicKey(seed)),
    sign: (message) => signatureBytes(ed25519.sign(Uint8Array.from(message), seed)),
  };
}
