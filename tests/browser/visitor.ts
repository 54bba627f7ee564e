// One person at the app: a browser context of their own, a wallet, and what they can do and see.
import { hexToBytes } from "@noble/hashes/utils.js";
import { expect, type Locator, type Page, test } from "@playwright/test";
import {
  getSetComputeUnitLimitInstructionDataDecoder,
  getSetComputeUnitPriceInstructionDataDecoder,
} from "@solana-program/compute-budget";
import {
  type Address,
  address,
  createKeyPairSignerFromPrivateKeyBytes,
  getAddressEncoder,
  getBase58Encoder,
  lamports,
} from "@solana/kit";
import axe from "axe-core";
import { getPlayerRegisterInstruction } from "parlor-client";
import type { Sandbox } from "./sandbox";
import type { TestWallet } from "./wallet";

export const PHONE = { width: 390, height: 720 };
export const NARROW = { width: 320, height: 568 };
const DESKTOP = { width: 1200, height: 760 };
const FACES = ["", "ones", "twos", "threes", "fours", "fives", "sixes"];

export class Visitor {
  constructor(
    /** The Discord member, and the owner of the wallet, in the sandbox. */
    readonly name: string,
    readonly address: Address,
    readonly page: Page,
    readonly wallet: TestWallet,
    private readonly sandbox: Sandbox,
  ) {}

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The value beside a label. */
  fact(name: string, within: Locator = this.page.locator("main")): Locator {
    return within.locator(`dt:text-is("${name}") + dd`);
  }

  async sees(title: string | RegExp): Promise<void> {
    await expect(this.page.getByRole("heading", { level: 1 })).toHaveText(title);
  }

  /** The whole message must be on the screen, with no scrolling. */
  async isTold(problem: string | RegExp): Promise<void> {
    await expect(this.page.getByRole("alert").filter({ hasText: problem })).toBeInViewport({ ratio: 0.99 });
  }

  lamports(): Promise<bigint> {
    return this.sandbox.lamports(this.address);
  }

  async receive(amount: bigint): Promise<void> {
    await this.sandbox.rpc.requestAirdrop(this.address, lamports(amount)).send();
  }

  /** The seeds of the session keys that this browser has saved. */
  async seeds(): Promise<Uint8Array[]> {
    const storage = await this.page.evaluate(() => Object.entries<string>(localStorage));
    return storage
      .filter(([name]) => name.startsWith("parlor:secret:"))
      .flatMap(([, value]) => (JSON.parse(value) as { sessionKey?: string }).sessionKey ?? [])
      .map((seed) => hexToBytes(seed));
  }

  /** The transactions that this browser's session keys have paid for, oldest first for each key. */
  async sentByKeys() {
    const { rpc } = this.sandbox;
    const sent = [];
    for (const seed of await this.seeds()) {
      const { address } = await createKeyPairSignerFromPrivateKeyBytes(seed);
      for (const { signature } of (
        await rpc.getSignaturesForAddress(address, { commitment: "confirmed" }).send()
      ).toReversed()) {
        const landed = await rpc
          .getTransaction(signature, { commitment: "confirmed", encoding: "json", maxSupportedTransactionVersion: 0 })
          .send();
        const message = landed?.transaction.message;
        if (message?.accountKeys[0] !== address) continue;
        const [limit, price] = message.instructions.map(({ data }) => getBase58Encoder().encode(data));
        sent.push({
          units: BigInt(getSetComputeUnitLimitInstructionDataDecoder().decode(limit!).units),
          price: getSetComputeUnitPriceInstructionDataDecoder().decode(price!).microLamports,
        });
      }
    }
    return sent;
  }

  /** What those transactions paid for priority, in lamports. */
  async priorityFees(): Promise<bigint> {
    return (await this.sentByKeys()).reduce(
      (sum, { units, price }) => sum + (units * price + 999_999n) / 1_000_000n,
      0n,
    );
  }

  /** The wallet's lamports, had its keys paid nothing for priority, whose cost varies from game to game. */
  async lamportsBeforePriority(): Promise<bigint> {
    return (await this.lamports()) + (await this.priorityFees());
  }

