// A bet that the wallet signs, and the bot after it. It needs no allowance.
import { hexToBytes } from "@noble/hashes/utils.js";
import { getBase58Encoder, getBase64EncodedWireTransaction, signatureBytes, type Transaction } from "@solana/kit";
import type { Bet } from "parlor-client";
import { canBeUndone, takesBets } from "parlor-client/rules/prediction";
import { useState } from "preact/hooks";
import { type Holding, readHoldings, tokenOf } from "../../chain/purse";
import { placeBet, type Question, readBet, undoBet } from "../../chain/question";
import { send } from "../../chain/send";
import { type Action, ActionStatus, useAction } from "../../parts/Action";
import { Loading } from "../../parts/Page";
import { useLiveReading, useReading } from "../../parts/reading";
import { relayer } from "../../relayer";
import type { QuestionRoute } from "../../route";
import type { Player } from "../../wallet/connection";
import { afterSending, AmountField, inUnits, readTyped } from "../purse/AmountField";
import { type LinkState, readLink, recallLink } from "../purse/link";
import { Linking } from "../purse/Linking";

const POLL_MS = 5000;
const LINK_POLL_MS = 15_000;
/** What a bet in SOL leaves in the wallet: the rent of a purse and of the bet, and 0.01 to pay for withdrawing. */
const SOL_KEPT = 14_000_000n;

interface Props {
  player: Player;
  route: QuestionRoute;
  question: Question;
  /** Whether the wording on the page is the one on chain. */
  isChecked: boolean;
  chosen: number[];
  answer: (position: number) => string;
  onChange: () => Promise<void>;
}

/** Why this wallet can't bet now, and what to do about it. */
function obstacle({ question, isChecked }: Props, link: LinkState, holding: Holding, bet: Bet | null): string | null {
  if (question.house.paused) return "Parlor is paused, so it takes no bets for now.";
  if (link.state === "unknown") return "The bot has to sign a bet too, and is not answering. Try again later.";
  if (link.state === "unlinked")
    return "This wallet is not linked to Discord. Connect the one that is, or link this one with /wallet and come back.";
  if (bet && bet.purse !== holding.address)
    return "Your bet came from another wallet, and only that one can add to it.";
  if (bet && !bet.byWallet) return "You made this bet in Discord, so add to it or undo it there.";
  return isChecked ? null : "You can bet once the wording has been checked.";
}

export function Betting(props: Props) {
  const { player, route, question, answer } = props;
  const action = useAction();
  const link = useReading(player.address, () => readLink(player.address), LINK_POLL_MS);
  const alias = link.value?.state === "linked" ? link.value.alias : recallLink(player.address)?.alias;
  const own = useLiveReading(
    `${player.address} ${alias}`,
    async () => ({
      holding: (await readHoldings(player.address, [question.asset])).holdings[0],
      bet: alias ? await readBet(question.address, hexToBytes(alias)) : null,
    }),
    POLL_MS,
  );
  const [isOpen, holding, bet] = [takesBets(question.data, question.now), own.value?.holding, own.value?.bet ?? null];
  if (!link.value || !holding) return <Loading error={own.error} />;
  if (isOpen && link.value.state === "unlinked" && route.link) {
    const known = alias ? [alias] : [];
    return <Linking player={player} token={route.link} known={known} onLinked={link.refresh} />;
  }

  const onChange = async () => void (await Promise.all([own.refresh(), props.onChange()]));
  const undo = (bet: Bet) =>
    action.run(async (report) => {
      await send(player, [await undoBet(holding, bet)], report);
      await onChange();
      return `Undone. ${inUnits(holding, bet.total)} is back in your purse.`;
    });
  const why = obstacle(props, link.value, holding, bet);
  return (
    <section class="card stack" aria-label="Your bet">
      {bet && (
        <p class="own">
          You have <b>{inUnits(holding, bet.total)}</b> on {answer(bet.outcome)}.
        </p>
      )}
      {!isOpen && !bet && <p class="quiet">This wallet has no bet here{alias ? "" : " that this page can find"}.</p>}
      {isOpen && why && <p class="note">{why}</p>}
      {isOpen && !why && alias && <Form {...props} {...{ action, holding, bet, alias, onChange }} />}
      {bet?.byWallet && bet.purse === holding.address && canBeUndone(bet, question.data, question.now) && (
        <button disabled={action.busy} onClick={() => undo(bet)}>
          Undo my bet
        </button>
      )}
      <ActionStatus of={action} />
      {holding.purse && <a href="#/purse">Your purse holds {inUnits(holding, holding.purse.balance)}</a>}
    </section>
  );
}

function Form(props: Props & { action: Action; holding: Holding; bet: Bet | null; alias: string }) {
  const { player, route, question, chosen, answer, action, holding, bet, alias, onChange } = props;
  // The link's amount is for a first bet. After a reload it would invite the same bet again.
  const [text, setText] = useState(bet ? "" : (route.amount ?? ""));
  const [earlier, balance] = [bet?.total ?? 0n, holding.purse?.balance ?? 0n];
  const kept = tokenOf(question.asset) ? 0n : SOL_KEPT;
  const means = balance + (holding.inWallet > kept ? holding.inWallet - kept : 0n);
  const typed = readTyped(
    holding,
    text,
    means,
    `your purse and your wallet can stake at most ${inUnits(holding, means)}`,
  );
  const { minBet } = question.data.terms;
  if (typed.amount !== null && earlier + typed.amount < minBet) typed.problem = `at least ${inUnits(holding, minBet)}`;
  const [amount, [outcome = bet?.outcome]] = [typed.problem ? null : typed.amount, chosen];
  const isOther = bet !== null && outcome !== bet.outcome;

  const cosign = async (signed: Transaction) => {
    const { signature } = await relayer.consent(question.address, route.key, getBase64EncodedWireTransaction(signed));
    const consent = { [question.house.relayer]: signatureBytes(getBase58Encoder().encode(signature)) };
    return { ...signed, signatures: { ...signed.signatures, ...consent } };
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (amount === null || outcome === undefined || isOther) return;
    action.run(async (report) => {
      const wager = { alias: hexToBytes(alias), outcome, earlier, amount };
      await send(player, await placeBet(question, holding, wager), report, cosign);
      setText((current) => afterSending(text, current));
      await onChange();
      return "Your bet is placed.";
    });
  };

  return (
    <form class="stack" onSubmit={submit}>
      <AmountField
        label={bet ? "Add" : "Amount"}
        placeholder={question.asset.data.symbol}
        typed={typed}
        parts={{ of: means, decimals: question.asset.data.decimals }}
        onText={setText}
      />
      {isOther && <p class="note">You can bet on only one answer.</p>}
      <button class="primary" disabled={action.busy || amount === null || outcome === undefined || isOther}>
        {outcome === undefined
          ? "Choose an answer above"
          : `Bet ${amount === null ? "" : `${inUnits(holding, amount)} `}on ${answer(outcome)}`}
      </button>
      {amount !== null && (
        <p class="quiet">
          {amount > balance
            ? `${inUnits(holding, amount - balance)} comes from your wallet`
            : "It comes from your purse"}
          , with one approval. It gives the bot no allowance.
        </p>
      )}
    </form>
  );
}
