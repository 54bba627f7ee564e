import { expect } from "@playwright/test";
import { DICE_COLLECT_DISCRIMINATOR } from "parlor-client";
import { NETWORK_FEE, newMember, STAKE, test } from "./fixtures";
import { sitDown } from "./visitor";

test("a whole game from /dice: the lamports, the referral and the Discord card", async ({ sandbox, visitor }) => {
  const [host, guest, referrer] = [await visitor(), await visitor(), await visitor()];
  await referrer.connect(`${sandbox.at.app}/#/profile`);
  await referrer.button("Create my profile").click();
  const referralLink = await referrer.page.getByLabel("Your referral link").inputValue();

  await guest.connect(referralLink);
  await expect(guest.page.getByText("You were invited by")).toContainText(referrer.address.slice(0, 4));
  const [, fraction = ""] =
    /0\.(\d+) SOL/.exec((await guest.page.getByText("Their rent of").textContent()) ?? "") ?? [];
  const rent = BigInt(fraction.padEnd(9, "0"));
  await guest.inspect("first-visit");

  const cards = async () =>
    (await sandbox.messages()).filter(({ to, text }) => to === "channel" && text.includes(`@${host.name}`));
  const card = async () => (await cards())[0]?.text.replaceAll("*", "");
  await host.arrive(await sandbox.privateLink(host.name, "/dice stake:0.04"));
  await guest.page.goto((await cards())[0]?.links?.[0] ?? "");
  await guest.sees("Waiting for the host");
  await guest.inspect("invite-guest");
  await host.inspect("invite-host");
  const before = { host: await host.lamports(), guest: await guest.lamports() };

  await host.bet("幸运的骰子 🎲");
  await host.sees("Waiting for an opponent");
  await host.inspect("waiting");
  const table = host.table();
  await guest.sees("Take a seat");
  await guest.inspect("join");
  await guest.bet();

  await host.sees("Your turn");
  await guest.sees("Their turn");
  const hostDice = await host.dice();
  expect([hostDice.length, await guest.dice(), await host.dice("Your opponent's dice")]).toEqual([5, [], []]);
  await expect(host.button(/^Challenge/)).toBeHidden();
  await host.bid(2, 5);

  await guest.sees("Your turn");
  const guestDice = await guest.dice();
  await expect(guest.button("Fewer dice")).toBeDisabled();
  await expect(guest.page.getByRole("radio", { disabled: false })).toHaveCount(2);
  await expect(guest.button("Challenge costs 0.04 SOL")).toBeVisible();
  await guest.bid(3, 4);
  await expect(host.button("Challenge costs no stake")).toBeVisible();
  await host.inspect("turn");
  await guest.inspect("their-turn");
  await expect.poll(card).toContain("0.16 SOL");
  for (const dice of [hostDice, guestDice]) expect(await card()).not.toContain(dice.join(" "));

  // Only ten ones would make this bid true: one game in sixty million.
  await host.bid(10, 1);
  await expect(guest.page.getByText("No bid is higher")).toBeVisible();
  await guest.challenge();
  await guest.sees("You won!");
  await host.sees("You lost");
  expect([await host.dice("Your opponent's dice"), await guest.dice("Your opponent's dice")]).toEqual([
    guestDice,
    hostDice,
  ]);
  await expect(guest.page.locator(".die.counted")).toHaveCount(
    [...hostDice, ...guestDice].filter((die) => die === 1).length,
  );
  await guest.inspect("won");
  await host.inspect("lost");

  await expect(guest.page.getByText("0.2352 SOL was paid to your wallet.")).toBeVisible();
  // Each put in three stakes. The relayer paid for the cut and the reveals, and the table's rent came back.
  await expect.poll(() => host.lamportsBeforePriority()).toBe(before.host - 120_000_000n - 4n * NETWORK_FEE);
  expect(await guest.lamportsBeforePriority()).toBe(
    before.guest - rent - 120_000_000n + 235_200_000n - 4n * NETWORK_FEE,
  );
  expect([host.wallet.prompts, guest.wallet.prompts]).toEqual([1, 1]);
  expect(await sandbox.lamports(table)).toBe(0n);
  await expect.poll(card).toContain("0.2352 SOL");
  for (const dice of [hostDice, guestDice]) expect(await card()).toContain(dice.join(" "));
  expect(await cards()).toHaveLength(1);

  await host.page.getByRole("link", { name: "Go Back to Restart" }).click();
  await expect(host.button(/^Bet to Continue/)).toBeEnabled();
  await guest.page.getByRole("link", { name: "Profile" }).click();
  await expect(guest.page.locator(".tiles dd")).toHaveText(["1", "1", "0.12 SOL", "+0.1152 SOL"]);

  await expect(referrer.fact("Rewards")).toHaveText("0.00096 SOL");
  await expect(referrer.fact("Friends invited")).toHaveText("1");
  await referrer.inspect("profile");
  const unrewarded = await referrer.lamports();
  await referrer.button("Claim rewards").click();
  await expect(referrer.fact("Rewards")).toHaveText("0 SOL");
  expect(await referrer.lamports()).toBe(unrewarded + 960_000n - NETWORK_FEE);

  const stranger = await visitor({ withoutWallet: true });
  await stranger.page.goto(`${sandbox.at.app}/#/check/${table}`);
  await stranger.sees("This result checks out");
  expect([await stranger.dice("Player 1's dice"), await stranger.dice("Player 2's dice")]).toEqual([
    hostDice,
    guestDice,
  ]);
  await expect(stranger.page.getByText("✓ matches")).toHaveCount(12);
  await stranger.inspect("check");
});

