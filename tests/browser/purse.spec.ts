import { expect } from "@playwright/test";
import { getCreateAccountInstruction } from "@solana-program/system";
import * as token from "@solana-program/token";
import { address, generateKeyPairSigner, getBase64Encoder, containsBytes } from "@solana/kit";
import * as parlor from "parlor-client";
import { NETWORK_FEE, newMember, test } from "./fixtures";
import { purseOf } from "./purse";

const TOKEN_2022 = address("TokenzQdBNbLqP5VEhdkAS6EPFLC1PHnBqCXEpPxuEb");

test("link, deposit and allow in one approval, play in Discord, revoke and withdraw", async ({ sandbox, visitor }) => {
  const owner = await visitor();
  await sandbox.line(`!mint ${owner.name} 100 icy`);
  await sandbox.line(`!name ${owner.name} <b>Ace</b>`);
  const link = await sandbox.privateLink(owner.name, "/wallet");
  await owner.connect(link);
  await expect(owner.page.getByRole("heading", { name: /^Link / })).toHaveText(new RegExp(` to ${owner.name}$`));
  await expect(owner.page.getByText("not the Discord user")).toBeHidden();
  await expect(purseOf(owner, "ICY").fact("In your wallet")).toHaveText("100 ICY");
  await owner.inspect("link");
  await owner.button("Sign to link").click();
  await expect(owner.page.getByText(/^Linked to/)).toBeVisible();
  await owner.page.reload();

  const icy = purseOf(owner, "ICY");
  for (const [typed, problem] of [
    ["1,000", "could be 1 or 1000"],
    ["5 SOL", "wrong unit; this amount is in ICY"],
    ["101", "your wallet has only 100 ICY"],
    ["0.0000000001", "at most 9 decimals"],
  ] as const) {
    await icy.field("Deposit").fill(typed);
    await expect(icy.card).toContainText(problem);
    await expect(icy.button("Deposit and allow")).toBeDisabled();
  }
  await icy.part("deposit", "Half").click();
  await icy.field("Days").selectOption("1");
  await icy.field("Allowance").fill("+20,5 $icy");
  await icy.button("Deposit 50 ICY and allow 20.5 ICY").click();
  await expect(icy.balance).toHaveText("50 ICY");
  expect(owner.wallet.prompts).toBe(2);
  await expect(icy.card).toContainText("You can play in Discord.");

  const until = await icy.fact("Until").textContent();
  await icy.field("Deposit").fill("1");
  await icy.button("Deposit 1 ICY").click();
  await expect(icy.balance).toHaveText("51 ICY");
  await expect(icy.fact("The bot may stake")).toHaveText("20.5 of 20.5 ICY");
  await expect(icy.fact("Until")).toHaveText(until!);
  await icy.field("Withdraw").fill("52");
  await expect(icy.card.getByText("your purse has only 51 ICY")).toBeInViewport();
  await icy.part("withdraw", "Half").click();
  await expect(icy.button("Withdraw 25.5 ICY")).toBeEnabled();
  await icy.field("Withdraw").fill("1");
  await icy.button("Withdraw 1 ICY").click();
  await expect(icy.balance).toHaveText("50 ICY");

  await sandbox.line(`${owner.name} /rps new players:2 amount:10 token:icy`);
  await expect(icy.fact("In play")).toHaveText("10 ICY");
  await expect(icy.fact("The bot may stake")).toHaveText("10.5 of 20.5 ICY");
  await expect(icy.card.getByRole("listitem")).toHaveText(
    /^Rock-Paper-Scissors: 10 ICY is in play\. Staked on .*\d{4}.* no result by .*\d{4}/,
  );
  await owner.inspect("purse");
  await sandbox.line(`${owner.name} [Cancel]`);
  await expect(icy.balance).toHaveText("50 ICY");

  await icy.button("Revoke").click();
  await expect(icy.fact("The bot may stake")).toHaveText("Nothing");
  await expect(icy.card).toContainText("To play with ICY in Discord, set a new allowance.");
  await expect(owner.page.getByText(/^Linked to/)).toBeVisible();
  expect(JSON.stringify(await sandbox.line(`${owner.name} /rps new players:2 amount:10 token:icy`))).toMatch(/allow/i);
  await icy.part("withdraw", "All").click();
  await icy.button("Withdraw 50 ICY").click();
  await expect(icy.balance).toHaveText("0 ICY");
  await expect(icy.fact("In your wallet")).toHaveText("100 ICY");

  await owner.page.goto(link);
  await expect(owner.page.getByText("That link from Discord has expired.")).toBeVisible();
  await expect(owner.page.getByText(/^Linked to/)).toBeVisible();
});

