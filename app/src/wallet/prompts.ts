/** The player said no in their wallet. */
export class Declined extends Error {
  constructor() {
    super("You declined in your wallet, so nothing was sent.");
  }
}

const USER_REJECTED = 4001;

/** Runs a wallet's prompt. Wallets share no error type, so a refusal is known by its code or its words. */
export async function promptWallet<T>(prompt: () => Promise<T>): Promise<T> {
  try {
    return await prompt();
  } catch (cause) {
    const { code, message = "no reason given" } = (cause ?? {}) as { code?: number; message?: string };
    if (code === USER_REJECTED || /reject|denied|declin|cancel/i.test(message)) throw new Declined();
    throw new Error(`Your wallet reported an error: ${message}`, { cause });
  }
}
