// `--each`: looks into every bundle, and says which belong together and how to read each cluster alone.
import { basename } from "node:path";
import { nameInputs } from "../ingest/names.ts";
import { separateInputs } from "../ingest/separate-inputs.ts";
import { distinct } from "../model/lists.ts";
import type { LoadOptions } from "../model/manifest.ts";
import { mergedMarks } from "../resolve/clusters/marks.ts";
import { clustersOf, type Part } from "../resolve/clusters/tell-apart.ts";
import { isStore } from "../store/kept.ts";
import { createScratchFolder } from "../store/temporary-folder.ts";
import { gather } from "./build.ts";
import { defaultWorkers } from "./pool.ts";
import { WorkingFiles } from "./working-files.ts";

export interface ClusterInput {
  /** The bundles, by their paths from the input on. One that names the cluster comes first. */
  bundles: string[];
  inputs: string[];
  /** Set where an input holds another cluster too. */
  isWanted?(path: string): boolean;
}

interface PartOfInput extends Part {
  /** One file or folder, or the pieces of a split file. */
  input: string[];
  /** The paths of all the parts of that input. */
  siblings: string[];
}

async function survey(input: string[], options: LoadOptions): Promise<Part[]> {
  const scratch = createScratchFolder(options.tmpDir);
  const working = new WorkingFiles(scratch.path);
  try {
    const workers = options.workers ?? defaultWorkers();
    return (await gather(input, { folder: scratch.path, working, logs: false }, { ...options, workers })).parts;
  } finally {
    working.close();
    scratch.remove();
  }
}

/** An input that cannot be read stands alone, and fails again when its turn comes. So does a store, which joins nothing. */
async function partsOfInput(input: string[], options: LoadOptions): Promise<PartOfInput[]> {
  const found = isStore(input[0]!) ? [] : await survey(input, options).catch(() => []);
  const parts = found.length > 0 ? found : [{ path: basename(input[0]!), marks: mergedMarks([]) }];
  const siblings = parts.map(({ path }) => path);
  return parts.map((part) => ({ ...part, input, siblings }));
}

function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

function selectorOf(parts: PartOfInput[], inputs: string[]): ClusterInput["isWanted"] {
  if (parts.every(({ siblings }) => siblings.length === 1)) return undefined;
  const names = nameInputs(inputs);
  // Beside another input of its name, an input is known by a longer one than when it was read alone.
  const renamed = (path: string, input: string[]): string =>
    input.length > 1 ? path : path.replace(/^[^/]*/, () => names[inputs.indexOf(input[0]!)]!);
  const own = parts.map(({ path, input }) => renamed(path, input));
  const all = distinct(parts.flatMap(({ siblings, input }) => siblings.map((path) => renamed(path, input))));
  const innermostFirst = all.sort((a, b) => b.length - a.length);
  return (path) => {
    const owner = innermostFirst.find((part) => isWithin(path, part));
    return own.some((part) => part === owner || isWithin(part, path));
  };
}

export async function findClusters(inputs: string[], outputs: string[], options: LoadOptions): Promise<ClusterInput[]> {
  const parts: PartOfInput[] = [];
  for (const input of separateInputs(inputs, { outputs, isStore })) parts.push(...(await partsOfInput(input, options)));
  return clustersOf(parts).map((ofCluster) => {
    const own = distinct(ofCluster.flatMap(({ input }) => input));
    const namingFirst = ofCluster.toSorted((a, b) => Math.sign(b.marks.ids.length) - Math.sign(a.marks.ids.length));
    return { bundles: namingFirst.map(({ path }) => path), inputs: own, isWanted: selectorOf(ofCluster, own) };
  });
}
