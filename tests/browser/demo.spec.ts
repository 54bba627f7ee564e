// The server that `cargo xtask demo` opens on, on a phone. Each card's picture is left in test-results/.
import { readFileSync } from "node:fs";
import { test as base, expect, type Locator } from "@playwright/test";
import { type Chat, visit } from "./chat";
import { Sandbox } from "./sandbox";

const test = base.extend<{ chat: Chat }>({
  chat: async ({ page }, use, { outputDir }) => {
    const sandbox = await Sandbox.start("--lively");
    await visit(page, sandbox, outputDir, use).finally(() => sandbox.stop());
  },
});
const PHONE = { width: 360, height: 740 };
/** A picture shows only as much of a message as the screen does. */
const TALL_PHONE = { ...PHONE, height: 2400 };
test.use({ viewport: PHONE });

/** The newest message with this text. */
function post(chat: Chat, text: string | RegExp): Locator {
  return chat.log.getByRole("article").filter({ hasText: text }).last();
}

/** The message must come, and fit the screen's width. */
async function inspect(chat: Chat, name: string, text: string | RegExp): Promise<void> {
  await chat.page.setViewportSize(TALL_PHONE);
  await post(chat, text).screenshot({ path: test.info().outputPath(`${name}.png`) });
  expect(await chat.overflowing(), name).toEqual([]);
  await chat.page.setViewportSize(PHONE);
}

