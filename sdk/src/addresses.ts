import {
  type Address,
  getAddressEncoder,
  getProgramDerivedAddress,
  getU64Encoder,
  type ReadonlyUint8Array as Bytes,
} from "@solana/kit";

const bytes = (address: Address) => getAddressEncoder().encode(address);

/** Where the deployment with this program id keeps each of its accounts. */
export function addressesOf(programAddress: Address) {
  const derive = async (...seeds: (string | Bytes)[]): Promise<Address> =>
    (await getProgramDerivedAddress({ programAddress, seeds }))[0];
  return {
    house: () => derive("house"),
    eventAuthority: () => derive("__event_authority"),
    referral: (wallet: Address) => derive("referral", bytes(wallet)),
    profile: (wallet: Address) => derive("profile", bytes(wallet)),
    table: (host: Address, number: bigint) => derive("table", bytes(host), getU64Encoder().encode(number)),
    session: (table: Address, wallet: Address) => derive("session", bytes(table), bytes(wallet)),
    purse: (asset: Address, wallet: Address) => derive("purse", bytes(asset), bytes(wallet)),
    bet: (question: Address, alias: Bytes) => derive("bet", bytes(question), alias),
  };
}
