// The one way to the RPC node. A call that the node turns away, or does not answer, is repeated after a pause.
import {
  createDefaultRpcTransport,
  createSolanaRpcFromTransport,
  isSolanaError,
  type RpcTransport,
  SOLANA_ERROR__RPC__TRANSPORT_HTTP_ERROR,
} from "@solana/kit";
import retry from "p-retry";
import { config } from "../config";

/** A request that hangs would stall a poll, and with it a player's turn. */
const TIMEOUT_MS = 15_000;
/** For how long a rate-limited call is repeated. It is also the longest Retry-After that is obeyed in full. */
const RATE_LIMIT_MS = 60_000;

/** The pause doubles after each failure, with jitter. Sending pauses less, so a move gets through before the polls. */
export const SENDING_BACKOFF = { retries: Infinity, randomize: true, minTimeout: 250, maxTimeout: 4000 };
const READING_BACKOFF = { ...SENDING_BACKOFF, minTimeout: 1000, maxTimeout: 10_000 };
const SENDING_METHODS = [
  "getLatestBlockhash",
  "getFeeForMessage",
  "simulateTransaction",
  "getBlockHeight",
  "sendTransaction",
  "getSignatureStatuses",
];
/** A move goes out without this call's answer, so repeating it would only use up the node's allowance. */
const OPTIONAL_METHOD = "getRecentPrioritizationFees";

const TOO_MANY_REQUESTS = 429;
/** HTTP's status, Solana's "invalid parameters", and QuickNode's code for a plan's limit. */
const TOO_LARGE_CODES = [413, -32602, -32615];
/** "Transaction history is not available" and "method not found". */
const NO_HISTORY_CODES = [-32011, -32601];

/** A request that got no JSON-RPC answer. `status` is HTTP's, or null if the browser saw no response. */
class HttpError extends Error {
  constructor(
    readonly status: number | null,
    cause?: unknown,
  ) {
    super(
      status === TOO_MANY_REQUESTS
        ? "This site's RPC node is getting too many requests. Wait a minute and try again."
        : "The Solana network is not answering. Check your connection and try again.",
      { cause },
    );
  }
}

/** By `performance.now()`, when the node's last Retry-After ends. It holds back every call, not only the refused one. */
let pausedUntil = 0;

/** Zero if there is no Retry-After, or if the node's CORS headers hide it. */
function retryAfterMs(headers: Headers): number {
  const value = headers.get("retry-after") ?? "";
  const ms = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return ms > 0 ? Math.min(ms, RATE_LIMIT_MS) : 0;
}

async function post<T>(request: Parameters<RpcTransport>[0]): Promise<T> {
  try {
    const http = createDefaultRpcTransport({ url: config.rpcUrl });
    return await http<T>({ ...request, signal: AbortSignal.timeout(TIMEOUT_MS) });
  } catch (cause) {
    if (!isSolanaError(cause, SOLANA_ERROR__RPC__TRANSPORT_HTTP_ERROR)) throw new HttpError(null, cause);
    pausedUntil = Math.max(pausedUntil, performance.now() + retryAfterMs(cause.context.headers));
    throw new HttpError(cause.context.statusCode, cause);
  }
}

function shouldRetry(error: Error, elapsedMs: number): boolean {
  if (!(error instanceof HttpError)) return false;
  if (error.status === TOO_MANY_REQUESTS) return elapsedMs < RATE_LIMIT_MS;
  // A browser reports a 429 that has no CORS headers as no response at all, so that is retried too.
  return (error.status === null || error.status >= 500) && elapsedMs < TIMEOUT_MS;
}

const transport: RpcTransport = <T>(request: Parameters<RpcTransport>[0]) => {
  const { method } = request.payload as { method: string };
  const sending = SENDING_METHODS.includes(method);
  const start = performance.now();
  const attempt = async () => {
    while (performance.now() < pausedUntil) {
      if (performance.now() - start > RATE_LIMIT_MS) throw new HttpError(TOO_MANY_REQUESTS);
      // Reads resume a little later, and not all at once, which leaves the node's new allowance to a waiting move.
      await sleep(pausedUntil - performance.now() + (sending ? 0 : 500 * (1 + Math.random())));
    }
    return post<T>(request);
  };
  return retry(attempt, {
    ...(sending ? SENDING_BACKOFF : READING_BACKOFF),
    shouldRetry: ({ error }) => method !== OPTIONAL_METHOD && shouldRetry(error, performance.now() - start),
  });
};

export const rpc = createSolanaRpcFromTransport(transport);

/** The JSON-RPC code or the HTTP status of a failed call, or zero if it has neither. */
function codeOf(error: unknown): number {
  if (error instanceof HttpError) return error.status ?? 0;
  return isSolanaError(error) ? error.context.__code : 0;
}

/** Whether the node might accept the same call with fewer addresses. */
export function mayBeTooLarge(error: unknown): boolean {
  return TOO_LARGE_CODES.includes(codeOf(error));
}

/** Whether a call for past transactions failed because the node keeps none. */
export function isLackOfHistory(error: unknown): boolean {
  return NO_HISTORY_CODES.includes(codeOf(error));
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, Math.ceil(ms)));
}
