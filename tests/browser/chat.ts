// The sandbox's chat page: what a person can do and see there.
import { expect, type Locator, type Page } from "@playwright/test";
import type { Message, View } from "../../sandbox/chat/src/api";
import type { Sandbox } from "./sandbox";

export class Chat {
  readonly box: Locator;
  readonly log: Locator;
  readonly options: Locator;
  readonly title: Locator;

  constructor(readonly page: Page) {
    this.box = page.getByRole("combobox", { name: "Command" });
    this.log = page.getByRole("log");
    this.options = page.getByRole("listbox", { name: "Suggestions" }).getByRole("option");
    this.title = page.locator("main > header").getByRole("heading");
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

  /** The text of each command that the page sends from now on. */
  commandsSent(): string[] {
    const sent: string[] = [];
    this.page.on("request", (request) => {
      if (request.url().endsWith("/api/command")) sent.push((request.postDataJSON() as { text: string }).text);
    });
    return sent;
  }

  /** The elements that are cut off, or wider than the screen. */
  overflowing(): Promise<string[]> {
    return this.page.evaluate(() =>
      [...document.querySelectorAll("html, #chat *")]
        .filter((it) => !it.matches("input") && getComputedStyle(it).textOverflow !== "ellipsis")
        .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.getBoundingClientRect().right > innerWidth + 1)
        .map((it) => it.outerHTML.slice(0, 80)),
    );
  }

  /** What the sandbox holds, asked apart from the page. */
  async view(server = "alpha"): Promise<View> {
    const url = new URL(`/api/view?member=alice&server=${server}`, this.page.url());
    return (await (await this.page.request.get(url.href)).json()) as View;
  }

  /** Gives alice messages quickly: Discord answers a command that lacks an option by itself. */
  async addNotices(count: number, server = "alpha"): Promise<void> {
    const channel = (await this.view(server)).channels.find(({ kind }) => kind === "text")?.id;
    const statuses = await this.page.evaluate(
      ({ count, body }) => {
        const request = { method: "POST", headers: { "content-type": "application/json" }, body };
        return Promise.all(Array.from({ length: count }, async () => (await fetch("/api/command", request)).status));
      },
      { count, body: JSON.stringify({ member: "alice", channel, text: "/close" }) },
    );
    expect(new Set(statuses)).toEqual(new Set([200]));
  }

  /** Shows a message that the bot has no command for, in place of all others. */
  async showOnly(parts: Partial<Message>, changes: Partial<View> = {}): Promise<void> {
    const view = { ...(await this.view()), ...changes };
    const channel = view.channels.find(({ kind }) => kind === "text")?.id ?? "";
    const flags = { private: false, loading: false, notice: false, edited: false };
    const empty = { content: "", embeds: [], files: [], components: [], pings: [], invocation: null };
    const message: Message = { id: "1", channel, position: 0, at: Date.now(), ...flags, ...empty, ...parts };
    // A request that waits for a change is left waiting.
    await this.page.route("**/api/view?*server=alpha*", async (route) => {
      if (!route.request().url().includes("after=")) await route.fulfill({ json: { ...view, messages: [message] } });
    });
    await this.page.reload();
  }
}

/** Opens the page for one test, which fails if the page throws or breaks its security policy. */
export async function visit(page: Page, sandbox: Sandbox, outputDir: string, use: (chat: Chat) => Promise<void>) {
  const faults: string[] = [];
  page.context().on("weberror", (fault) => faults.push(fault.error().message));
  page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  await page.goto(sandbox.at.chat);
  const chat = new Chat(page);
  await expect(chat.member("alice")).toBeVisible();
  await use(chat);
  await page.screenshot({ path: `${outputDir}/chat.png` });
  expect(faults).toEqual([]);
}
