// The data of a Secret that was printed as text. Its keys stay, because a missing key is a common fault.
import { MASK } from "./masks.ts";

const IS_SECRET = /kind\\*"?: ?\\*"?Secret(?:List)?\b|\bSecret\{/;
const JSON_DATA = /"(?:data|stringData)(\\{0,7})": ?\{[^{}]*/g;
const YAML_DATA = /^([ \t]{0,40})(- )?(?:data|stringData):[ \t]*(?:\r?\n\1[ \t][^\r\n]*)+/gm;
const GO_DATA = /(Data:map\[string\](?:\[\]byte|string)\{)[^}\r\n]+/g;

export function maskSecretData(text: string): string {
  if (!IS_SECRET.test(text)) return text;
  return text.replace(JSON_DATA, maskJsonValues).replace(YAML_DATA, maskYamlValues).replace(GO_DATA, `$1${MASK}`);
}

function maskJsonValues(data: string, escape: string): string {
  const quote = `${escape.replaceAll("\\", "\\\\")}"`;
  const value = new RegExp(`(${quote}: ?${quote})(?!${quote}).*?(?:(?<!\\\\)(?=${quote})|$)`, "gm");
  return data.replace(value, `$1${MASK}`);
}

function maskYamlValues(block: string): string {
  const [head = "", ...lines] = block.split("\n");
  const keyIndent = lines[0]?.search(/\S/) ?? 0;
  const blockLength = lines.findIndex((line) => /\S/.test(line) && line.search(/\S/) < keyIndent);
  const masked = lines.map((line, index) => {
    if (blockLength >= 0 && index >= blockLength) return line;
    return line.search(/\S/) > keyIndent ? line.replace(/\S.*/, MASK) : line.replace(/: \S.*/, `: ${MASK}`);
  });
  return [head, ...masked].join("\n");
}
