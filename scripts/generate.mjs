// Writes the files that are derived from the source. With --check, only names those that are out of date.
// Each module in generators/ exports by default a function that returns { [path]: content }.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
for (const generator of readdirSync("scripts/generators").sort()) {
  const { default: generate } = await import(`./generators/${generator}`);
  for (const [path, content] of Object.entries(await generate())) {
    if (existsSync(path) && readFileSync(path, "utf8") === content) continue;
    if (process.argv.includes("--check")) {
      console.error(`${path} is out of date: run npm run generate`);
      process.exitCode = 1;
    } else {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      console.log(`Wrote ${path}`);
    }
  }
}
