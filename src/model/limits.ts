export interface Limits {
  unpackedBytes: number;
  entries: number;
  nesting: number;
  lineBytes: number;
  documentBytes: number;
  yamlAliases: number;
  series: number;
}

export const DEFAULT_LIMITS: Limits = {
  unpackedBytes: 256 * 2 ** 30,
  entries: 2_000_000,
  nesting: 8,
  lineBytes: 256 * 2 ** 10,
  documentBytes: 256 * 2 ** 20,
  yamlAliases: 10_000,
  series: 200_000,
};
