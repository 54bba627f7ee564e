import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * What a player can do now. On a phone it is pinned to the bottom of the screen. With `uncover`, a selector, the page
 * scrolls that element out from under it.
 */
export function Dock({ label, uncover, children }: { label: string; uncover?: string; children: ComponentChildren }) {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const [dock, covered] = [box.current, uncover ? document.querySelector<HTMLElement>(uncover) : null];
    if (!dock || !covered) return;
    const observer = new ResizeObserver(() => {
      covered.style.scrollMarginBottom = getComputedStyle(dock).position === "sticky" ? `${dock.offsetHeight}px` : "";
      covered.scrollIntoView({ block: "nearest" });
    });
    observer.observe(dock);
    return () => observer.disconnect();
  }, [uncover]);
  return (
    <section class="dock stack" aria-label={label} ref={box}>
      {children}
    </section>
  );
}
