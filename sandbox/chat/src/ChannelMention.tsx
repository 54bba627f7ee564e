// A channel or thread named in a message. A click opens it, in whichever server it is.
import type { ComponentChildren } from "preact";
import { findChannel, open } from "./state";

export function ChannelMention({
  id,
  message,
  children,
}: {
  id: string;
  message?: string;
  children?: ComponentChildren;
}) {
  const channel = findChannel(id);
  if (!channel) return <span class="mention">#unknown</span>;
  return (
    <button class="mention" onClick={() => open(id, message)}>
      {children ?? `#${channel.name}`}
    </button>
  );
}
