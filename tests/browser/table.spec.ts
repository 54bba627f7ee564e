// The table on the smallest phone, and what keeps a move within reach.
import { expect } from "@playwright/test";
import { NETWORK_FEE, STAKE, test } from "./fixtures";
import { rewrite } from "./node";
import { NARROW, sitDown, type Visitor } from "./visitor";

const heading = ({ page }: Visitor) => page.getByRole("heading", { level: 1 });
const scrollToEnd = ({ page }: Visitor) => page.evaluate(() => scrollTo(0, document.body.scrollHeight));

test("on the smallest phone a bet, a turn and a win each fit one screen, and a rematch follows", async ({
  visitor,
}) => {
  const [host, guest] = [await visitor(), await visitor()];
  for (const player of [host, guest]) {
    await player.page.setViewportSize(NARROW);
    await player.connect();
  }
  const word = host.page.getByLabel("Lucky word");
  await expect(word).toHaveValue(/^\w+-\w+-\d{4}$/);
  await host.page.getByRole("radio", { name: /^0.04 SOL/ }).check();
  const bet = host.button("Bet to Continue 0.04 SOL now, and 0.2 SOL set aside");
  await host.seesAtOnce(
    heading(host),
    host.page.getByRole("radio").last(),
    word,
    bet,
    host.page.getByText("Their rent of"),
  );
  await host.inspect("lobby-newcomer");
  await host.page.getByRole("radio", { name: /^0.02 SOL/ }).check();
  await host.button(/^Bet to Continue/).click();
  await host.sees("Waiting for an opponent");
  await guest.bet();
  await host.bid(1, 2);
  await host.sees("Their turn");

  await host.page.getByText("How to play").click();
  await expect(host.page.getByText("Faces rank 2, 3, 4, 5, 6, 1.")).toBeVisible();
  await scrollToEnd(host);
  await expect(heading(host)).not.toBeInViewport();
  await guest.bid(2, 3);
  await host.sees("Your turn");
  await host.seesAtOnce(
    heading(host),
    host.page.getByRole("timer"),
    host.page.getByRole("img", { name: "Your dice" }),
    host.fact("Last bid"),
    host.button("More dice"),
    host.button(/^Bid /),
    host.button(/^Challenge/),
  );
  const faces = (player: Visitor) =>
    player.page.locator(".seat .face").evaluateAll((all) => all.map((face) => face.innerHTML));
  expect(new Set(await faces(host)).size).toBe(2);
  expect(await faces(guest)).toEqual((await faces(host)).toReversed());

  // Only ten ones would make this bid true: one game in sixty million.
  await host.bid(10, 1);
  await guest.sees("Your turn");
  await guest.page.emulateMedia({ reducedMotion: "no-preference" });
  await guest.page.getByText("How to play").click();
  await scrollToEnd(guest);
  await guest.challenge();
  await guest.sees("You won!");
  await expect(guest.page.locator(".shower i").first()).toBeInViewport();
  await guest.page.screenshot({ path: test.info().outputPath("shower-narrow.png") });
  await guest.page.emulateMedia({ reducedMotion: "reduce" });
  // Each has paid for two moves from a budget of five stakes.
  const budget = (player: Visitor) => player.page.getByText("Your unused budget of 0.06 SOL is back in your wallet.");
  await guest.seesAtOnce(heading(guest), guest.page.getByText("+0.0576 SOL"), budget(guest), guest.button("Rematch"));
  await host.page.reload();
  await host.sees("You lost");
  await host.seesAtOnce(heading(host), budget(host), host.page.getByRole("link", { name: "Go Back to Restart" }));
  await guest.inspect("won-paid");
  await host.inspect("lost-paid");

  const first = host.table();
  await host.button("Rematch").click();
  await host.seesAtOnce(host.button(/^Bet to Continue 0.02 SOL/));
  await host.inspect("rematch");
  await host.button(/^Bet to Continue/).click();
  await host.sees(new RegExp(`^Waiting for ${guest.address.slice(0, 4)}`));
  await guest.seesAtOnce(guest.page.getByText("Your opponent wants a rematch."));
  await guest.inspect("rematch-offered");
  await guest.page.getByRole("link", { name: "Play again" }).click();
  await expect(guest.page.getByText("is keeping a 0.02 SOL seat for you.")).toBeVisible();
  await guest.inspect("lobby-kept-seat");
  await guest.page.goBack();
  await guest.button("Rematch").click();
  await guest.button(/^Bet to Continue/).click();
  await host.sees("Your turn");
  await guest.sees("Their turn");
  expect(host.table()).not.toBe(first);
  expect([guest.table(), host.wallet.prompts, guest.wallet.prompts]).toEqual([host.table(), 2, 2]);
});

