// Ways in which one visitor's RPC node differs from the sandbox's.
import { expect } from "@playwright/test";
import type { Visitor } from "./visitor";

interface Call {
  id: string;
  method: string;
  params: [unknown, { commitment?: string; searchTransactionHistory?: boolean }?];
}

/** Lets `change` alter each answer in place. */
export async function rewrite<T>({ page }: Visitor, rpcUrl: string, change: (call: Call, answer: T) => void) {
  await page.route(`${rpcUrl}/**`, async (route) => {
    // A static host serves the page from the same origin.
    if (route.request().method() !== "POST") return route.fallback();
    const response = await route.fetch();
    const json = (await response.json()) as T;
    change(route.request().postDataJSON() as Call, json);
    await route.fulfill({ response, json });
  });
}

/**
 * The sandbox makes a transaction final at once. Until released, this node shows it as only processed:
 * reads at the final commitment get the table as it was, and any weaker read would get the new one.
 */
export async function delayFinality({ page }: Visitor, rpcUrl: string, table: string) {
  const before = (await (
    await page.request.post(rpcUrl, {
      data: { jsonrpc: "2.0", id: 1, method: "getAccountInfo", params: [table, { encoding: "base64" }] },
    })
  ).json()) as { result: { value: unknown } };
  let staleReads = 0;
  await page.route(`${rpcUrl}/**`, async (route) => {
    const { method, params } = route.request().postDataJSON() as Call;
    const held =
      method === "getSignatureStatuses" || (method === "getMultipleAccounts" && params[1]?.commitment === "confirmed");
    if (!held) return route.fallback();
    const response = await route.fetch();
    const json = (await response.json()) as { result: { value: unknown[] } };
    json.result.value = json.result.value.map((value, i) => {
      if (method === "getSignatureStatuses") return value && { ...value, confirmationStatus: "processed" };
      if ((params[0] as string[])[i] !== table) return value;
      staleReads++;
      return before.result.value;
    });
    await route.fulfill({ response, json });
  });
  return {
    /** Long enough for the page to have acted on anything it knew. */
    async linger() {
      const enough = staleReads + 3;
      await expect.poll(() => staleReads).toBeGreaterThan(enough);
    },
    release: () => page.unrouteAll({ behavior: "wait" }),
  };
}

/** A node on a free plan: it takes five addresses in a call, and keeps no history. Returns the calls it has refused. */
export async function useFreePlan({ page }: Visitor, rpcUrl: string): Promise<Set<string>> {
  const refused = new Set<string>();
  await page.route(`${rpcUrl}/**`, (route) => {
    const { id, method, params } = route.request().postDataJSON() as Call;
    const refuse = (status: number, code: number, message: string) => {
      refused.add(method);
      return route.fulfill({ status, json: { jsonrpc: "2.0", id, error: { code, message } } });
    };
    if (method === "getMultipleAccounts" && (params[0] as string[]).length > 5)
      return refuse(413, -32615, "getMultipleAccounts is limited to a 5 range");
    if (["getSignaturesForAddress", "getTransaction"].includes(method) || params[1]?.searchTransactionHistory)
      return refuse(200, -32011, "Transaction history is not available from this node");
    return route.fallback();
  });
  return refused;
}
