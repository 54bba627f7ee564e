import { useState } from "preact/hooks";
import { MAX_WORD_LENGTH, strength } from "../rules/word";

/** The first `word` is a suggestion. */
export function LuckyWord({ word, onWord }: { word: string; onWord: (word: string) => void }) {
  const [suggested] = useState(word);
  // A word of the player's own may mean something to them, so it is masked until they ask to see it.
  const [chosen, setShown] = useState<boolean>();
  const shown = chosen ?? word === suggested;
  const { level, advice } = strength(word);
  // A password field would switch off the input methods that many scripts need, so the text is masked by style.
  // The field has no name, and spell checking is off, so that the browser itself sends the word nowhere.
  return (
    <div class="field">
      <label for="word">
        Lucky word <span class="quiet">yours to change</span>
      </label>
      <div class="joined">
        <input
          id="word"
          class={shown ? "" : "masked"}
          value={word}
          onInput={(event) => onWord(event.currentTarget.value)}
          onFocus={(event) => word === suggested && event.currentTarget.select()}
          required
          maxLength={MAX_WORD_LENGTH}
          dir="auto"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-describedby="advice"
        />
        <button type="button" aria-label={`${shown ? "Hide" : "Show"} the word`} onClick={() => setShown(!shown)}>
          {shown ? "Hide" : "Show"}
        </button>
      </div>
      {word !== suggested && (
        <div class="strength" data-level={level} aria-hidden="true">
          <i />
          <i />
          <i />
        </div>
      )}
      <p id="advice" class={word === suggested ? "unseen-text" : "quiet"} aria-live="polite">
        {word === suggested ? "It never leaves this device." : advice}
      </p>
    </div>
  );
}
