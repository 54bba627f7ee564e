import type { ComponentChildren } from "preact";

/** A fact whose value is `false` is left out. */
export function Facts({ of, look = "" }: { of: Record<string, ComponentChildren>; look?: "" | "long" | "tiles" }) {
  return (
    <dl class={`facts ${look}`}>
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
