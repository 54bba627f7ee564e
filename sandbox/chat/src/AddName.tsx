import { useSignal } from "@preact/signals";

/** A box that takes the name of a new member, role or channel. A name that is refused stays in it, above the reason. */
export function AddName({ of, onName }: { of: string; onName: (name: string) => Promise<unknown> }) {
  const refusal = useSignal("");
  const add = (element: HTMLFormElement) => {
    const typed = () => new FormData(element).get("name") as string;
    const sent = typed();
    return onName(sent.trim()).then(
      () => typed() === sent && element.reset(),
      (error: Error) => (refusal.value = error.message),
    );
  };
  return (
    <form
      onInput={() => (refusal.value = "")}
      onSubmit={(event) => {
        event.preventDefault();
        refusal.value = "";
        void add(event.currentTarget);
      }}
    >
      <input name="name" aria-label={`Add a ${of}`} placeholder={`+ Add a ${of}`} required autocomplete="off" />
      {refusal.value && (
        <p class="hint problem" role="alert">
          {refusal.value}
        </p>
      )}
    </form>
  );
}
