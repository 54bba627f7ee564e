// The right side: whom to play as, what the chain says each holds, and the current member's wallet.
import { useSignal } from "@preact/signals";
import { AddName } from "./AddName";
import { post } from "./api";
import { Avatar } from "./Avatar";
import { Roles } from "./Roles";
import { attempt, become, member, money, server, view } from "./state";

const GIFTS = [
  { label: "Deposit 50 ICY", amount: "50", token: "icy", deposit: true },
  { label: "Deposit 5 SOL", amount: "5", token: "sol", deposit: true },
  { label: "Get 100 ICY", amount: "100", token: "icy", deposit: false },
];

export function Members() {
  const add = async (typed: string) => {
    const name = typed.toLowerCase();
    await post("member", { name });
    become(name);
  };
  return (
    <aside class="side members" aria-label="Members">
      <h2>Play as · balances on chain</h2>
      <div class="list">
        {view.value?.members.map(({ name, moderator }) => (
          <button key={name} class="member" aria-pressed={name === member.value} onClick={() => become(name)}>
            <Avatar name={name} />
            <span>
              <b>{name}</b> {moderator && <span class="tag">MANAGES SERVER</span>}
              <Holdings holder={name} otherwise="not registered" />
            </span>
          </button>
        ))}
      </div>
      <AddName of="member" onName={add} />
      <Roles />
      <section>
        <h2>House fees</h2>
        <Holdings holder="house" otherwise="none yet" />
      </section>
      {view.value?.hasTokens && <Wallet />}
    </aside>
  );
}

function grouped(amount: string): string {
  return amount.replace(/^\d+/, (whole) => BigInt(whole).toLocaleString("en"));
}

function Holdings({ holder, otherwise }: { holder: string; otherwise: string }) {
  const held = Object.entries(money.value?.balances[holder] ?? {});
  return (
    <span class="holdings">
      {held.length === 0 && otherwise}
      {held.map(([token, amount]) => (
        // A new key restarts the animation that shows a change.
        <span key={token + amount} class="amount">
          {grouped(amount)} {token === "points" ? token : token.toUpperCase()}
        </span>
      ))}
    </span>
  );
}

function Wallet() {
  const busy = useSignal(false);
  const wallet = money.value?.wallet;
  const give = async (gift: object) => {
    busy.value = true;
    await attempt(() => post("fund", { ...gift, member: member.value, server: server.value }));
    busy.value = false;
  };
  return (
    <section class="wallet">
      <h2>{member.value}'s throwaway wallet</h2>
      <p title={wallet?.address}>{wallet && `${grouped(wallet.sol)} SOL · ${grouped(wallet.icy)} ICY`}</p>
      <div class="pairs">
        {GIFTS.map(({ label, ...gift }) => (
          <button class="button small" disabled={busy.value} onClick={() => void give(gift)}>
            {label}
          </button>
        ))}
        <a class="button small" href={`/as/${member.value}/`} target="_blank">
          Open the app <span aria-hidden="true">↗</span>
        </a>
      </div>
      <small>A deposit also links the wallet and lets the bot stake that much.</small>
    </section>
  );
}
