import { expect } from "@playwright/test";
import { newMember, test } from "./fixtures";

test("two browsers bet with no allowance, a third signs the result, and the winner withdraws", async ({
  sandbox,
  visitor,
}) => {
  const [ann, ben, judge] = [await visitor(), await visitor({ addsPriorityFee: true }), await visitor()];
  await sandbox.line("server signed");
  for (const { name } of [ann, ben]) await sandbox.line(`!mint ${name} 50 icy`);
  for (const { name } of [ann, judge])
    await sandbox.cli(name, `purse link ${await sandbox.privateLink(name, "/wallet")}`);
  const ask = `mod /question question:Who wins <i>tonight</i>? answers:Red, Blue token:icy judge:@${judge.name} signed:true`;
  const open = await sandbox.linkFrom("#/question/", ask, `${judge.name} [Accept]`);

  // A linked member's first bet: the answer and its amount in Discord, the link, and the button with its approval.
  await ann.connect(await sandbox.linkFrom("#/question/", `${ann.name} [Red] 10`));
  await ann.sees("Who wins <i>tonight</i>?");
  await expect(ann.page.getByText("This wording matches the hash on chain.")).toBeVisible();
  await expect(ann.page.getByRole("radio", { name: "Red" })).toBeChecked();
  await expect(ann.button(/^Bet 10 ICY on .*Red/)).toBeEnabled();
  await ann.inspect("question-bet");
  await ann.button(/^Bet 10 ICY on .*Red/).dblclick();
  await expect(ann.page.getByText(/You have 10 ICY on .*Red/)).toBeVisible();
  expect(ann.wallet.prompts).toBe(1);
  await expect(ann.page.getByRole("link", { name: "Back to Discord" })).toHaveAttribute(
    "href",
    /^https:\/\/discord.com\/channels\/\d+\/\d+$/,
  );
  await ann.page.reload();
  await expect(ann.page.getByLabel("Add", { exact: true })).toHaveValue("");
  await ann.page.getByRole("radio", { name: "Blue" }).check();
  await expect(ann.page.getByText("You can bet on only one answer.")).toBeVisible();

  // One who is not linked signs a message first. A bet can be undone, and the server's rules still apply.
  await ben.connect(await sandbox.linkFrom("#/question/", `${ben.name} [Red] 5`));
  await ben.button("Sign to link").click();
  await expect(ben.button(/^Bet 5 ICY on .*Red/)).toBeEnabled();
  ben.wallet.approveNextAfter(() => ben.page.getByLabel("Amount", { exact: true }).fill("6"));
  await ben.button(/^Bet 5 ICY on .*Red/).click();
  await expect(ben.page.getByText("Your bet is placed.")).toBeVisible();
  await expect(ben.page.getByLabel("Add", { exact: true })).toHaveValue("6");
  await ben.button("Undo my bet").click();
  await expect(ben.page.getByText("Undone. 5 ICY is back in your purse.")).toBeVisible();
  await ben.page.getByRole("radio", { name: "Blue" }).check();
  await ben.page.getByLabel("Amount", { exact: true }).fill("51");
  await expect(ben.page.getByText("can stake at most 50 ICY")).toBeVisible();
  await ben.page.getByLabel("Amount", { exact: true }).fill("30");
  await sandbox.line(`mod /exclude user:@${ben.name}`);
  await ben.button(/^Bet 30 ICY on .*Blue/).click();
  await ben.isTold("A moderator has excluded you");
  await sandbox.line(`!balance ${ben.name} icy 5`);
  await sandbox.line(`mod /readmit user:@${ben.name}`);
  await ben.button(/^Bet 30 ICY on .*Blue/).click();
  await expect(ben.page.getByText(/You have 30 ICY on .*Blue/)).toBeVisible();
  await expect(ben.page.getByText("10 ICY · 25% · ×2")).toBeVisible();
  await expect(ben.page.getByText("Red: from 100% to 25%")).toBeVisible();
  await ben.inspect("question-odds");
  for (const { name } of [ann, ben]) expect(await sandbox.cli(name, "purse show --json")).not.toContain("limit");

  // The judge needs no bot.
  await judge.connect(await sandbox.linkFrom("#/question/", `${judge.name} /result prediction:1 outcome:Red`));
  await judge.page.getByRole("checkbox", { name: "Red" }).check();
  await judge.inspect("question-judge");
  await sandbox.line("stop");
  await judge.button(/^Sign the result/).click();
  await expect(judge.page.getByText(/^The ruling is .*It can be paid from/)).toBeVisible();
  expect(judge.wallet.prompts).toBe(1);
  await sandbox.line("start");
  await sandbox.line("wait 11m");

  await ann.sees("This result checks out");
  expect(ann.page.url()).toBe(open.replace("question", "check"));
  await expect(ann.page.getByText(`The judge signed it, with the wallet ${judge.address}`)).toBeVisible();
  await ann.page.getByRole("link", { name: /^Payouts go to your purse/ }).click();
  const purse = ann.page.getByRole("region", { name: "ICY", exact: true });
  await purse.getByRole("group", { name: "Amount to withdraw" }).getByRole("button", { name: "All" }).click();
  await purse.getByRole("button", { name: "Withdraw 20 ICY" }).click();
  await expect(ann.fact("In your wallet", purse)).toHaveText("60 ICY");
  await sandbox.line(`!balance ${ben.name} icy 20`);
  await sandbox.line("server alpha");
});

test("a page takes no bet on a wording that it has not checked, and says where a bet in points is made", async ({
  sandbox,
  visitor,
}) => {
  const member = await visitor();
  await sandbox.line("server unchecked");
  await sandbox.line(`fund ${member.name} 5 icy`);
  const open = await sandbox.linkFrom("#/question/", "mod /question question:Rain? token:icy");
  await member.page.route("**/api/questions/**", (route) =>
    route.fulfill({ json: { text: "Rain?", answers: ["no", "yes"] }, headers: { "access-control-allow-origin": "*" } }),
  );
  await member.connect(open);
  await member.sees("Prediction #1");
  await expect(member.page.getByText("The wording that the bot gives is not the one on chain")).toBeVisible();
  await expect(member.page.getByText("You can bet once the wording has been checked.")).toBeVisible();
  await expect(member.button(/^Bet /)).toHaveCount(0);
  await member.page.unrouteAll();

  // An edit under an open page drops what was chosen.
  await member.page.reload();
  await member.page.getByRole("radio", { name: "yes" }).check();
  await sandbox.line("mod /edit prediction:1 question:Snow?");
  await member.sees("Snow?");
  await expect(member.button("Choose an answer above")).toBeDisabled();
  await sandbox.line(`${member.name} [yes] 1`);
  await expect(member.page.getByText("You made this bet in Discord")).toBeVisible();

  await member.page.goto(await sandbox.linkFrom("#/question/", `${newMember()} /question question:Fog?`));
  await member.sees("Fog?");
  await expect(member.page.getByText("Bets in points are made on its card in Discord.")).toBeVisible();
  await sandbox.line("mod /remove prediction:2");
  await sandbox.line("mod [Confirm]");
  await expect(member.page.getByText("A moderator removed this prediction.")).toBeVisible();
  await member.sees("This result checks out");
  await sandbox.line("server alpha");
});
