import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { sleep } from "../chain/rpc";
import { messageOf } from "./Action";

const RETRY_MS = 3000;
/** A read that takes this long is being retried. */
const SLOW_MS = 5000;

export interface Reading<T> {
  /** The last answer, kept through later failures. */
  value?: T;
  error?: string;
  refresh: () => Promise<void>;
}

/** Reads now, again after a failure, and every `everyMs` if given. A new `subject` starts afresh. */
export function useReading<T>(subject: string, read: () => Promise<T>, everyMs?: number): Reading<T> {
  const [state, setState] = useState<{ subject?: string; value?: T; error?: string }>({});
  const latest = useRef(read);
  latest.current = read;
  const attempt = useRef(() => Promise.resolve(false));

  useEffect(() => {
    let wanted = true;
    let asked = 0;
    let shown = 0;
    const once = async () => {
      const ticket = ++asked;
      try {
        const value = await latest.current();
        // A slow poll must not undo what a later refresh has shown.
        if (wanted && ticket > shown) setState({ subject, value });
        shown = Math.max(shown, ticket);
        return true;
      } catch (error) {
        if (wanted) setState((old) => ({ ...(old.subject === subject && old), subject, error: messageOf(error) }));
        return false;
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

  return { ...(state.subject === subject && state), refresh: async () => void (await attempt.current()) };
}

/** How many readings of the chain show an answer that could not be renewed. */
export const staleReadings = signal(0);

/** Polls the chain, and has the page warn the player for as long as the answer on screen may be out of date. */
export function useLiveReading<T>(subject: string, read: () => Promise<T>, everyMs: number): Reading<T> {
  const [slow, setSlow] = useState(false);
  const timed = async () => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    try {
      return await read();
    } finally {
      clearTimeout(timer);
      setSlow(false);
    }
  };
  const reading = useReading(subject, timed, everyMs);
  const stale = reading.value !== undefined && (slow || reading.error !== undefined);
  useEffect(() => {
    if (!stale) return;
    staleReadings.value++;
    return () => void staleReadings.value--;
  }, [stale]);
  return reading;
}
