import { expect } from "@playwright/test";
import { getTransferSolInstruction } from "@solana-program/system";
import { createKeyPairSignerFromPrivateKeyBytes } from "@solana/kit";
import { NETWORK_FEE, newMember, STAKE, test } from "./fixtures";
import { sitDownAsReleased } from "./released";
import { sitDown } from "./visitor";

test("a declined prompt costs nothing, and the next try works", async ({ sandbox, visitor }) => {
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  let before = await host.lamports();
  host.wallet.declineNext();
  await host.bet();
  await host.isTold("You declined in your wallet");
  expect(await host.lamports()).toBe(before);
  await sitDownAsReleased(sandbox, host, guest);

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
      await expect.poll(() => player.wallet.prompts, { timeout: 180_000 }).toBe(2);
      await player.sees("Waiting for an opponent");
      await expect(player.fact("Pot")).toHaveText(["0.02 SOL", "0.04 SOL"][i]!);
      const staked = (await sandbox.lamports(player.table())) + (await player.lent(player.table()));
      expect((await player.lamports()) + staked).toBe(before - NETWORK_FEE);
    }),
  );
});

test("a bid is paid once when its send is lost, and then the reply", async ({ sandbox, visitor }) => {
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  await sitDown(host, guest);
  const before = await host.lent(host.table());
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
  expect([await host.lent(host.table()), host.wallet.prompts]).toEqual([
    before - STAKE - NETWORK_FEE - (await host.priorityFees()),
    1,
  ]);
});

test("a wallet that adds a priority fee plays one that only signs", async ({ sandbox, visitor }) => {
  const host = await (await visitor({ addsPriorityFee: true })).arrive();
  const guest = await (await visitor({ methods: ["signTransaction"] })).arrive();
  await sitDown(host, guest);
  await host.bid(1, 2);
  await guest.bid(10, 1);
  await host.challenge();
  await expect(host.page.getByText("0.0784 SOL was paid to your wallet.")).toBeVisible();

  const first = (await sandbox.rpc.getSignaturesForAddress(host.table(), { commitment: "confirmed" }).send()).at(-1);
  const landed = await sandbox.rpc
    .getTransaction(first!.signature, { commitment: "confirmed", encoding: "json", maxSupportedTransactionVersion: 0 })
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

test("a seat is refused without three stakes, before any prompt", async ({ visitor }) => {
  // The last is enough for a seat and a bid, but not for the challenge, without which player 2 loses by the clock.
  for (const lamports of [0n, 1_000_000n, 3n * STAKE - 1n]) {
    const pauper = await (await visitor({ lamports })).connect();
    await pauper.bet();
    await pauper.isTold("Too little SOL: a seat, a bid and a challenge need");
    expect([pauper.wallet.prompts, await pauper.lamports()]).toEqual([0, lamports]);
    if (lamports > STAKE) await pauper.inspect("too-little");
  }
});

test("a move that the session key can't make is offered to the wallet", async ({ sandbox, visitor }) => {
  const [host, guest] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  await sitDown(host, guest);
  const key = await createKeyPairSignerFromPrivateKeyBytes((await host.seeds())[0]!);
  const amount = (await sandbox.lamports(key.address)) - NETWORK_FEE;
  await sandbox.land(key, [getTransferSolInstruction({ source: key, destination: host.address, amount })]);
  await host.bid(1, 2);
  await host.isTold("this game's key can't pay the network fee");
  await host.button("Make this move with my wallet instead").click();
  await guest.sees("Your turn");
  expect(host.wallet.prompts).toBe(2);
});

test("a wallet that switches account keeps its seat, its alerts and its moves", async ({ sandbox, visitor }) => {
  const host = await visitor();
  const alerts = await host.lookAway();
  await (await host.arrive()).bet();
  await host.sees("Waiting for an opponent");
  await host.selectAccount((await sandbox.key("mod")).address);
  await host.isTold("Switch your wallet back");
  await sandbox.cli(newMember(), `dice join ${host.table()} --word swordfish`);
  await host.sees("Your turn");
  await expect.poll(() => alerts).toEqual(["Someone has joined your table."]);
  await host.inspect("switched");
  await host.bid(1, 2);
  await host.sees("Their turn");
});
