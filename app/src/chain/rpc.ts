import { createDefaultRpcTransport, createSolanaRpcFromTransport, type RpcTransport } from "@solana/kit";
import { config } from "../config";

const PATIENCE_MS = 15_000;

// A request that hangs would stall a poll, and with it a player's turn.
const transport: RpcTransport = async (request) => {
  try {
    return await createDefaultRpcTransport({ url: config.rpcUrl })({
      ...request,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
  } catch (cause) {
    throw new Error("The Solana network is not answering. Check your connection and try again.", { cause });
  }
};

export const rpc = createSolanaRpcFromTransport(transport);

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
