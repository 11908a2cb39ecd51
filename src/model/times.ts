export function earliest(times: (number | undefined)[]): number | undefined {
  return times.reduce(
    (best, time) => (time !== undefined && (best === undefined || time < best) ? time : best),
    undefined,
  );
}

export function latest(times: (number | undefined)[]): number | undefined {
  return times.reduce(
    (best, time) => (time !== undefined && (best === undefined || time > best) ? time : best),
    undefined,
  );
}
