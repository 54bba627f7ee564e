import { useId, useState } from "preact/hooks";
import { PURSE, rentOf } from "../../chain/accounts";
import { type Holding, tokenOf } from "../../chain/purse";
import { messageOf } from "../../parts/Action";
import { useReading } from "../../parts/reading";
import { formatAmount, parseAmount, sol } from "../../rules/amount";

const DAYS = [1, 7, 30, 90];
const DEFAULT_DAYS = 30;
/** What `all` leaves in a wallet of SOL, which must still be able to pay for the withdrawal. */
const SOL_KEPT = 10_000_000n;

interface Props {
  holding: Holding;
  busy: boolean;
  onFund: (deposit: bigint, limit: bigint, seconds: bigint, clear: () => void) => void;
}

function plan({ asset, purse, inWallet }: Holding, typed: { deposit: string; limit: string }) {
  const { decimals, symbol } = asset.data;
  const parse = (field: string, text: string, balance: bigint) => {
    try {
      return text.trim() === "" ? null : parseAmount(text, { symbol, decimals }, balance);
    } catch (cause) {
      throw new Error(`${field}: ${messageOf(cause)}.`, { cause });
    }
  };
  const spare = tokenOf(asset) ? inWallet : inWallet > SOL_KEPT ? inWallet - SOL_KEPT : 0n;
  const deposit = parse("Deposit", typed.deposit, spare) ?? 0n;
  if (deposit > inWallet)
    throw new Error(`Deposit: your wallet has only ${formatAmount(inWallet, decimals)} ${symbol}.`);
  const after = (purse?.balance ?? 0n) + deposit;
  // With both fields empty the limit is zero, which disables the button, so a stray tap can't raise an allowance.
  return { deposit, limit: parse("Allowance", typed.limit, after) ?? (deposit > 0n ? after : 0n) };
}

export function Funding({ holding, busy, onFund }: Props) {
  const id = useId();
  const [typed, setTyped] = useState({ deposit: "", limit: "" });
  const [days, setDays] = useState(DEFAULT_DAYS);
  const { value: rent } = useReading("rent", () => rentOf(PURSE));
  const amount = (units: bigint) => `${formatAmount(units, holding.asset.data.decimals)} ${holding.asset.data.symbol}`;

  let [deposit, limit, problem] = [0n, 0n, ""];
  try {
    ({ deposit, limit } = plan(holding, typed));
  } catch (error) {
    problem = messageOf(error);
  }
  const submit = (event: Event) => {
    event.preventDefault();
    onFund(deposit, limit, BigInt(days) * 86_400n, () => setTyped({ deposit: "", limit: "" }));
  };
  const field = (name: keyof typeof typed, label: string, placeholder: string) => (
    <div class="field">
      <label for={id + name}>{label}</label>
      <input
        id={id + name}
        value={typed[name]}
        placeholder={placeholder}
        inputMode="decimal"
        autocomplete="off"
        aria-describedby={`${id}problem`}
        onInput={({ currentTarget: { value } }) => setTyped((old) => ({ ...old, [name]: value }))}
      />
    </div>
  );

  return (
    <form class="stack" onSubmit={submit}>
      <div class="trio">
        {field("deposit", "Deposit", "0")}
        {field("limit", "Allowance", "all")}
        <div class="field">
          <label for={`${id}days`}>Days</label>
          <select id={`${id}days`} value={days} onChange={(event) => setDays(Number(event.currentTarget.value))}>
            {DAYS.map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
        </div>
      </div>
      <p id={`${id}problem`} class={problem ? "bad" : "unseen-text"} aria-live="polite">
        {problem}
      </p>
      <button class="primary" disabled={busy || limit === 0n}>
        {limit === 0n
          ? "Deposit and allow"
          : deposit === 0n
            ? `Allow ${amount(limit)}`
            : `Deposit ${amount(deposit)} and allow ${amount(limit)}`}
      </button>
      {!holding.purse && rent !== undefined && (
        <p class="quiet centre">Opening this purse takes {sol(rent)} of rent, once.</p>
      )}
    </form>
  );
}
