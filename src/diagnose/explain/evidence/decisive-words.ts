// The words for which a line was quoted. They are a rule's own or plain English, so that they never hold half a name.
import { firstMatch } from "../../../rules/expression.ts";
import { leavesOf, listOf, matchersOf, type Rule } from "../../../rules/rule.ts";
import { blamesAnother, namesAReason, soundsLikeTrouble } from "../../observe/vocabulary.ts";

const PLAIN_WORDS = /(?<![\w./=-])[A-Za-z][A-Za-z']*(?: (?:i\/o|[A-Za-z']+))*(?![\w/=-]|\.\w)/g;
/** A shorter quote is read whole, and needs no guess at what matters in it. */
const SHORTEST_GUESSED = 120;

function plainWordsIn(text: string): string[] {
  return text.match(PLAIN_WORDS) ?? [];
}

function matchOfRule(rule: Rule, text: string): string | undefined {
  const leaves = matchersOf(rule).flatMap(leavesOf);
  const phrases = leaves.flatMap(({ log, event }) => listOf((log ?? event)?.contains));
  const phrase = phrases.find((each) => text.includes(each));
  if (phrase) return phrase;
  const tests = leaves.flatMap(({ event, config, object }) => [event, config, ...(object?.where ?? [])]);
  const matched = tests.flatMap((test) => (test?.matches && firstMatch(test.matches, text)) || []);
  const whole = plainWordsIn(text);
  const words = matched.flatMap(plainWordsIn).filter((each) => whole.some((run) => ` ${run} `.includes(` ${each} `)));
  return words.sort((a, b) => b.length - a.length)[0];
}

/** An error that was wrapped on its way up has its reason last. */
function guess(text: string): string | undefined {
  const runs = text.length > SHORTEST_GUESSED ? plainWordsIn(text).filter((run) => run.includes(" ")) : [];
  return runs.findLast((run) => blamesAnother(run) || namesAReason(run)) ?? runs.findLast(soundsLikeTrouble);
}

export function decisiveWords(text: string, rule: Rule | undefined): string | undefined {
  return (rule && matchOfRule(rule, text)) ?? guess(text);
}
