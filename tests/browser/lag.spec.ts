// The sandbox makes a transaction final at once. These nodes are as slow as real ones, or worse.
import { expect } from "@playwright/test";
import { newMember, STAKE, test } from "./fixtures";
import { delayFinality, rewrite } from "./node";
import { openAsReleased, sitDownAsReleased } from "./released";

const CLOCK_TIME_OFFSET = 32;

interface Accounts {
  result: { context: { slot: number }; value: { data: [string, string] }[] };
}

test("a bet made again after a reload waits for the first, and stakes once", async ({ sandbox, visitor }) => {
  const player = await (await visitor()).arrive();
  const [before, sends] = [await player.lamports(), [] as string[]];
  await player.page.route(`${sandbox.at.rpc}/**`, (route) => {
    if (!route.request().postData()?.includes("sendTransaction")) return route.fallback();
    sends.push(route.request().postData()!);
    return route.abort();
  });
  await player.bet();
  await expect.poll(() => sends.length).toBeGreaterThan(0);
  await player.page.reload();
  await player.page.unrouteAll();
  // A second bet would now join this table, while the first opens another.
  await sandbox.cli(newMember(), "dice open 0.02 --word swordfish");
  await player.bet();
  await expect(player.page.getByText("Waiting for your last transaction")).toBeVisible();
  await player.page.request.post(sandbox.at.rpc, { data: JSON.parse(sends[0]!) as object });
  await player.sees("Waiting for an opponent");
  expect(player.wallet.prompts).toBe(1);
  expect(before - (await player.lamports()) - (await player.lent(player.table()))).toBeLessThan(2n * STAKE);
});

test("a reveal that has landed is not asked of the wallet while it becomes final", async ({ sandbox, visitor }) => {
  const [host, guest] = [await (await visitor()).arrive(), newMember()];
  await openAsReleased(sandbox, host);
  await host.sees("Waiting for an opponent");
  await sandbox.cli(guest, `dice join ${host.table()} --word swordfish`);
  await host.bid(1, 2);
  await host.sees("Their turn");
  const prompts = host.wallet.prompts;

  let looks = 0;
  host.page.on("request", (request) => request.postData()?.includes('"processed"') && looks++);
  const finality = new Promise<Awaited<ReturnType<typeof delayFinality>>>((resolve) => {
    void host.page.route(
      "**/api/dice/reveal",
      async (route) => {
        resolve(await delayFinality(host, sandbox.at.rpc, host.table()));
        await route.fallback();
      },
      { times: 1 },
    );
  });
  await sandbox.cli(guest, "dice challenge");
  await expect.poll(() => looks).toBeGreaterThan(1);
  await expect(host.page.getByText("The bot did not")).toBeHidden();
  await (await finality).release();
  await host.sees(/You won!|You lost/);
  expect(host.wallet.prompts).toBe(prompts);
});

test("a player is called when only their wallet can reveal", async ({ sandbox, visitor }) => {
  const [host, guest] = [await visitor(), newMember()];
  const alerts = await host.lookAway();
  await host.page.route("**/api/dice/reveal", (route) => route.abort());
  await openAsReleased(sandbox, await host.arrive());
  await host.sees("Waiting for an opponent");
  await sandbox.cli(guest, `dice join ${host.table()} --word swordfish`);
  await host.bid(1, 2);
  await host.sees("Their turn");
  await sandbox.cli(guest, "dice challenge");
  await host.sees(/You won!|You lost/);
  expect(alerts).toContain("Show your hand.");
});

test("the countdown leaves out the time that finality takes", async ({ visitor, staticHost }) => {
  const site = staticHost({ commitment: "finalized" });
  const host = await (await visitor()).arrive(site);
  await rewrite<Accounts>(host, new URL(site).origin, ({ method, params }, answer) => {
    if (method !== "getMultipleAccounts" || params[1]?.commitment === "processed") return;
    const clock = Buffer.from(answer.result.value[0]!.data[0], "base64");
    clock.writeBigInt64LE(clock.readBigInt64LE(CLOCK_TIME_OFFSET) - 300n, CLOCK_TIME_OFFSET);
    answer.result.value[0]!.data[0] = clock.toString("base64");
  });
  await host.bet();
  await host.sees("Waiting for an opponent");
  // A table is open for ten minutes; by the final clock alone it would show about fifteen.
  await expect(host.page.getByRole("timer")).toHaveText(/^9:\d\d$/);
  await host.page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a node that is stuck on one slot is reported", async ({ sandbox, visitor }) => {
  const host = await (await visitor()).arrive();
  await host.bet();
  await host.sees("Waiting for an opponent");
  let slot: number | undefined;
  await rewrite<Accounts>(host, sandbox.at.rpc, ({ method }, { result }) => {
    if (method === "getMultipleAccounts") result.context.slot = slot ??= result.context.slot;
  });
  await host.isTold("The Solana network is not answering");
  await host.page.unrouteAll({ behavior: "ignoreErrors" });
  await expect(host.page.getByText("not answering")).toBeHidden();
});

test("an approved move is sent although the node can't check it first", async ({ sandbox, visitor }) => {
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  await sitDownAsReleased(sandbox, host, guest);
  host.wallet.approveNextAfter(() =>
    rewrite<object>(host, sandbox.at.rpc, ({ method }, answer) => {
      const behind = { result: undefined, error: { code: -32005, message: "Node is unhealthy", data: {} } };
      if (method === "simulateTransaction") Object.assign(answer, behind);
    }),
  );
  await host.bid(1, 2);
  await guest.sees("Your turn");
  await host.page.unrouteAll({ behavior: "ignoreErrors" });
});
