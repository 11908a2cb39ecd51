import { headOf } from "./line.ts";

export interface Typed {
  command: string;
  host?: string;
  /** A prompt proves that it was run. Without one it may be advice. */
  prompted: boolean;
}

const HOST = String.raw`(?<host>[A-Za-z0-9][\w.-]{0,252})`;
const USER = String.raw`[\w.\\-]{0,64}`;
/** What virtualenv, kube-ps1 and a clock put before the prompt proper. */
const DECORATION = String.raw`(?:(?:\([^()]{1,80}\)|\[[\d: -]{5,20}\]) ?){0,2}`;
const PROMPTS = [
  String.raw`\[${USER}@${HOST}[ :][^\]]{0,200}\] ?(?:\([^()]{1,80}\))?[$#%]`,
  String.raw`${USER}@${HOST}(?::| \[| )[^\s$#%]{0,200}(?: ?\([^()]{1,80}\))? ?[$#%>❯]`,
  String.raw`${USER}@${HOST}[$#]`,
  String.raw`${HOST}[: ][~/][^\s$#]{0,200} ?(?:[\w.-]{1,32})?[$#](?= |$)`,
  String.raw`:?[~/][^\s$#]{0,200} ?[$#](?= |$)`,
  String.raw`(?:ba|z|k)?sh-\d\.\d[$#]`,
  String.raw`(?:PS )?[A-Z]:\\[^>]{0,200}>`,
  String.raw`➜ {1,2}\S+(?: git:\(\S+\))?(?: ✗)?`,
  String.raw`[\u2500-\u257f>]{0,8}[$❯λ](?= |$)`,
  String.raw`[\u2500-\u257f]{1,8}>?[#➤]`,
].map((prompt) => new RegExp(`^${DECORATION}${prompt}`));

/** These also begin comments and headings. A script's trace counts only for kubectl: many a container's log has one. */
const DOUBTFUL_PROMPT = /^(?:[\w.-]{0,63}[#$%>] ?|\+{1,3} (?=kubectl |oc )|[^#$%]{1,100}[\])~/] ?[#$%] )/;
const WITH_VERB =
  "kubectl|k|oc|kubeadm|kops|helm|crictl|docker|podman|nerdctl|ctr|systemctl|minikube|microk8s|k3s|rke2|rke|kind|eksctl|talosctl|etcdctl|openssl|openshift-install|calicoctl|ip|chronyc";
const VERBS =
  "get|describe|logs?|events|apply|create|delete|exec|top|version|rollout|drain|scale|run|cluster-info|adm|debug|auth|init|join|upgrade|reset|certs|alpha|rolling-update|validate|update|install|ps|pods|info|inspect|pull|status|restart|start|list-units|kubectl|server|agent|up|member|endpoint|alarm|x509|s_client|wait-for|node|a|addr|r|route|rule|link|tracking|sources";
const TAKES_PATH = "cat|tail|head|less|more|grep|egrep|zgrep|ls|stat|du|curl|wget|ping|nc|telnet";
const ALONE =
  "journalctl|dmesg|df|free|uptime|timedatectl|lsmod|sysctl|swapon|netstat|ss|ps|uname|getenforce|sestatus|iptables(?:-save)?|systemd-cgls|ansible-playbook";
const COMMAND = new RegExp(
  String.raw`^(?:sudo (?:-\w+ )?)?(?:[A-Z_]+=\S+ )*(?:\.?/(?:[\w.-]+/)*)?(?:(?:microk8s\.)?(?:${WITH_VERB}) +(?:-|(?:${VERBS})(?: |$))|(?:${TAKES_PATH}) (?:-|.{0,80}[/.]\w)|(?:${ALONE})(?:$| [-|]| \w+[._]\w| aux)|(?:dig|nslookup|ssh) \S*[.@-])`,
);
/** A sentence may begin with a command, but goes on with words like these. */
const SENTENCE_WORD =
  / (?:is|are|was|were|the|and|but|or|at|on|in|of|to|it|with|not|has|does|did|just|still|shows?|says|gives|returns|prints|reports|hangs|fails|failed|works|output|command|again|times|timed)(?:[ :,.]|$)/;

function isCommand(text: string): boolean {
  return COMMAND.test(text) && !SENTENCE_WORD.test(text.replace(/"[^"]*"|'[^']*'| #.*/g, ""));
}

/** Reads a line that somebody typed into a shell. */
export function readPrompt(text: string): Typed | undefined {
  const head = headOf(text);
  for (const prompt of PROMPTS) {
    const match = prompt.exec(head);
    if (match) return { command: head.slice(match[0].length).trim(), host: match.groups?.host, prompted: true };
  }
  const sign = DOUBTFUL_PROMPT.exec(head)?.[0] ?? "";
  const command = head.slice(sign.length).replace(/^[*`]+|[*`:]+$/g, "");
  if (sign === "# " && /^(?:date|hostname|mount)(?: -\w+)?$/.test(command)) return { command, prompted: true };
  if (!isCommand(command)) return undefined;
  return { command, host: /^([\w.-]*\d[\w.-]*)[#$]/.exec(sign)?.[1], prompted: sign !== "" };
}

/** Finds the last command that a sentence names, as in "running `kubectl logs etcd-a` gives". */
export function findCommand(sentence: string): string | undefined {
  const head = headOf(sentence);
  const quoted = [...head.matchAll(/`\$? ?([^`]+)`|"([^"]+)"/g)].map((match) => match[1] ?? match[2] ?? "");
  const bare = [
    ...head.matchAll(/(?<=^|\s)(?:kubectl|oc|journalctl|crictl|docker|systemctl|kubeadm|kops|cat|tail) /g),
  ].map(({ index }) => (head.slice(index).split(SENTENCE_WORD, 1)[0] ?? "").replace(/[\s:.,*]{1,8}$/, ""));
  return [...bare, ...quoted].findLast(isCommand);
}
