import { expect } from "@playwright/test";
import { NETWORK_FEE, newMember, STAKE, test } from "./fixtures";
import { NARROW } from "./visitor";

test("two players who open at the same moment still meet, with one stake each", async ({ sandbox, visitor }) => {
  const players = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  const wealth = async () =>
    (await Promise.all(players.map((player) => player.lamportsBeforePriority()))).reduce((a, b) => a + b);
  const before = await wealth();
  // Neither approves until both have looked for a table and found none.
  const bothAsked = () => expect.poll(() => players.map(({ wallet }) => wallet.prompts)).toEqual([1, 1]);
  const together = bothAsked();
  for (const player of players) {
    player.wallet.approveNextAfter(() => together);
    await player.bet();
  }
  for (const player of players) await player.sees(/(Your|Their) turn/);

  const [table, ...others] = new Set(players.map((player) => player.table()));
  expect(others).toEqual([]);
  await expect(players[0]!.fact("Pot")).toHaveText("0.04 SOL");
  // Three approvals, and the return of the float from the table that was left.
  const staked = async () =>
    (await sandbox.lamports(table!)) + (await players[0]!.lent(table!)) + (await players[1]!.lent(table!));
  await expect.poll(async () => (await wealth()) + (await staked())).toBe(before - 4n * NETWORK_FEE);
});

test("the oldest table is joined, or the next if it is taken during the approval", async ({ sandbox, visitor }) => {
  const player = await (await visitor()).arrive();
  const tables: string[] = [];
  for (const host of [newMember(), newMember(), newMember()]) {
    await sandbox.cli(host, "dice open 0.02 --word swordfish");
    tables.push((JSON.parse(await sandbox.cli(host, "dice show --json")) as { table: string }).table);
    await sandbox.line("wait 2s");
  }
  await expect(player.page.getByRole("radio", { name: "0.02 SOL, 3 waiting" })).toBeVisible();
  const before = await player.lamports();
  player.wallet.approveNextAfter(() => sandbox.cli(newMember(), `dice join ${tables[0]} --word quicker`));
  await player.bet();
  await player.sees("Their turn");
  expect([player.table(), (await player.lamports()) + (await player.lent(player.table()))]).toEqual([
    tables[1],
    before - STAKE - NETWORK_FEE,
  ]);
});

test("no second table is staked at, and leaving returns all that was lent", async ({ sandbox, visitor }) => {
  const player = await (await visitor()).arrive();
  const before = await player.lamports();
  await player.bet();
  await player.sees("Waiting for an opponent");
  const table = player.table();
  await expect(player.page.getByLabel("Invite someone")).toHaveValue(
    new RegExp(`#/table/${table}\\?ref=${player.address}$`),
  );

  await player.page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(
    player.page.getByText("Your 0.02 SOL table is waiting for an opponent. Return to your table"),
  ).toBeVisible();
  await player.bet();
  await player.sees("Waiting for an opponent");
  expect(player.table()).toBe(table);

  // Other terms in the lobby, an invitation of one's own, and someone else's table.
  const other = newMember();
  await sandbox.cli(other, "dice open 0.04 --word swordfish");
  const theirs = (JSON.parse(await sandbox.cli(other, "dice show --json")) as { table: string }).table;
  for (const [url, title] of [
    [`${sandbox.at.app}/#/`, "Liar's Dice"],
    [await sandbox.privateLink(player.name, "/dice stake:0.02"), "Open your table"],
    [`${sandbox.at.app}/#/table/${theirs}`, "Take a seat"],
  ] as const) {
    await player.page.goto(url);
    await player.sees(title);
    if (title === "Liar's Dice") await player.page.getByRole("radio", { name: /^0.32 SOL/ }).check();
    await player.bet();
    await player.isTold("You already have a 0.02 SOL table, so nothing was staked.");
  }
  await player.page.getByRole("link", { name: "Go to that table" }).click();
  expect([player.table(), player.wallet.prompts]).toEqual([table, 1]);

  await player.button("Withdraw and leave").click();
  await player.sees("Table closed");
  await expect(player.page.getByText("Your unused budget of 0.1 SOL is back in your wallet.")).toBeVisible();
  await player.inspect("closed");
  await expect.poll(() => player.lamportsBeforePriority()).toBe(before - 3n * NETWORK_FEE);
});

test("a host who has looked away is alerted when someone joins", async ({ sandbox, visitor }) => {
  const host = await visitor();
  const alerts = await host.lookAway();
  await (await host.arrive()).bet();
  await host.sees("Waiting for an opponent");
  await sandbox.cli(newMember(), `dice join ${host.table()} --word swordfish`);
  await expect(host.page).toHaveTitle("Your turn · Parlor");
  expect(alerts).toEqual(["Someone has joined your table."]);
});

