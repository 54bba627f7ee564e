import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { sleep } from "../chain/rpc";
import { messageOf } from "./Action";

const RETRY_MS = 3000;
/** A read that takes this long is being retried. */
export const SLOW_MS = 4000;

export interface Reading<T> {
  /** The last answer, kept through later failures. */
  value?: T;
  error?: string;
  /** Whether the read that is under way has taken long enough for the player to be told. */
  slow: boolean;
  refresh: () => Promise<void>;
}

/** Reads now, again after a failure, and every `everyMs` if given. A new `subject` starts afresh. */
export function useReading<T>(subject: string, read: () => Promise<T>, everyMs?: number): Reading<T> {
  const [state, setState] = useState<{ subject?: string; value?: T; error?: string }>({});
  const [slowAbout, setSlowAbout] = useState<string>();
  const latest = useRef(read);
  latest.current = read;
  const attempt = useRef(() => Promise.resolve(false));

  useEffect(() => {
    let wanted = true;
    let asked = 0;
    let shown = 0;
    const once = async () => {
      const ticket = ++asked;
      const timer = setTimeout(() => wanted && setSlowAbout(subject), SLOW_MS);
      try {
        const value = await latest.current();
        // A slow poll must not undo what a later refresh has shown.
        if (wanted && ticket > shown) setState({ subject, value });
        shown = Math.max(shown, ticket);
        return true;
      } catch (error) {
        if (wanted) setState((old) => ({ ...(old.subject === subject && old), subject, error: messageOf(error) }));
        return false;
      } finally {
        clearTimeout(timer);
        if (wanted) setSlowAbout(undefined);
      }
    };
    attempt.current = once;
    void (async () => {
      while (wanted) {
        if ((await once()) && everyMs === undefined) return;
        await sleep(everyMs ?? RETRY_MS);
      }
    })();
    return () => {
      wanted = false;
    };
  }, [subject, everyMs]);

  return {
    ...(state.subject === subject && state),
    slow: slowAbout === subject,
    refresh: async () => void (await attempt.current()),
  };
}

/** How many readings of the chain show an answer that could not be renewed. */
export const staleReadings = signal(0);

/** Polls the chain, and has the page warn the player for as long as the answer on screen may be out of date. */
export function useLiveReading<T>(subject: string, read: () => Promise<T>, everyMs: number): Reading<T> {
  const reading = useReading(subject, read, everyMs);
  const stale = reading.value !== undefined && (reading.slow || reading.error !== undefined);
  useEffect(() => {
    if (!stale) return;
    staleReadings.value++;
    return () => void staleReadings.value--;
  }, [stale]);
  return reading;
}
