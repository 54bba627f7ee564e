// Where a question's Open button leads: its odds and terms, and what the visitor's wallet can do about it.
import { unwrapOption } from "@solana/kit";
import { isDecided } from "parlor-client/rules/overdue";
import { takesBets } from "parlor-client/rules/prediction";
import { useEffect, useState } from "preact/hooks";
import { type Question as Live, readQuestion } from "../../chain/question";
import { showIn } from "../../check/steps";
import { BackToDiscord } from "../../parts/BackToDiscord";
import { Connected } from "../../parts/Connect";
import { Loading, Page } from "../../parts/Page";
import { useLiveReading, useReading } from "../../parts/reading";
import { type QuestionRoute, redirect } from "../../route";
import { hex } from "../../rules/hex";
import { player } from "../../wallet/connection";
import { Answers } from "./Answers";
import { Betting } from "./Betting";
import { Judging } from "./Judging";
import { OddsChart } from "./OddsChart";
import { stateInWords, Terms } from "./Terms";
import { answerNamer, readWording, WordingNote } from "./wording";

const POLL_MS = 3000;
/** Well within the bot's limit for one visitor. */
const WORDING_POLL_MS = 10_000;

export function Question({ route }: { route: QuestionRoute }) {
  const { value, error, refresh } = useLiveReading(route.game, () => readQuestion(route.game), POLL_MS);
  const isOver =
    value === null || (value !== undefined && isDecided(value.data) && value.data.betsPaid === value.data.bets);
  useEffect(() => {
    if (isOver) redirect(`/check/${route.game}?key=${route.key}`);
  }, [isOver]);
  return value && !isOver ? <Open route={route} question={value} onChange={refresh} /> : <Loading error={error} />;
}

function Open({ route, question, onChange }: { route: QuestionRoute; question: Live; onChange: () => Promise<void> }) {
  const { address, data, now, asset } = question;
  // An edit changes the hash, and so drops the wording and whatever was chosen under it.
  const hash = hex(data.terms.textHash);
  const { value: wording } = useReading(hash, () => readWording(address, route.key, data), WORDING_POLL_MS);
  const [choice, setChoice] = useState({ hash, positions: route.answer === null ? [] : [route.answer] });
  const chosen = choice.hash === hash ? choice.positions.filter((position) => position < data.pools.length) : [];
  const [show, answer, judge] = [showIn(asset.data), answerNamer(wording), unwrapOption(data.judge)];
  const [inPoints, isOpen] = [asset.data.kind.__kind === "Points", takesBets(data, now)];
  const isJudge = judge !== null && player.value?.address === judge;
  const common = { question, chosen, answer, onChange };

  return (
    <Page
      title={wording?.is === "checked" ? wording.text : `Prediction #${data.terms.number}`}
      lead={stateInWords(question, answer)}
    >
      <WordingNote of={wording} />
      <Answers
        question={question}
        names={wording?.is === "checked" ? wording.answers : []}
        choosing={isJudge ? "several" : isOpen && !inPoints ? "one" : null}
        chosen={chosen}
        onChoose={(positions) => setChoice({ hash, positions })}
      />
      {inPoints && isOpen && <p class="centre quiet">Bets in points are made on its card in Discord.</p>}
      {!inPoints && (
        <Connected
          to={!isOpen ? (judge ? "judge it or see your bet" : "see your bet") : judge ? "bet or to judge" : "bet"}
        >
          {(player) =>
            isJudge ? (
              <Judging player={player} {...common} />
            ) : (
              <Betting player={player} route={route} isChecked={wording?.is === "checked"} {...common} />
            )
          }
        </Connected>
      )}
      <BackToDiscord to={route.back} />
      {wording?.is === "checked" && <OddsChart points={wording.odds} names={wording.answers} />}
      <Terms question={question} show={show} />
    </Page>
  );
}
