import { createHash } from "node:crypto";
import { expect } from "@playwright/test";
import { getBase58Decoder, getBase58Encoder } from "@solana/kit";
import { newMember, test } from "./fixtures";
import { rewrite, useFreePlan } from "./node";
import type { Sandbox } from "./sandbox";
import type { Visitor } from "./visitor";

const NARROW = { width: 320, height: 568 };
const MARKUP = "<img src=x onerror=alert(1)>";

interface Recorded {
  result: { meta: { innerInstructions: { instructions: { data: string }[] }[] } };
}

/** One of each kind of game, by the link on its card or result. */
async function playAll(sandbox: Sandbox) {
  const [ann, ben] = [newMember(), newMember()];
  await sandbox.line("server checks");
  for (const member of [ann, ben]) await sandbox.line(`fund ${member} 20 icy`);
  const check = (...lines: string[]) => sandbox.linkFrom("#/check/", ...lines);
  const rps = await check(
    `${ann} /rps new players:2 amount:10 token:icy rounds:1`,
    `${ben} [Join]`,
    `${ann} [Rock]`,
    `${ben} [Scissors]`,
  );
  const pointsDice = await check(
    `${ann} /dice stake:100 token:points`,
    `${ben} [Join]`,
    `${ann} [Bid] quantity:10 face:1`,
    `${ben} [Liar!]`,
  );
  const question = await check(
    `mod /question question:Who wins ${MARKUP}? answers:<b>Red</b>, Blue, Draw`,
    `${ann} /predict prediction:1 outcome:<b>Red</b> amount:100`,
    `${ben} [Blue] 500`,
    ...["mod /result prediction:1 outcome:Blue", "mod [Confirm]"],
    ...["mod /correct prediction:1 outcome:<b>Red</b>", "mod [Confirm]"],
  );
  const own = await check(`${ann} [My result]`);
  return { ann, ben, rps, pointsDice, question, own };
}

async function playWalletDice(sandbox: Sandbox, host: Visitor, guest: string): Promise<string> {
  await host.arrive(await sandbox.linkFrom("?key=", `${host.name} /dice stake:0.02`));
  await host.bet();
  await host.sees("Waiting for an opponent");
  await sandbox.cli(guest, `dice join ${host.table()} --word two`);
  await host.bid(10, 1);
  await host.sees("Their turn");
  await sandbox.cli(guest, "dice challenge");
  const links = async () => (await sandbox.messages()).flatMap(({ links = [] }) => links);
  const table = host.table();
  await expect.poll(async () => (await links()).filter((link) => link.endsWith(`#/check/${table}`))).toHaveLength(1);
  return (await links()).find((link) => link.endsWith(`#/check/${table}`)) ?? "";
}

/** Works a hand out from nothing but what the page says. */
async function rollByHand({ page }: Visitor, whose: string): Promise<number[]> {
  const step = page.getByRole("listitem").filter({ hasText: `${whose}'s dice` });
  await step.getByText("By hand").click();
  const [text, secret, cut, joined, hash, reversed, decimal] = await step.locator("dd").allTextContents();
  expect([Buffer.from(text!, "hex").toString(), text! + secret! + cut!]).toEqual(["parlor:dice", joined]);
  const digest = createHash("sha256").update(Buffer.from(joined!, "hex")).digest();
  expect([hash, BigInt(`0x${reversed}`), BigInt(decimal!)]).toEqual([
    digest.toString("hex"),
    digest.readBigUInt64LE(),
    digest.readBigUInt64LE(),
  ]);
  return [...BigInt(decimal!).toString(6)]
    .reverse()
    .slice(0, 5)
    .map((digit) => Number(digit) + 1);
}

