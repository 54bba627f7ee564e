import { useId, useRef } from "preact/hooks";
import { ActionStatus, useAction } from "./Action";

export function Share({ label, url }: { label: string; url: string }) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const action = useAction();
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      return "Link copied.";
    } catch {
      return "The link is selected: copy it from the box.";
    }
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="joined">
        <input id={id} ref={field} readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
        <button onClick={() => action.run(copy)}>Copy</button>
      </div>
      <ActionStatus of={action} />
    </div>
  );
}
