import { fold } from "../ui/Search";

/** Something that a search can find. */
export type Findable = {
  name: string;
  /** Other words that find it, which count for less than those of its name. */
  keywords?: string;
  /** Set if the keywords alone do not find it, as for one choice among an action's many. */
  byName?: boolean;
  /** Whose it is. That name may be typed along with its own. */
  owner?: string;
  refused?: string;
};

const fillers = new Set("a an the how do does i can to my of at on for with what is".split(" "));

const points = { wholeName: 6, word: 4, start: 3, inside: 1.5, keyword: 1 };

/** Fewer letters than this are too few to match inside a word, or to stand for a character's name. */
const fewestLetters = 3;

const split = (text: string) => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Returns the words of a text that count. A question such as "how do I add foes?" comes to "add foes". */
export function wordsOf(text: string): string[] {
  const words = split(text);
  const telling = words.filter((word) => !fillers.has(word));
  return telling.length > 0 ? telling : words;
}

const singular = (word: string) => (word.length > fewestLetters ? word.replace(/s$/, "") : word);

function pointsInName(typed: string, name: string[]): number {
  const stem = singular(typed);
  if (name.some((word) => singular(word) === stem)) return points.word;
  if (name.some((word) => word.startsWith(stem))) return points.start;
  return stem.length > fewestLetters && name.some((word) => word.includes(stem)) ? points.inside : 0;
}

function scoreWords(typed: string[], { name, keywords = "", byName }: Findable): number {
  const nameWords = wordsOf(name);
  const inName = typed.map((word) => pointsInName(word, nameWords));
  if (byName && !inName.some(Boolean)) return 0;
  const others = split(keywords);
  const asKeyword = (word: string) => (others.some((other) => other.startsWith(singular(word))) ? points.keyword : 0);
  const each = typed.map((word, i) => inName[i] || asKeyword(word));
  if (each.includes(0)) return 0;
  const total = each.reduce((sum, one) => sum + one, 0);
  const begun = inName.filter((got) => got >= points.start).length;
  const covered = Math.min(1, begun / Math.max(1, nameWords.length));
  return total + covered * (byName ? points.wholeName / 2 : points.wholeName);
}

/** Returns the typed words that are part of a character's name. A number alone names nobody. */
function wordsNaming(typed: string[], character: string): string[] {
  const name = wordsOf(character);
  const fits = (word: string, part: string) => part === word || (word.length >= fewestLetters && part.startsWith(word));
  const naming = typed.filter((word) => name.some((part) => fits(word, part)));
  return naming.some((word) => /\D/.test(word)) ? naming : [];
}

/** Returns the character whom the typed words name best, if any. */
export function named<Character extends { name: string }>(typed: string[], characters: Character[]) {
  const counts = characters.map(({ name }) => wordsNaming(typed, name).length);
  const most = Math.max(1, ...counts);
  return characters[counts.indexOf(most)];
}

/** As in a play line, a name that comes first is who acts. "Patch stabilize" is Patch's action, and "stabilize Patch" is done to Patch. */
function scoreAsOwned(typed: string[], thing: Findable): number {
  const naming = wordsNaming(typed, thing.owner ?? "");
  if (naming.length === 0) return 0;
  const rest = typed.filter((word) => !naming.includes(word));
  const forName = naming.length * points.word;
  if (rest.length === 0) return thing.byName ? 0 : forName;
  const forRest = scoreWords(rest, thing);
  if (forRest === 0) return 0;
  return naming[0] === typed[0] ? forRest + forName : forRest / 2;
}

/** Says how well something matches, or 0 if it lacks one of the words. */
export function score(typed: string[], thing: Findable): number {
  if (typed.length === 0) return 0;
  const best = Math.max(scoreWords(typed, thing), scoreAsOwned(typed, thing));
  return thing.refused ? 0.9 * best : best;
}

/** Returns what matches, from the best. Equals keep their order. */
export function rank<Thing extends Findable>(typed: string[], things: Thing[]): (Thing & { score: number })[] {
  return things
    .flatMap((thing) => {
      const scored = score(typed, thing);
      return scored > 0 ? [{ ...thing, score: scored }] : [];
    })
    .sort((a, b) => b.score - a.score);
}
