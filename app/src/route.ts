import { type Address, isAddress } from "@solana/kit";

/** `key` unlocks a question's wording, and `bet` is the alias of the reader's own. */
export interface CheckRoute {
  page: "check";
  game: Address;
  key: string | null;
  bet: string | null;
}

/** What a link adds for a member who was refused a stake in Discord: its amount as text, and the channel to go back to. */
export interface Wish {
  amount: string | null;
  back: string | null;
}

/** `answer` is a position, and `link` is for linking a wallet. */
export interface QuestionRoute extends Wish {
  page: "question";
  game: Address;
  key: string;
  answer: number | null;
  link: string | null;
}

/** `token` is the symbol of the stake that was refused. */
export interface PurseRoute extends Wish {
  page: "purse";
  link: string | null;
  token: string | null;
}

export type Route =
  | { page: "lobby" }
  | { page: "table"; table: Address }
  | CheckRoute
  | { page: "invite"; id: string; key: string | null; guest: string | null }
  | PurseRoute
  | { page: "profile" }
  | QuestionRoute
  | { page: "unknown" };

function split(hash: string): [string[], URLSearchParams] {
  const [path = "", ...query] = hash.replace(/^#/, "").split("?");
  return [path.split("/").filter(Boolean), new URLSearchParams(query.join("?"))];
}

export function parseRoute(hash: string): Route {
  const [[page, name, ...rest], query] = split(hash);
  const given = (name: string, shape: RegExp) => shape.exec(query.get(name) ?? "")?.[0] ?? null;
  const wish = { amount: given("amount", /^[\d.]{1,40}$/), back: given("back", /^(\d{1,20}|@me)\/\d{1,20}$/) };
  const key = given("key", /^\w{1,100}$/);
  if (page === undefined) return { page: "lobby" };
  if (name === undefined) {
    if (page === "purse") return { page, link: query.get("link"), token: query.get("token"), ...wish };
    if (page === "profile") return { page };
  } else if (rest.length === 0) {
    if (page === "table" && isAddress(name)) return { page, table: name };
    if (page === "check" && isAddress(name)) return { page, game: name, key, bet: given("bet", /^[0-9a-f]{32}$/) };
    if (page === "question" && isAddress(name) && key) {
      const number = given("answer", /^[1-9]\d?$/);
      return { page, game: name, key, answer: number ? Number(number) - 1 : null, link: query.get("link"), ...wish };
    }
    if (page === "invite" && /^[\w-]{1,100}$/.test(name)) {
      return { page, id: name, key: query.get("key"), guest: query.get("guest") };
    }
  }
  return { page: "unknown" };
}

/** The wallet named by `ref=`, which may stand before or after the `#`. */
export function parseReferrer({ hash, search }: { hash: string; search: string }): Address | null {
  const referrer = split(hash)[1].get("ref") ?? new URLSearchParams(search).get("ref");
  return referrer !== null && isAddress(referrer) ? referrer : null;
}

export function go(path: string): void {
  location.hash = path;
}

/** Like `go`, for a page that Back should skip. */
export function redirect(path: string): void {
  location.replace(`#${path}`);
}

/** Takes a spent `link` out of the address, so that a reload does not try it again. */
export function dropLink(): void {
  const [path, query] = split(location.hash);
  query.delete("link");
  redirect(`/${path.join("/")}${query.size > 0 ? `?${query}` : ""}`);
}

/** A page that is served at an address of one visitor's own names the address for everyone in a canonical link. */
export function shareUrl(path: string, referrer?: Address): string {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel="canonical"]');
  return `${canonical?.href ?? location.origin + location.pathname}#${path}${referrer ? `?ref=${referrer}` : ""}`;
}
