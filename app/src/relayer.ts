// The relayer's HTTP routes. Nothing here is needed to finish a game or to take money out.
import type { Address } from "@solana/kit";
import type { Wording } from "parlor-client";
import { config } from "./config";

const TIMEOUT_MS = 20_000;
const BAD_REQUEST = 400;

export interface Invite {
  stake: string;
  opponent: Address | null;
  table: Address | null;
  /** The card names an opponent, who has yet to accept and choose a wallet. */
  awaitsOpponent: boolean;
}

export interface Link {
  /** 16 bytes in hex: the Discord user, as the chain knows them. */
  alias: string;
  name: string;
}

export interface OddsPoint {
  at: number;
  /** Each answer's percentage of the stakes. */
  shares: number[];
}

/** A signature of the link's message in base 58, or in base 64 a signed transaction that has it as a memo. */
export type Proof = { signature: string } | { transaction: string };

/** The bot understood the request and said no, so asking again won't help. */
export class RelayerRefused extends Error {}

async function call<T>(path: string, body?: object): Promise<T> {
  if (config.relayerUrl === null) throw new Error("This copy of Parlor is not connected to a Discord bot.");
  const response = await fetch(`${config.relayerUrl}/api/${path}`, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) }),
  }).catch(() => {
    throw new Error("The Discord bot is not answering. Your money does not depend on it; try again later.");
  });
  const answer = (await response.json().catch(() => null)) as (T & { error?: string }) | null;
  if (response.status === BAD_REQUEST && answer?.error) throw new RelayerRefused(answer.error);
  if (!response.ok || !answer)
    throw new Error(answer?.error ?? `The Discord bot gave no usable answer (HTTP ${response.status}).`);
  return answer;
}

export const relayer = {
  cut: (table: Address, cut: string) => call<unknown>("dice/cut", { table, cut }),
  reveal: (table: Address, secret: string) => call<unknown>("dice/reveal", { table, secret }),
  invite: (id: string) => call<Invite>(`invites/${id}`),
  announce: (id: string, key: string, wallet: Address, number: bigint) =>
    call<unknown>(`invites/${id}`, { key, wallet, number: String(number) }),
  reserveSeat: (id: string, key: string, wallet: Address) => call<unknown>(`invites/${id}/seat`, { key, wallet }),
  wording: (question: Address, key: string) =>
    call<Wording & { odds?: OddsPoint[] }>(`questions/${question}?key=${key}`),
  consent: (question: Address, key: string, transaction: string) =>
    call<{ signature: string }>(`questions/${question}/bets`, { key, transaction }),
  linkOf: (wallet: Address) => call<{ linked: boolean; alias: string | null }>(`link/${wallet}`),
  linkMessage: (token: string, wallet: Address) =>
    call<Link & { message: string; linkedWallet: Address | null }>("link/challenge", { token, wallet }),
  prove: (token: string, wallet: Address, proof: Proof) => call<Link>("link/prove", { token, wallet, ...proof }),
};
