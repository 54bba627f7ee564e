/** `to` is a server's id and a channel's, with a slash between them. */
export function BackToDiscord({ to, isNext }: { to: string | null; isNext?: boolean }) {
  return to === null ? null : (
    <a class={`button ${isNext ? "primary" : ""}`} href={`https://discord.com/channels/${to}`}>
      Back to Discord
    </a>
  );
}
