import type { Schema } from "../client";
import type { Chosen, Source } from "../table/connection";
import { fold } from "../ui/Search";
import type { Findable } from "./rank";

/** An option, or an option with one of its choices made, such as a check of one skill. */
export type Action = Findable & { key: string; title: string; detail: string; chosen: Chosen };

function withChoices(option: Schema<"Option">, source: Source, owner?: string): Action[] {
  const choices = (option.fields ?? []).flatMap((field) => (field.rare ? [] : (field.choices ?? [])));
  // A preset goes to the first field that offers it, so a later field's copy of it cannot be chosen.
  const firsts = new Map(choices.toReversed().map((choice) => [choice.words, choice]));
  return choices
    .filter((choice) => firsts.get(choice.words) === choice)
    .map((choice) => {
      const [name = "", ...facts] = choice.label.split(" · "); // a ware's label ends with its price
      return {
        key: [owner, option.key, choice.words].join("/"),
        name,
        byName: true,
        keywords: `${option.label} ${option.id}`,
        owner,
        title: `${option.label}: ${name}`,
        detail: [...facts, choice.hint].filter(Boolean).join(" · "),
        refused: choice.refused ?? option.refused,
        chosen: { option, preset: choice.words, ...source },
      };
    });
}

/** Lists some options, and then every choice in their forms. A sheet gives its options their owner and their numbers. */
export function actionsOf(options: Schema<"Option">[], source: Source, sheet?: Schema<"Sheet">): Action[] {
  const owner = sheet?.card.name;
  const entries = sheet?.sections?.flatMap((section) => section.entries ?? []) ?? [];
  const valueFor = (key: string) => entries.find((entry) => entry.option === key && !entry.preset)?.value;
  const plain = options.map((option) => ({
    key: [owner, option.key].join("/"),
    name: option.label,
    keywords: `${option.group} ${option.id}`,
    owner,
    title: option.label,
    detail: valueFor(option.key) ?? option.hint ?? "",
    refused: option.refused,
    chosen: { option, ...source },
  }));
  // Several actions take a skill. The one that tapping it on the sheet would open comes first.
  const isOnSheet = ({ key }: Schema<"Option">) =>
    Number(entries.some((entry) => entry.option === key && entry.preset));
  const inOrder = options.toSorted((a, b) => isOnSheet(b) - isOnSheet(a));
  return [...plain, ...inOrder.flatMap((option) => withChoices(option, source, owner))];
}

/** A ware may say in brackets which part it is, as in "Leathers (body)". */
const bare = (name: string) => fold(name).replace(/ \(.*\)$/, "");

function precedence({ chosen }: Action): number {
  if (!chosen.preset) return 0;
  return chosen.option.id === "buy" ? 1 : 2;
}

/** Returns the actions that have to do with something: using it, then buying it, and then the rest. */
export function actionsAbout(name: string, actions: Action[]): Action[] {
  const wanted = bare(name);
  return actions.filter((action) => bare(action.name) === wanted).sort((a, b) => precedence(a) - precedence(b));
}
