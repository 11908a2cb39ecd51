/** One program's part of a command line. */
export interface Invocation {
  program: string;
  words: string[];
  /** Where `ssh`, `oc debug` or the like ran it. */
  host?: string;
}

const TOKEN = /(?:"[^"]*"|'[^']*'|\$\([^()]*\)|[^\s|;&"'])+|\|\|?|&&|;/g;
const WRAPPER = /^(?:sudo|doas|time|watch|env|exec|nohup|timeout|chroot|nsenter|do|command|bash|sh)$/;
const WRAPPER_ARGUMENT = /^(?:-.*|\w+=.*|\d+[smh]?|\/host|root)$/;
const BUNDLED_TOOL = /^(?:k3s|k0s|microk8s|minikube|rke2|rancher) (?:kubectl|crictl|ctr)$/;
const SSH_FLAG_WITH_VALUE = /^-[iplojJFL]$/;
const SAYS_NOTHING = /^(?:cd|export|echo|sleep|for|done|source|clear|set)$/;

function tokensOf(command: string): string[] {
  return (command.replace(/ #.*/, "").match(TOKEN) ?? []).filter((token) => !/^\d?>/.test(token));
}

function unquoted(word: string): string {
  return word.replace(/["']/g, "");
}

function invocationOf(tokens: string[], host?: string): Invocation {
  let at = 0;
  while (/^\w+=/.test(tokens[at] ?? "")) at++;
  while (WRAPPER.test(tokens[at] ?? "")) for (at++; WRAPPER_ARGUMENT.test(tokens[at] ?? "");) at++;
  if (BUNDLED_TOOL.test(`${tokens[at]} ${tokens[at + 1]}`)) at++;
  const [first = "", ...rest] = tokens.slice(at);
  if (/^["'].* /.test(first)) return invocationOf(firstStage(tokensOf(first.slice(1, -1))), host);
  const program = first.replace(/^.*\/|^microk8s\.|\.exe$/g, "");
  if (program === "ssh") {
    const target = rest.findIndex(
      (word, index) => !word.startsWith("-") && !SSH_FLAG_WITH_VALUE.test(rest[index - 1] ?? ""),
    );
    const remote = rest.slice(target + 1).filter((word) => word !== "--");
    const name = rest[target]?.replace(/^.*@/, "");
    return remote.length > 0 ? invocationOf(remote, name) : { program, words: [], host: name };
  }
  const words = rest.map(unquoted);
  const inner = words.indexOf("--");
  if (inner >= 0 && words.some((word) => /^(?:debug|exec|ssh|rsh|run)$/.test(word))) {
    const node = words.map((word) => /^nodes?\/(.+)/.exec(word)?.[1]).find(Boolean);
    const run = invocationOf(rest.slice(inner + 1), node ?? host);
    // What a command prints inside a pod says nothing about the host.
    if (node || words.includes("ssh") || run.program === "etcdctl") return run;
  }
  return { program, words, host };
}

function firstStage(tokens: string[]): string[] {
  const end = tokens.findIndex((token) => /^(?:\|\|?|&&|;)$/.test(token));
  return end < 0 ? tokens : tokens.slice(0, end);
}

/** The program whose output a command line shows: the first of its first pipeline that prints anything. */
export function readInvocation(command: string): Invocation {
  let tokens = tokensOf(command);
  for (;;) {
    const stage = firstStage(tokens);
    const invocation = invocationOf(stage);
    tokens = tokens.slice(stage.length + 1);
    if (tokens.length === 0 || !SAYS_NOTHING.test(invocation.program)) return invocation;
  }
}

/** The value of a flag, written as `-n x`, `-nx`, `--namespace x` or `--namespace=x`. */
export function flagValue(words: string[], ...names: string[]): string | undefined {
  for (const [at, word] of words.entries()) {
    const name = names.find((flag) => word === flag || word.startsWith(flag.length === 2 ? flag : `${flag}=`));
    if (name) return word === name ? words[at + 1] : word.slice(name.length).replace(/^=/, "");
  }
  return undefined;
}

/** The words that are neither flags nor the values of the flags in `takesValue`. */
export function operandsOf(words: string[], takesValue: RegExp): string[] {
  return words.filter((word, at) => !word.startsWith("-") && !takesValue.test(words[at - 1] ?? ""));
}