test("a seat reserved from Discord is offered to nobody else", async ({ sandbox, visitor }) => {
  const [host, guest, stranger] = [await visitor(), await visitor(), await (await visitor()).arrive()];
  await sandbox.line(`fund ${guest.name} 1 icy`);
  const link = await sandbox.privateLink(host.name, `/dice stake:0.02 opponent:@${guest.name}`);
  await sandbox.line(`${guest.name} [Accept]`);
  await host.arrive(link);
  host.wallet.declineNext();
  await host.bet();
  await host.isTold("You declined");
  await host.page.reload();
  await host.bet();
  await host.sees(/^Waiting for \w{4}…/);

  await stranger.page.reload();
  await expect(stranger.page.getByRole("radio", { name: "0.02 SOL, 0 waiting" })).toBeVisible();
  await stranger.page.goto(host.page.url());
  await stranger.sees("This seat is reserved");
  await guest.page.goto(host.page.url());
  await guest.sees("This seat is reserved");
  await (await guest.arrive(host.page.url())).bet();
  await stranger.sees("Player 1's turn");
  await expect(stranger.page.getByText("You are watching")).toBeInViewport();
  expect([await stranger.dice("Player 1's dice"), await stranger.dice("Player 2's dice")]).toEqual([[], []]);
});

test("an opponent with no linked wallet accepts, and chooses the wallet for the seat", async ({ sandbox, visitor }) => {
  const [host, guest, stranger] = [await visitor(), await visitor(), await (await visitor()).arrive()];
  await host.arrive();
  await host.page.goto(await sandbox.privateLink(host.name, `/dice stake:0.02 opponent:@${guest.name}`));
  await host.sees("Waiting for the opponent");
  await host.inspect("invite-unanswered");

  const link = await sandbox.privateLink(guest.name, "[Accept]");
  await stranger.page.goto(link.replace(/guest=.*/, "guest=guessed"));
  await stranger.button(/^Reserve it for/).click();
  await stranger.isTold("Only the opponent's own link can reserve this seat");
  await guest.arrive(link);
  await guest.inspect("invite-reserve");
  await guest.button(/^Reserve it for/).click();
  await guest.sees("Waiting for the host");

  await host.sees("Open your table");
  await host.bet();
  await stranger.sees("This seat is reserved");
  await guest.sees("Take a seat");
  await guest.bet();
  await host.sees("Your turn");
});

test("a /dice host is led on by the card's public link, and is offered no other table", async ({
  sandbox,
  visitor,
}) => {
  const [host, seeker] = [await visitor(), await (await visitor()).arrive()];
  const own = await sandbox.privateLink(host.name, "/dice stake:0.02");
  const shared = own.replace(/\?key=.*/, "");
  await host.arrive(shared);
  await expect(host.page.getByText("Did you type /dice?")).toContainText("press Open my table");
  // The host leaves so soon that nothing which the page has put off gets to run.
  await host.page.evaluate("void (requestAnimationFrame = setTimeout = () => 0)");
  await host.page.goto(own);
  await host.sees("Open your table");
  await host.page.goto("about:blank");
  await host.page.goto(shared);
  await host.sees("Open your table");

  await seeker.bet();
  await seeker.sees("Waiting for an opponent");
  await host.bet();
  await host.sees("Waiting for an opponent");
  await seeker.page.setViewportSize(NARROW);
  await seeker.page.reload();
  await seeker.seesAtOnce(seeker.button("Play them"));
  await seeker.inspect("play-them");
  await expect(host.button("Withdraw and leave")).toBeVisible();
  await expect(host.button("Play them")).toBeHidden();
  await seeker.button("Play them").click();
  await host.sees("Your turn");
  expect([seeker.table(), host.wallet.prompts]).toEqual([host.table(), 1]);
});

test("a /dice host who left their link before connecting is led on too, in one wallet", async ({
  sandbox,
  visitor,
}) => {
  const host = await visitor();
  const own = await sandbox.privateLink(host.name, "/dice stake:0.02");
  await host.page.goto(own);
  await host.sees("Open your table");
  await host.page.goto("about:blank");
  await host.arrive(own.replace(/\?key=.*/, ""));
  await expect(host.page.getByLabel("Lucky word")).toBeVisible();
  await host.sees("Open your table");
  await host.selectAccount((await sandbox.key(newMember())).address);
  await host.sees("Waiting for the host");
});

