// The purses of a wallet that is not connected: the one that a new link replaces.
import type { Address } from "@solana/kit";
import { readAssets, readHoldings } from "../../chain/purse";
import { useReading } from "../../parts/reading";
import { short } from "../../parts/wording";
import { inUnits } from "./AmountField";
import { recallReplaced } from "./link";

const POLL_MS = 30_000;

/** What a wallet's purses hold and have in play, such as "5 ICY and 1 SOL". Empty if there is nothing. */
export function useFundsOf(wallet: Address | null) {
  const read = async () => {
    const holdings = wallet ? (await readHoldings(wallet, await readAssets())).holdings : [];
    const amounts = holdings.flatMap((holding) => {
      const total = holding.purse ? holding.purse.balance + holding.purse.inPlay : 0n;
      return total > 0n ? [inUnits(holding, total)] : [];
    });
    return new Intl.ListFormat("en").format(amounts);
  };
  return useReading(`${wallet}`, read, POLL_MS);
}

/** Points to the wallet that this one replaced, for as long as its purses hold anything. */
export function LeftBehind({ wallet }: { wallet: Address }) {
  const earlier = recallReplaced(wallet);
  const { value: funds } = useFundsOf(earlier);
  if (!earlier || !funds) return null;
  return (
    <p class="note">
      Your earlier wallet, {short(earlier)}, still has {funds} in its purse. Connect it here to withdraw.
    </p>
  );
}