test("two players who ask for a rematch at the same moment meet at one table", async ({ visitor }) => {
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  const first = await sitDown(host, guest);
  await host.bid(1, 2);
  await guest.challenge();
  for (const player of [host, guest]) await player.button("Rematch").click();
  const together = expect.poll(() => [host.wallet.prompts, guest.wallet.prompts]).toEqual([2, 2]);
  for (const player of [host, guest]) {
    player.wallet.approveNextAfter(() => together);
    await player.button(/^Bet to Continue/).click();
  }
  for (const player of [host, guest]) await player.sees(/(Your|Their) turn/);
  expect(host.table()).not.toBe(first);
  expect(guest.table()).toBe(host.table());
});

test("neither a network error nor an unanswered prompt comes between a player and their budget", async ({
  sandbox,
  visitor,
}) => {
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  await host.page.setViewportSize(NARROW);
  let failures = 0;
  await rewrite<object>(host, sandbox.at.rpc, ({ method }, answer) => {
    if (method !== "simulateTransaction" || failures === 0) return;
    failures--;
    Object.assign(answer, { result: undefined, error: { code: -32005, message: "Node is unhealthy", data: {} } });
  });
  await sitDown(host, guest);
  const instead = host.button("Make this move with my wallet instead");

  failures = 1;
  await host.bid(1, 2);
  await host.isTold("This site's RPC node could not answer");
  await host.seesAtOnce(instead, host.button(/^Bid /));
  await host.inspect("move-failed");
  await instead.click();
  await guest.bid(1, 3);
  expect(host.wallet.prompts).toBe(2);

  // The wallet is asked again, and never answers. The same bid is still one tap away.
  failures = 1;
  await host.bid(1, 4);
  host.wallet.ignoreNext();
  await instead.click();
  await expect(host.page.getByText("Approve in your wallet…")).toBeVisible();
  await host.button("Bid one four costs 0.02 SOL").click();
  await guest.bid(1, 5);

  failures = 1;
  await host.bid(1, 6);
  host.wallet.ignoreNext();
  await instead.click();
  await expect.poll(() => host.wallet.prompts).toBe(4);
  await host.challenge();
  await host.sees(/You won!|You lost/);
  await expect(host.page.getByText("Your unused budget of 0.08 SOL is back")).toBeVisible();
  expect(host.wallet.prompts).toBe(4);
  await host.page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a key's moves are priced by the going rate, between a floor and a cap, and its float comes back whole", async ({
  sandbox,
  visitor,
}) => {
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  const before = await host.lamports();
  let recent: number[] | null = [0, 0, 0, 0, 0, 9000, 2000, 3000, 4000, 5000];
  let feeReads = 0;
  await host.page.route(`${sandbox.at.rpc}/**`, (route) => {
    const { id, method } = route.request().postDataJSON() as { id: string; method: string };
    if (method === "getFeeForMessage") feeReads++;
    if (method !== "getRecentPrioritizationFees") return route.fallback();
    if (!recent) return route.abort();
    return route.fulfill({
      json: { id, result: recent.map((prioritizationFee, slot) => ({ slot, prioritizationFee })) },
    });
  });
  const table = await sitDown(host, guest);
  await host.bid(1, 2);
  await guest.bid(1, 3);
  recent = null;
  await host.bid(1, 4);
  await guest.bid(10, 1);
  recent = [50_000_000];
  await host.challenge();
  await expect(host.page.getByText("0.1176 SOL was paid to your wallet.")).toBeVisible();

  const sent = await host.sentByKeys();
  expect(sent.map(({ price }) => price)).toEqual([5000n, 1000n, 100_000n, 100_000n]);
  for (const { units } of sent) expect(units).toBeLessThan(50_000n);
  expect([feeReads, await host.lent(table)]).toEqual([1, 0n]);
  expect(await host.lamportsBeforePriority()).toBe(before - 3n * STAKE + 117_600_000n - 5n * NETWORK_FEE);
});
