// From one of the bot's links to the deployment behind it.
import { type Address, address, createSolanaRpc, type Rpc, type SolanaRpcApiMainnet } from "@solana/kit";

export interface Chain {
  rpc: Rpc<SolanaRpcApiMainnet>;
  programId: Address;
  /** What counts as final. */
  commitment: "finalized" | "confirmed";
}

export interface Site extends Chain {
  /** Null for a copy of the app that names no bot. */
  relayerUrl: string | null;
}

/** The game that a link such as `SITE/#/check/ADDRESS?key=SALT` leads to. Only a question's has a key. */
export function parseLink(link: string): { game: Address; key: string | null } {
  const { pathname, searchParams } = new URL(new URL(link).hash.slice(1), link);
  return { game: address(pathname.split("/").at(-1) ?? ""), key: searchParams.get("key") };
}

/** Reads the `config.json` beside any page of the app. Give `rpcUrl` to trust a node of your own instead of its. */
export async function connect(link: string, rpcUrl?: string): Promise<Site> {
  const response = await fetch(new URL("config.json", link));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}, so that is no Parlor on a cluster.`);
  const config = (await response.json()) as Partial<Site> & { rpcUrl: string; programId: string };
  const { programId, commitment = "finalized", relayerUrl = null } = config;
  return { rpc: createSolanaRpc(rpcUrl ?? config.rpcUrl), programId: address(programId), commitment, relayerUrl };
}