test("the page shows the link as the bot has it, on every device", async ({ sandbox, visitor }) => {
  const [owner, successor] = [await visitor(), await visitor()];
  await sandbox.line(`!mint ${owner.name} 123456789.123456789 icy`);
  await owner.page.route("**/api/link/challenge", (route) => route.abort(), { times: 1 });
  await owner.connect(await sandbox.privateLink(owner.name, "/wallet"));
  await owner.isTold("The Discord bot is not answering");
  await owner.button("Try again").click();
  await owner.button("Sign to link").click();
  const icy = purseOf(owner, "ICY");
  await icy.part("deposit", "Half").click();
  await owner.inspect("long-deposit");
  await icy.button(/^Deposit 61728394/).click();
  await expect(icy.card).toContainText("You can play in Discord.");
  await icy.part("withdraw", "Half").click();
  await owner.inspect("long-amounts");

  const second = await (await visitor({ sameAs: owner })).connect(`${sandbox.at.app}/#/purse`);
  await expect(second.page.getByText("Linked to a Discord user.")).toBeVisible();
  await expect(purseOf(second, "ICY").card).toContainText("You can play in Discord.");
  await second.page.route(`${sandbox.at.rpc}/**`, (route) => route.abort());
  await second.page.getByRole("button", { name: /^Turn sound/ }).scrollIntoViewIfNeeded();
  await second.isTold("the amounts and games here may be out of date");
  await second.page.unrouteAll();
  await expect(second.page.getByText("may be out of date")).toBeHidden();

  // The member links another wallet in its place.
  await successor.connect(await sandbox.privateLink(owner.name, "/wallet"));
  await successor.isTold(new RegExp(`another wallet, ${owner.address.slice(0, 4)}.*holds 61728394.561728394 ICY`));
  await expect(successor.button("Sign to link")).toBeDisabled();
  await successor.inspect("replace");
  await successor.page.getByLabel("Replace the link").check();
  await successor.button("Sign to link").click();
  await expect(successor.page.getByText("Your earlier wallet")).toContainText("still has 61728394.561728394 ICY");
  await successor.inspect("replaced");
  await expect(owner.page.getByText("This wallet is not linked.")).toBeVisible();
  await expect(owner.page.getByText(/Linked to|You can play/)).toHaveCount(0);
});

test("a stranger's link is named as theirs before anything is signed", async ({ sandbox, visitor }) => {
  const [owner, stranger] = [await visitor(), newMember()];
  await sandbox.line(`fund ${owner.name} 5 icy`);
  await sandbox.line(`!name ${stranger} ${owner.name}`);
  await owner.connect(await sandbox.privateLink(stranger, "/wallet"));
  await expect(owner.page.getByRole("heading", { name: /^Link / })).toHaveText(new RegExp(` to ${stranger}$`));
  await owner.isTold("not the Discord user that this wallet has played as");
  await owner.inspect("stranger");
  expect(owner.wallet.prompts).toBe(0);
});

test("depositing all of a wallet's SOL leaves enough to withdraw it again", async ({ sandbox, visitor }) => {
  const owner = await visitor();
  await owner.connect(await sandbox.privateLink(owner.name, "/wallet"));
  await owner.button("Sign to link").click();
  const sol = purseOf(owner, "SOL");
  const rent = BigInt(
    /0\.(\d+) SOL of rent/.exec((await sol.card.getByText("of rent").textContent()) ?? "")![1]!.padEnd(9, "0"),
  );
  const before = await owner.lamports();
  await expect(sol.card).toContainText("0.01 SOL stays in your wallet");
  await sol.field("Deposit").fill("99.99");
  await expect(sol.card).toContainText("after this deposit's costs your wallet keeps 0.01 SOL");
  await expect(sol.button("Deposit and allow")).toBeDisabled();
  await sol.part("deposit", "All").click();
  await sol.button(/^Deposit 99\.98\d+ SOL and allow/).click();
  await expect(sol.balance).toHaveText(/^99\.98/);
  expect(await owner.lamports()).toBe(10_500_000n - NETWORK_FEE);
  await sol.button("Withdraw all").click();
  await expect(sol.balance).toHaveText("0 SOL");
  expect(await owner.lamports()).toBe(before - rent - 2n * NETWORK_FEE);
});

