// The sandbox's chat page, used as a newcomer would.
import { test as base, expect, type Page } from "@playwright/test";
import { type Chat, visit } from "./chat";
import { Sandbox } from "./sandbox";

// Each game has a sandbox of its own, since the page shows everything that happens in one.
const test = base.extend<{ chat: Chat }>({
  chat: async ({ page }, use, { outputDir }) => {
    const sandbox = await Sandbox.start();
    await visit(page, sandbox, outputDir, use).finally(() => sandbox.stop());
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
    await tab.getByLabel("Lucky word").fill("swordfish");
    await tab.getByRole("button", { name: "Bet to Continue" }).click();
  };
  await chat.type("alice", "/dice stake:0.02");
  await expect(chat.log.getByRole("link")).toHaveCount(2);
  const alice = await chat.follow(chat.log.locator(".private").getByRole("link"));
  await alice.getByRole("button", { name: "Connect Sandbox wallet" }).click();
  await sitDown(alice);
  await expect(alice.getByRole("heading", { level: 1 })).toHaveText("Waiting for an opponent");

  // The link that alice shares asks who is opening it.
  const carol = await chat.page.context().newPage();
  await carol.goto(await alice.getByLabel("Invite someone").inputValue());
  await carol.screenshot({ path: test.info().outputPath("open-as.png") });
  await carol.getByRole("link", { name: "carol" }).click();
  await expect(carol.getByText("you are carol")).toBeVisible();
  await expect(carol.getByRole("heading", { level: 1 })).toHaveText("Take a seat");
  await carol.close();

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

test("a moderator follows the manual for one match, and a last call leads to its card", async ({ chat }) => {
  const { page, box, log } = chat;
  await page.setViewportSize({ width: 390, height: 720 });
  await chat.type("mod", "/settings set key:moderator_role role:@Stewards");
  await expect(page.getByRole("alert")).toContainText("There is no role @Stewards");
  for (const [kind, name] of [
    ["role", "Stewards"],
    ["role", "Match night"],
    ["channel", "Mod log"],
  ]) {
    await page.getByLabel(`Add a ${kind}`).fill(name!);
    await page.keyboard.press("Enter");
    await expect(page.getByLabel(`Add a ${kind}`)).toHaveValue("");
  }
  // A name that is typed while the last one is on its way stays in the box.
  const roleBox = page.getByLabel("Add a role");
  await page.route("**/api/role", (route) => roleBox.fill("Bob").then(() => route.fallback()), { times: 1 });
  await roleBox.fill("Fans");
  await Promise.all([page.waitForResponse("**/api/role"), page.keyboard.press("Enter")]);
  await expect(page.getByRole("button", { name: "@Fans" })).toBeVisible();
  await expect(roleBox).toHaveValue("Bob");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert").filter({ hasText: "`Bob` is taken" })).toBeInViewport();

  for (const [typed, whole] of [
    ["key:moderator_role role:@st", "@Stewards"],
    ["key:log_channel channel:mo", "#mod-log"],
    ["key:ping_role role:@Match n", "@Match night"],
  ] as const) {
    await box.fill(`/settings set ${typed}`);
    await expect(chat.options).toHaveText([whole]);
    await box.press("Enter");
    await box.press("Enter");
    await expect(log.getByRole("article").last().locator(".mention").last()).toHaveText(whole);
  }

  await chat.become("carol");
  await page.getByRole("button", { name: "@Stewards" }).click();
  await expect(page.getByRole("button", { name: "@Stewards" })).toHaveAttribute("aria-pressed", "true");
  await page.screenshot({ path: test.info().outputPath("chat-roles-phone.png") });
  expect(await chat.overflowing()).toEqual([]);
  await chat.type("alice", "/question question:Who wins the final? answers:Red, Blue, Draw closes:65m");
  await expect(log).toContainText("@Match night");
  await chat.addNotices(8);
  await page.getByRole("button", { name: "+ 1 hour" }).click();
  const answer = log.getByRole("button", { name: "Draw" });
  await log.getByRole("button", { name: "Go to its card" }).scrollIntoViewIfNeeded();
  await expect(answer).not.toBeInViewport();
  await chat.press("Go to its card");
  await expect(answer).toBeInViewport();
  await page.screenshot({ path: test.info().outputPath("chat-card-phone.png") });

  // Her role lets carol close someone else's question, which the log records.
  await chat.type("carol", "/close prediction:1");
  const modLog = page.getByRole("navigation").getByRole("button", { name: /mod-log/ });
  await expect(modLog.locator(".count")).toBeVisible();
  await modLog.click();
  await expect(log).toContainText(/carol.*closed/s);
  await chat.open(/general/);
  await page.reload();
  await expect(modLog).toHaveText("#mod-log");
});

base("on the embedded ledger, the page offers nothing in tokens", async ({ page }, { outputDir }) => {
  const sandbox = await Sandbox.start("--ledger", "embedded");
  await visit(page, sandbox, outputDir, async (chat) => {
    await page.getByRole("button", { name: /^Play Liar's Dice for points/ }).click();
    await chat.box.press("Enter");
    await expect(chat.member("alice")).toContainText("9,000 points");
    await expect(page.getByText(/SOL|ICY|wallet|Open the app/)).toHaveCount(0);
  }).finally(() => sandbox.stop());
});

const SCREENS = { desktop: { width: 1280, height: 720 }, phone: { width: 360, height: 740 } };

for (const [screen, viewport] of Object.entries(SCREENS)) {
  base.describe(`on a ${screen}`, () => {
    // These tests share a sandbox, and none needs what another leaves in it.
    let sandbox: Sandbox;
    const test = base.extend<{ chat: Chat }>({
      chat: ({ page }, use, { outputDir }) => visit(page, sandbox, outputDir, use),
    });
    test.use({ viewport, timezoneId: "UTC" });
    test.beforeAll(async () => {
      sandbox = await Sandbox.start();
      for (const line of [
        "alice /register",
        "bob /register",
        "alice /question question:Where to? answers:New,New York,not at all,the amount: none",
        "server beta",
        "alice /register",
        "bob /register",
        "alice /question question:Still open?",
        "alice /rps new players:@bob amount:10 rounds:1",
        "bob [Accept]",
        "alice [Rock]",
        "bob [Paper]",
        "server alpha",
      ]) {
        await sandbox.line(line);
      }
    });
    test.afterAll(() => sandbox.stop());

    test("Enter picks a half-typed name, and an unknown name is never sent", async ({ chat }) => {
      const { page, box } = chat;
      const names = async () => (await chat.view()).members.map(({ name }) => name);
      const [members, sent] = [await names(), chat.commandsSent()];
      for (const half of ["@ca", "@Ca"]) {
        await box.fill(`/rps new amount:10 players:${half}`);
        await box.press("Enter");
        await expect(box).toHaveValue("/rps new amount:10 players:@carol ");
      }

      for (const [line, advice] of [
        ["/rps new players:@ca amount:10", /no member @ca\b.*Did you mean @carol\?/],
        ["/rps  new amount:10 players:@bob@zed", /no member @zed\b/],
        ["/balance user:@Yan", /no member @Yan\b/],
        [String.raw`/question question:"Who?\n@xia"`, /no member @xia\b/],
      ] as const) {
        await box.fill(line);
        await box.press("Enter");
        await expect(page.getByRole("alert")).toHaveText(advice);
        await expect(box).toHaveValue(line);
      }

      // Had the bot been asked about the tokens, Tab would end in "points".
      await box.fill("/rps new players:@zed token:po");
      await box.press("Tab");
      await box.press("Enter");
      await expect(page.getByRole("alert")).toContainText("no member @zed");
      await expect(box).toHaveValue("/rps new players:@zed token:po");
      expect(sent).toEqual([]);

      await box.fill("/balance user:@Bob");
      await box.press("Enter");
      await expect(chat.log.getByRole("article").last()).toContainText(/bob.*10,?000/s);
      expect(sent).toEqual(["/balance user:@bob"]);
      expect(await names()).toEqual(members);
    });

    test("Tab completes an answer that has spaces", async ({ chat }) => {
      const { box } = chat;
      const start = "/predict prediction:1 outcome:";
      for (const [typed, completed] of [
        ["not ", "not at all "],
        ["not a", "not at all "],
        ["new y", "New York "],
        ["New ", "New amount:"],
        ["New York a", "New York amount:"],
        ["the", '"the amount: none" '],
      ] as const) {
        await box.fill(start + typed);
        await box.press("Tab");
        await expect(box).toHaveValue(start + completed);
      }
      await box.press("Tab");
      await box.pressSequentially("250");
      await expect(box).toHaveValue(`${start}"the amount: none" amount:250`);
      await box.press("Enter");
      await expect(chat.member("alice")).toContainText("9,750 points");
    });

    test("the suggestions cover no button, and close without losing the draft", async ({ chat }, { outputDir }) => {
      const { page, box, options } = chat;
      await chat.type("alice", "/question question:Covered? answers:over,under");
      const button = chat.log.getByRole("button", { name: "under" });
      await expect(button).toBeVisible();
      await box.fill("/");
      await expect(options.first()).toBeVisible();
      await expect(button).toBeInViewport({ ratio: 0.99 });
      const [card, list] = [await button.boundingBox(), await page.getByRole("listbox").boundingBox()];
      expect(card!.y + card!.height).toBeLessThanOrEqual(list!.y);
      await page.screenshot({ path: `${outputDir}/open.png` });

      await box.press("Escape");
      await expect(options).toHaveCount(0);
      await box.press("Escape");
      await expect(box).toHaveValue("/");
      await box.press("Tab");
      await expect(page.getByRole("button", { name: "Send" })).toBeFocused();

      await box.press("ArrowDown");
      await expect(options.first()).toBeVisible();
      await button.click({ delay: 100 });
      await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
      await expect(options).toHaveCount(0);
      await expect(box).toHaveValue("/");
    });

    test("a reply below the view is announced", async ({ chat }, { outputDir }) => {
      const { page, log } = chat;
      const [sign, last] = [page.getByRole("button", { name: /new message/ }), log.getByRole("article").last()];
      const welcome = log.getByRole("heading", { name: "Welcome" });
      await chat.addNotices(12);
      await expect(last).toContainText("did not send /close");
      await expect(last).toBeInViewport();
      await expect(sign).toBeHidden();

      await chat.press("not at all");
      await page.getByRole("dialog").getByLabel("Amount").fill("plenty");
      await page.keyboard.press("Enter");
      await expect(sign).toHaveText(/^1 new message\b/);
      await expect(sign).toBeInViewport();
      await expect(last).not.toBeInViewport();
      await page.screenshot({ path: `${outputDir}/sign.png` });
      await sign.click();
      await expect(last).toBeInViewport();
      await expect(sign).toBeHidden();

      // One's own command goes to its answer.
      await welcome.scrollIntoViewIfNeeded();
      await chat.box.fill("/leaderboard");
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await chat.box.press("Enter");
      await expect(last).toContainText("alice used /leaderboard");
      await expect(last).toBeInViewport();
      await expect(sign).toBeHidden();

      // A message in another channel is announced too, although a phone's list of channels is out of sight.
      await chat.become("carol");
      await sandbox.line("carol /register");
      await sandbox.line("bob /rps new players:@carol amount:1");
      await page.evaluate(() => scrollTo(0, 0));
      const unread = page.getByRole("button", { name: screen === "phone" ? "1 unread in @ Parlor" : "@ Parlor 1" });
      await expect(unread).toBeInViewport();
      await unread.click();
      await expect(log).toContainText("has invited you");
      await expect(unread).toBeHidden();
      await sandbox.line("bob [Cancel]");
    });

    test("a reload keeps the server, the member and the channel", async ({ chat }) => {
      const { page } = chat;
      const server = page.getByLabel("Server", { exact: true });
      await server.selectOption("beta");
      await chat.become("bob");
      await chat.press(/Open thread/);
      await expect(chat.title).toContainText("↳");
      await page.reload();
      await expect(chat.log).toContainText("Game Over");
      await expect(chat.title).toContainText("↳");
      await expect(server).toHaveValue("beta");
      await expect(chat.member("bob")).toHaveAttribute("aria-pressed", "true");

      // As after the sandbox is started anew.
      await page.evaluate(() => ["member", "server", "channel"].forEach((key) => sessionStorage.setItem(key, "gone")));
      await page.reload();
      await expect(server).toHaveValue("alpha");
      await expect(chat.member("alice")).toHaveAttribute("aria-pressed", "true");
      await expect(chat.title).toHaveText("# general");
    });

    test("a lost connection is reported only while it lasts", async ({ chat }) => {
      const { page, box } = chat;
      await page.context().setOffline(true);
      await chat.type("alice", "/help");
      await expect(page.getByRole("alert").last()).toContainText("The sandbox can't be reached");
      await page.context().setOffline(false);
      await expect(page.getByRole("alert")).toHaveCount(0);
      await expect(box).toHaveValue("/help");
      await box.press("Enter");
      await expect(chat.log.getByRole("article").last()).toContainText("alice used /help");
    });

    test("long words stay on the screen", async ({ chat }) => {
      const { page, box } = chat;
      const [name, word] = ["w".repeat(32), "W".repeat(80)];
      await page.getByLabel("Add a member").fill(name);
      await page.keyboard.press("Enter");
      await chat.type(name, "/register");
      await expect(chat.member(name)).toContainText("10,000 points");
      await chat.type(name, `/question question:${word} answers:${word.slice(0, 40)},no`);
      await chat.press(word.slice(0, 40));
      await expect(page.getByRole("dialog")).toBeVisible();
      expect(await chat.overflowing()).toEqual([]);
      await page.keyboard.press("Escape");

      await chat.type(name, `/${word}`);
      await expect(page.getByRole("alert")).toContainText(word);
      expect(await chat.overflowing()).toEqual([]);
      await box.fill("/predict prediction:WWW");
      await expect(chat.options).toContainText([word]);
      expect(await chat.overflowing()).toEqual([]);
    });

    test("server emoji and timestamps are drawn as Discord draws them", async ({ chat }) => {
      const { log } = chat;
      const styles = {
        "": "April 20, 2021 at 4:20 PM",
        ":t": "4:20 PM",
        ":T": "4:20:30 PM",
        ":d": "04/20/2021",
        ":D": "April 20, 2021",
        ":f": "April 20, 2021 at 4:20 PM",
        ":F": "Tuesday, April 20, 2021 at 4:20 PM",
        ":s": "04/20/2021, 4:20 PM",
        ":S": "04/20/2021, 4:20:30 PM",
        ":R": /^\d+ years ago$/,
      };
      const times = Object.keys(styles).map((style) => `<t:1618935630${style}>`);
      const notMarkup = "<t:1:x> <t:99999999999999999> <:<b>:1> <:no_id:>";
      await chat.showOnly({
        content: `**<:big_red_die:123>** <a:_spin_:456> \`<:code:1>\` \\<:escaped:1>\n${notMarkup}`,
        embeds: [{ description: [...times, "<t:-86400:D>"].join("\n") }],
        components: [
          {
            components: [
              { style: 2, custom_id: "a", label: "Red", emoji: { id: "789", name: "red" } },
              { style: 2, custom_id: "b", label: "Rock", emoji: { id: null, name: "🪨" } },
            ],
          },
        ],
      });
      await expect(log.locator(".emoji")).toHaveText([":big_red_die:", ":_spin_:", ":red:"]);
      await expect(log.getByRole("article").getByRole("button")).toHaveText([":red: Red", "🪨 Rock"]);
      await expect(log.locator("time")).toHaveText([...Object.values(styles), "December 31, 1969"]);
      await expect(log).toContainText(`<:code:1> <:escaped:1> ${notMarkup}`);
    });

    test("an embed shows its picture, but loads none from elsewhere", async ({ chat }) => {
      const chart =
        '<svg xmlns="http://www.w3.org/2000/svg" width="800" height="300"><path d="M0 300 800 0V300"/></svg>';
      await chat.showOnly({
        embeds: [
          { title: "Balance", image: { url: `data:image/svg+xml;base64,${btoa(chart)}` } },
          { title: "Elsewhere", image: { url: "https://a.example/chart.png" } },
        ],
      });
      const picture = chat.log.getByRole("img", { name: "Image: Balance" });
      await expect(picture).toHaveJSProperty("naturalWidth", 800);
      await expect(chat.log.locator(".embed img")).toHaveCount(1);
      const { x, width } = (await picture.boundingBox())!;
      expect(x + width).toBeLessThanOrEqual(viewport.width);
    });

    test("a role is drawn by its name, and completed after an @", async ({ chat }) => {
      await chat.showOnly({ content: "<@&7> <@&8>" }, { roles: [{ id: "7", name: "casters", held: false }] });
      await expect(chat.log.getByRole("article").locator(".mention")).toHaveText(["@casters", "@unknown-role"]);
      await chat.box.fill("/question question:Ready, @cas");
      await chat.box.press("Tab");
      await expect(chat.box).toHaveValue("/question question:Ready, @casters ");
    });

    test("a form with two inputs needs both, and sends both", async ({ chat }) => {
      const { page } = chat;
      const inputs = [
        { custom_id: "quantity", label: "How many" },
        { custom_id: "face", label: "Face" },
      ];
      const form = { title: "Your bid", components: inputs.map((input) => ({ components: [input] })) };
      const sent: string[] = [];
      await page.route("**/api/press", (route) => route.fulfill({ json: { form } }));
      await page.route("**/api/submit", (route) => {
        sent.push((route.request().postDataJSON() as { fields: string }).fields);
        return route.fulfill({ json: {} });
      });
      await chat.showOnly({ components: [{ components: [{ style: 1, custom_id: "bid", label: "Bid" }] }] });
      await chat.press("Bid");
      const dialog = page.getByRole("dialog", { name: "Your bid" });
      await dialog.getByLabel("How many").fill("3");
      await page.keyboard.press("Enter");
      await expect(dialog.getByLabel("Face")).toBeFocused();
      await page.keyboard.type("fours");
      await page.keyboard.press("Enter");
      await expect.poll(() => sent).toEqual(['quantity:"3" face:"fours"']);
    });

    test("a mention of a thread, or a link to one, opens it", async ({ chat }) => {
      const { page, log } = chat;
      const { channels } = await chat.view("beta");
      const [general, thread] = ["text", "thread"].map((wanted) => channels.find(({ kind }) => kind === wanted)!);
      const url = `https://discord.com/channels/${general!.id}/${thread!.id}`;
      await chat.showOnly({
        content: `<#${thread!.id}> ${url} [the game](${url}/1) <#42>`,
        components: [{ components: [{ style: 5, label: "Go", url }] }],
      });
      const ways = log.getByRole("article").getByRole("button");
      await expect(ways).toHaveText([`#${thread!.name}`, `#${thread!.name}`, "the game", "Go"]);
      await expect(log).toContainText("#unknown");
      const server = page.getByLabel("Server", { exact: true });
      for (const way of await ways.all()) {
        await way.click();
        await expect(log).toContainText("Game Over");
        await expect(chat.title).toHaveText(`↳ ${thread!.name}`);
        await expect(server).toHaveValue("beta");
        await server.selectOption("alpha");
      }
    });

    test("old cards keep their buttons, and every older message can be shown", async ({ chat }, { outputDir }) => {
      const { page, log } = chat;
      await chat.addNotices(720, "beta");
      await page.getByLabel("Server", { exact: true }).selectOption("beta");
      const notices = log.getByText("did not send /close");
      const older = log.getByRole("button", { name: /^Show older messages/ });
      await expect(notices).toHaveCount(500);
      await expect(log).toContainText("Still open?");
      await expect(log).not.toContainText("alice used /register");
      await chat.press("yes");
      await page.screenshot({ path: `${outputDir}/gap.png` });
      await page.getByRole("dialog").getByLabel("Amount").fill("190");
      await page.keyboard.press("Enter");
      await expect(chat.member("alice")).toContainText("9,800 points");

      await older.last().click();
      await expect.poll(() => notices.count()).toBeGreaterThan(690);
      await older.last().click();
      await expect(notices).toHaveCount(720);
      // The gaps that are left lie above and between the cards. One request fills all that follow it.
      await older.first().click();
      await expect(log).toContainText("alice used /register");
      await expect(older).toHaveCount(0);

      // A thread whose messages are all old is whole when opened.
      const thread = (await chat.view("beta")).channels.find(({ kind }) => kind === "thread");
      await chat.press(`Open thread (${thread!.count})`);
      await expect(log).toContainText("Game Over");
      await expect(log.getByRole("article")).toHaveCount(thread!.count);
    });
  });
}

test("a slate is pasted, picked and settled, and its card reads well on a phone", async ({ chat }) => {
  const { page, log } = chat;
  const matches = ["Otters v Herons", "Borussia Mönchengladbach v Wolverhampton Wanderers", "Owls v Foxes"];
  const form = page.getByRole("dialog");
  await chat.type("mod", "/slate new name:Group stage");
  await chat.press("Add questions");
  await form.getByRole("textbox").fill(`${matches.join(" | 2h\n")} | soonish`);
  await form.getByRole("button", { name: "Submit" }).click();
  await expect(log).toContainText("One line can't be used");
  // The form comes back with what was written.
  await chat.press("Add questions");
  await expect(form.getByRole("textbox")).toHaveValue(/^Otters v Herons.*soonish$/s);
  await form.getByRole("textbox").fill(`${matches.join(" | 2h\n")} | 2d`);
  await form.getByRole("button", { name: "Submit" }).click();
  await chat.press(/^Post$/);

  const walk = async (answers: string[]) => {
    for (const [step, answer] of answers.entries()) {
      await expect(log.getByRole("article").last()).toContainText(`${step + 1} of 3`);
      await chat.press(answer);
    }
  };
  for (const [name, ...answers] of [
    ["alice", "Otters", "Draw", "Owls"],
    ["bob", "Herons", "Draw", "Foxes"],
  ] as const) {
    await chat.become(name);
    await chat.press("Make my picks");
    await form.getByRole("textbox").fill("100");
    await page.keyboard.press("Enter");
    await walk(answers);
    await expect(chat.member(name)).toContainText("9,700 points");
  }
  await chat.become("mod");
  await chat.press("Results");
  await walk(["Otters", "Draw", "Skip"]);
  await chat.press("Confirm");

  const card = log.getByRole("article").filter({ hasText: "Posted by" });
  await expect(card).toContainText("1. alice: 2 right of 2, +100 points");
  await page.setViewportSize({ width: 320, height: 1100 });
  await card.scrollIntoViewIfNeeded();
  await page.screenshot({ path: test.info().outputPath("slate-phone.png") });
  expect(await chat.overflowing()).toEqual([]);
});
