// Finds Wallet Standard wallets and keeps one connected.
import { signal } from "@preact/signals";
import { type Address, address } from "@solana/kit";
import {
  SolanaSignAndSendTransaction,
  type SolanaSignAndSendTransactionFeature,
  type SolanaSignMessageFeature,
  SolanaSignTransaction,
  type SolanaSignTransactionFeature,
} from "@solana/wallet-standard-features";
import { getWallets } from "@wallet-standard/app";
import type { Wallet, WalletAccount } from "@wallet-standard/base";
import {
  StandardConnect,
  type StandardConnectFeature,
  StandardDisconnect,
  type StandardDisconnectFeature,
  StandardEvents,
  type StandardEventsFeature,
} from "@wallet-standard/features";
import { recall, remember } from "../device/memory";
import { noteUse } from "../device/tab";
import { promptWallet } from "./prompts";

export type Features = StandardConnectFeature &
  Partial<
    StandardDisconnectFeature &
      StandardEventsFeature &
      SolanaSignTransactionFeature &
      SolanaSignAndSendTransactionFeature &
      SolanaSignMessageFeature
  >;

export interface Player {
  address: Address;
  account: WalletAccount;
  features: Features;
}

export const wallets = signal<readonly Wallet[]>([]);
export const player = signal<Player | null>(null);

let stopListening: (() => void) | undefined;

function onSolana({ chains }: Wallet | WalletAccount): boolean {
  return chains.some((chain) => chain.startsWith("solana:"));
}

function canPlay(wallet: Wallet): boolean {
  const { features } = wallet;
  const signs = SolanaSignTransaction in features || SolanaSignAndSendTransaction in features;
  return onSolana(wallet) && StandardConnect in features && signs;
}

export function discoverWallets(): void {
  const registry = getWallets();
  const tried = new WeakSet<Wallet>();
  const update = () => {
    wallets.value = registry.get().filter(canPlay);
    const last = wallets.value.find(({ name }) => name === recall("wallet"));
    if (last && !player.value && !tried.has(last)) {
      tried.add(last);
      // A locked wallet refuses to connect silently, which leaves the Connect button showing.
      connect(last, true).catch(() => undefined);
    }
  };
  registry.on("register", update);
  registry.on("unregister", update);
  update();
}

export async function connect(wallet: Wallet, silent = false): Promise<void> {
  const features = wallet.features as Features;
  const use = (accounts: readonly WalletAccount[]) => {
    const account = accounts.find(onSolana);
    if (account) noteUse(address(account.address));
    player.value = account ? { address: address(account.address), account, features } : null;
  };
  const { accounts } = await promptWallet(() => features[StandardConnect].connect({ silent }));
  if (!accounts.some(onSolana)) throw new Error(`${wallet.name} shared no Solana account.`);
  use(accounts);
  remember("wallet", wallet.name);
  stopListening?.();
  stopListening = features[StandardEvents]?.on("change", (change) => change.accounts && use(change.accounts));
}

export async function disconnect(): Promise<void> {
  const leaving = player.value;
  stopListening?.();
  player.value = null;
  remember("wallet", null);
  // The app has already forgotten the wallet, so a failure here changes nothing.
  await leaving?.features[StandardDisconnect]?.disconnect().catch(() => undefined);
}
