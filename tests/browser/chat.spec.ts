// The sandbox's chat page, used as a newcomer would.
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { Sandbox } from "./sandbox";

class Chat {
  readonly box: Locator;
  readonly log: Locator;

  constructor(readonly page: Page) {
    this.box = page.getByRole("combobox", { name: "Command" });
    this.log = page.getByRole("log");
  }

  member(name: string): Locator {
    return this.page.getByRole("complementary").getByRole("button", { name: new RegExp(`^${name}\\b`) });
  }

  async become(name: string): Promise<void> {
    await this.member(name).click();
    await expect(this.box).toHaveAttribute("placeholder", new RegExp(`as ${name}$`));
  }

  async type(name: string, command: string): Promise<void> {
    await this.become(name);
    await this.box.fill(command);
    await this.box.press("Enter");
  }

  async press(name: string | RegExp): Promise<void> {
    await this.log.getByRole("button", { name }).last().click();
  }

  /** Returns the tab that a link opens. */
  async follow(link: Locator): Promise<Page> {
    const [tab] = await Promise.all([this.page.context().waitForEvent("page"), link.click()]);
    return tab;
  }

  async open(channel: RegExp): Promise<void> {
    await this.page.getByRole("navigation").getByRole("button", { name: channel }).first().click();
  }
}

// Each test has a sandbox of its own, since the page shows everything that happens in one.
const test = base.extend<{ chat: Chat }>({
  chat: async ({ page }, use, { outputDir }) => {
    const sandbox = await Sandbox.start();
    const faults: string[] = [];
    page.context().on("weberror", (fault) => faults.push(fault.error().message));
    page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    await page.goto(sandbox.at.chat);
    await use(new Chat(page));
    await page.screenshot({ path: `${outputDir}/chat.png` });
    await sandbox.stop();
    expect(faults).toEqual([]);
  },
});

test("three members play Rock-Paper-Scissors and see their balances change on chain", async ({ chat }) => {
  for (const name of ["alice", "bob", "carol"]) {
    await chat.type(name, "/register");
    await expect(chat.member(name)).toContainText("10,000 points");
  }
  await chat.become("alice");
  await chat.page.getByRole("button", { name: /^Play Rock-Paper-Scissors/ }).click();
  await expect(chat.box).toHaveValue("/rps new players:@bob @carol amount:100 rounds:3");
  await chat.box.press("Enter");
  await expect(chat.member("alice")).toContainText("9,900 points");

  await chat.become("bob");
  await chat.open(/Parlor/);
  await chat.press("Accept");
  await expect(chat.member("bob")).toContainText("9,900 points");
  await chat.become("carol");
  await chat.press("Join");
  await chat.press(/Open thread/);

  const rounds = [
    ["Rock", "Paper", "Paper"],
    ["Rock", "Rock", "Paper"],
    ["Paper", "Rock", "Scissors"],
  ];
  for (const [round, picks] of rounds.entries()) {
    await expect(chat.log).toContainText(`Round ${round + 1} of 3`);
    for (const [seat, name] of ["alice", "bob", "carol"].entries()) {
      await chat.become(name);
      await expect(chat.log).not.toContainText(`for round ${round + 1}.`);
      await chat.press(picks[seat] ?? "");
      await expect(chat.log).toContainText(new RegExp(`You picked ${picks[seat]} .* for round ${round + 1}\\.`));
    }
    await expect(chat.log).toContainText(`End of Round ${round + 1}`);
  }
  await expect(chat.log).toContainText("Game Over");
  await expect(chat.member("alice")).toContainText("9,950 points");
  await expect(chat.member("bob")).toContainText("10,000 points");
  await expect(chat.member("carol")).toContainText("10,050 points");
});

