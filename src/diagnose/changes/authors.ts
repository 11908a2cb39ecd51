// One change is often recorded several times: by its effect, by the audit log and in managedFields.
import { addTo } from "../../model/lists.ts";
import { keyOfEntity, SAME_WRITE, type SeenChange } from "./change.ts";

/**
 * Adds each write to the change that it made, and keeps the others as changes of their own. The first write to name an
 * author has the say.
 */
export function withAuthors(changes: SeenChange[], writes: SeenChange[]): SeenChange[] {
  const byMoment = new Map<string, SeenChange[]>();
  const keyAt = ({ entity, time = 0 }: SeenChange, offset = 0): string =>
    `${keyOfEntity(entity)} ${Math.floor(time / SAME_WRITE) + offset}`;
  for (const change of changes) addTo(byMoment, keyAt(change), change);
  const all = [...changes];
  for (const write of writes) {
    const distance = ({ time = Infinity }: SeenChange): number => Math.abs(time - (write.time ?? -Infinity));
    const [made] = [-1, 0, 1]
      .flatMap((offset) => byMoment.get(keyAt(write, offset)) ?? [])
      .filter((each) => distance(each) <= SAME_WRITE && (each.type === "creation") === (write.type === "creation"))
      .filter((each) => !each.quotes.some(({ path }) => path === write.quotes[0]!.path && each.type === "write"))
      .sort((left, right) => distance(left) - distance(right));
    if (made) {
      made.by = made.isAutomatic ? write.by : (made.by ?? write.by);
      made.isAutomatic = false;
      made.fields ??= write.fields;
      made.quotes.push(...write.quotes);
    } else {
      all.push(write);
      addTo(byMoment, keyAt(write), write);
    }
  }
  return all;
}
