import { CONDITIONS } from "../../dist/rules/conditions/conditions.js";
import { readBuiltInRules } from "../../dist/rules/rule-folders.js";
import { READINGS } from "../../dist/rules/risks/readings.js";
import { roleOf } from "../../dist/rules/rule.js";
import { CONFIG_NAMES } from "../../dist/model/config-names.js";

function table(headings, rows) {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function cell(text) {
  return text.replaceAll("|", "\\|").replaceAll("<", "&lt;");
}

function ruleRow(rule) {
  const { id, title, area, asserts, references } = rule;
  const role = roleOf(rule);
  const sources = references.map((address, at) => `[${at + 1}](${address})`).join(" ");
  const kind = role === "harmless" ? ["", ""] : [area, role === "hint" || role === "risk" ? "" : `\`${asserts}\``];
  return [`[${id}](../rules/${id}.yaml)`, role, cell(title), ...kind, sources];
}

function reference(rules) {
  const count = (role) => rules.filter((rule) => roleOf(rule) === role).length;
  const folderOf = (rule) => rule.id.split("/")[0];
  const sections = [...new Set(rules.map(folderOf))].flatMap((folder) => [
    `### ${folder}`,
    table(
      ["Rule", "Role", "Finding", "Area", "Asserts", "Checked against"],
      rules.filter((rule) => folderOf(rule) === folder).map(ruleRow),
    ),
  ]);
  return [
    "# Rule reference",
    "<!-- Written by `npm run generate` from the files in rules/. -->",
    `There are ${rules.length} built-in rules: ${count("cause")} causes, ${count("symptom")} symptoms, ` +
      `${count("change")} changes, ${count("hint")} hints, ${count("risk")} risks and ${count("harmless")} harmless messages. \`firstfault rules show RULE\` prints ` +
      "one whole, with how to verify and fix its fault. [Rules](rules.md) describes the format.",
    "## Built-in rules",
    ...sections,
    "## Conditions",
    "A rule that asserts or explains one of these inherits all that follows from it.",
    table(
      ["Condition", "Meaning"],
      Object.entries(CONDITIONS).map(([name, { says }]) => [`\`${name}\``, cell(says)]),
    ),
    "## Configuration names",
    `A \`config\` matcher can read ${CONFIG_NAMES.map((name) => `\`${name}\``).join(", ")}.`,
    "## Readings",
    "A [risk](rules.md#risks) can look at these. A field is absent where the input does not give it.",
    ...Object.entries(READINGS).flatMap(([name, { each, fields }]) => [
      `### ${name}`,
      `One item for each ${each}.`,
      table(
        ["Field", "Meaning"],
        Object.entries(fields).map(([field, meaning]) => [`\`${field}\``, cell(meaning)]),
      ),
    ]),
  ].join("\n\n");
}

export default () => ({ "docs/rule-reference.md": `${reference(readBuiltInRules().map((file) => file.rule))}\n` });
