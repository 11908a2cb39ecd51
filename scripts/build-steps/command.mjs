// Joins the command's own modules into a few files. Loading them one by one is a quarter of a small input's run.
import { isAbsolute } from "node:path";
import { build } from "rolldown";

await build({
  input: "dist/cli/main.js",
  platform: "node",
  external: (id) => !id.startsWith(".") && !isAbsolute(id),
  // Two folders deep, as packagePath expects.
  output: { dir: "dist/command" },
});
