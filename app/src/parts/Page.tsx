import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Status } from "./Action";
import { SLOW_MS } from "./reading";

export const pageTitle = signal("");

/** A new heading means a new page or phase. It is brought into view, and given the focus so that a screen reader says it. */
export function Page({
  title,
  lead,
  variant,
  children,
}: {
  title: string;
  lead?: ComponentChildren;
  variant?: string;
  children?: ComponentChildren;
}) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => void scrollTo(0, 0), [title]);
  useEffect(() => {
    pageTitle.value = title;
    heading.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div class={`stack page ${variant ?? ""}`}>
      <div class="heading">
        <h1 ref={heading} tabIndex={-1} dir="auto">
          {title}
        </h1>
        {lead && <p class="lead">{lead}</p>}
      </div>
      {children}
    </div>
  );
}

const WAITING = {
  chain: [
    "Reading the chain…",
    "The Solana network is not answering yet. Check your connection; this page keeps trying.",
  ],
  bot: [
    "Asking the bot…",
    "The Discord bot is not answering yet. Your money does not depend on it; this page keeps trying.",
  ],
} as const;

/** Stands in for what is being read. A request can take long to fail, so a long wait is explained before it does. */
export function Loading({ error, from = "chain" }: { error?: string; from?: keyof typeof WAITING }) {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return <Status of={{ busy: !error, progress: error ? "" : WAITING[from][slow ? 1 : 0], error: error ?? "" }} />;
}
