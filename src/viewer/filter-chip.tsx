import type { JSX } from "preact";

export function FilterChip({ label, onRemove }: { label: string; onRemove(): void }): JSX.Element {
  return (
    <button type="button" class="filter" title={label} aria-label={`Remove the filter: ${label}`} onClick={onRemove}>
      <span>{label}</span>×
    </button>
  );
}
