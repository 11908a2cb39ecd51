/** How long `uptime` or `top` says that a host has been up. */
export function minutesUp(text: string): number | undefined {
  const up = /\bup +(?:(\d+) days?, +)?(?:(\d+):(\d\d)|(\d+) min)/.exec(text);
  if (!up) return undefined;
  const [, days = 0, hours = 0, minutesPastHour, minutes = minutesPastHour] = up;
  return (Number(days) * 24 + Number(hours)) * 60 + Number(minutes);
}
