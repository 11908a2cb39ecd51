// Writes sysstat's binary format.
type Shape = [wide: number, long: number, int: number];

/** An item's numbers in the order of their fields, and its name if it has one. */
type Item = (number | string)[];

const ACTIVITIES = {
  cpu: { id: 1, magic: 0x8b, shape: [10, 0, 0], bytes: 80, isCounted: true },
  switches: { id: 2, magic: 0x8b, shape: [1, 1, 0], bytes: 16, isCounted: false },
  swap: { id: 4, magic: 0x8a, shape: [0, 2, 0], bytes: 16, isCounted: false },
  memory: { id: 7, magic: 0x8b, shape: [17, 0, 0], bytes: 136, isCounted: false },
  disk: { id: 11, magic: 0x8c, shape: [3, 3, 8], bytes: 80, isCounted: true },
  network: { id: 12, magic: 0x8d, shape: [7, 0, 1], bytes: 80, isCounted: true },
  tcpErrors: { id: 22, magic: 0x8a, shape: [0, 5, 0], bytes: 40, isCounted: false },
} satisfies Record<string, { id: number; magic: number; shape: Shape; bytes: number; isCounted: boolean }>;

export interface SaRecord {
  time: string;
  /** In seconds. */
  uptime: number;
  /** Or else it is a restart, or a comment. */
  items?: Record<keyof typeof ACTIVITIES, Item[]>;
  comment?: string;
}

export function saFile(records: SaRecord[], { isBigEndian = false, format = 0x2175, hoursAhead = 0 } = {}) {
  function struct([wide, long, int]: Shape, item: Item, bytes = 8 * (wide + long) + 4 * int) {
    const buffer = Buffer.alloc(bytes);
    const view = new DataView(buffer.buffer, buffer.byteOffset);
    for (const [field, value] of item.entries()) {
      if (typeof value === "string") buffer.write(value, 8 * (wide + long) + 4 * int, "latin1");
      else if (field < wide + long) view.setBigUint64(8 * field, BigInt(value), !isBigEndian);
      else view.setUint32(4 * (wide + long + field), value, !isBigEndian);
    }
    return buffer;
  }
  const count = (number: number) => struct([0, 0, 1], [number]);
  const magic = struct([0, 0, 7], [0, 0, 336, 0, 1, 1, 12], 76);
  for (const [at, value] of [0xd596, format].entries())
    magic[isBigEndian ? "writeUInt16BE" : "writeUInt16LE"](value, 2 * at);
  magic.set(format === 0x2175 ? [12, 6, 1] : [10, 1, 5], 4);
  const start = new Date(records[0]!.time);
  const names = ["Linux", "db-1", "6.1.0", "x86_64"].map((name) => name.padEnd(65, "\0")).join("");
  const activities = Object.entries(ACTIVITIES);
  const header = struct(
    [1, 1, 12],
    [
      +start / 1000,
      100,
      3,
      activities.length,
      start.getUTCFullYear() - 1900,
      0,
      0,
      9,
      2,
      0,
      1,
      36,
      24,
      0,
      String.fromCharCode(start.getUTCDate(), start.getUTCMonth(), 8) + names,
    ],
    336,
  );
  const list = activities.map(([name, { id, magic, shape, bytes, isCounted }]) =>
    struct([0, 0, 9], [id, magic, name === "cpu" ? 3 : 1, 1, Number(isCounted), bytes, ...shape]),
  );
  const body = records.flatMap(({ time, uptime, items, comment }) => {
    const local = new Date(Date.parse(time) + hoursAhead * 3_600_000);
    const marks = String.fromCharCode(
      items ? 1 : comment ? 4 : 2,
      local.getUTCHours(),
      local.getUTCMinutes(),
      local.getUTCSeconds(),
    );
    const head = struct([2, 0, 1], [uptime * 100, Date.parse(time) / 1000, 0, marks], 24);
    if (!items) return [head, comment ? struct([0, 0, 0], [comment], 64) : count(3)];
    const parts = activities.flatMap(([name, { shape, bytes, isCounted }]) => {
      const own = items[name as keyof typeof items];
      return [...(isCounted ? [count(own.length)] : []), ...own.map((item) => struct(shape as Shape, item, bytes))];
    });
    return [head, ...parts];
  });
  return Buffer.concat([magic, header, ...list, ...body]);
}

/** The counters of a host with two CPUs that has worked evenly for so many minutes. */
function afterMinutes(minutes: number): SaRecord["items"] {
  const times = (...numbers: number[]) => numbers.map((number) => number * minutes);
  const [first, second] = [times(1200, 0, 600, 1200, 2400, 600), times(2400, 0, 600, 600, 1200, 1200)];
  return {
    cpu: [first.map((ticks, field) => ticks + second[field]!), first, second],
    switches: [times(6000, 60)],
    swap: [times(120, 300)],
    memory: [[100_000, 50_000, 500_000, 1_000_000, 0, 0, 0, 0, 0, 0, 0, 0, 30_000, 0, 0, 0, 600_000]],
    disk: [[...times(600, 0, 0, 800, 800, 0, 1000, 20_000, 45_000, 50_000), 8, 0]],
    network: [[...times(60, 60, 122_880, 61_440, 0, 0, 0), 0, "eth0"]],
    tcpErrors: [times(0, 0, 90, 0, 0)],
  };
}

export const DAY_WITH_RESTART: SaRecord[] = [
  { time: "2024-03-12T10:00:00Z", uptime: 600, items: afterMinutes(10) },
  { time: "2024-03-12T10:01:00Z", uptime: 660, items: afterMinutes(11) },
  { time: "2024-03-12T10:01:30Z", uptime: 0, comment: "about to restart" },
  { time: "2024-03-12T10:02:00Z", uptime: 720, items: afterMinutes(12) },
  { time: "2024-03-12T10:20:00Z", uptime: 0 },
  { time: "2024-03-12T10:40:00Z", uptime: 1200, items: afterMinutes(1) },
  { time: "2024-03-12T10:41:00Z", uptime: 1260, items: afterMinutes(2) },
];
