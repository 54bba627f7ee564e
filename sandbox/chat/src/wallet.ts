// A member's throwaway wallet, added to the app at /as/MEMBER/. It approves everything, and the sandbox signs.
import { type Address, getTransactionDecoder, getTransactionEncoder, type SignatureBytes } from "@solana/kit";
import type { SolanaSignMessageFeature, SolanaSignTransactionFeature } from "@solana/wallet-standard-features";
import type { Wallet, WalletAccount, WindowAppReadyEvent, WindowAppReadyEventAPI } from "@wallet-standard/base";
import type { StandardConnectFeature, StandardEventsFeature } from "@wallet-standard/features";
import { get, post } from "./api";

const member = location.pathname.split("/")[2] ?? "";
const chains = ["solana:localnet"] as const;
const initial = `<text x="16" y="23" font-size="20" font-family="sans-serif" text-anchor="middle">${/^[a-z]/.exec(member)?.[0] ?? ""}</text>`;
const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="16" fill="#ecc46c"/>${initial}</svg>`;
let accounts: WalletAccount[] = [];

async function sign(message: Iterable<number>): Promise<SignatureBytes> {
  const { signature } = await post<{ signature: number[] }>(`wallet/${member}`, { message: [...message] });
  return new Uint8Array(signature) as unknown as SignatureBytes;
}

const features: StandardConnectFeature &
  StandardEventsFeature &
  SolanaSignTransactionFeature &
  SolanaSignMessageFeature = {
  "standard:connect": {
    version: "1.0.0",
    async connect() {
      const { address, publicKey } = await get<{ address: string; publicKey: number[] }>(`wallet/${member}`);
      const signs = ["solana:signTransaction", "solana:signMessage"] as const;
      accounts = [{ address, publicKey: new Uint8Array(publicKey), chains, features: signs, label: member }];
      return { accounts };
    },
  },
  // Its one account never changes.
  "standard:events": { version: "1.0.0", on: () => () => undefined },
  "solana:signTransaction": {
    version: "1.0.0",
    supportedTransactionVersions: ["legacy", 0],
    signTransaction: (...inputs) =>
      Promise.all(
        inputs.map(async ({ account, transaction }) => {
          const { messageBytes, signatures } = getTransactionDecoder().decode(transaction);
          const signed = { ...signatures, [account.address as Address]: await sign(messageBytes) };
          return {
            signedTransaction: new Uint8Array(getTransactionEncoder().encode({ messageBytes, signatures: signed })),
          };
        }),
      ),
  },
  "solana:signMessage": {
    version: "1.0.0",
    signMessage: (...inputs) =>
      Promise.all(
        inputs.map(async ({ message }) => ({ signedMessage: message, signature: new Uint8Array(await sign(message)) })),
      ),
  },
};

const wallet: Wallet = {
  version: "1.0.0",
  // One name for every member, so that the app, which remembers a wallet by name, reconnects each of them.
  name: "Sandbox wallet",
  icon: `data:image/svg+xml;base64,${btoa(icon)}`,
  chains,
  features,
  get accounts() {
    return accounts;
  },
};

const offer = (app: WindowAppReadyEventAPI) => app.register(wallet);
window.addEventListener("wallet-standard:app-ready", (event) => offer((event as WindowAppReadyEvent).detail));
window.dispatchEvent(new CustomEvent("wallet-standard:register-wallet", { detail: offer }));

// The app builds the links that it shares on this. Its own address would open them with this member's wallet.
document.head.append(Object.assign(document.createElement("link"), { rel: "canonical", href: "/" }));

const banner = document.createElement("aside");
banner.textContent = `Sandbox: you are ${member}. Your wallet approves everything by itself.`;
Object.assign(banner.style, {
  padding: "0.2rem",
  background: "#ecc46c",
  color: "#0b1f1a",
  fontSize: "0.85rem",
  textAlign: "center",
});
document.body.prepend(banner);
