// Secrets that are known by the place they have in a header, a URL or a command line.
import { MASK } from "./masks.ts";

const QUOTE = String.raw`\\{0,7}["']?`;
const ARGUMENT = String.raw`(?![-$<]|\[masked )[^\s"'\\]+`;
const USER = String.raw`[^\s/:@"',[]{0,200}:`;

/** In each, the first group stays and the rest of the match goes. The word spares most texts the search. */
const PLACES: [word: RegExp, place: RegExp][] = [
  [
    /authorization|bearer /i,
    /(authorization\\{0,7}["']?[:=] ?\[?\\{0,7}["']?(?:bearer|basic|token|negotiate) +|\bbearer +(?=[\w.~+/=-]{16})(?=[a-z]{0,40}[\d_.~+/=A-Z-]))[\w.~+/=-]{4,}/gi,
  ],
  [/cookie: /i, /(\bcookie: )[\w.-]{1,80}=[^\s;"'\\]+(?:; [\w.-]{1,80}=[^\s;"'\\]*)*/gi],
  [/@/, new RegExp(String.raw`(://${USER})(?!\[masked)[^\s/"'\\]{1,300}(?=@(?!sha256:)[\w[])`, "g")],
  // A generated password may hold a slash, though a URL must not.
  [/@/, /(:\/\/[\w.-]{1,80}:)(?!\d+\/)[\w/+=-]{1,100}(?=@(?!sha256:)\w)/g],
  [/@/, /(:\/\/)[\w-]{20,300}(?=@[\w[])/g],
  [/@/, new RegExp(String.raw`(proxy=["']?${USER})(?!\[masked|//)[^\s"'\\]{1,300}(?=@\w)`, "gi")],
  // Go's MySQL driver, and so k3s, takes `user:password@tcp(host)` with no scheme.
  [/@(?:tcp|unix)\(/, /((?<![\w.-])[\w.-]{1,80}:)(?!\[masked|\/\/)[^\s"'\\:]{1,300}(?=@(?:tcp|unix)\()/g],
  [
    /curl|etcdctl|creds/,
    new RegExp(
      String.raw`((?:\b(?:curl|etcdctl)\b[^\n]{0,200}? (?:-u|--user)|--(?:src-|dest-)?creds)[ =]${QUOTE}[^\s:"']{1,100}:)${ARGUMENT}`,
      "g",
    ),
  ],
  [
    / -p/,
    new RegExp(
      String.raw`((?:\b(?:docker|podman|skopeo|buildah|oc|registry|az) login\b[^\n|;&]{0,200}? -p[ =]|\bsshpass -p ?|\bmysql\w{0,5}\b[^\n|;&]{0,200}? -p)${QUOTE})${ARGUMENT}`,
      "g",
    ),
  ],
  [/secret generic /, new RegExp(String.raw`(--from-literal[ =]["']?[\w.-]{1,80}=${QUOTE})${ARGUMENT}`, "g")],
  [/<\//, /(<[\w:-]{0,40}(?:password|secret|token|apikey)>)(?!\[masked)[^<\s][^<\n]{0,300}(?=<\/)/gi],
  [/certificate key/, /(Using certificate key:\s{1,4})[0-9a-f]{64}\b/g],
];

/** Any text that `maskCredentials` changes matches this, in some case. */
export const SIGN_OF_CREDENTIALS = String.raw`authorization|bearer |cookie: |:[^\s:]*@|://[\w-]+@|@(?:tcp|unix)\(|curl|etcdctl|creds|login |sshpass|mysql|--from-literal|(?:password|secret|token|key)[>:]`;

export function maskCredentials(text: string): string {
  return PLACES.reduce(
    (masked, [word, place]) => (word.test(masked) ? masked.replace(place, `$1${MASK}`) : masked),
    text,
  );
}
