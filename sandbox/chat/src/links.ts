// Where a link in a message leads.
import { findChannel, member, view } from "./state";

/** A link into the app opens it with the current member's wallet. Only web links are followed. */
export function destination(url: string): string | undefined {
  const app = `${view.value?.app}/`;
  if (`${url}/`.startsWith(app)) return `/as/${member.value}/${url.slice(app.length)}`;
  return /^https?:\/\//.test(url) ? url : undefined;
}

/** The id of the sandbox's channel or thread that a discord.com link points at, if it does. */
export function linkedChannel(url: string): string | undefined {
  const id = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/\d+)?\/?$/.exec(url)?.[1];
  return id && findChannel(id)?.id;
}
