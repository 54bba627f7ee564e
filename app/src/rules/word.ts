export const MAX_WORD_LENGTH = 256;

const MOODS = ["Lucky", "Golden", "Sly", "Bold", "Velvet", "Midnight", "Jolly", "Wild"];
const BEASTS = ["Otter", "Heron", "Badger", "Fox", "Magpie", "Walrus", "Gecko", "Panther"];

/** Such as "Sly-Otter-4821". It need not be hard to guess, since a secret also has a random salt. */
export function suggestWord(): string {
  const [mood = 0, beast = 0, number = 0] = crypto.getRandomValues(new Uint32Array(3));
  return `${MOODS[mood % MOODS.length]}-${BEASTS[beast % BEASTS.length]}-${1000 + (number % 9000)}`;
}

export interface Strength {
  /** 0 for nothing typed, up to 3. */
  level: number;
  advice: string;
}

const ALPHABETS: [RegExp, number][] = [
  [/[a-z]/, 26],
  [/[A-Z]/, 26],
  [/[0-9]/, 10],
  [/[ -/:-@[-`{-~]/, 33],
  [/[^ -~]/u, 200],
];

/** Advice only: the random salt keeps even a weak word from being guessed. */
export function strength(word: string): Strength {
  if (word === "") return { level: 0, advice: "Any language, digits, symbols or emoji. It never leaves this device." };
  const alphabet = ALPHABETS.reduce((sum, [pattern, size]) => sum + (pattern.test(word) ? size : 0), 0);
  const bits = new Set(word.normalize("NFC")).size * Math.log2(alphabet);
  if (bits < 45) return { level: 1, advice: "Weak. Make it longer, and mix in capitals, digits or another script." };
  if (bits < 70) return { level: 2, advice: "Fair. A few more unusual characters would make it strong." };
  return { level: 3, advice: "Strong. Keep it to yourself." };
}