test("a browser plays the command line, by keyboard alone", async ({ sandbox, visitor }) => {
  const [browser, shell] = [await (await visitor()).arrive(), newMember()];
  const { keyboard } = browser.page;
  const tabTo = async (name: string | RegExp, role: "button" | "radio" | "textbox" = "button") => {
    const target = browser.page.getByRole(role, { name });
    await expect(target).toBeEnabled();
    await expect(async () => {
      await keyboard.press("Tab");
      expect(await target.evaluate((element) => element === document.activeElement)).toBe(true);
    }).toPass({ intervals: [0], timeout: 30_000 });
  };
  await sandbox.cli(shell, "dice open 0.04 --word swordfish");
  await expect(browser.page.getByRole("radio", { name: "0.04 SOL, 1 waiting" })).toBeVisible();
  await tabTo("0.02 SOL, 0 waiting", "radio");
  await keyboard.press("ArrowRight");
  await tabTo("Lucky word", "textbox");
  await keyboard.type("Tr0ub4dor&3 and more");
  await browser.inspect("lobby");
  await keyboard.press("Enter");
  await browser.sees("Their turn");

  await sandbox.cli(shell, "dice bid 1 3");
  await browser.sees("Your turn");
  await expect(browser.page.getByRole("heading", { level: 1 })).toBeFocused();
  await tabTo("More dice");
  await keyboard.press("Enter");
  await tabTo("fours", "radio");
  await keyboard.press("ArrowRight");
  await tabTo(/^Bid two fives/);
  await keyboard.press("Enter");
  await browser.sees("Their turn");

  await sandbox.cli(shell, "dice challenge");
  await browser.sees(/You won!|You lost/);
  const shown = JSON.parse(await sandbox.cli(shell, "dice show --json")) as { hands: number[][]; winner: number };
  expect([await browser.dice("Your opponent's dice"), await browser.dice()]).toEqual(shown.hands);
  await browser.sees(shown.winner === 2 ? "You won!" : "You lost");
});

test("away from the table, a player is told of their turn, and that they lost by the clock", async ({
  sandbox,
  visitor,
}) => {
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  const before = { host: await host.lamports(), guest: await guest.lamports() };
  await sitDown(host, guest);
  await guest.page.getByRole("link", { name: "Purse" }).click();
  await guest.page.getByRole("button", { name: /^Turn sound/ }).scrollIntoViewIfNeeded();
  await host.bid(1, 2);
  await expect(guest.page.getByText("Your turn: they bid one two.")).toBeInViewport();
  await expect(guest.page).toHaveTitle("Your turn · Parlor");
  await guest.inspect("away");
  // The winner is gone, so the loser's page must close the table to get its budget back.
  await host.page.goto("about:blank");
  await sandbox.line("wait 60s");
  await expect(guest.page.getByRole("timer")).toHaveText(/^0:/);
  await sandbox.line("wait 61s");

  await expect(guest.page.getByText("You lost at your 0.02 SOL table.")).toBeInViewport();
  await expect(guest.page).toHaveTitle("You lost · Parlor");
  await guest.page.getByRole("link", { name: "See the result" }).click();
  await expect(guest.page.getByText("You ran out of time.")).toBeVisible();
  expect([await guest.dice(), await guest.dice("Your opponent's dice")]).toEqual([[], []]);
  await guest.inspect("timeout");
  await expect(guest.page.getByText("The winner has been paid.")).toBeVisible();
  expect(await guest.lamportsBeforePriority()).toBe(before.guest - STAKE - 2n * NETWORK_FEE);
  await guest.page.getByRole("link", { name: "Go Back to Restart" }).click();
  await expect(guest.page).toHaveTitle("Liar's Dice · Parlor");

  await host.page.goto(sandbox.at.app);
  await expect(host.page.getByText("You won at your 0.02 SOL table.")).toBeVisible();
  await expect
    .poll(() => host.lamportsBeforePriority())
    .toBe(before.host - 2n * STAKE + 58_800_000n - 3n * NETWORK_FEE);
});

