// The app against RPC nodes with limits, on a fake clock.
import {
  type Address,
  getBase64Decoder,
  getI64Encoder,
  getTransactionDecoder,
  getTransactionEncoder,
  signatureBytes,
} from "@solana/kit";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { Player } from "../src/wallet/connection";
import { addressOf, TABLE, WALLETS } from "./tables";

const PROGRAM = addressOf(20);
const CLOCK = "SysvarC1ock11111111111111111111111111111111";
const BLOCK_MS = 400;
const NO_HISTORY = { code: -32011, message: "Transaction history is not available from this node" };

interface Call {
  method: string;
  params: [string[], { searchTransactionHistory?: boolean }?];
  at: number;
}

/** Every request that the app has made, refused or not. */
let calls: Call[];
/** Answers in the node's place, or returns nothing to let the call through. */
let intercept: (call: Call) => Response | undefined;
let landed: { err: unknown } | null;
let prompts: number;

const height = () => Math.floor(performance.now() / BLOCK_MS);
const timesOf = (name: string) => calls.filter(({ method }) => method === name).map(({ at }) => at);
const answer = (result: unknown) => Response.json({ result });
const atSlot = (value: unknown, slot = height()) => answer({ context: { slot }, value });
const tooMany = (headers = {}) => new Response(null, { status: 429, headers });

/** The clock's time is the slot, and any other account names itself as its owner. */
function accounts(addresses: string[], slot = height()): Response {
  const clock = getBase64Decoder().decode(Uint8Array.from([...new Uint8Array(32), ...getI64Encoder().encode(slot)]));
  const found = addresses.map((owner) => ({ owner, lamports: 1, data: [owner === CLOCK ? clock : "", "base64"] }));
  return atSlot(found, slot);
}

function node({ method, params }: Call): Response {
  switch (method) {
    case "getMultipleAccounts":
      return accounts(params[0]);
    case "getLatestBlockhash":
      return atSlot({ blockhash: addressOf(30), lastValidBlockHeight: height() + 150 });
    case "getBlockHeight":
      return answer(height());
    case "simulateTransaction":
      return atSlot({ err: null, logs: [] });
    case "sendTransaction":
      landed ??= { err: null };
      return answer("");
    case "getSignatureStatuses":
      if (params[1]?.searchTransactionHistory) return Response.json({ error: NO_HISTORY });
      return atSlot([landed && { ...landed, confirmationStatus: "finalized" }]);
    default:
      return Response.json({ error: NO_HISTORY });
  }
}

const player = {
  address: WALLETS[0],
  features: {
    "solana:signTransaction": {
      signTransaction({ transaction }: { transaction: Uint8Array }) {
        const signatures = { [WALLETS[0]]: signatureBytes(new Uint8Array(64).fill(++prompts)) };
        const signed = { ...getTransactionDecoder().decode(transaction), signatures };
        return Promise.resolve([{ signedTransaction: getTransactionEncoder().encode(signed) }]);
      },
    },
  },
} as unknown as Player;

/** A fresh copy of the app's modules, which remember what they learn about the node. */
async function loadApp() {
  vi.resetModules();
  await (await import("../src/config")).loadConfig();
  const { send } = await import("../src/chain/send");
  return {
    ...(await import("../src/chain/accounts")),
    ...(await import("../src/chain/history")),
    ...(await import("../src/game/watch")),
    move: () => send(player, [{ programAddress: PROGRAM, data: Uint8Array.of(1) }], () => undefined),
  };
}

let app: Awaited<ReturnType<typeof loadApp>>;

beforeEach(async () => {
  [calls, intercept, landed, prompts] = [[], () => undefined, null, 0];
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("fetch", (url: string, request: { body: string }) => {
    if (url === "config.json")
      return Promise.resolve(Response.json({ programId: PROGRAM, rpcUrl: "http://node.test", chain: "solana:devnet" }));
    const call = { ...(JSON.parse(request.body) as Call), at: performance.now() };
    calls.push(call);
    return new Promise((resolve) => resolve(intercept(call) ?? node(call)));
  });
  app = await loadApp();
  vi.useFakeTimers({ now: 0 });
}, 60_000);

afterEach(() => void vi.useRealTimers());

/** Runs the clock until `work` is over. */
async function finish<T>(work: Promise<T>): Promise<T> {
  let over = false;
  const end = () => (over = true);
  work.then(end, end);
  while (!over) {
    if (performance.now() > 600_000) throw new Error("Still waiting after ten minutes.");
    await vi.advanceTimersByTimeAsync(100);
  }
  return work;
}

function watchTable(): void {
  app.show(TABLE);
  void app.keepWatching();
}

