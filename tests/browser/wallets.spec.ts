import { expect } from "@playwright/test";
import { NETWORK_FEE, newMember, STAKE, test } from "./fixtures";
import { sitDown } from "./visitor";

test("a declined prompt costs nothing, and the next try works", async ({ visitor }) => {
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  let before = await host.lamports();
  host.wallet.declineNext();
  await host.bet();
  await host.isTold("You declined in your wallet");
  expect(await host.lamports()).toBe(before);
  await sitDown(host, guest);

  before = await host.lamports();
  host.wallet.declineNext();
  await host.bid(1, 2);
  await host.isTold("You declined in your wallet");
  await host.bid(1, 2);
  await host.sees("Their turn");
  expect(await host.lamports()).toBe(before - STAKE - NETWORK_FEE);
});

test("an approval that outlives its blockhash is asked for again, and stakes once", async ({ sandbox, visitor }) => {
  // One wallet hands the transaction back and the other sends it, so each finds out in its own way.
  const players = [
    await visitor({ methods: ["signTransaction"] }),
    await visitor({ methods: ["signAndSendTransaction"] }),
  ];
  await Promise.all(
    players.map(async (player, i) => {
      await player.arrive();
      const before = await player.lamports();
      await player.page.getByRole("radio").nth(i).check();
      player.wallet.approveNextAfter(() => sandbox.blockhashesExpired());
      await player.bet();
      await expect.poll(() => player.wallet.prompts, { timeout: 180_000 }).toBe(3);
      await player.sees("Waiting for an opponent");
      await expect(player.fact("Pot")).toHaveText(["0.02 SOL", "0.04 SOL"][i]!);
      expect((await player.lamports()) + (await sandbox.lamports(player.table()))).toBe(before - NETWORK_FEE);
    }),
  );
});

test("a bid is paid once when its send is lost, and then the reply", async ({ sandbox, visitor }) => {
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  await sitDown(host, guest);
  const [before, prompts] = [await host.lamports(), host.wallet.prompts];
  const sent: (string | undefined)[] = [];
  await host.page.route(`${sandbox.at.rpc}/**`, async (route) => {
    const call = route.request().postDataJSON() as { method: string; params: string[] } | null;
    if (call?.method !== "sendTransaction") return route.fallback();
    if (sent.push(call.params[0]) > 1) await route.fetch();
    await route.abort();
  });
  await host.bid(1, 2);
  await host.sees("Their turn");
  expect([sent.length > 1, new Set(sent).size]).toEqual([true, 1]);
  expect([await host.lamports(), host.wallet.prompts]).toEqual([before - STAKE - NETWORK_FEE, prompts + 1]);
});

test("a wallet that adds a priority fee plays one that only signs", async ({ sandbox, visitor }) => {
  const host = await (await visitor({ addsPriorityFee: true })).arrive();
  const guest = await (await visitor({ methods: ["signTransaction"] })).arrive();
  await sitDown(host, guest);
  await host.bid(1, 2);
  await guest.bid(10, 1);
  await host.challenge();
  await host.button("Withdraw").click();
  await expect(host.page.getByText("0.0784 SOL was paid to your wallet.")).toBeVisible();

  const [last] = await sandbox.rpc.getSignaturesForAddress(host.table(), { commitment: "confirmed" }).send();
  const landed = await sandbox.rpc
    .getTransaction(last!.signature, { commitment: "confirmed", encoding: "json", maxSupportedTransactionVersion: 0 })
    .send();
  expect(landed?.transaction.message.accountKeys).toContain("ComputeBudget111111111111111111111111111111");
});

test("a transaction that the wallet has given another purpose is not sent", async ({ sandbox, visitor }) => {
  const player = await (await visitor()).arrive();
  const before = await player.lamports();
  player.wallet.habits.tips = (await sandbox.key("mod")).address;
  await player.bet();
  await player.isTold("Your wallet changed what the transaction does");
  expect(await player.lamports()).toBe(before);
});

test("too little SOL is named before any prompt", async ({ visitor }) => {
  for (const lamports of [0n, 1_000_000n]) {
    const pauper = await (await visitor({ lamports })).connect();
    await pauper.button("Create my profile").click();
    await pauper.isTold("Too little SOL");
    expect([pauper.wallet.prompts, await pauper.lamports()]).toEqual([0, lamports]);
  }

  // Enough for a seat, but not for the first bid, without which the seat is lost.
  const player = await (await visitor({ lamports: 35_000_000n })).arrive();
  const before = await player.lamports();
  await player.bet();
  await player.isTold("Too little SOL: your seat, your first move and fees need");
  await player.inspect("too-little");
  expect([player.wallet.prompts, await player.lamports()]).toEqual([1, before]);
});

test("a player who runs out of SOL mid-game is told, and can still challenge for nothing", async ({ visitor }) => {
  const [host, guest] = [await (await visitor({ lamports: 55_000_000n })).arrive(), await (await visitor()).arrive()];
  await expect(host.page.getByText("Your wallet covers only 1 move.")).toBeVisible();
  await sitDown(host, guest);
  await host.bid(1, 2);
  await host.sees("Their turn");
  await guest.bid(10, 6);
  await host.bid(10, 1);
  await host.isTold(/Too little SOL: your wallet is at least 0\.0\d+ SOL short/);
  await host.challenge();
  await host.sees(/You won!|You lost/);
});

test("a wallet that switches account keeps its seat and its alerts", async ({ sandbox, visitor }) => {
  const host = await visitor();
  const alerts = await host.lookAway();
  await (await host.arrive()).bet();
  await host.sees("Waiting for an opponent");
  await host.selectAccount((await sandbox.key("mod")).address);
  await host.isTold("Switch your wallet back");
  await sandbox.cli(newMember(), `dice join ${host.table()} --word swordfish`);
  await host.sees("Your turn");
  await host.isTold("Switch your wallet back");
  await expect.poll(() => alerts).toEqual(["Someone has joined your table."]);
  await host.inspect("switched");
  await host.selectAccount(host.address);
  await host.bid(1, 2);
  await host.sees("Their turn");
});
