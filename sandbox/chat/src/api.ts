// The sandbox's HTTP routes, and the parts of Discord's objects that the page draws.
export interface Option {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  options?: Option[];
}

export interface Choice {
  name: string;
  value: string | number;
}

export interface Embed {
  title?: string;
  description?: string;
  color?: number;
  author?: { name: string };
  fields?: { name: string; value: string; inline?: boolean }[];
  image?: { url: string; description?: string } | null;
  footer?: { text: string };
}

export interface Button {
  style: number;
  label?: string;
  /** Only a server's own emoji has an id. */
  emoji?: { id?: string | null; name?: string | null };
  custom_id?: string;
  url?: string;
  disabled?: boolean;
}

export interface Input {
  custom_id: string;
  label: string;
  placeholder?: string;
  value?: string;
  required?: boolean;
  max_length?: number;
  /** 2 for several lines. */
  style: number;
}

export interface Form {
  title: string;
  components: { components: Input[] }[];
}

export interface Message {
  id: string;
  channel: string;
  /** How many messages come before it in its channel. */
  position: number;
  at: number;
  content: string;
  embeds: Embed[];
  /** Other than pictures, which its embeds show. */
  files: { name: string; url: string }[];
  components: { components: Button[] }[];
  pings: string[];
  private: boolean;
  loading: boolean;
  notice: boolean;
  edited: boolean;
  invocation: { member: string; command: string } | null;
}

export interface Channel {
  id: string;
  name: string;
  kind: "text" | "thread" | "dm";
  /** How many messages it has, sent to the page or not. */
  count: number;
}

export interface View {
  revision: number;
  now: number;
  app: string;
  members: { id: string; name: string; moderator: boolean }[];
  /** `held` is whether the viewer has the role. */
  roles?: { id: string; name: string; held: boolean }[];
  /** False on the embedded ledger, which has points only. */
  hasTokens: boolean;
  servers: string[];
  channels: Channel[];
  /** The channels of the other servers. */
  elsewhere: { id: string; name: string; server: string }[];
  messages: Message[];
  commands: Option[];
}

export interface Money {
  balances: Record<string, Record<string, string>>;
  wallet: { address: string; sol: string; icy: string };
}

export interface Outcome {
  form?: Form;
  choices?: Choice[];
}

export const UNREACHABLE = "The sandbox can't be reached. Try again when it is back.";

export async function get<T>(route: string, query: Record<string, string> = {}, signal?: AbortSignal): Promise<T> {
  return request(`${route}?${new URLSearchParams(query)}`, { signal });
}

export async function post<T = Outcome>(route: string, body: object): Promise<T> {
  const headers = { "content-type": "application/json" };
  return request(route, { method: "POST", headers, body: JSON.stringify(body) });
}

async function request<T>(path: string, init: RequestInit): Promise<T> {
  const response = await fetch(`/api/${path}`, init).catch((cause: unknown) => {
    throw new Error(UNREACHABLE, { cause });
  });
  if (response.ok) return (await response.json()) as T;
  const { error } = (await response.json().catch(() => ({}))) as { error?: string };
  throw new Error(error ?? `The sandbox answered ${response.status}.`);
}
