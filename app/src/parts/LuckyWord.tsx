import { useState } from "preact/hooks";
import { MAX_WORD_LENGTH, strength } from "../rules/word";

export function LuckyWord({ word, onWord }: { word: string; onWord: (word: string) => void }) {
  const [shown, setShown] = useState(false);
  const { level, advice } = strength(word);
  // A password field would switch off the input methods that many scripts need, so the text is masked by style.
  // The field has no name, and spell checking is off, so that the browser itself sends the word nowhere.
  return (
    <div class="field">
      <label for="word">Lucky word</label>
      <div class="joined">
        <input
          id="word"
          class={shown ? "" : "masked"}
          value={word}
          onInput={(event) => onWord(event.currentTarget.value)}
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
      <div class="strength" data-level={level} aria-hidden="true">
        <i />
        <i />
        <i />
      </div>
      <p id="advice" class="quiet" aria-live="polite">
        {advice}
      </p>
    </div>
  );
}
