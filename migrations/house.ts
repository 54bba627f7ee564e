// Makes the House, as `parlor house init` does.
import { createHmac } from "node:crypto";
import { type AnchorProvider, Program, web3 } from "@anchor-lang/core";
import idl from "../idl/parlor.json";
import type { Parlor } from "../idl/parlor.ts";
import { land } from "./land.ts";

const DEFAULT_FEE = { feeBps: 200, referralBps: 2_000 };

export function parlor(provider: AnchorProvider): Program<Parlor> {
  return new Program<Parlor>(idl, provider);
}

export function address(...seeds: (string | Uint8Array | web3.PublicKey)[]): web3.PublicKey {
  const bytes = seeds.map((seed) => (seed instanceof web3.PublicKey ? seed.toBuffer() : Buffer.from(seed)));
  return web3.PublicKey.findProgramAddressSync(bytes, new web3.PublicKey(idl.address))[0];
}

export function fingerprint(aliasKey: Buffer): Buffer {
  const label = Buffer.from("parlor:fingerprint");
  const length = Buffer.alloc(8);
  length.writeBigUInt64BE(BigInt(label.length));
  return createHmac("sha256", aliasKey).update(length).update(label).digest();
}

/** Returns whether it made the House. One that exists is left alone, and must have these keys. */
export async function setUpHouse(
  provider: AnchorProvider,
  relayer: web3.PublicKey,
  aliasKey: Buffer,
): Promise<boolean> {
  const program = parlor(provider);
  if (!(await provider.connection.getAccountInfo(program.programId))?.executable) {
    throw new Error(`No program is deployed at ${program.programId.toBase58()}.`);
  }
  // Anyone can send lamports to the House's address before it is made.
  if (!(await provider.connection.getAccountInfo(address("house")))?.owner.equals(program.programId)) {
    await land(provider, [program.methods.houseInit(relayer, [...fingerprint(aliasKey)], DEFAULT_FEE)]);
    return true;
  }
  const house = await program.account.house.fetch(address("house"));
  if (!fingerprint(aliasKey).equals(Buffer.from(house.aliasFingerprint))) {
    throw new Error("The House was made with another alias key. Restore that key: all points depend on it.");
  }
  if (!house.relayer.equals(relayer)) {
    throw new Error(`The House's relayer is ${house.relayer.toBase58()}. To replace it: parlor house rotate-relayer.`);
  }
  return false;
}
