// A Wallet Standard wallet for tests. The page sees a real wallet's interface; the key and the habits are in Node.
import type { BrowserContext } from "@playwright/test";
import { getSetComputeUnitLimitInstruction, getSetComputeUnitPriceInstruction } from "@solana-program/compute-budget";
import { getTransferSolInstruction } from "@solana-program/system";
import {
  type Address,
  appendTransactionMessageInstruction,
  compileTransaction,
  decompileTransactionMessage,
  getAddressEncoder,
  getBase58Encoder,
  getBase64EncodedWireTransaction,
  getCompiledTransactionMessageDecoder,
  getTransactionDecoder,
  getTransactionEncoder,
  type KeyPairSigner,
  partiallySignTransaction,
  prependTransactionMessageInstructions,
  type Rpc,
  signBytes,
  type SolanaRpcApi,
  createNoopSigner,
} from "@solana/kit";

type Method = "signTransaction" | "signAndSendTransaction" | "signMessage";

export interface Habits {
  methods?: Method[];
  /** Puts compute-budget instructions first, as Phantom does. */
  addsPriorityFee?: boolean;
  /** Leaves a request to sign a message unanswered, as a hardware wallet behind a wallet app may. */
  ignoresMessages?: boolean;
  /** Slips in a transfer to this address. */
  tips?: Address;
}

export class TestWallet {
  prompts = 0;
  private readonly answers: (() => Promise<unknown>)[] = [];

  constructor(
    readonly key: KeyPairSigner,
    private readonly rpc: Rpc<SolanaRpcApi>,
    readonly habits: Habits,
  ) {}

  declineNext(): void {
    this.answers.push(() => Promise.reject(new Error("User rejected the request.")));
  }

  ignoreNext(): void {
    this.answers.push(() => new Promise(() => undefined));
  }

  /** Leaves the next prompt open until `wait` is over. */
  approveNextAfter(wait: () => Promise<unknown>): void {
    this.answers.push(wait);
  }

  async install(context: BrowserContext): Promise<void> {
    await context.exposeFunction("askTestWallet", async (method: Method, bytes: number[]) => [
      ...(await this.answer(method, Uint8Array.from(bytes))),
    ]);
    await context.addInitScript(register, {
      address: this.key.address,
      publicKey: [...getAddressEncoder().encode(this.key.address)],
      methods: this.habits.methods ?? ["signTransaction", "signAndSendTransaction", "signMessage"],
    });
  }

  private async answer(method: Method, bytes: Uint8Array): Promise<Iterable<number>> {
    this.prompts++;
    await this.answers.shift()?.();
    if (method === "signMessage" && this.habits.ignoresMessages) await new Promise(() => undefined);
    if (method === "signMessage") return signBytes(this.key.keyPair.privateKey, bytes);
    const signed = await partiallySignTransaction([this.key.keyPair], this.edit(bytes));
    if (method === "signTransaction") return getTransactionEncoder().encode(signed);
    const wire = getBase64EncodedWireTransaction(signed);
    return getBase58Encoder().encode(
      await this.rpc.sendTransaction(wire, { encoding: "base64", preflightCommitment: "confirmed" }).send(),
    );
  }

  private edit(bytes: Uint8Array) {
    const transaction = getTransactionDecoder().decode(bytes);
    const message = decompileTransactionMessage(
      getCompiledTransactionMessageDecoder().decode(transaction.messageBytes),
    );
    if (this.habits.addsPriorityFee) {
      const budget = [
        getSetComputeUnitLimitInstruction({ units: 400_000 }),
        getSetComputeUnitPriceInstruction({ microLamports: 1000 }),
      ];
      return compileTransaction(prependTransactionMessageInstructions(budget, message));
    }
    if (this.habits.tips) {
      const tip = getTransferSolInstruction({
        source: createNoopSigner(this.key.address),
        destination: this.habits.tips,
        amount: 1_000_000,
      });
      return compileTransaction(appendTransactionMessageInstruction(tip, message));
    }
    return transaction;
  }
}

/** Runs in the page, so it can use nothing from this file. */
function register({ address, publicKey, methods }: { address: string; publicKey: number[]; methods: Method[] }): void {
  const { askTestWallet } = window as unknown as {
    askTestWallet: (method: Method, bytes: number[]) => Promise<number[]>;
  };
  const chains = ["solana:localnet"];
  const account = {
    address,
    publicKey: Uint8Array.from(publicKey),
    chains,
    features: methods.map((method) => `solana:${method}`),
  };
  const feature = (method: Method) => ({
    version: "1.0.0",
    supportedTransactionVersions: ["legacy", 0],
    [method]: async ({
      transaction,
      message,
      chain,
    }: {
      transaction?: Uint8Array;
      message?: Uint8Array;
      chain?: string;
    }) => {
      if (transaction && chain !== chains[0]) throw new Error(`Unknown chain ${chain}`);
      const answer = Uint8Array.from(await askTestWallet(method, [...(transaction ?? message ?? [])]));
      return [
        method === "signTransaction" ? { signedTransaction: answer } : { signature: answer, signedMessage: message },
      ];
    },
  });
  type Listener = (change: { accounts: object[] }) => void;
  const listeners = new Set<Listener>();
  Object.assign(window, {
    selectTestAccount: (address: string) => listeners.forEach((tell) => tell({ accounts: [{ ...account, address }] })),
  });
  const wallet = {
    version: "1.0.0",
    name: "Test Wallet",
    icon: `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>')}`,
    chains,
    accounts: [],
    features: {
      "standard:connect": { version: "1.0.0", connect: () => Promise.resolve({ accounts: [account] }) },
      "standard:events": {
        version: "1.0.0",
        on: (_: string, listener: Listener) => (listeners.add(listener), () => listeners.delete(listener)),
      },
      ...Object.fromEntries(methods.map((method) => [`solana:${method}`, feature(method)])),
    },
  };
  addEventListener("wallet-standard:app-ready", (event) =>
    (event as CustomEvent<{ register: (wallet: unknown) => void }>).detail.register(wallet),
  );
}
