// Who is looking at which channel, kept in step with the sandbox.
import { batch, computed, effect, signal } from "@preact/signals";
import { type Form, get, type Money, type View } from "./api";

const RETRY_MS = 1000;
const MONEY_MS = 1000;

export const member = signal(sessionStorage.getItem("member") ?? "alice");
export const server = signal("alpha");
export const view = signal<View | null>(null);
export const money = signal<Money | null>(null);
export const online = signal(true);
export const problem = signal("");
export const draft = signal("");
export const form = signal<{ message: string; form: Form } | null>(null);
/** The chain's clock in seconds, by which every countdown runs. */
export const now = signal(Date.now() / 1000);

const chosenChannel = signal("");
const seen = signal<Record<string, string>>({});
let clockAhead = 0;

export const channel = computed(() => {
  const channels = view.value?.channels ?? [];
  return channels.find(({ id }) => id === chosenChannel.value) ?? channels.find(({ kind }) => kind === "text");
});

export const messages = computed(() => messagesIn(channel.value?.id));

export function messagesIn(id: string | undefined) {
  return view.value?.messages.filter((message) => message.channel === id) ?? [];
}

export function unread(id: string): number {
  const last = BigInt(seen.value[`${member.value}:${id}`] ?? 0);
  return messagesIn(id).filter((message) => BigInt(message.id) > last).length;
}

export function open(id: string): void {
  chosenChannel.value = id;
}

export function become(name: string): void {
  if (name === member.value) return;
  sessionStorage.setItem("member", name);
  batch(() => {
    member.value = name;
    problem.value = "";
    // Until the new member's view arrives, nothing private to the last one may show.
    const last = view.value;
    const channels = last?.channels.filter(({ kind }) => kind !== "dm") ?? [];
    view.value = last && { ...last, channels, messages: last.messages.filter((message) => !message.private) };
  });
}

/** Runs an action, and shows its failure above the composer. */
export async function attempt(action: () => Promise<unknown>): Promise<void> {
  problem.value = "";
  try {
    await action();
  } catch (error) {
    problem.value = error instanceof Error ? error.message : String(error);
  }
}

/** A link into the app opens it with the current member's wallet. Only web links are followed. */
export function destination(url: string): string | undefined {
  const app = `${view.value?.app}/`;
  if (`${url}/`.startsWith(app)) return `/as/${member.value}/${url.slice(app.length)}`;
  return /^https?:\/\//.test(url) ? url : undefined;
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

async function followView(viewer: Record<string, string>, stop: AbortSignal): Promise<void> {
  let after = 0;
  while (!stop.aborted) {
    try {
      const next = await get<View>("view", { ...viewer, after: String(after) }, stop);
      after = next.revision;
      clockAhead = next.now - Date.now() / 1000;
      batch(() => {
        view.value = next;
        now.value = next.now;
        online.value = true;
        if (!next.members.some(({ name }) => name === viewer.member)) become("alice");
      });
    } catch {
      if (stop.aborted) return;
      online.value = false;
      after = 0;
      await pause(RETRY_MS);
    }
  }
}

async function followMoney(viewer: Record<string, string>, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    money.value = await get<Money>("money", viewer, stop).catch(() => money.value);
    await pause(MONEY_MS);
  }
}

export function follow(): void {
  effect(() => {
    const viewer = { member: member.value, server: server.value };
    const following = new AbortController();
    void followView(viewer, following.signal);
    void followMoney(viewer, following.signal);
    return () => following.abort();
  });
  effect(() => {
    const last = messages.value.at(-1);
    if (last) seen.value = { ...seen.peek(), [`${member.value}:${last.channel}`]: last.id };
  });
  setInterval(() => (now.value = Date.now() / 1000 + clockAhead), 1000);
}
