// A form that a button has opened.
import { useEffect, useRef } from "preact/hooks";
import { type Form, post } from "./api";
import { attempt, form as opened, member } from "./state";

export function Dialog({ message, form }: { message: string; form: Form }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const submit = (element: HTMLFormElement) => {
    const fields = [...new FormData(element)].map(([name, value]) => `${name}:${JSON.stringify(value)}`).join(" ");
    void attempt(() => post("submit", { member: member.value, message, form, fields }));
  };
  return (
    <dialog ref={dialog} aria-label={form.title} onClose={() => (opened.value = null)}>
      <form method="dialog" onSubmit={(event) => submit(event.currentTarget)}>
        <h2>{form.title}</h2>
        {form.components
          .flatMap((row) => row.components)
          .map((input) => {
            const common = {
              name: input.custom_id,
              defaultValue: input.value ?? "",
              placeholder: input.placeholder,
              required: input.required !== false,
              maxLength: input.max_length ?? undefined,
            };
            return (
              <label>
                {input.label}
                {input.style === 2 ? <textarea rows={8} {...common} /> : <input autocomplete="off" {...common} />}
              </label>
            );
          })}
        <div class="row end">
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button class="button primary">Submit</button>
        </div>
      </form>
    </dialog>
  );
}
