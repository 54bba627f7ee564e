// RPC nodes that ration their calls, or keep no history.
import { expect } from "@playwright/test";
import { NETWORK_FEE, STAKE, test } from "./fixtures";
import { useFreePlan } from "./node";
import { sitDown } from "./visitor";

test("a node that says Retry-After is left alone, and then the bid is made", async ({ sandbox, visitor }) => {
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  await sitDown(host, guest);
  const before = await host.lent(host.table());
  let [refusals, limitEnds] = [0, Infinity];
  await host.page.route(`${sandbox.at.rpc}/**`, (route) => {
    if (Date.now() >= limitEnds) return route.fallback();
    if (refusals++ === 0) limitEnds = Date.now() + 8000;
    const headers = { "retry-after": "8", "access-control-expose-headers": "Retry-After" };
    return route.fulfill({ status: 429, headers });
  });
  await host.bid(1, 2);
  await host.sees("Their turn");
  // The poll and the bid may each have had a call under way when the first was refused.
  expect([1, 2]).toContain(refusals);
  expect([await host.lent(host.table()), host.wallet.prompts]).toEqual([
    before - STAKE - NETWORK_FEE - (await host.priorityFees()),
    1,
  ]);
});

test("a free plan is enough to leave a table, play a game and empty a purse", async ({ sandbox, visitor }) => {
  const [host, guest] = [await visitor(), await (await visitor()).arrive()];
  await sandbox.line(`fund ${host.name} 5 icy`);
  const refused = await useFreePlan(host, sandbox.at.rpc);
  await (await host.arrive()).bet();
  await host.button("Withdraw and leave").click();
  await host.sees("Table closed");
  await host.page.getByRole("link", { name: "Go Back to Restart" }).click();

  // The guest claims that all ten dice are ones, which is false in all but one game in 60 million.
  await sitDown(host, guest);
  await host.bid(1, 2);
  await guest.bid(10, 1);
  await host.challenge();
  await host.sees("You won!");
  await expect(host.page.getByText("was paid to your wallet")).toBeVisible();
  await host.page.reload();
  await host.sees("No table here");
  await expect(host.page.getByText("keeps no history")).toBeVisible();

  await host.page.getByRole("link", { name: "Purse" }).click();
  const icy = host.page.getByRole("region", { name: "ICY", exact: true });
  await icy.getByRole("button", { name: "Withdraw all" }).click();
  await expect(host.fact("In your wallet", icy)).toHaveText("5 ICY");
  expect([...refused].sort()).toEqual(["getMultipleAccounts", "getSignaturesForAddress"]);
});
