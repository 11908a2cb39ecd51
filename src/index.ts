export { analyze, type Analysis, type AnalyzeOptions } from "./analyze.ts";
export type { Result } from "./model/result.ts";
export { UserError } from "./model/user-error.ts";