test("a linked player who opens their purse is told that they are linked, and signs nothing", async ({
  sandbox,
  visitor,
}) => {
  const owner = await visitor();
  await sandbox.line(`fund ${owner.name} 5 icy`);
  await owner.connect(await sandbox.privateLink(owner.name, "/wallet"));
  await expect(owner.page.getByText(`Linked to ${owner.name} on Discord.`)).toBeInViewport();
  await expect(purseOf(owner, "ICY").card).toContainText("You can play in Discord.");
  await expect(owner.button("Sign to link")).toBeHidden();
  await owner.inspect("linked");
  expect(owner.wallet.prompts).toBe(0);
});

test("a wallet that can't sign a message links by a transaction that is never sent", async ({ sandbox, visitor }) => {
  const lacking = await visitor({ methods: ["signTransaction"], addsPriorityFee: true });
  const silent = await visitor({ ignoresMessages: true });
  for (const owner of [lacking, silent]) {
    const before = await owner.lamports();
    const link = await sandbox.privateLink(owner.name, "/wallet");
    await owner.connect(link);
    const data = { token: link.split("link=")[1], wallet: owner.address, transaction: "AAAA" };
    const junk = await owner.page.request.post(`${sandbox.at.app}/api/link/prove`, { data });
    expect([junk.status(), await junk.text()]).toEqual([400, expect.stringContaining("not this wallet's signature")]);
    await owner.button("Sign to link").click();
    if (owner === silent) await owner.button("Link with a hardware wallet").click();
    await expect(owner.page.getByText(`Linked to ${owner.name} on Discord.`)).toBeVisible();
    expect(JSON.stringify(await sandbox.line(`${owner.name} /wallet`))).toContain(owner.address);
    expect(await owner.lamports()).toBe(before);

    // The link is spent, as any other wallet is told.
    await owner.selectAccount((await sandbox.key(newMember())).address);
    await owner.page.goto(link);
    await owner.isTold("This link has expired or was already used");
  }
});

test("a withdrawal takes what its button names, and each message lasts only while it is true", async ({
  sandbox,
  visitor,
}) => {
  const owner = await visitor();
  await sandbox.line(`fund ${owner.name} 90 icy`);
  await sandbox.line(`${owner.name} /rps new players:2 amount:30 token:icy`);
  await owner.connect(`${sandbox.at.app}/#/purse`);
  const icy = purseOf(owner, "ICY");
  await icy.field("Withdraw").press("Enter");
  await icy.part("withdraw", "All").click();
  owner.wallet.approveNextAfter(() =>
    Promise.all([sandbox.line(`${owner.name} [Cancel]`), icy.field("Withdraw").fill("7")]),
  );
  await icy.button("Withdraw 60 ICY").click();
  // What is typed while a transaction is on its way outlasts it.
  await expect(icy.button("Withdraw 7 ICY")).toBeEnabled();
  await expect(icy.fact("In your wallet")).toHaveText("60 ICY");
  await expect(icy.balance).toHaveText("30 ICY");
  expect(owner.wallet.prompts).toBe(1);

  await icy.button("Revoke").click();
  await expect(icy.card).toContainText("The bot can no longer stake");
  await icy.field("Allowance").fill("0.000000001");
  owner.wallet.approveNextAfter(() => icy.field("Allowance").fill("30"));
  await icy.button(/^Allow /).click();
  await expect(icy.card).toContainText("To play in Discord, set a larger allowance.");
  await expect(icy.card).not.toContainText(/The bot can no longer stake|You can play/);
  await icy.button("Allow 30 ICY").click();
  await expect(icy.card).toContainText("You can play in Discord.");
  await expect(icy.field("Allowance")).toHaveValue("");

  await sandbox.cli("admin", "house pause");
  try {
    await expect(icy.card).toContainText("once the pause is over");
    await expect(icy.card).not.toContainText("You can play in Discord.");
    await owner.inspect("paused");
  } finally {
    await sandbox.cli("admin", "house resume");
  }
});

