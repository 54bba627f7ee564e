import {
  type Address,
  getAddressEncoder,
  getProgramDerivedAddress,
  getU64Encoder,
  type ReadonlyUint8Array,
} from "@solana/kit";
import { config } from "../config";

async function derive(...seeds: (string | ReadonlyUint8Array)[]): Promise<Address> {
  const [address] = await getProgramDerivedAddress({ programAddress: config.programId, seeds });
  return address;
}

const bytes = (address: Address) => getAddressEncoder().encode(address);

export const addressOf = {
  house: () => derive("house"),
  eventAuthority: () => derive("__event_authority"),
  referral: (wallet: Address) => derive("referral", bytes(wallet)),
  profile: (wallet: Address) => derive("profile", bytes(wallet)),
  table: (host: Address, number: bigint) => derive("table", bytes(host), getU64Encoder().encode(number)),
  session: (table: Address, wallet: Address) => derive("session", bytes(table), bytes(wallet)),
  purse: (asset: Address, wallet: Address) => derive("purse", bytes(asset), bytes(wallet)),
};

/** The second argument of every generated builder, which would otherwise use the id in the IDL. */
export function programConfig() {
  return { programAddress: config.programId };
}

/** The accounts of an instruction that emits an event. */
export async function eventAccounts() {
  return { eventAuthority: await addressOf.eventAuthority(), program: config.programId };
}