test("a phone with no wallet checks every kind of game, also with the bot stopped, and sees what was tampered with", async ({
  sandbox,
  visitor,
  staticHost,
}) => {
  // A stranger has no copy of the app, so with the bot down it must come from another host.
  const backup = staticHost();
  await sandbox.line(`!set web.backup_url "${backup}"`);
  const { ann, ben, own, ...links } = await playAll(sandbox);
  const games = { ...links, walletDice: await playWalletDice(sandbox, await visitor(), ben) };
  const phone = await visitor({ withoutWallet: true });
  const open = async (link: string, title = "This result checks out", reader = phone) => {
    await reader.page.setViewportSize(NARROW);
    await reader.page.goto("about:blank");
    await reader.page.goto(link);
    await reader.sees(title);
    await expect(reader.page.getByRole("heading", { level: 1 })).toBeInViewport({ ratio: 1 });
    return reader.page.locator("main");
  };

  await expect(await open(games.rps)).toContainText(/To player 1.*2\/2 of 19.6 ICY19.6 ICY/);
  await expect(phone.page.getByText("That these are the picks that were made")).toBeVisible();
  await phone.inspect("check-rps");
  for (const kind of ["pointsDice", "walletDice"] as const) {
    await expect(await open(games[kind])).toContainText("Player 2 won at Liar's Dice.");
    for (const whose of ["Player 1", "Player 2"]) {
      expect(await rollByHand(phone, whose)).toEqual(await phone.dice(`${whose}'s dice`));
    }
    await phone.inspect(`check-${kind}`);
  }
  const page = await open(own);
  await expect(page.getByRole("heading", { name: `Who wins ${MARKUP}?` })).toBeVisible();
  await expect(page).toContainText(/ended in “.Blue.”. It was then corrected to “.<b>Red<\/b>.”/);
  await expect(page).toContainText(/Your bet of 100 points on .* got 300 points/);
  await expect(page.getByRole("listitem").filter({ hasText: "Yours" })).toHaveText([
    /Bet \d: 100 points.*0 points/,
    /Bet \d: 100 points.*300 points/,
  ]);
  await expect(page.locator("img")).toHaveCount(0);
  await expect(page).not.toContainText(ann);
  await phone.inspect("check-question");
  await expect(await open(games.question)).not.toContainText("Yours");
  expect(await sandbox.cli(ann, `verify ${games.question}`)).toContain("Answer 2 is Blue");

  await expect(await open(games.question.replace(/key=./, "key=x"))).toContainText("No question has that link.");
  await open(games.rps.replace(/check\/.*/, `check/${phone.address}`), "No game here");
  await phone.inspect("check-nothing");

  // A node that misreports: it changes the last figure of each event by one.
  const deceived = await visitor({ withoutWallet: true });
  await rewrite<Recorded>(deceived, new URL(backup).origin, ({ method }, answer) => {
    const inner = method === "getTransaction" ? answer.result.meta.innerInstructions : [];
    for (const instruction of inner.flatMap(({ instructions }) => instructions)) {
      const bytes = Uint8Array.from(getBase58Encoder().encode(instruction.data));
      if (bytes.length > 100) bytes[bytes.length - 8]! ^= 1;
      instruction.data = getBase58Decoder().decode(bytes);
    }
  });
  for (const link of Object.values(games)) {
    await expect(await open(link, "This result does not check out", deceived)).toContainText("The chain has");
  }
  await deceived.inspect("check-wrong");
  await deceived.page.unrouteAll({ behavior: "wait" });
  await deceived.page.route("**/api/questions/**", async (route) => {
    const response = await route.fetch();
    const { answers, ...rest } = (await response.json()) as { answers: string[] };
    await route.fulfill({ response, json: { ...rest, answers: answers.reverse() } });
  });
  await expect(await open(games.question, "The wording does not check out", deceived)).not.toContainText("Blue");
  await deceived.inspect("check-wrong-wording");

  await sandbox.line("stop");
  const stranger = await visitor({ withoutWallet: true });
  for (const link of Object.values(games)) await open(link, undefined, stranger);
  await expect(await open(own, undefined, stranger)).toContainText(
    "ended in answer 2. It was then corrected to answer 1.",
  );
  await expect(stranger.page.getByText("The bot, which keeps its wording, can't be reached.")).toBeVisible();
  await stranger.inspect("check-bot-down");
  await sandbox.line(`!set web.backup_url "${sandbox.at.app}"`);
  await sandbox.line("start");

  await useFreePlan(phone, sandbox.at.rpc);
  await open(games.rps.replace(backup, `${sandbox.at.app}/`), "This node keeps no history");
  await sandbox.line("server alpha");
});
