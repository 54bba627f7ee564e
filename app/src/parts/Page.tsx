import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Status } from "./Action";

export const pageTitle = signal("");

/** Moves focus to the heading whenever it changes, which is how a screen reader learns of a new page or phase. */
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
  useEffect(() => {
    pageTitle.value = title;
    heading.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div class={`stack page ${variant ?? ""}`}>
      <div class="heading">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {lead && <p class="lead">{lead}</p>}
      </div>
      {children}
    </div>
  );
}

export function Loading({ error }: { error?: string }) {
  return <Status of={{ busy: !error, progress: error ? "" : "Reading the chain…", error: error ?? "" }} />;
}
