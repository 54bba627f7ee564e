import { type Signal, signal } from "@preact/signals";

/** A signal that outlasts a reload. Each tab has its own, so two tabs can be two members. */
export function remembered(key: string, first: string): Signal<string> {
  try {
    const value = signal(sessionStorage.getItem(key) ?? first);
    value.subscribe((next) => sessionStorage.setItem(key, next));
    return value;
  } catch {
    // A browser that blocks storage still gets a working page.
    return signal(first);
  }
}
