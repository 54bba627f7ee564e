import { type Address, isAddress } from "@solana/kit";

const CHAINS = ["solana:mainnet", "solana:devnet", "solana:testnet", "solana:localnet"] as const;
const COMMITMENTS = ["finalized", "confirmed"] as const;

export interface Config {
  programId: Address;
  rpcUrl: string;
  chain: (typeof CHAINS)[number];
  /** What counts as final. Every read uses it, so whatever the app has seen can no longer be undone. */
  commitment: (typeof COMMITMENTS)[number];
  relayerUrl: string | null;
}

/** Set by `loadConfig` before any page is drawn. */
export let config: Config;

export async function loadConfig(): Promise<void> {
  const response = await fetch("config.json", { cache: "no-cache" });
  if (!response.ok) throw new Error(`This site has no config.json (HTTP ${response.status}).`);
  const json: unknown = await response.json().catch(() => {
    throw new Error("This site's config.json is not JSON.");
  });
  config = parseConfig(json);
}

export function parseConfig(json: unknown): Config {
  const {
    programId,
    rpcUrl,
    chain,
    commitment = "finalized",
    relayerUrl = null,
  } = (json ?? {}) as Record<string, unknown>;
  if (typeof programId !== "string" || !isAddress(programId)) throw wrong("programId", "a Solana address");
  if (!isWebUrl(rpcUrl)) throw wrong("rpcUrl", "an http or https URL");
  if (relayerUrl !== null && !isWebUrl(relayerUrl)) throw wrong("relayerUrl", "an http or https URL, or null");
  return {
    programId,
    rpcUrl,
    chain: oneOf("chain", chain, CHAINS),
    commitment: oneOf("commitment", commitment, COMMITMENTS),
    relayerUrl: relayerUrl?.replace(/\/+$/, "") ?? null,
  };
}

function isWebUrl(value: unknown): value is string {
  return typeof value === "string" && /^https?:\/\//.test(value) && URL.canParse(value);
}

function oneOf<T>(key: string, value: unknown, choices: readonly T[]): T {
  const choice = choices.find((each) => each === value);
  if (choice === undefined) throw wrong(key, `one of ${choices.join(", ")}`);
  return choice;
}

function wrong(key: string, expected: string): Error {
  return new Error(`In this site's config.json, "${key}" must be ${expected}.`);
}
