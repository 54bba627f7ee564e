import type { ComponentChildren } from "preact";
import { connect, type Player, player, wallets } from "../wallet/connection";
import { walletLinks } from "../wallet/mobile";
import { Outcome, useAction } from "./Action";

/** Offers the wallets until one is connected, then shows what needed it. */
export function Connected({ to, children }: { to: string; children: (player: Player) => ComponentChildren }) {
  const current = player.value;
  // The key drops one account's half-filled forms when the wallet switches to another.
  return current ? (
    <div class="stack" key={current.address}>
      {children(current)}
    </div>
  ) : (
    <Connect to={to} />
  );
}

function Connect({ to }: { to: string }) {
  const action = useAction();
  return (
    <section class="card stack">
      <h2>Connect a wallet to {to}</h2>
      {wallets.value.map((wallet) => (
        <button
          key={wallet.name}
          class="primary"
          disabled={action.busy}
          onClick={() => action.run(() => connect(wallet))}
        >
          <img src={wallet.icon} alt="" width="24" height="24" />
          Connect {wallet.name}
        </button>
      ))}
      {wallets.value.length === 0 && (
        <>
          <p class="quiet">
            No wallet was found. On a computer, install a Solana wallet such as Phantom or Backpack and reload. On a
            phone, open this page inside your wallet:
          </p>
          <div class="pair">
            {walletLinks(location.href).map(({ name, href }) => (
              <a key={name} class="button" href={href}>
                Open in {name}
              </a>
            ))}
          </div>
        </>
      )}
      <Outcome of={action} />
    </section>
  );
}