describe("a node that answers 429", () => {
  test.each(["7", new Date(7000).toUTCString()])("gets no call of any kind until Retry-After: %s", async (value) => {
    intercept = () => (calls.length === 1 ? tooMany({ "retry-after": value }) : undefined);
    const read = app.snapshot([]);
    await vi.advanceTimersByTimeAsync(100);
    await finish(Promise.all([read, app.move()]));
    expect(calls[1]).toMatchObject({ method: "getLatestBlockhash", at: 7000 });
    expect(timesOf("getMultipleAccounts")[1]).toBeGreaterThan(timesOf("sendTransaction")[0]!);
  });

  test("is asked again after a minute, however long it asks for", async () => {
    intercept = () => (calls.length === 1 ? tooMany({ "retry-after": "86400" }) : undefined);
    await finish(app.move());
    expect(calls[1]?.at).toBe(60_000);
  });

  test("without Retry-After gets growing, jittered pauses, and after a minute the player is told", async () => {
    intercept = () => tooMany();
    const random = vi.spyOn(Math, "random").mockReturnValue(0.5).mockReturnValueOnce(0.25);
    await expect(finish(app.snapshot([]))).rejects.toThrow("too many requests");
    random.mockRestore();
    const pauses = calls.slice(1).map(({ at }, i) => at - calls[i]!.at);
    expect(pauses).toEqual([1250, 3000, 6000, 10_000, 10_000, 10_000, 10_000, 10_000]);
  });

  test("is polled less, and the page warns until it recovers", async () => {
    watchTable();
    await vi.advanceTimersByTimeAsync(30_000);
    const usual = calls.splice(0).length;
    intercept = () => tooMany();
    await vi.advanceTimersByTimeAsync(30_000);
    expect(calls.length).toBeLessThan(usual / 4);
    expect(app.offline.value).toBe(true);
    intercept = () => undefined;
    await vi.advanceTimersByTimeAsync(12_000);
    expect(app.offline.value).toBe(false);
  });

  test("to all but one call a second still gets the move, beside a polling table", async () => {
    let allowedAt = -Infinity;
    intercept = ({ at }) => (at - allowedAt < 1000 ? tooMany({ "retry-after": "1" }) : void (allowedAt = at));
    watchTable();
    await finish(app.move());
    expect([landed, prompts]).toEqual([{ err: null }, 1]);
    expect(performance.now()).toBeLessThan(15_000);
  });

  test("without CORS headers, which looks like no answer, still gets the move", async () => {
    intercept = ({ at }) => {
      if (at < 10_000) throw new TypeError("Failed to fetch");
      return undefined;
    };
    await finish(app.move());
    expect(calls.filter(({ at }) => at < 10_000).length).toBeLessThanOrEqual(6);
    expect([landed, prompts]).toEqual([{ err: null }, 1]);
  });

  test("for minutes after a move was sent does not cause a second approval", async () => {
    intercept = ({ at }) => (landed && at < 200_000 ? tooMany() : undefined);
    await finish(app.move());
    expect([timesOf("sendTransaction").length, prompts]).toEqual([1, 1]);
  });
});

describe("a node that takes five addresses", () => {
  const addresses = Array.from({ length: 30 }, (_, i): Address => addressOf(40 + i));
  const sizes = () => calls.splice(0).map(({ params }) => params[0].length);

  test.each([
    ["HTTP 413", () => new Response("limited to 5", { status: 413 })],
    ["a JSON-RPC error", () => Response.json({ error: { code: -32602, message: "Too many inputs provided" } })],
  ])("and refuses more with %s is read in pages from then on", async (_, refuse) => {
    intercept = ({ params }) => (params[0].length > 5 ? refuse() : undefined);
    const { accounts } = await finish(app.snapshot(addresses));
    expect(accounts.map((account) => account?.owner)).toEqual(addresses);
    expect(sizes()).toEqual([31, 25, 5, 5, 5, 5, 5, 5, 5, 3]);
    await finish(app.snapshot(addresses.slice(0, 8)));
    expect(sizes()).toEqual([5, 5]);
  });

  test("gives the time of its oldest page", async () => {
    const slots = [12, 10, 11];
    intercept = ({ params: [asked] }) =>
      asked.length > 5 ? new Response(null, { status: 413 }) : accounts(asked, slots.shift());
    expect(await finish(app.snapshot(addresses.slice(0, 12)))).toMatchObject({ slot: 10n, now: 10n });
  });

  test("is not confused with one that refuses everything", async () => {
    intercept = () => new Response(null, { status: 403 });
    await expect(finish(app.snapshot(addresses))).rejects.toThrow("not answering");
    expect(sizes()).toEqual([31]);
  });
});

describe("a node that keeps no history", () => {
  test("shows that a lost transaction expired, so it is approved again", async () => {
    intercept = ({ method }) => (method === "sendTransaction" && prompts === 1 ? answer("") : undefined);
    await finish(app.move());
    expect([landed, prompts]).toEqual([{ err: null }, 2]);
    expect(timesOf("getLatestBlockhash")[1]).toBeGreaterThan(150 * BLOCK_MS);
  });

  test("is not believed about a transaction that it may have forgotten", async () => {
    intercept = ({ method, params, at }) => {
      if (method !== "getSignatureStatuses" || params[1]?.searchTransactionHistory) return undefined;
      return at < 300 * BLOCK_MS ? tooMany() : atSlot([null]);
    };
    await expect(finish(app.move())).rejects.toThrow("can't tell whether that went through");
    expect(prompts).toBe(1);
  });

  test("still lets the app say why a transaction failed", async () => {
    const err = { InstructionError: [0, { Custom: 6001 }] };
    const logs = ["Program log: Error Code: WrongPhase. Error Number: 6001. Error Message: The game has moved on."];
    intercept = ({ method }) => {
      if (method === "sendTransaction") landed = { err };
      return method === "simulateTransaction" && landed ? atSlot({ err, logs }) : undefined;
    };
    await expect(finish(app.move())).rejects.toMatchObject({ message: "The game has moved on.", stale: true });
  });

  test("leaves unknown how a table closed", async () => {
    expect(await finish(app.findClosing(TABLE))).toEqual({ how: "unknown" });
  });
});
