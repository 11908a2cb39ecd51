import { toldTitle } from "../model/past-tense.ts";
import type { Incident, Result } from "../model/result.ts";
import { chainsOf, conclusionOf, culpritLabel, ownerLabel, phaseSummary, rootLabel, rootTitleBeside } from "./chain.ts";
import { clip, counted, oneLine } from "./format.ts";
import { riskLine } from "./review/summary.ts";
import { quoteInOneLine } from "./quote-cutting.ts";
import { shownTrigger, triggerInOneLine, type ShownTrigger } from "./trigger.ts";

const MOST_INCIDENTS = 3;
const LABEL_WIDTH = 16;

/** The verdict and the main incidents in a few lines, free of control characters. */
export function renderVerdict(result: Result): string {
  const lines = [...conclusionLines(result), oneLine(result.verdict.summary)];
  const told = result.incidents.filter(({ phase }) => phase === undefined);
  told.slice(0, MOST_INCIDENTS).forEach((incident, index) => {
    lines.push("", `${index + 1}. ${oneLine(toldTitle(incident))} [${incident.status}, ${incident.confidence}]`);
    const trigger = shownTrigger(incident, result);
    for (const [label, value] of detailsOf(incident, result, trigger)) {
      if (value) lines.push(`   ${`${label}: `.padEnd(LABEL_WIDTH)}${clip(oneLine(value), 400)}`);
      if (label === "Trigger")
        lines.push(...(trigger?.diff ?? []).map(({ text }) => `   ${" ".repeat(LABEL_WIDTH)}${text}`));
    }
  });
  const more = told.length - MOST_INCIDENTS;
  if (more > 0) lines.push("", `The report has ${counted(more, "more incident")}.`);
  const folded = phaseSummary(result.incidents);
  if (folded) lines.push("", folded);
  const atRisk = riskLine(result.checks);
  if (atRisk) lines.push("", `${atRisk} See \`firstfault check\`.`);
  return `${lines.join("\n")}\n`;
}

function conclusionLines(result: Result): string[] {
  const conclusion = conclusionOf(result);
  if (!conclusion) return [];
  const { cause, note } = conclusion;
  const said = [cause && `Root cause: ${toldTitle(cause)} (${cause.id})`, note].flatMap((each) => each ?? []);
  return ["The engineer's conclusion:", ...said.map((each) => `   ${oneLine(each)}`), "", "What firstfault found:"];
}

function detailsOf(
  incident: Incident,
  result: Result,
  trigger: ShownTrigger | undefined,
): [string, string | undefined][] {
  const [root] = chainsOf(result)(incident);
  const quote = root?.evidence[0];
  return [
    [rootLabel(incident), rootTitleBeside(incident, root)],
    ["Culprit", culpritLabel(incident)],
    ["Owner", ownerLabel(incident)],
    ["Impact", incident.impact],
    ["Evidence", quote && quoteInOneLine(quote, 200)],
    ["At", quote && (quote.line ? `${quote.path}:${quote.line}` : quote.path)],
    ["Unlike peers", incident.oddities?.[0]?.summary],
    ["Trigger", trigger && triggerInOneLine(trigger)],
    ["Or else", incident.alternatives.find(({ culprit }) => culprit)?.title],
    ["Next", incident.nextSteps[0]],
  ];
}
