// Where a link in a message leads.
import { findChannel, member, view } from "./state";

/** A link into the app opens it with the current member's wallet. Only web links are followed. */
export function destination(url: string): string | undefined {
  const app = `${view.value?.app}/`;
  if (`${url}/`.startsWith(app)) return `/as/${member.value}/${url.slice(app.length)}`;
  return /^https?:\/\//.test(url) ? url : undefined;
}

/** The sandbox's channel or thread that a discord.com link points at, if it does, and the message there. */
export function linkedPlace(url: string): { channel: string; message?: string } | undefined {
  const [, channel, message] = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?\/?$/.exec(url) ?? [];
  return channel && findChannel(channel) ? { channel, message } : undefined;
}
