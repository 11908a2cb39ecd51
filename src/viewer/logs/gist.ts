/** The list has columns for the time and the level, so a line's own need not take the room again. */
const OWN_STAMP =
  /^(?:[IWEF]\d{4} [\d:.]+ +\d+ |\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,]+(?:Z|[+-][\d:]+)?\s+|time="[^"]+" (?:level=\w+ )?)/;
const STAMP_FIELDS = /"(?:level|severity|ts|time|timestamp)":(?:"[^"]*"|[\d.]+),?/g;
const MESSAGE_FIELD = /"(?:msg|message)":"((?:[^"\\]|\\.)*)",?/;

/** A line as one row shows it: without its own time stamp, and with a JSON record's message first. */
export function gistOf(text: string): string {
  const message = text.startsWith("{") && MESSAGE_FIELD.exec(text);
  if (!message) return text.replace(OWN_STAMP, "");
  const others = text.slice(0, message.index) + text.slice(message.index + message[0].length);
  return `${message[1]}  ${others.replace(STAMP_FIELDS, "").replace(/^\{|,?\}$/g, "")}`;
}
