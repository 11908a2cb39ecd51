import { LEVEL_WORD, type LineFormat, levelNamed } from "./format.ts";

const CRASH = /^(?:panic: |fatal error: |Traceback \(most recent call last\):|Exception in thread |Kernel panic - )/;
const MARKED = new RegExp(
  String.raw`^(?:\s{0,8}[[<](${LEVEL_WORD})[\]> ]|(${LEVEL_WORD}):|level=(${LEVEL_WORD})\b)`,
  "i",
);
const CAPITALS = new RegExp(String.raw`^(${LEVEL_WORD.toUpperCase()})\s`);

/** Lines with a level and no time: CoreDNS, kubeadm's checks, a command's parting error, a runtime's crash. */
export const levelFirst: LineFormat = {
  name: "level first",
  samples: [
    { text: "[ERROR] plugin/errors: 2 example.com. A: i/o timeout", level: "error" },
    { text: "\t[WARNING Swap]: swap is enabled", level: "warning" },
    { text: "Error: unknown flag: --insecure-port", level: "error" },
    { text: "panic: runtime error: invalid memory address or nil pointer dereference", level: "fatal" },
    { text: "INFO Waiting up to 20m0s for the Kubernetes API", level: "info" },
  ],
  read(text) {
    if (CRASH.test(text)) return { level: "fatal" };
    const word = MARKED.exec(text) ?? CAPITALS.exec(text);
    return word ? { level: levelNamed(word[1] ?? word[2] ?? word[3]) } : undefined;
  },
};