test("the README's first game is one command, against the bot", async ({ chat }) => {
  const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
  await chat.type("alice", /`(\/\w+ [^`]+)`/.exec(readme)![1]!);
  await inspect(chat, "solo", "@alice against Parlor");
  await chat.press("My dice");
  await inspect(chat, "solo-hand", "Your dice:");
  await post(chat, "Your dice:").getByRole("button", { name: "2s…" }).click();
  await post(chat, "Your dice:").getByRole("button", { name: "1 × 2s" }).click();
  await expect(post(chat, "You bid 1 × 2s")).toContainText(/Parlor 🤖 bids \d × \ds/);
  await inspect(chat, "solo-answer", "You bid 1 × 2s");
  await chat.press("Liar!");
  const result = post(chat, "calls Liar!");
  await expect(result).toContainText("wins the pot of 400 points");
  const won = (await result.innerText()).includes("the bid falls");
  await expect(chat.member("alice")).toContainText(won ? "10,200 points" : "9,800 points");
});

test("a member reads their rights, and downloads their data", async ({ chat, page }) => {
  await chat.type("alice", "/break length:1 week");
  await inspect(chat, "break", "Take a break?");
  await chat.type("alice", "/forget");
  await inspect(chat, "forget", "Be forgotten?");
  await chat.type("alice", "/privacy");
  await inspect(chat, "privacy", "Your privacy");
  await chat.press("My data");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "my-data.json" }).click(),
  ]);
  expect(JSON.parse(readFileSync(await file.path(), "utf8"))).toMatchObject({
    members: [{ name: "alice" }, { name: "alice" }],
  });
});

for (const players of [16, 64]) {
  base(`a bracket of ${players} fits a phone`, async ({ page }, { outputDir }) => {
    const sandbox = await Sandbox.start("--ledger", "embedded");
    const look = async (chat: Chat) => {
      for (const line of [
        "!name player1 Alexandra Konstantinidou",
        "!name player2 山田",
        "!name player3 Дмитрий",
        `mod /tournament new game:dice entry:100 prize:1k seats:${players}`,
        `!repeat ${players} player{n} [Join]`,
        "wait 121s",
      ])
        await sandbox.line(line);
      const card = post(chat, "Tournament: Liar's Dice");
      await expect(card).toContainText(`${players / 2} of ${players} are left`);
      await expect(card.getByRole("img", { name: `The bracket. ${players / 2} of ${players} left.` })).toBeVisible();
      await inspect(chat, "bracket", "Tournament: Liar's Dice");
    };
    await visit(page, sandbox, outputDir, look).finally(() => sandbox.stop());
  });
}

test("two newcomers play Liar's Dice for points, by buttons", async ({ chat }) => {
  const { page, log } = chat;
  const lookAtDice = async () => {
    await chat.press("My dice");
    const hand = /Your dice: (\d) (\d) (\d) (\d) (\d)/;
    return hand
      .exec(await post(chat, hand).innerText())!
      .slice(1)
      .map(Number);
  };
  await expect(chat.member("alice")).toContainText("not registered");
  await page.getByRole("button", { name: /^Play Liar's Dice for points/ }).click();
  await chat.box.press("Enter");
  await expect(chat.member("alice")).toContainText("9,000 points");
  await inspect(chat, "lobby", "has opened a table");

  await chat.become("bob");
  await post(chat, "has opened a table").getByRole("button", { name: "Join" }).click();
  await post(chat, "It is @alice's turn")
    .getByRole("button", { name: /Open thread/ })
    .click();
  await expect(log).toContainText("Turn 1");
  const bobs = await lookAtDice();
  await inspect(chat, "hand", "Your dice:");
  await chat.press("1 × 2s");
  await expect(log.getByRole("article").last()).toContainText(/@alice's turn.*Only you can see this/s);

  await chat.become("alice");
  await expect(log).not.toContainText("Your dice:");
  const alices = await lookAtDice();
  await chat.press("1 × 2s");
  await expect(log).toContainText("Turn 2");

  await chat.become("bob");
  await inspect(chat, "turn", "Turn 2");
  await chat.press(/^Bid$/);
  const [quantity, face] = [0, 1].map((at) => page.getByRole("dialog").getByRole("textbox").nth(at));
  await quantity!.fill("3");
  await face!.fill("4");
  await page.screenshot({ path: test.info().outputPath("form.png") });
  await page.keyboard.press("Enter");
  await expect(log).toContainText("Turn 3");

  await chat.become("alice");
  await chat.open(/general/);
  await inspect(chat, "table", "@bob bids 3 × 4s");
  await chat.press("Liar!");
  const fours = [...alices, ...bobs].filter((die) => die === 4 || die === 1).length;
  const [winner, loser] = fours >= 3 ? ["bob", "alice"] : ["alice", "bob"];
  const result = post(chat, "calls Liar!");
  await expect(result).toContainText(`@alice rolled ${alices.join(" ")}`);
  await expect(result).toContainText(`@bob rolled ${bobs.join(" ")}`);
  await expect(result).toContainText(`@${winner} wins the pot of 400 points`);
  await inspect(chat, "showdown", "calls Liar!");
  await expect(chat.member(winner)).toContainText("10,200 points");
  await expect(chat.member(loser)).toContainText("9,800 points");

  await result.getByRole("button", { name: "Rematch" }).click();
  await expect(log).toContainText("Waiting for @bob");
});

test("a newcomer finds a lively channel, bets without registering, and sees their standing", async ({ chat }) => {
  const { page, log } = chat;
  await inspect(chat, "result", /stream start on time.*My result/s);
  await inspect(chat, "match", "Rematch");
  await chat.press("Herons");
  await page.getByRole("dialog").getByLabel("Amount").fill("400");
  await page.keyboard.press("Enter");
  await expect(chat.member("alice")).toContainText("9,600 points");
  await inspect(chat, "first-bet", "Only you can see this");
  await inspect(chat, "question", /tonight's final.*Otters.*Herons.*Draw/s);

  await chat.type("mod", "/result prediction:2 outcome:Herons");
  await inspect(chat, "confirm", "mod used /result");
  await chat.press("Confirm");
  await expect(chat.member("alice")).not.toContainText("9,600 points");
  await chat.become("alice");
  await post(chat, /tonight's final.*My result/s)
    .getByRole("button", { name: "My result" })
    .click();
  await expect(log.getByRole("article").last()).toContainText(/400.*Only you can see this/s);
  await inspect(chat, "my-result", "Only you can see this");

  for (const [member, command, shown] of [
    ["alice", "/daily", /500 points/],
    ["alice", "/give user:@bob amount:100", /100 points/],
    ["alice", "/leaderboard", /alice/],
    ["alice", "/history", /400/],
    ["alice", "/help", /\/daily/],
    ["mod", "/settings set key:ping_role value:@casters", /@casters/],
    ["mod", "/settings show", /ping_role.*@casters/s],
    ["mod", "/season start name:Winter", /Winter/],
    ["alice", "/stats", /Predictions/],
  ] as const) {
    const name = command.replace(/ \w+:.*/, "");
    await chat.type(member, command);
    await expect(post(chat, `${member} used ${name}`).locator(".body")).toContainText(shown);
    await inspect(chat, name.slice(1).replace(" ", "-"), `${member} used ${name}`);
  }
  const chart = post(chat, "alice used /stats").locator(".picture");
  await expect.poll(() => chart.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
});

async function bet(chat: Chat, member: string, answer: string, amount: string): Promise<void> {
  await chat.become(member);
  await chat.press(answer);
  await chat.page.getByRole("dialog").getByLabel("Amount").fill(amount);
  await chat.page.keyboard.press("Enter");
  await expect(chat.log).toContainText(`You bet ${amount}`);
}

test("a disputed question and a held result in tokens are played to their payouts", async ({ chat }) => {
  await chat.type("alice", "/question question:Who took the last map? answers:Ida, Jon");
  await bet(chat, "alice", "Ida", "500");
  await bet(chat, "bob", "Jon", "500");
  await chat.type("alice", "/result prediction:4 outcome:Ida");
  await chat.press("Confirm");
  await chat.become("bob");
  await inspect(chat, "held", "Prediction #4 has a result");
  await chat.press("Dispute");
  await inspect(chat, "disputed", "@bob disputes it");
  await chat.page.getByRole("button", { name: "+ 1 day" }).click();
  await chat.type("mod", "/result prediction:4 outcome:Jon");
  await expect(chat.member("alice")).toContainText("9,500 points");
  await chat.press("Confirm");
  await expect(chat.member("bob")).toContainText("10,500 points");
  await inspect(chat, "decided", "Prediction #4 is settled");

  await chat.type("mod", "/question question:Golden goal? answers:Aye, Nay token:icy");
  for (const [member, answer] of Object.entries({ alice: "Aye", bob: "Nay" })) {
    await chat.become(member);
    await chat.page.getByRole("button", { name: "Deposit 50 ICY" }).click();
    await expect(chat.member(member)).toContainText("50 ICY");
    await bet(chat, member, answer, "20");
  }
  await chat.type("mod", "/result prediction:5 outcome:Aye");
  await chat.press("Confirm");
  await inspect(chat, "held-tokens", "Prediction #5 has a result");
  await expect(chat.member("alice")).toContainText("30 ICY");
  await chat.page.getByRole("button", { name: "+ 10 min" }).click();
  await expect(chat.member("alice")).toContainText("70 ICY");
  await inspect(chat, "paid-tokens", "Prediction #5 is settled");
});

test("a question with 64 answers takes a bet and an Undo on a phone, and Open leads to a page", async ({ chat }) => {
  const { page, log } = chat;
  const towns = ["North", "South", "East", "West", "Upper", "Lower", "Old", "New"];
  const teams = towns.flatMap((town) =>
    ["Otters", "Herons", "Badgers", "Kestrels", "Foxes", "Stags", "Pike", "Wrens"].map((name) => `${town} ${name}`),
  );
  await chat.type("mod", `/question question:Who wins the cup? answers:${teams.join(", ")} prize:500`);
  for (const [member, team, amount] of [
    ["alice", "new wrens", "700"],
    ["bob", "Old Pike", "300"],
  ] as const) {
    await chat.become(member);
    await chat.press(/^Bet$/);
    await page.getByRole("dialog").getByLabel("Answer").fill(team);
    await page.getByRole("dialog").getByLabel("Amount").fill(amount);
    await page.keyboard.press("Enter");
    await expect(log).toContainText(`You bet ${amount}`);
  }
  await inspect(chat, "many-answers", /Who wins the cup.*New Wrens: 700.*Old Pike: 300.*and 62 more/s);
  await chat.press("Undo");
  await expect(chat.member("bob")).toContainText("10,000 points");
  await chat.press("All answers");
  await inspect(chat, "all-answers", "Page 1 of 4");

  await chat.type("mod", "/question question:Extra time? token:icy judge:@carol signed:true");
  await inspect(chat, "signed", /Extra time.*presses Accept/s);
  const app = await chat.follow(post(chat, /Extra time.*presses Accept/s).getByRole("link"));
  await app.setViewportSize({ width: 320, height: 640 });
  await expect(app.getByRole("main")).toContainText("Betting opens when its judge presses Accept in Discord.");
  await app.screenshot({ path: test.info().outputPath("open.png") });
});
