import type { ComponentChildren } from "preact";

/** A fact whose value is `false` is left out. */
export function Facts({
  of,
  variant = "",
}: {
  of: Record<string, ComponentChildren>;
  variant?: "" | "long" | "tiles";
}) {
  return (
    <dl class={`facts ${variant}`}>
      {Object.entries(of)
        .filter(([, value]) => value !== false)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
