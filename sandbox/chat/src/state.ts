// Who is looking at which channel, kept in step with the sandbox.
import { batch, computed, effect, signal } from "@preact/signals";
import { type Form, get, type Message, type Money, UNREACHABLE, type View } from "./api";
import { remembered } from "./remembered";

const FIRST_MEMBER = "alice";
const FIRST_SERVER = "alpha";
const RETRY_MS = 1000;
const MONEY_MS = 1000;

export const member = remembered("member", FIRST_MEMBER);
export const server = remembered("server", FIRST_SERVER);
export const view = signal<View | null>(null);
export const money = signal<Money | null>(null);
export const online = signal(true);
/** False from a change of member until their own view arrives. */
export const settled = signal(true);
export const problem = signal("");
/** The message that a link leads to, until it has been shown. */
export const sought = signal<string | undefined>(undefined);
export const draft = signal("");
export const form = signal<{ message: string; form: Form } | null>(null);
/** The chain's clock in seconds, by which every countdown runs. */
export const now = signal(Date.now() / 1000);

const chosenChannel = remembered("channel", "");
/** For each member and channel, the id of the last message read, written as a URL's query is. */
const marks = remembered("seen", "");
const seen = computed(() => Object.fromEntries(new URLSearchParams(marks.value)));
/** For each member and channel, the position of the oldest message asked for. */
const oldestAsked = signal<Record<string, number>>({});
let clockAhead = 0;

export const commands = computed(() => view.value?.commands ?? []);
export const memberNames = computed(() => view.value?.members.map(({ name }) => name) ?? []);
export const roleNames = computed(() => view.value?.roles?.map(({ name }) => name) ?? []);
export const channelNames = computed(
  () => view.value?.channels.flatMap(({ name, kind }) => (kind === "text" ? [name] : [])) ?? [],
);
/** Every name that may follow an @. */
export const mentionable = computed(() => [...memberNames.value, ...roleNames.value]);

export const channel = computed(() => {
  const channels = view.value?.channels ?? [];
  return channels.find(({ id }) => id === chosenChannel.value) ?? channels.find(({ kind }) => kind === "text");
});

const channelId = computed(() => channel.value?.id);
const from = computed(() => oldestAsked.value[`${member.value}:${channelId.value}`]);

export const messages = computed(() => messagesIn(channelId.value));

function messagesIn(id: string | undefined) {
  return view.value?.messages.filter((message) => message.channel === id) ?? [];
}

export function isUnread({ id, channel }: Message): boolean {
  return BigInt(id) > BigInt(seen.value[`${member.value}:${channel}`] ?? 0);
}

export function unread(id: string): number {
  return messagesIn(id).filter(isUnread).length;
}

export function markRead({ id, channel }: Message): void {
  const key = `${member.value}:${channel}`;
  if (seen.value[key] !== id) marks.value = String(new URLSearchParams({ ...seen.value, [key]: id }));
}

/** Asks for the open channel's messages from a position on. */
export function showFrom(position: number): void {
  oldestAsked.value = { ...oldestAsked.value, [`${member.value}:${channelId.value}`]: position };
}

/** `server` is given if it is not the current one. */
export function findChannel(id: string): { id: string; name: string; server?: string } | undefined {
  return [...(view.value?.channels ?? []), ...(view.value?.elsewhere ?? [])].find((channel) => channel.id === id);
}

export function open(id: string, message?: string): void {
  batch(() => {
    sought.value = message;
    server.value = findChannel(id)?.server ?? server.value;
    chosenChannel.value = id;
  });
}

export function become(name: string): void {
  if (name === member.value) return;
  batch(() => {
    member.value = name;
    problem.value = "";
    // Until the new member's view arrives, nothing private to the last one may show.
    const last = view.value;
    const channels = last?.channels.filter(({ kind }) => kind !== "dm") ?? [];
    const messages = last?.messages.filter((message) => !message.private) ?? [];
    view.value = last && { ...last, channels, messages };
    settled.value = false;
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

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The sandbox has answered, so a complaint that it can't be reached is out of date. */
function answered(): void {
  if (problem.value === UNREACHABLE) problem.value = "";
}

async function followView(viewer: Record<string, string>, stop: AbortSignal): Promise<void> {
  let after: number | undefined;
  while (!stop.aborted) {
    try {
      const next = await get<View>("view", after === undefined ? viewer : { ...viewer, after: String(after) }, stop);
      if (stop.aborted) return;
      after = next.revision;
      clockAhead = next.now - Date.now() / 1000;
      batch(() => {
        view.value = next;
        now.value = next.now;
        online.value = true;
        settled.value = true;
        answered();
        // What the tab remembers may be from an earlier sandbox.
        if (!memberNames.value.includes(member.value)) become(FIRST_MEMBER);
        if (!next.servers.includes(server.value)) server.value = next.servers[0] ?? FIRST_SERVER;
      });
    } catch {
      if (stop.aborted) return;
      online.value = false;
      after = undefined;
      await pause(RETRY_MS);
    }
  }
}

async function followMoney(viewer: Record<string, string>, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    const next = await get<Money>("money", viewer, stop).catch(() => undefined);
    if (next) {
      money.value = next;
      answered();
    }
    await pause(MONEY_MS);
  }
}

/** Runs a loop, and starts it again whenever its query changes. */
function keepRunning(loop: typeof followView, query: () => Record<string, string>): void {
  effect(() => {
    const running = new AbortController();
    void loop(query(), running.signal);
    return () => running.abort();
  });
}

export function follow(): void {
  const viewer = () => ({ member: member.value, server: server.value });
  keepRunning(followMoney, viewer);
  keepRunning(followView, () => ({
    ...viewer(),
    ...(channelId.value !== undefined && { channel: channelId.value }),
    ...(from.value !== undefined && { from: String(from.value) }),
  }));
  setInterval(() => (now.value = Date.now() / 1000 + clockAhead), 1000);
}
