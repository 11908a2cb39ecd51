// `systemctl list-units`, with or without `--failed`.
import type { Config } from "../../../model/documents.ts";
import { linesOf, type Reading } from "./outputs.ts";

const FAILED = /^\W*(\w\S*\.[a-z]+) +\S+ +failed +failed\b/;

/** Their names. Undefined where no list was collected, and empty where it shows none. */
export function readFailedUnits(configs: Config[]): Reading<string>[] | undefined {
  const lists = configs.filter(({ name }) => name === "systemctl.units");
  const failed = lists.flatMap(linesOf).flatMap((line) => {
    const value = FAILED.exec(line.text)?.[1];
    return value === undefined ? [] : { ...line, value };
  });
  const isListed = failed.length > 0 || lists.some(({ text }) => /^\d+ loaded units listed/m.test(text));
  return isListed ? [...new Map(failed.map((unit) => [unit.value, unit])).values()] : undefined;
}