test("the first referrer stands, also in a wallet's own browser", async ({ sandbox, visitor }) => {
  const [referrer, host] = [await (await visitor()).arrive(), await (await visitor()).arrive()];
  const [phone, inWallet] = [await visitor({ withoutWallet: true }), await visitor()];
  await host.bet();
  await phone.page.goto(`${sandbox.at.app}/#/?ref=${referrer.address}`);
  await phone.sees("Liar's Dice");
  await phone.page.goto(await host.page.getByLabel("Invite someone").inputValue());
  await phone.sees("Take a seat");
  const href = await phone.page.getByRole("link", { name: "Open in Phantom" }).getAttribute("href");
  const reopened = decodeURIComponent(/browse\/([^?]+)/.exec(href!)![1]!);
  expect(reopened).toBe(`${sandbox.at.app}/#/table/${host.table()}?ref=${referrer.address}`);

  await inWallet.connect(reopened);
  await inWallet.page.goto(phone.page.url());
  await inWallet.bet();
  await inWallet.sees("Their turn");
  await inWallet.page.getByRole("link", { name: "Profile" }).click();
  await expect(inWallet.fact("Invited by")).toContainText(referrer.address.slice(0, 4));
});

test("a player who loses the race for a seat is told so", async ({ sandbox, visitor }) => {
  const [late, host] = [await visitor(), newMember()];
  await sandbox.cli(host, "dice open 0.02 --word swordfish");
  const { table } = JSON.parse(await sandbox.cli(host, "dice show --json")) as { table: string };
  await late.arrive(`${sandbox.at.app}/#/table/${table}`);
  const before = await late.lamports();
  late.wallet.approveNextAfter(() => sandbox.cli(newMember(), `dice join ${table} --word quicker`));
  await late.bet();
  await late.isTold("Someone else took the seat first. You are not in this game, and nothing was staked.");
  await late.inspect("too-late");
  expect(await late.lamports()).toBe(before);
});

test("an invitation leads to no table with other terms, and says when it has expired", async ({ sandbox, visitor }) => {
  const [host, guest] = [await visitor(), await visitor()];
  const link = await sandbox.privateLink(host.name, "/dice stake:0.02");
  await host.arrive(link);
  host.wallet.declineNext();
  await host.bet();
  await host.isTold("You declined");
  // The lobby's bet takes the address that the invitation has named.
  await host.page.getByRole("link", { name: "Play", exact: true }).click();
  await host.page.getByRole("radio", { name: /^0.32 SOL/ }).check();
  await host.bet();
  await host.sees("Waiting for an opponent");

  // Whatever the relayer answers, the page checks the table itself.
  const json = { stake: String(STAKE), opponent: null, table: host.table() };
  await guest.page.route("**/api/invites/*", (route) => route.fulfill({ json }));
  await guest.page.goto(link.replace(/\?key=.*/, ""));
  await guest.sees("Waiting for the host");
  await expect(guest.page.getByText("0.02 SOL a bid")).toBeVisible();

  await guest.page.unrouteAll();
  await guest.page.goto(await sandbox.privateLink(guest.name, "/dice stake:0.02"));
  await guest.sees("Open your table");
  await sandbox.line("wait 16m");
  await guest.sees("This invitation has expired");
});

test("dead ends say what is wrong", async ({ sandbox, visitor, staticHost }) => {
  const lost = await visitor({ withoutWallet: true });
  await lost.page.goto(sandbox.at.app);
  await expect(lost.page.getByRole("link", { name: "Open in Phantom" })).toHaveAttribute(
    "href",
    /^https:\/\/phantom\.app\/ul\/browse\/http%3A/,
  );
  await lost.inspect("no-wallet");
  await lost.page.goto(`${sandbox.at.app}/#/table/${lost.address}`);
  await lost.sees("No table here");
  await lost.page.goto(`${sandbox.at.app}/#/table/nonsense`);
  await lost.sees("No such page");
  await lost.page.goto(`${sandbox.at.app}/#/invite/404`);
  await lost.sees("This invitation has expired");
  await lost.page.goto(staticHost({ programId: "parlor" }));
  await expect(lost.page.getByText('"programId" must be a Solana address')).toBeVisible();

  const misled = await (await visitor()).connect(staticHost({ programId: lost.address }));
  await misled.isTold("Parlor is not set up on this network");
});

test("a pause refuses a new bet, but not leaving", async ({ sandbox, visitor }) => {
  const player = await (await visitor()).arrive();
  await player.bet();
  await player.sees("Waiting for an opponent");
  await sandbox.cli("admin", "house pause");
  await player.button("Withdraw and leave").click();
  await player.page.getByRole("link", { name: "Go Back to Restart" }).click();
  await expect(player.page.getByText("New games are paused")).toBeVisible();
  await expect(player.button(/^Bet to Continue/)).toBeDisabled();
  await sandbox.cli("admin", "house resume");
  await expect(player.button(/^Bet to Continue/)).toBeEnabled();
});
