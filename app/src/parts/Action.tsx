import { isSolanaError } from "@solana/kit";
import type { Ref } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ReportProgress } from "../chain/send";

interface State {
  busy: boolean;
  progress: string;
  error: string;
}

export interface Action extends State {
  /** Changes with every message, also with one that repeats the last. */
  said: object;
  /** Does nothing while an earlier job is running. A string that the job returns is shown when it ends. */
  run: (job: (report: ReportProgress) => Promise<string | void>) => void;
}

export function messageOf(error: unknown): string {
  // JSON-RPC's codes are negative. The library's text for them is meant for a programmer.
  if (isSolanaError(error) && error.context.__code < 0)
    return `This site's RPC node could not answer (error ${error.context.__code}). Try again.`;
  return error instanceof Error ? error.message : String(error);
}

/** `about` sums up what a job's last word describes. That word is withdrawn once it changes. */
export function useAction(about = ""): Action {
  const [state, setState] = useState({ busy: false, progress: "", error: "" });
  // A ref stops a double click. `state.busy` would not, as it changes only at the next render.
  const running = useRef(false);
  const run: Action["run"] = (job) => {
    if (running.current) return;
    running.current = true;
    const report = (progress: string) => setState({ busy: true, progress, error: "" });
    report("Preparing…");
    job(report)
      .then((done) => setState({ busy: false, progress: done ?? "", error: "" }))
      .catch((error: unknown) => setState({ busy: false, progress: "", error: messageOf(error) }))
      .finally(() => (running.current = false));
  };
  const saidOf = useMemo(() => about, [state]);
  useEffect(() => {
    if (saidOf === about || state.busy || !state.progress) return;
    setState((latest) => (latest === state ? { ...state, progress: "" } : latest));
  }, [about]);
  return { ...state, said: state, run };
}

/** Both lines always exist, since screen readers announce only changes to a region they already know. */
export function Status({ of: { busy, progress, error }, box }: { of: State; box?: Ref<HTMLDivElement> }) {
  return (
    <div class="action-status" ref={box}>
      <p role="status" class={busy ? "busy" : "done"}>
        {progress}
      </p>
      <p role="alert">{error}</p>
    </div>
  );
}

/** The answer to a button. It is scrolled into view, or on a small screen the button would seem dead. */
export function ActionStatus({ of: action }: { of: Action }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (action.progress || action.error) box.current?.scrollIntoView({ block: "nearest" });
  }, [action.said]);
  return <Status of={action} box={box} />;
}
