// One approval for a game: the session, its budget and its key.
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { getAddressEncoder } from "@solana/kit";
import { NETWORK_FEE, newMember, STAKE, test } from "./fixtures";
import { sitDownAsReleased } from "./released";
import { NARROW, sitDown } from "./visitor";

// `npm run bench:browser` runs this test by its tag.
test(
  "newcomers play six bids with one prompt each, with the relayer stopped and a reload in mid-game",
  { tag: "@bench" },
  async ({ sandbox, visitor }) => {
    const [host, guest] = [await visitor({ keepsCopy: true }), await visitor({ keepsCopy: true })];
    const players = [host, guest];
    for (const player of players) {
      await player.connect();
      await player.page.evaluate(async () => void (await navigator.serviceWorker.ready));
    }
    await sandbox.line("stop");
    const table = await sitDown(host, guest);
    await host.bid(1, 2);
    await guest.bid(2, 2);
    await host.sees("Your turn");
    const dice = await host.dice();

    // The relayer serves this page, so it now comes from the browser's copy.
    for (const { page } of players) await page.reload();
    await host.sees("Your turn");
    expect(await host.dice()).toEqual(dice);
    await host.bid(3, 2);
    await guest.bid(4, 2);
    await host.bid(5, 2);
    // Only ten ones would make this bid true: one game in sixty million.
    await guest.bid(10, 1);
    await host.challenge();
    await guest.sees("You lost");
    await expect(host.page.getByText("0.1568 SOL was paid to your wallet.")).toBeVisible();

    const prompts = players.map(({ wallet }) => wallet.prompts);
    const figures = { dice_wallet_prompts: Math.max(...prompts) };
    if (process.env.PARLOR_BENCH_OUT) writeFileSync(process.env.PARLOR_BENCH_OUT, JSON.stringify(figures));
    expect(prompts).toEqual([1, 1]);

    // Each paid for four stakes, two accounts and seven transactions: the seat, three bids, the reveal and the last
    // one, with a challenge for the host and a cut for the guest. All else has come back.
    const owner = getAddressEncoder().encode(host.address);
    const accounts = [await sandbox.derive("profile", owner), await sandbox.derive("referral", owner)];
    const rents = await Promise.all(accounts.map((account) => sandbox.lamports(account)));
    const left = 100_000_000_000n - 4n * STAKE - rents[0]! - rents[1]! - 7n * NETWORK_FEE;
    await expect.poll(() => host.lamportsBeforePriority()).toBe(left + 156_800_000n);
    await expect.poll(() => guest.lamportsBeforePriority()).toBe(left);
    for (const player of players) expect(await player.lent(table)).toBe(0n);
  },
);

test("past its budget a wallet bids itself or adds more, and nobody is left unable to move", async ({ visitor }) => {
  // The guest has three stakes and the rent, and no more.
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor({ lamports: 75_000_000n })).arrive()];
  await host.page.getByText("Budget and fees").click();
  await host.page.getByLabel("Budget for your moves").selectOption("2");
  await expect(guest.page.getByText("Your wallet covers a budget of only 2 stakes.")).toBeVisible();
  await sitDown(host, guest);
  await host.bid(1, 2);
  await expect(guest.page.getByText("This is the last bid that you can pay for.")).toBeVisible();
  await guest.page.setViewportSize(NARROW);
  await guest.seesAtOnce(guest.page.getByRole("img", { name: "Your dice" }), guest.button(/^Challenge/));
  await guest.inspect("last-bid");
  await guest.bid(1, 3);
  await host.bid(1, 4);
  await expect(guest.page.getByText("too little SOL for another bid and a challenge after it")).toBeVisible();
  await expect(guest.button(/^Bid /)).toBeDisabled();

  await guest.receive(3n * STAKE);
  await expect(guest.button(/^Bid .* from your wallet$/)).toBeEnabled();
  await guest.bid(1, 5);
  await host.sees("Your turn");
  expect([host.wallet.prompts, guest.wallet.prompts]).toEqual([1, 2]);
  await host.button("Add 0.1 SOL to my budget").click();
  await expect(host.page.getByText("Your budget has 0.1 SOL: five more bids")).toBeVisible();
  await host.bid(10, 1);
  await guest.challenge();
  await expect(guest.page.getByText("was paid to your wallet")).toBeVisible();
  expect([host.wallet.prompts, guest.wallet.prompts]).toEqual([2, 2]);
});

test("a secret that the released app saved is played by the wallet, against a session", async ({
  sandbox,
  visitor,
  staticHost,
}) => {
  const site = staticHost({ relayerUrl: null });
  const [host, guest] = [await (await visitor()).arrive(site), await (await visitor()).arrive(site)];
  const before = await host.lamports();
  await sitDownAsReleased(sandbox, host, guest);
  await host.bid(1, 2);
  await guest.bid(10, 1);

  // With no relayer, the wallet is asked to show the hand, and its player can change their mind.
  host.wallet.approveNextAfter(() => Promise.resolve());
  host.wallet.declineNext();
  await host.challenge();
  await host.isTold("You declined");
  await host.inspect("fallback");
  await host.button("Show my hand").click();
  await host.button("Withdraw").click();
  await expect(host.page.getByText("0.0784 SOL was paid to your wallet.")).toBeVisible();
  expect(await host.lamports()).toBe(before - 2n * STAKE + 78_400_000n - 5n * NETWORK_FEE);
  await expect.poll(() => guest.lent(host.table())).toBe(0n);
  expect(guest.wallet.prompts).toBe(1);
});

test("a session that another client left open is closed from any device, and the float on a later visit", async ({
  sandbox,
  visitor,
}) => {
  const [host, guest] = [await (await visitor()).arrive(), newMember()];
  await host.bet();
  await host.sees("Waiting for an opponent");
  const table = host.table();
  await sandbox.cli(guest, `dice join ${table} --word swordfish`);
  await host.sees("Your turn");
  await host.page.goto("about:blank");
  await sandbox.line("stop");
  await sandbox.line("wait 3m");
  await sandbox.collectAsReleased(table, 1);

  const second = await visitor({ sameAs: host });
  await sandbox.line("start");
  const before = await host.lamports();
  await second.connect();
  await expect(second.page.getByText("A finished game still holds 0.1 SOL of your budget")).toBeVisible();
  await second.inspect("left-open");
  await second.button("Get it back").click();
  await expect(second.page.getByText("back in your wallet")).toBeVisible();
  expect(await host.lamports()).toBeGreaterThan(before + 5n * STAKE);

  await host.page.goto(sandbox.at.app);
  await expect(host.page.getByText("You lost at your 0.02 SOL table.")).toBeVisible();
  await expect.poll(() => host.lent(table)).toBe(0n);
  await host.button("Dismiss").click();
  await expect(host.page).toHaveTitle("Liar's Dice · Parlor");
  expect(host.wallet.prompts).toBe(1);
});

test("a table that nobody joins is refunded unprompted", async ({ sandbox, visitor }) => {
  const host = await (await visitor()).arrive();
  const before = await host.lamports();
  await host.bet();
  await host.sees("Waiting for an opponent");
  await sandbox.line("wait 11m");
  await host.sees("Table closed");
  expect([host.wallet.prompts, await host.lamportsBeforePriority()]).toEqual([1, before - 2n * NETWORK_FEE]);
});
