// A seat as the released app leaves it: a saved secret, with no session key and no session.
import { bytesToHex } from "@noble/hashes/utils.js";
import { getAddressEncoder, getU64Encoder } from "@solana/kit";
import * as parlor from "parlor-client";
import { commitmentOf, cutOf, freshSecret } from "parlor-client/rules/roll";
import type { Sandbox } from "./sandbox";
import type { Visitor } from "./visitor";

/** Opens a registered visitor's first table at the lowest stake, and shows it to them. */
export async function openAsReleased(sandbox: Sandbox, { address, page, wallet }: Visitor): Promise<void> {
  const owner = getAddressEncoder().encode(address);
  const [house, profile, table] = [
    await sandbox.derive("house"),
    await sandbox.derive("profile", owner),
    await sandbox.derive("table", owner, getU64Encoder().encode(0)),
  ];
  const secret = freshSecret("swordfish");
  const commitment = commitmentOf(table, address, cutOf(secret));
  const { fee } = (await parlor.fetchHouse(sandbox.rpc, house, { commitment: "confirmed" })).data;
  const terms = { number: 0, stake: parlor.DICE_STAKES[0], fee, invited: null };
  await sandbox.land(wallet.key, [
    parlor.getDiceOpenInstruction({ wallet: wallet.key, house, profile, table, ...terms, commitment }),
  ]);
  const stored = { version: 1, table, wallet: address, secret: bytesToHex(secret), savedAt: Date.now() };
  await page.evaluate(
    ({ name, value, table }) => {
      localStorage.setItem(name, value);
      location.hash = `/table/${table}`;
    },
    { name: `parlor:secret:${bytesToHex(commitment)}`, value: JSON.stringify(stored), table },
  );
}

/** Like `sitDown`, with a host whose wallet makes every move. */
export async function sitDownAsReleased(sandbox: Sandbox, host: Visitor, guest: Visitor): Promise<void> {
  await openAsReleased(sandbox, host);
  await guest.bet();
  await host.sees("Your turn");
  await guest.sees("Their turn");
}
