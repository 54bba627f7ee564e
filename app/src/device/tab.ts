// The wallet accounts that this tab has played as. Other tabs share its secrets, but may be other people.
import type { Address } from "@solana/kit";

const used = new Set<Address>();

export function noteUse(wallet: Address): void {
  used.add(wallet);
  try {
    sessionStorage.setItem(`parlor:used:${wallet}`, "");
  } catch {
    // Storage is off or full. The set above still has the wallet until the page reloads.
  }
}

export function wasUsed(wallet: Address): boolean {
  try {
    return used.has(wallet) || sessionStorage.getItem(`parlor:used:${wallet}`) !== null;
  } catch {
    return false;
  }
}
