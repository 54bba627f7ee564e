// Whether a wallet is linked to a Discord user. Only the bot knows; the browser keeps just the name that it was shown.
import { type Address, isAddress } from "@solana/kit";
import { config } from "../../config";
import { recall, remember } from "../../device/memory";
import { type Link, relayer } from "../../relayer";

export type LinkState =
  /** `name` is null unless this browser made the link. */
  | { state: "linked"; alias: string; name: string | null }
  | { state: "unlinked" }
  /** The bot can't be asked. */
  | { state: "unknown" };

export function rememberLink(wallet: Address, { alias, name }: Link): void {
  remember(`link:${config.programId}:${wallet}`, `${alias} ${name}`);
}

export function recallLink(wallet: Address): Link | null {
  const [, alias, name = ""] = /^([0-9a-f]{32}) (.*)$/s.exec(recall(`link:${config.programId}:${wallet}`) ?? "") ?? [];
  return alias ? { alias, name } : null;
}

export function rememberReplaced(wallet: Address, earlier: Address): void {
  remember(`replaced:${config.programId}:${wallet}`, earlier);
}

/** The wallet whose link `wallet` took over in this browser. */
export function recallReplaced(wallet: Address): Address | null {
  const earlier = recall(`replaced:${config.programId}:${wallet}`);
  return earlier !== null && isAddress(earlier) ? earlier : null;
}

export async function readLink(wallet: Address): Promise<LinkState> {
  const answer = await relayer.linkOf(wallet).catch(() => null);
  if (answer?.linked === false) return { state: "unlinked" };
  if (!answer?.alias || !/^[0-9a-f]{32}$/.test(answer.alias)) return { state: "unknown" };
  const saved = recallLink(wallet);
  return { state: "linked", alias: answer.alias, name: saved?.alias === answer.alias ? saved.name : null };
}
