// Typing and showing amounts of a purse's token.
import { useEffect, useId, useRef } from "preact/hooks";
import type { Holding } from "../../chain/purse";
import { messageOf } from "../../parts/Action";
import { formatAmount, parseAmount } from "../../rules/amount";

export function inUnits({ asset: { data } }: Holding, amount: bigint): string {
  return `${formatAmount(amount, data.decimals)} ${data.symbol}`;
}

/** `amount` is null if the field is empty or has a problem. */
export interface Typed {
  text: string;
  amount: bigint | null;
  problem: string;
}

/** `whole` is what `all` means. If `tooMuch` is given, it is the problem with any more than that. */
export function readTyped({ asset }: Holding, text: string, whole: bigint, tooMuch?: string): Typed {
  try {
    const amount = text.trim() === "" ? null : parseAmount(text, asset.data, whole);
    if (amount !== null && amount > whole && tooMuch) return { text, amount: null, problem: tooMuch };
    return { text, amount, problem: "" };
  } catch (error) {
    return { text, amount: null, problem: messageOf(error) };
  }
}

/** A field's text once `sent` has gone through: empty, unless the player has typed something else meanwhile. */
export function afterSending(sent: string, current: string): string {
  return current === sent ? "" : current;
}

interface Props {
  label: string;
  placeholder: string;
  typed: Typed;
  onText: (text: string) => void;
  /** Adds Half and All, since a phone's keypad has no letters. */
  parts?: { of: bigint; decimals: number };
}

export function AmountField({ label, placeholder, typed, onText, parts }: Props) {
  const id = useId();
  const box = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (typed.problem) box.current?.scrollIntoView({ block: "nearest" });
  }, [typed.problem]);
  const part = (name: string, amount: bigint, decimals: number) => (
    <button type="button" disabled={amount === 0n} onClick={() => onText(formatAmount(amount, decimals))}>
      {name}
    </button>
  );
  return (
    <div class="field" role={parts && "group"} aria-label={parts && `Amount to ${label.toLowerCase()}`}>
      <label for={id}>{label}</label>
      <div class="joined">
        <input
          id={id}
          value={typed.text}
          placeholder={placeholder}
          inputMode="decimal"
          autocomplete="off"
          aria-invalid={typed.problem !== ""}
          aria-describedby={`${id}problem`}
          onInput={(event) => onText(event.currentTarget.value)}
        />
        {parts && part("Half", parts.of / 2n, parts.decimals)}
        {parts && part("All", parts.of, parts.decimals)}
      </div>
      <p id={`${id}problem`} class={typed.problem ? "bad" : "unseen-text"} aria-live="polite" ref={box}>
        {typed.problem && `${label}: ${typed.problem}.`}
      </p>
    </div>
  );
}
