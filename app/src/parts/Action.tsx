import { useRef, useState } from "preact/hooks";
import type { ReportProgress } from "../chain/send";

export interface Action {
  busy: boolean;
  progress: string;
  error: string;
  /** Does nothing while an earlier job is running. A string that the job returns is shown when it ends. */
  run: (job: (report: ReportProgress) => Promise<string | void>) => void;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function useAction(): Action {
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
  return { ...state, run };
}

/** Both lines always exist, since screen readers announce only changes to a region they already know. */
export function ActionStatus({ of: { busy, progress, error } }: { of: Omit<Action, "run"> }) {
  return (
    <div class="action-status">
      <p role="status" class={busy ? "busy" : "done"}>
        {progress}
      </p>
      <p role="alert">{error}</p>
    </div>
  );
}
