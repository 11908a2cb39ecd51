import type { Block } from "./expectation.ts";
import { hostStateOf } from "./host-state.ts";
import { headOf } from "./line.ts";
import { isMachineLine } from "./machine-lines.ts";
import { isCaption, isPersonal, isSentence, isWordy, soundsLikeError } from "./prose.ts";

export interface Surroundings {
  block: Block;
  hasOutput: boolean;
  /** The line above is a command or a program's output. */
  followsOutput: boolean;
  /** A prompt follows with no blank line between. */
  precedesPrompt: boolean;
  /** The next line is not blank. */
  goesOn: boolean;
}

const DESCRIBED_FIELD = /^[A-Z][\w-]*(?: [A-Z][\w-]*){0,2}:(?: +\S+)?$|^(?:Binary)?Data$/;

const YAML_FIELD = /^(?:- )?[a-z][\w./-]*:(?: \S+)?$/;

/** `lead` is what comes before the output that the line seems to quote. */
function introducesQuote(lead: string, { block, followsOutput }: Surroundings): boolean {
  if (isPersonal(lead) || isCaption(lead)) return true;
  // Programs quote each other too.
  return (
    !followsOutput &&
    block.proof !== "prompt" &&
    !isMachineLine(lead) &&
    !/^\W*(?:error|fail|fatal|warn|unable)/i.test(lead)
  );
}

/** Whether a person wrote a line that has no telling shape. The same words may be either, depending on where they stand. */
export function isProseHere(text: string, lead: string | undefined, around: Surroundings): boolean {
  const { block, hasOutput, followsOutput, precedesPrompt, goesOn } = around;
  const { proof, command, expected } = block;
  if (proof === "fence") return !followsOutput && isWordy(text) && isCaption(text);
  if (lead !== undefined && introducesQuote(lead, around)) return true;
  if (isMachineLine(text) || hostStateOf(text)) return false;
  // Inside a file or a log, `#` begins a comment and not a heading.
  const isContent = followsOutput && (expected.is === "config" || proof === "prompt") && /^[\s#]/.test(text);
  if (isPersonal(text)) return !isContent;
  if (!isWordy(text)) return !followsOutput && isCaption(text);
  if (isCaption(text)) return true;
  if (followsOutput) return proof !== "prompt" && expected.is !== "log" && isSentence(text) && !(proof && goesOn);
  if (proof === "caption" && !hasOutput && goesOn) return false;
  if (DESCRIBED_FIELD.test(headOf(text)) || YAML_FIELD.test(headOf(text))) return false;
  if (proof === "prompt" && (precedesPrompt || !hasOutput)) return isSentence(text);
  // An error stands where one was announced, or is the parting word of a command.
  const isClipped = /: \S/.test(text) || (proof === "prompt" && expected.is === "log" && !isSentence(text));
  const isAwaited = hasOutput ? command !== undefined && isClipped : proof === "caption";
  return !(isAwaited && soundsLikeError(text));
}
