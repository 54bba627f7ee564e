import type { Address } from "@solana/kit";
import type { ComponentChildren } from "preact";
import { withReferrer } from "../device/referrer";
import { connect, type Player, player, wallets } from "../wallet/connection";
import { walletLinks } from "../wallet/mobile";
import { ActionStatus, useAction } from "./Action";
import { short } from "./wording";

interface Props {
  /** Completes "Connect a wallet to …". */
  to: string;
  /** If given, the wallet must have this account selected. */
  as?: Address;
  children: (player: Player) => ComponentChildren;
}

/** Offers the wallets until one is connected, then shows `children`. */
export function Connected({ to, as, children }: Props) {
  const current = player.value;
  if (current && as && current.address !== as) {
    return (
      <p class="note danger" role="alert">
        Your seat belongs to {short(as)}. Switch your wallet back to that account to {to}; the clock keeps running.
      </p>
    );
  }
  // The key drops one account's half-filled forms when the wallet switches to another.
  return current ? (
    <div class="stack" key={current.address}>
      {children(current)}
    </div>
  ) : (
    <Connect to={to} />
  );
}

export function Connect({ to }: { to: string }) {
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
            {walletLinks(withReferrer(location.href)).map(({ name, href }) => (
              <a key={name} class="button" href={href}>
                Open in {name}
              </a>
            ))}
          </div>
        </>
      )}
      <ActionStatus of={action} />
    </section>
  );
}
