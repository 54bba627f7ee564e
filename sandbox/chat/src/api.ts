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
  footer?: { text: string };
}

export interface Button {
  style: number;
  label?: string;
  emoji?: { name?: string };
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
}

export interface Form {
  title: string;
  components: { components: Input[] }[];
}

export interface Message {
  id: string;
  channel: string;
  at: number;
  content: string;
  embeds: Embed[];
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
}

export interface View {
  revision: number;
  now: number;
  app: string;
  members: { id: string; name: string; moderator: boolean }[];
  servers: string[];
  channels: Channel[];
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

export async function get<T>(route: string, query: Record<string, string> = {}, signal?: AbortSignal): Promise<T> {
  return read(await fetch(`/api/${route}?${new URLSearchParams(query)}`, { signal }));
}

export async function post<T = Outcome>(route: string, body: object): Promise<T> {
  const headers = { "content-type": "application/json" };
  return read(await fetch(`/api/${route}`, { method: "POST", headers, body: JSON.stringify(body) }));
}

async function read<T>(response: Response): Promise<T> {
  if (response.ok) return (await response.json()) as T;
  const { error } = (await response.json().catch(() => ({}))) as { error?: string };
  throw new Error(error ?? `The sandbox answered ${response.status}.`);
}