test("commands complete, forms take amounts, the clock closes betting, and text stays text", async ({ chat }) => {
  const { page, box, log } = chat;
  await chat.type("alice", "/register");
  await chat.type("alice", "/question question:<img src=x> **bold** [a](https://a.example) @everyone? closes:5m");
  await expect(log).toContainText(/<img src=x> \*\*bold\*\* \[a\]\(https\W+a\.example\)/);
  await expect(log.locator(".embed img, .embed a")).toHaveCount(0);

  await chat.press("yes");
  await page.getByRole("dialog").getByLabel("Amount").fill("1.5k");
  await page.keyboard.press("Enter");
  await expect(chat.member("alice")).toContainText("8,500 points");

  await box.fill("/predic");
  await box.press("Tab");
  await expect(box).toHaveValue("/predict prediction:");
  await page.getByRole("option", { name: /#1/ }).click();
  await box.press("Tab");
  await page.getByRole("option", { name: "yes" }).click();
  await box.press("Tab");
  await box.pressSequentially("500");
  await expect(box).toHaveValue("/predict prediction:1 outcome:yes amount:500");
  await box.press("Enter");
  await expect(chat.member("alice")).toContainText("8,000 points");

  await chat.type("alice", "/predict 1 yes");
  await expect(page.getByRole("alert")).toContainText("prediction, outcome, amount");
  await expect(box).toHaveValue("/predict 1 yes");
  await page.getByRole("button", { name: "+ 10 min" }).click();
  await expect(log).toContainText("Betting is closed");
  await page.getByLabel("Server", { exact: true }).selectOption("beta");
  await expect(chat.member("alice")).toContainText("not registered");
});

test("a new member is funded, and a link opens the app with their own wallet", async ({ chat }) => {
  const { page, log } = chat;
  await page.getByRole("button", { name: "Deposit 50 ICY" }).click();
  await expect(chat.member("alice")).toContainText("50 ICY");
  await page.getByLabel("Add a member").fill("dave");
  await page.keyboard.press("Enter");
  await expect(chat.member("dave")).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("button", { name: "Get 100 ICY" }).click();
  await expect(page.getByText("100 SOL · 100 ICY")).toBeVisible();

  await chat.type("dave", "/wallet");
  const app = await chat.follow(log.getByRole("link").last());
  await app.getByRole("button", { name: "Connect Sandbox wallet" }).click();
  await app.getByRole("button", { name: "Sign to link" }).click();
  await expect(app.getByText(/^Linked to/)).toContainText("dave");
  const icy = app.getByRole("region", { name: "ICY", exact: true });
  await icy.getByLabel("Deposit", { exact: true }).fill("30");
  await icy.getByRole("button", { name: /^Deposit 30 ICY/ }).click();
  await expect(chat.member("dave")).toContainText("30 ICY");
});

test("two members play Liar's Dice in two tabs, and the card follows them", async ({ chat }) => {
  const sitDown = async (tab: Page) => {
    await tab.getByRole("button", { name: "Create my profile" }).click();
    await expect(tab.getByRole("heading", { name: "First time here" })).toBeHidden();
    await tab.getByLabel("Lucky word").fill("swordfish");
    await tab.getByRole("button", { name: "Bet to Continue" }).click();
  };
  await chat.type("alice", "/dice stake:0.02");
  await expect(chat.log.getByRole("link")).toHaveCount(2);
  const alice = await chat.follow(chat.log.locator(".private").getByRole("link"));
  await alice.getByRole("button", { name: "Connect Sandbox wallet" }).click();
  await sitDown(alice);
  await expect(alice.getByRole("heading", { level: 1 })).toHaveText("Waiting for an opponent");

  await chat.become("bob");
  const bob = await chat.follow(chat.log.getByRole("link"));
  await expect(bob.getByText("you are bob")).toBeVisible();
  await sitDown(bob);
  await alice.getByRole("button", { name: /^Bid / }).click();
  await bob.getByRole("button", { name: /^Challenge/ }).click();
  const titles = () => Promise.all([alice, bob].map((tab) => tab.getByRole("heading", { level: 1 }).textContent()));
  await expect.poll(async () => (await titles()).sort()).toEqual(["You lost", "You won!"]);
  await expect(chat.log).toContainText(/\bw(ins|on)\b/);
});
