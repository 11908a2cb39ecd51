// The flags of every command that reads a bundle.
import type { Command } from "commander";
import { DEFAULT_LIMITS, type Limits } from "../model/limits.ts";
import type { LoadOptions } from "../model/manifest.ts";
import { collectZone, parseInteger, parseSize } from "./values.ts";

export interface ReadingFlags {
  year?: number;
  tz?: LoadOptions["zones"];
  workers?: number;
  tmpDir?: string;
  maxUnpackedSize?: number;
  maxEntries?: number;
  maxNesting?: number;
  maxLineLength?: number;
  maxDocumentSize?: number;
  maxYamlAliases?: number;
  maxSeries?: number;
}

export function addReadingFlags(command: Command): Command {
  const { unpackedBytes, entries, nesting, lineBytes, documentBytes, yamlAliases, series } = DEFAULT_LIMITS;
  return command
    .optionsGroup("Clocks:")
    .option("--year <year>", "the year of log lines that give none", parseInteger(1970, 9999))
    .option("--tz <[node=]zone>", "the zone of log lines that give none; repeatable", collectZone)
    .optionsGroup("Resources and limits:")
    .option("--workers <count>", "parsing threads (default: the CPUs available)", parseInteger(1, 256))
    .option("--tmp-dir <dir>", "where temporary files go (default: the system's)")
    .option("--max-unpacked-size <size>", `all inputs, unpacked (default: ${unpackedBytes / 2 ** 30}GiB)`, parseSize)
    .option("--max-entries <count>", `files in all inputs (default: ${entries})`, parseInteger(1))
    .option("--max-nesting <depth>", `archives inside archives (default: ${nesting})`, parseInteger(1))
    .option("--max-line-length <size>", `longer lines are cut (default: ${lineBytes / 2 ** 10}KiB)`, parseSize)
    .option("--max-document-size <size>", `one YAML or JSON file (default: ${documentBytes / 2 ** 20}MiB)`, parseSize)
    .option("--max-yaml-aliases <count>", `in one YAML document (default: ${yamlAliases})`, parseInteger(0))
    .option("--max-series <count>", `series of metrics in all inputs (default: ${series})`, parseInteger(0));
}

export function toLoadOptions(flags: ReadingFlags): LoadOptions {
  const limits: Partial<Limits> = {
    unpackedBytes: flags.maxUnpackedSize,
    entries: flags.maxEntries,
    nesting: flags.maxNesting,
    lineBytes: flags.maxLineLength,
    documentBytes: flags.maxDocumentSize,
    yamlAliases: flags.maxYamlAliases,
    series: flags.maxSeries,
  };
  return {
    year: flags.year,
    zones: flags.tz,
    workers: flags.workers,
    tmpDir: flags.tmpDir,
    limits: Object.fromEntries(Object.entries(limits).filter(([, limit]) => limit !== undefined)),
  };
}
