// What scripts say, in the page's language. The tables come with the page, from
// game/wording/for_scripts, and are filled in as game/engine/sentences.py does it.

/** @typedef {Record<string, string | number | string[]>} WordFacts */
/** @typedef {[key: string, facts?: WordFacts]} Saying A sentence that is yet to be worded. */
/** @typedef {string | [number, string][]} Sentence A plural has a sample count for each form. */

const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);

/** @type {Record<string, any>} */
const table = {};
for (const each of document.querySelectorAll("script[data-words]"))
  Object.assign(table, JSON.parse(each.innerHTML));

/** @type {(sentence: Sentence, count: number) => string} */
function formOf(sentence, count) {
  if (typeof sentence === "string") return sentence;
  const fitting = sentence.find(([sample]) => plurals.select(sample) === plurals.select(count));
  return (fitting ?? sentence[sentence.length - 1])[1];
}

/** @type {(placeholder: string, fact: WordFacts[string]) => string} */
export function worded(placeholder, fact) {
  if (Array.isArray(fact)) {
    const choices = fact.map((each) => worded(placeholder, each));
    return listed(choices, "or");
  }
  const amount = `amount_of_${placeholder}`;
  if (amount in table) return words(amount, { count: fact });
  if (typeof fact === "number") return fact.toLocaleString(language);
  return table.names?.[table.alike[placeholder] ?? placeholder]?.[fact] ?? fact;
}

/** @type {(key: string, facts?: WordFacts) => string} */
export const words = (key, facts = {}) =>
  formOf(table[key], Number(facts.count)).replace(/%\((\w+)\)s/g, (_, name) =>
    worded(name, facts[name]),
  );

/** @type {(items: string[], last?: string, between?: string) => string} At least one. */
export const listed = (items, last = "and", between = "comma") =>
  items.reduce((first, second, at) =>
    words(at === items.length - 1 ? last : between, { first, second }),
  );

/** @type {(...sentences: string[]) => string} Blank ones are left out. */
export function paragraph(...sentences) {
  const said = sentences.filter(Boolean);
  return said.length ? listed(said, "then", "then") : "";
}

/** @type {(sayings: Saying[]) => string} */
export const told = (sayings) => paragraph(...sayings.map((saying) => words(...saying)));
