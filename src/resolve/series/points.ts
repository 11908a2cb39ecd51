// Arithmetic on the samples of series.
import { noPoints, type Points } from "../../store/sample-files.ts";

/** Adds a value that has the time and the place of the sample `at` of `source`. */
export function addPoint(points: Points, source: Points, at: number, value: number): void {
  points.times.push(source.times[at]!);
  points.values.push(value);
  points.lines.push(source.lines[at]!);
  points.paths.push(source.paths[at]!);
}

/** A sample for which `change` gives no finite number is left out. */
export function mapped(source: Points, change: (value: number, at: number) => number): Points {
  const points = noPoints();
  for (let at = 0; at < source.times.length; at++) {
    const value = change(source.values[at]!, at);
    if (Number.isFinite(value)) addPoint(points, source, at, value);
  }
  return points;
}

/** Of samples at one time, the first is kept. */
export function inOrder(source: Points): Points {
  const { times, values } = source;
  if (times.every((time, at) => at === 0 || time > times[at - 1]!)) return source;
  const points = noPoints();
  for (const at of [...times.keys()].sort((a, b) => times[a]! - times[b]!)) {
    if (!Object.is(times[at], points.times.at(-1))) addPoint(points, source, at, values[at]!);
  }
  return points;
}

const MICROS_PER_SECOND = 1e6;

/** A counter's growth in each second. One that falls has begun again from nothing. */
export function rateOf(counter: Points): Points {
  const { times, values } = counter;
  return mapped(counter, (value, at) => {
    const growth = value < values[at - 1]! ? value : value - values[at - 1]!;
    return (growth * MICROS_PER_SECOND) / (times[at]! - times[at - 1]!);
  });
}

/** A value for each time that both have, in the place of the first's. */
export function combined(first: Points, second: Points, combine: (first: number, second: number) => number): Points {
  let other = 0;
  return mapped(first, (value, at) => {
    while (second.times[other]! < first.times[at]!) other++;
    return Object.is(second.times[other], first.times[at]) ? combine(value, second.values[other]!) : NaN;
  });
}

/** The sum at each time, in the place of its largest part. Parts are read one at a time. */
export function sumOf<Part>(parts: Part[], read: (part: Part) => Points): Points {
  if (parts.length === 1) return read(parts[0]!);
  const sum = noPoints();
  const largest: number[] = [];
  const places = new Map<number, number>();
  for (const part of parts) {
    const points = read(part);
    for (const [at, value] of points.values.entries()) {
      const place = places.get(points.times[at]!);
      if (place === undefined) {
        places.set(points.times[at]!, largest.push(value) - 1);
        addPoint(sum, points, at, value);
        continue;
      }
      sum.values[place]! += value;
      if (value <= largest[place]!) continue;
      largest[place] = value;
      sum.lines[place] = points.lines[at]!;
      sum.paths[place] = points.paths[at]!;
    }
  }
  return inOrder(sum);
}