test("a busy node takes no Refund button away, and a silent node or bot is reported in seconds", async ({
  sandbox,
  visitor,
}) => {
  const [owner, soon] = [await visitor(), { timeout: 10_000 }];
  const { page } = owner;
  for (const line of [
    `fund ${owner.name} 50 icy`,
    `${owner.name} /rps new players:2 amount:10 token:icy`,
    "mod /question question:Will it hail? token:icy",
    `${owner.name} [yes] amount:15`,
    "stop",
    "wait 31d",
  ]) {
    if (line === "stop") await owner.connect(`${sandbox.at.app}/#/purse`);
    await sandbox.line(line);
  }
  const icy = purseOf(owner, "ICY");
  await expect(icy.button("Refund")).toHaveCount(2);
  // The node turns away every search from the moment that the first refund is approved.
  const ration = () =>
    page.route(`${sandbox.at.rpc}/**`, (route) =>
      route.request().postData()?.includes("getProgramAccounts") ? route.fulfill({ status: 429 }) : route.fallback(),
    );
  owner.wallet.approveNextAfter(ration);
  await icy.button("Refund").first().click();
  await expect(icy.fact("In play")).toHaveText("15 ICY");
  await owner.isTold("may be out of date");
  await expect(
    icy.card.getByRole("listitem").filter({ hasText: "15 ICY is overdue" }).getByRole("button"),
  ).toBeEnabled();
  await page.unrouteAll();
  await sandbox.line("start");

  await page.route("**/api/**", () => undefined);
  await page.reload();
  await expect(page.getByText("The bot can't be asked whether this wallet is linked")).toBeVisible(soon);
  await page.route(`${sandbox.at.rpc}/**`, () => undefined);
  await page.reload();
  await expect(page.getByText("The Solana network is not answering yet")).toBeVisible(soon);
  await owner.inspect("silent");
  await page.goto(`${sandbox.at.app}/#/invite/1`);
  await expect(page.getByText("The Discord bot is not answering yet")).toBeVisible(soon);
});

test("with the relayer gone, a page visited once loads, and overdue stakes are refunded and withdrawn", async ({
  sandbox,
  visitor,
  staticHost,
}) => {
  const [owner, rival] = [await visitor({ keepsCopy: true }), newMember()];
  await owner.connect(`${sandbox.at.app}/#/purse`);
  await owner.page.evaluate(async () => void (await navigator.serviceWorker.ready));
  for (const line of [
    `fund ${owner.name} 500 icy`,
    `fund ${rival} 500 icy`,
    `${rival} /rps new players:3 amount:10 token:icy`,
    `${owner.name} [Join]`,
    "mod /question question:Will it snow? token:icy",
    `${owner.name} [yes] amount:150`,
    `${owner.name} $ dice open 0.02 --word swordfish`,
    "stop",
  ]) {
    await sandbox.line(line);
  }
  await owner.page.reload();
  await expect(owner.page.getByText("The bot can't be asked whether this wallet is linked")).toBeVisible();
  const icy = purseOf(owner, "ICY");
  await expect(icy.fact("In play")).toHaveText("160 ICY");
  await expect(icy.button("Refund")).toHaveCount(0);

  await sandbox.line("wait 31d");
  await expect(icy.fact("The bot may stake")).toHaveText("Your allowance of 500 ICY has expired");
  await expect(icy.button("Refund")).toHaveCount(2);
  await owner.inspect("overdue");
  await icy.button("Refund").first().click();
  await expect(icy.balance).toHaveText("350 ICY");
  await expect(icy.button("Refund")).toHaveCount(1);
  // Another device refunds it while this one's prompt is open.
  const second = await (await visitor({ sameAs: owner })).connect(`${staticHost({ relayerUrl: null })}#/purse`);
  owner.wallet.approveNextAfter(async () => {
    await purseOf(second, "ICY").button("Refund").click();
    await expect(second.page.getByText("Refunded to your purse.")).toBeVisible();
  });
  await icy.button("Refund").click();
  await expect(icy.card.getByRole("status").filter({ hasText: "Someone else has just done that" })).toBeVisible();
  await expect(icy.balance).toHaveText("500 ICY");
  await icy.button("Withdraw all").click();
  await expect(icy.fact("In your wallet")).toHaveText("500 ICY");

  await owner.page.getByRole("link", { name: "Get the refund" }).click();
  await owner.sees("Nobody joined");
  await owner.button("Withdraw and leave").click();
  await owner.sees("Table closed");
  await sandbox.line("start");
});