  /** Each must be wholly on the screen, with nothing lying over it. */
  async seesAtOnce(...parts: Locator[]): Promise<void> {
    for (const part of parts) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
      await expect.poll(() => part.evaluate(isUncovered), { message: `${String(part)} is covered` }).toBe(true);
    }
  }

  /** What is in this visitor's session at a table, and with their session keys. */
  async lent(table: Address): Promise<bigint> {
    const keys = await Promise.all((await this.seeds()).map((seed) => createKeyPairSignerFromPrivateKeyBytes(seed)));
    const seeds = [table, this.address].map((each) => getAddressEncoder().encode(each));
    const accounts = [await this.sandbox.derive("session", ...seeds), ...keys.map((key) => key.address)];
    return (await Promise.all(accounts.map((account) => this.sandbox.lamports(account)))).reduce((a, b) => a + b);
  }

  table(): Address {
    return address(/#\/table\/(\w+)/.exec(this.page.url())?.[1] ?? "");
  }

  async connect(url = this.sandbox.at.app): Promise<this> {
    await this.page.goto(url);
    await this.button("Connect Test Wallet").click();
    return this;
  }

  /** Selects another account in the wallet, which can't sign for it. */
  async selectAccount(address: Address): Promise<void> {
    await this.page.evaluate(`selectTestAccount("${address}")`);
  }

  /** The notifications that this page shows from its next load on, as a tab in the background. */
  async lookAway(): Promise<string[]> {
    const alerts: string[] = [];
    await this.page.exposeFunction("notified", (body: string) => alerts.push(body));
    await this.page.addInitScript(() => {
      const { notified } = window as unknown as { notified: (body?: string) => void };
      Object.defineProperty(document, "hidden", { value: true });
      const Notification = Object.assign(
        function (_: string, options: NotificationOptions) {
          notified(options.body);
        },
        { permission: "granted" },
      );
      Object.assign(window, { Notification });
    });
    return alerts;
  }

  /** Connects, as a wallet that has registered before. */
  async arrive(url?: string): Promise<this> {
    const [wallet, owner] = [this.wallet.key, getAddressEncoder().encode(this.address)];
    const [profile, referral] = [
      await this.sandbox.derive("profile", owner),
      await this.sandbox.derive("referral", owner),
    ];
    await this.sandbox.land(wallet, [getPlayerRegisterInstruction({ wallet, profile, referral })]);
    return this.connect(url);
  }

  async bet(word = `${this.name}'s lucky word`): Promise<void> {
    await this.page.getByLabel("Lucky word").fill(word);
    await this.button(/^Bet to Continue/).click();
  }

  async bid(quantity: number, face: number): Promise<void> {
    await this.sees("Your turn");
    const shown = this.page.getByRole("group", { name: "How many" }).getByRole("status");
    for (let at = Number(await shown.textContent()); at < quantity; at++) await this.button("More dice").click();
    await this.page.getByRole("radio", { name: FACES[face] }).check();
    await this.button(/^Bid /).click();
  }

  async challenge(): Promise<void> {
    await this.button(/^Challenge/).click();
  }

  /** The dice as a screen reader would say them; none while they are hidden. */
  async dice(whose = "Your dice"): Promise<number[]> {
    const label = (await this.page.getByRole("img", { name: whose }).getAttribute("aria-label")) ?? "";
    return (/: ([\d, ]+)/.exec(label)?.[1]?.split(", ") ?? []).map(Number);
  }

  /** The page must pass axe, and at each width fit the screen and keep its numbers whole. The pictures are left in test-results/. */
  async inspect(name: string): Promise<void> {
    const own = this.page.viewportSize() ?? PHONE;
    await this.page.evaluate(axe.source);
    for (const [size, viewport] of Object.entries({ desktop: DESKTOP, narrow: NARROW, phone: PHONE })) {
      await this.page.setViewportSize(viewport);
      if (size !== "desktop")
        await this.page.screenshot({ path: test.info().outputPath(`${name}-${size}-screen.png`) });
      await this.page.screenshot({ path: test.info().outputPath(`${name}-${size}.png`), fullPage: true });
      expect(
        await this.page.evaluate(() => document.documentElement.scrollWidth),
        `${name} at ${size} width`,
      ).toBeLessThanOrEqual(viewport.width);
      expect(await this.page.evaluate(brokenNumbers), `${name} at ${size} width`).toEqual([]);
    }
    const { violations } = await this.page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run());
    await this.page.setViewportSize(own);
    expect(violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0]?.html}`)).toEqual([]);
  }
}

/** Runs in the page. */
function isUncovered(element: Element): boolean {
  const { left, width, top, bottom } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
}

/** Runs in the page. The numbers that are split across lines, leaving out hashes and addresses. */
function brokenNumbers(): string[] {
  const broken: string[] = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    if (node.parentElement?.closest("code, .unseen-text")) continue;
    for (const { 0: digits, index } of (node.textContent ?? "").matchAll(/\b\d[\d.]*\d\b/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + digits.length);
      if (range.getClientRects().length > 1) broken.push(digits);
    }
  }
  return broken;
}

/** Seats two visitors at the lowest stake, and waits for the first turn. */
export async function sitDown(host: Visitor, guest: Visitor): Promise<Address> {
  await host.bet();
  await host.sees("Waiting for an opponent");
  await guest.bet();
  await host.sees("Your turn");
  await guest.sees("Their turn");
  return host.table();
}
