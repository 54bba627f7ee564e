import { type Address, isAddress } from "@solana/kit";

export type Route =
  | { page: "lobby" }
  | { page: "table"; table: Address }
  | { page: "check"; table: Address }
  | { page: "invite"; id: string; key: string | null; guest: string | null }
  | { page: "purse"; link: string | null }
  | { page: "profile" }
  | { page: "question" }
  | { page: "unknown" };

function split(hash: string): [string[], URLSearchParams] {
  const [path = "", ...query] = hash.replace(/^#/, "").split("?");
  return [path.split("/").filter(Boolean), new URLSearchParams(query.join("?"))];
}

export function parseRoute(hash: string): Route {
  const [[page, name, ...rest], query] = split(hash);
  if (page === undefined) return { page: "lobby" };
  if (name === undefined) {
    if (page === "purse") return { page, link: query.get("link") };
    if (page === "profile") return { page };
  } else if (rest.length === 0) {
    if ((page === "table" || page === "check") && isAddress(name)) return { page, table: name };
    if (page === "question" && isAddress(name) && query.has("key")) return { page };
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

/** A page that is served at an address of one visitor's own names the address for everyone in a canonical link. */
export function shareUrl(path: string, referrer?: Address): string {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel="canonical"]');
  return `${canonical?.href ?? location.origin + location.pathname}#${path}${referrer ? `?ref=${referrer}` : ""}`;
}
