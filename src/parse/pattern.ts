/** Enough of a line to tell what it is about. It also bounds the work of the expressions below. */
const HEAD_LENGTH = 400;
const TEMPLATE_LENGTH = 200;
const ANY = "<*>";

const NAME = String.raw`[\w./:@%+~?&*#$-]`;
const NAME_KEYS =
  "pod|node|name|namespace|ns|container|host|hostname|key|object|resource|service|volume|id|uid|path|user";

/** Applied in order to a shape, in which `0` stands for every word that held a digit. */
const REWRITES: [RegExp, string][] = [
  // The time, which would only push the message out of sight.
  [/^[0 :.,/+[-]{4,60}\]?[\s|]+|\b(?:time|ts)="?0[0:.+-]*(?: 0:[0:.+-]*)?"? |"(?:ts|time)":"?0[0:.+-]*"?,/g, ""],
  [/\.go:0/g, ".go"],
  // Anything with a number in it, a generated suffix, a long path, `namespace/some-name`, or what may be key material.
  [
    new RegExp(
      String.raw`(?<!${NAME})(?=${NAME}*?(?:0|-[b-df-hj-np-tv-xz]{5}\b|/[\w.]*[/-]|-\w*/|[A-Za-z]{48}))${NAME}*[\w/]`,
      "g",
    ),
    ANY,
  ],
  [new RegExp(String.raw`((?:\b(?:${NAME_KEYS})|Name|ID)(?:=|":)\\?"?)${NAME}+`, "g"), `$1${ANY}`],
  [new RegExp(String.raw`(\w \\?["'])${NAME}+(?=\\?["'])`, "g"), `$1${ANY}`],
  [/\b([Nn]amespace|[Nn]ame|[Pp]od|[Nn]ode|[Ss]ervice)(:? )[a-z]+(?:[-.][a-z]+)+/g, `$1$2${ANY}`],
  [/(?<=[-/])(\\?")[a-z.-]+(?=\\?")/g, `$1${ANY}`],
  [/<\*>µs/g, ANY],
  [/<\*>(?:[\s,:=]*<\*>)+/g, ANY],
  [/\s{2,}|\t/g, " "],
];

/** The readable template that a shape shares with others that differ only in names and values. */
export function patternOf(shape: string): string {
  let template = shape.slice(0, HEAD_LENGTH);
  for (const [expression, replacement] of REWRITES) template = template.replace(expression, replacement);
  template = template.trim();
  if (template.length <= TEMPLATE_LENGTH && shape.length <= HEAD_LENGTH) return template;
  // The cut may have fallen inside a name, which would make one pattern of each.
  return `${template.slice(0, TEMPLATE_LENGTH).replace(/[^\s,"]{1,60}$/, "")}…`;
}
