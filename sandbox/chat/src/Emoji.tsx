/** A server's own emoji. Its image is on Discord's servers, so its name stands in. */
export function ServerEmoji({ name }: { name?: string | null }) {
  return <span class="emoji">:{name ?? "emoji"}:</span>;
}