test("a bet that the relayer decided but never paid is settled by its result", async ({
  sandbox,
  visitor,
  staticHost,
}) => {
  const [owner, rival] = [await visitor(), newMember()];
  const site = staticHost({ relayerUrl: null });
  for (const line of [
    `fund ${owner.name} 500 icy`,
    `fund ${rival} 500 icy`,
    "mod /question question:Will it thaw? token:icy",
    `${owner.name} [yes] amount:123`,
    `${rival} [no] amount:45`,
    "stop",
  ]) {
    await sandbox.line(line);
  }
  const program = sandbox.at.program_id;
  const accounts = await sandbox.rpc
    .getProgramAccounts(program, { encoding: "base64", commitment: "confirmed" })
    .send();
  const { question } = accounts
    .map(({ account }) => getBase64Encoder().encode(account.data[0]))
    .filter((data) => containsBytes(data, parlor.BET_DISCRIMINATOR, 0))
    .map((data) => parlor.getBetDecoder().decode(data))
    .find(({ total }) => total === 123_000_000_000n)!;
  const [caller, house, eventAuthority] = [
    await sandbox.key("relayer"),
    await sandbox.derive("house"),
    await sandbox.derive("__event_authority"),
  ];
  const { data } = await parlor.fetchQuestion(sandbox.rpc, question, { commitment: "confirmed" });
  const ruling = { textHash: data.terms.textHash, rulings: 0, right: 1n, hold: 0 };
  await sandbox.land(caller, [
    parlor.getQuestionRuleInstruction({ caller, house, question, eventAuthority, program, ...ruling }),
  ]);
  await sandbox.line("wait 10m");

  await owner.connect(`${site}#/purse`);
  const icy = purseOf(owner, "ICY");
  await expect(icy.card).toContainText("123 ICY was bet, and the result is in.");
  await icy.button("Settle").click();
  await expect(icy.balance).toHaveText("545 ICY");
  // The relayer pays the rest, and nobody twice.
  for (const line of ["start", `!balance ${owner.name} icy 545`, `!balance ${rival} icy 455`]) await sandbox.line(line);
});

test("a Token-2022 purse pays out to a wallet that has closed its token account", async ({ sandbox, visitor }) => {
  const owner = await visitor();
  const [admin, wallet, mint] = [
    await sandbox.key("admin"),
    await sandbox.key(owner.name),
    await generateKeyPairSigner(),
  ];
  const [program, space] = [{ programAddress: TOKEN_2022 }, BigInt(token.getMintSize())];
  const pocket = { owner: owner.address, mint: mint.address, tokenProgram: TOKEN_2022 };
  const [ata] = await token.findAssociatedTokenPda(pocket);
  const lamports = await sandbox.rpc.getMinimumBalanceForRentExemption(space).send();
  await sandbox.land(admin, [
    getCreateAccountInstruction({ payer: admin, newAccount: mint, lamports, space, ...program }),
    token.getInitializeMint2Instruction({ mint: mint.address, decimals: 2, mintAuthority: admin.address }, program),
    token.getCreateAssociatedTokenInstruction({ payer: admin, ata, ...pocket }),
    token.getMintToInstruction({ mint: mint.address, token: ata, mintAuthority: admin, amount: 1025 }, program),
  ]);
  await sandbox.cli("admin", `house add-asset ${mint.address} --symbol USD --min-stake 1`);

  await owner.connect(await sandbox.privateLink(owner.name, "/wallet"));
  await owner.button("Sign to link").click();
  const usd = purseOf(owner, "USD");
  await usd.field("Deposit").fill("all");
  await usd.button("Deposit 10.25 USD and allow 10.25 USD").click();
  await expect(usd.balance).toHaveText("10.25 USD");
  await sandbox.land(wallet, [
    token.getCloseAccountInstruction({ account: ata, destination: owner.address, owner: wallet }, program),
  ]);
  await usd.button("Withdraw all").click();
  await expect(usd.fact("In your wallet")).toHaveText("10.25 USD");
  await expect(usd.balance).toHaveText("0 USD");
});

test("a refused stake leads to a form that has what it lacked, and back to Discord", async ({ sandbox, visitor }) => {
  const owner = await visitor();
  await sandbox.line(`!mint ${owner.name} 20 icy`);
  const refused = (amount: number) =>
    sandbox.linkFrom("#/purse", `${owner.name} /rps new players:2 amount:${amount} token:icy`);
  const [icy, back] = [purseOf(owner, "ICY"), owner.page.getByRole("link", { name: "Back to Discord" })];

  await owner.connect(await refused(5));
  await owner.button("Sign to link").click();
  await expect(owner.page.getByRole("region").first()).toHaveAccessibleName("ICY");
  await expect(icy.card).toContainText("What your stake of 5 ICY lacks is filled in below.");
  await expect(back).toBeHidden();
  await owner.inspect("purse-lack");
  await icy.button("Deposit 5 ICY and allow 5 ICY").click();
  await expect(back).toHaveAttribute("href", /^https:\/\/discord.com\/channels\/\d+\/\d+$/);

  // Only the difference is deposited, and a reload does not offer it again.
  await owner.page.goto(await refused(8));
  await icy.button("Deposit 3 ICY and allow 8 ICY").click();
  await expect(icy.balance).toHaveText("8 ICY");
  await owner.page.reload();
  await expect(back).toBeVisible();
  await expect(icy.field("Deposit")).toHaveValue("");
  await sandbox.line(`${owner.name} /rps new players:2 amount:8 token:icy`);
  await sandbox.line(`!balance ${owner.name} icy 0`);
});