test("an uncollected game is checked in full, and collected on a second device", async ({ sandbox, visitor }) => {
  const [winner, loser] = [await visitor(), await visitor()];
  // Neither page's collecting reaches the node.
  for (const { page } of [winner, loser]) {
    await page.route(`${sandbox.at.rpc}/**`, (route) => {
      const { method, params } = route.request().postDataJSON() as { method: string; params: [string] };
      const collects =
        method === "sendTransaction" &&
        Buffer.from(params[0], "base64").includes(Buffer.from(DICE_COLLECT_DISCRIMINATOR));
      return collects ? route.abort() : route.fallback();
    });
  }
  const table = await sitDown(await winner.arrive(), await loser.arrive());
  await winner.bid(1, 2);
  await loser.bid(10, 1);
  await winner.challenge();
  await winner.sees("You won!");
  const dice = await winner.dice();
  for (const { page } of [winner, loser]) await page.close();

  const second = await visitor({ sameAs: winner });
  await second.page.goto(`${sandbox.at.app}/#/check/${table}`);
  await second.sees("This result checks out so far");
  const step = (what: string) => second.page.getByRole("listitem").filter({ hasText: what }).locator(".computed");
  await expect(step("Player 1's dice")).toHaveText(dice.join(" "));
  await expect(step("Winner")).toHaveText("Player 1");
  await second.inspect("check-uncollected");

  await second.connect(`${sandbox.at.app}/#/table/${table}`);
  await second.button("Withdraw").click();
  await expect(second.page.getByText("0.0784 SOL was paid to your wallet.")).toBeVisible();
  expect(await second.lent(table)).toBe(0n);
});

test("a reload at each phase loses nothing", async ({ sandbox, visitor }) => {
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  const reload = async (...titles: string[]) => {
    for (const [i, title] of titles.entries()) {
      const player = i === 0 ? host : guest;
      await player.sees(title);
      await player.page.reload();
      await player.sees(title);
    }
  };
  // With the relayer unreachable and nothing simulated, the phases that pass by themselves hold still.
  const hold = async (allowed = 0) => {
    await guest.page.route("**/api/dice/*", (route) => route.abort());
    await guest.page.route(`${sandbox.at.rpc}/**`, (route) => {
      const call = route.request().postDataJSON() as { id: string; method: string };
      if (call.method !== "simulateTransaction" || allowed-- > 0) return route.fallback();
      return route.fulfill({ json: { id: call.id, error: { code: -32005, message: "Node is unhealthy", data: {} } } });
    });
    return () => guest.page.unrouteAll();
  };

  await host.bet();
  await reload("Waiting for an opponent");
  let release = await hold(1);
  await guest.bet();
  await reload("Someone has joined", "Shaking the dice");
  await release();

  await host.sees("Your turn");
  const dice = await host.dice();
  await reload("Your turn", "Their turn");
  expect(await host.dice()).toEqual(dice);
  await host.bid(1, 2);
  await reload("Their turn", "Your turn");
  await guest.bid(10, 1);
  await guest.sees("Their turn");

  release = await hold();
  await host.challenge();
  await reload("Challenge!", "Challenge!");
  await guest.isTold("The bot did not show your hand");
  await release();
  await reload("You won!", "You lost");
  await expect(host.page.getByText("was paid to your wallet")).toBeVisible();
  await reload("You won!", "You lost");
  expect(await host.dice()).toEqual(dice);
  expect([host.wallet.prompts, guest.wallet.prompts]).toEqual([1, 1]);
});

test("an RPC outage is shown, and the game goes on after it", async ({ sandbox, visitor }) => {
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  await sitDown(host, guest);
  await guest.page.route(`${sandbox.at.rpc}/**`, (route) => route.fulfill({ status: 429 }));
  await guest.isTold("The Solana network is not answering");
  await host.bid(1, 2);
  await host.sees("Their turn");
  await guest.page.unrouteAll();
  await guest.sees("Your turn");
  await expect(guest.page.getByText("not answering")).toBeHidden();
});

test("the relayer pays for no cut or reveal that the table would refuse", async ({ sandbox, visitor, request }) => {
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  const table = await sitDown(host, guest);
  const history = () => sandbox.rpc.getSignaturesForAddress(table, { commitment: "confirmed" }).send();
  const before = (await history()).length;
  const junk = "00".repeat(32);
  for (const [route, data, cause] of [
    ["cut", { table, cut: junk }, "not at that stage"],
    ["reveal", { table, secret: junk }, "not at that stage"],
    ["reveal", { table, secret: "zz" }, "64 hexadecimal digits"],
    ["cut", { table: guest.address, cut: junk }, "no such table"],
  ] as const) {
    const answer = await request.post(`${sandbox.at.app}/api/dice/${route}`, { data });
    expect([answer.status(), await answer.text()]).toEqual([400, expect.stringContaining(cause)]);
  }
  expect(await history()).toHaveLength(before);
});
