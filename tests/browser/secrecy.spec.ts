import { expect, type Page } from "@playwright/test";
import { getBase58Encoder } from "@solana/kit";
import { cutOf } from "parlor-client/rules/roll";
import { test } from "./fixtures";
import { delayFinality } from "./node";
import type { Visitor } from "./visitor";

const WORDS = ["pässwörd-幸运-7Qx!", "correct horse battery staple"] as const;

/** Everything that a page sends anywhere. */
class Wiretap {
  private readonly sent: string[] = [];

  constructor(page: Page) {
    page
      .context()
      .on("request", (request) =>
        this.sent.push(
          [decodeURIComponent(request.url()), JSON.stringify(request.headers()), request.postData()].join(" "),
        ),
      );
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => this.sent.push(payload.toString())));
  }

  /** Whether these bytes have left as they are, or inside anything written in hex, base58 or base64. */
  carried(bytes: Uint8Array): boolean {
    const words = new Set(this.sent.flatMap((text) => text.match(/[\w+/]{20,}/g) ?? []));
    const readings = [...words].flatMap((word) => [
      Buffer.from(word, "hex"),
      Buffer.from(word, "base64"),
      Buffer.from(/^[1-9A-HJ-NP-Za-km-z]+$/.test(word) ? getBase58Encoder().encode(word) : []),
    ]);
    return [Buffer.from(this.sent.join()), ...readings].some((reading) => reading.includes(Buffer.from(bytes)));
  }
}

async function savedBy({ page }: Visitor) {
  const storage = await page.evaluate(() => Object.entries<string>(localStorage));
  const secrets = storage
    .filter(([key]) => key.startsWith("parlor:secret:"))
    .map(([, value]) => (JSON.parse(value) as { secret: string }).secret);
  expect(secrets).toHaveLength(1);
  return { secret: Buffer.from(secrets[0]!, "hex"), everything: storage.join() };
}

for (const route of ["the relayer", "the session key"]) {
  test(`through ${route}, a cut waits for a final join, a secret for a final challenge, and the word and the key for ever`, async ({
    visitor,
    staticHost,
  }) => {
    const [host, guest] = [await visitor(), await visitor()];
    const taps = [new Wiretap(host.page), new Wiretap(guest.page)] as const;
    const site = staticHost(route === "the session key" ? { relayerUrl: null } : {});
    for (const player of [host, guest]) await player.arrive(site);

    let hostSecret = Buffer.of();
    host.wallet.approveNextAfter(async () => (hostSecret = (await savedBy(host)).secret));
    await host.bet(WORDS[0]);
    await host.sees("Waiting for an opponent");
    expect(hostSecret, "saved before the stake was approved").toHaveLength(32);

    const join = await delayFinality(guest, new URL(site).origin, host.table());
    await guest.bet(WORDS[1]);
    await host.sees("Someone has joined");
    await join.linger();
    const secrets = [hostSecret, (await savedBy(guest)).secret] as const;
    const cutsOut = () => taps.map((tap, i) => tap.carried(cutOf(secrets[i]!)));
    const secretsOut = () => taps.map((tap, i) => tap.carried(secrets[i]!));
    expect(cutsOut()).toEqual([false, false]);
    await join.release();
    await host.sees("Your turn");
    expect(cutsOut()).toEqual([false, true]);

    await host.bid(2, 3);
    await guest.sees("Your turn");
    const challenge = await Promise.all(
      [host, guest].map((player) => delayFinality(player, new URL(site).origin, host.table())),
    );
    const unpaid = await guest.lent(host.table());
    await guest.challenge();
    await expect.poll(() => guest.lent(host.table())).toBeLessThan(unpaid);
    await Promise.all(challenge.map((delay) => delay.linger()));
    expect(secretsOut()).toEqual([false, false]);
    await Promise.all(challenge.map((delay) => delay.release()));

    for (const player of [host, guest]) await player.sees(/You won!|You lost/);
    expect(secretsOut()).toEqual([true, true]);
    for (const [i, player] of [host, guest].entries()) {
      expect(taps[i]!.carried(Buffer.from(WORDS[i]!))).toBe(false);
      expect((await player.seeds()).map((seed) => taps[i]!.carried(seed))).toEqual([false]);
      expect((await savedBy(player)).everything).not.toContain(WORDS[i]);
    }
  });
}

test("nothing is staked when the secret can't be saved", async ({ visitor }) => {
  const player = await (await visitor()).arrive();
  await player.page.evaluate(() => {
    for (let size = 1 << 22, i = 0; size >= 1; i++) {
      try {
        localStorage.setItem(`filler${i}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.bet();
  await player.isTold("This browser won't save your dice");
  expect(player.wallet.prompts).toBe(0);
});

test("a seat whose secret is on another device is warned, and can still leave", async ({ sandbox, visitor }) => {
  const player = await visitor();
  await sandbox.cli(player.name, "dice open 0.02 --word swordfish");
  await player.connect(`${sandbox.at.app}/#/profile`);
  await player.page.getByRole("link", { name: "Your latest table" }).click();
  await expect(player.page.getByText("This browser does not have this table's dice")).toBeVisible();
  await player.button("Withdraw and leave").click();
  await player.sees("Table closed");
});

test("a secret is forgotten only when it is a week old and its table is gone", async ({ sandbox, visitor }) => {
  const player = await (await visitor()).arrive();
  await player.bet();
  await player.sees("Waiting for an opponent");
  const saved = {
    "old, gone": [player.address, 8],
    "new, gone": [player.address, 6],
    "old, open": [player.table(), 8],
  } as const;
  await player.page.evaluate(
    ({ saved, wallet }) => {
      for (const [name, [table, days]] of Object.entries(saved)) {
        const stored = { version: 1, table, wallet, secret: "00".repeat(32), savedAt: Date.now() - days * 86_400_000 };
        localStorage.setItem(`parlor:secret:${name}`, JSON.stringify(stored));
      }
    },
    { saved, wallet: player.address },
  );
  await player.page.goto(sandbox.at.app);
  const kept = (names: string[]) => names.filter((name) => localStorage.getItem(`parlor:secret:${name}`));
  await expect.poll(() => player.page.evaluate(kept, Object.keys(saved))).toEqual(["new, gone", "old, open"]);
});
