// Who brought this visitor. The first wallet that a link names stands, whatever later links say.
import { type Address, isAddress } from "@solana/kit";
import { recall, remember } from "./memory";

export function firstReferrer(): Address | null {
  const saved = recall("referrer");
  return saved !== null && isAddress(saved) ? saved : null;
}

export function noteReferrer(named: Address | null): void {
  if (named && !firstReferrer()) remember("referrer", named);
}

/** `url` for another browser, which has none of this one's storage. */
export function withReferrer(url: string): string {
  const [referrer, target] = [firstReferrer(), new URL(url)];
  if (!referrer) return url;
  const [path, ...query] = target.hash.split("?");
  const named = new URLSearchParams(query.join("?"));
  named.set("ref", referrer);
  target.hash = `${path || "/"}?${named}`;
  return target.href;
}
