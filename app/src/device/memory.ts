// Conveniences kept between visits. Unlike secrets, they may be lost without harm.
type Name =
  | "wallet"
  | "referrer"
  | "stake"
  | "sound"
  | `${"link" | "replaced" | "sent" | "unseen" | "budget" | "seeking" | "hosting"}:${string}`;

export function recall(name: Name): string | null {
  try {
    return localStorage.getItem(`parlor:${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Name, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`parlor:${name}`);
    else localStorage.setItem(`parlor:${name}`, value);
  } catch {
    // Storage is off or full: the player will be asked again next time.
  }
}
