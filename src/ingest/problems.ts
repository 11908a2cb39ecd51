const NAMED_DAMAGE = 20;
const NAMED_EXAMPLES = 3;

/** What went wrong on the way, told at the end and in order of name, so that entry order cannot change the words. */
export class Problems {
  readonly damaged: { path: string; reason: string }[] = [];
  readonly unsafeNames: string[] = [];
  readonly deadLinks: string[] = [];

  warnings(): string[] {
    const damage = this.damaged.map(({ path, reason }) => `Could not read all of ${path}: ${reason}.`).sort();
    const unnamed = damage.splice(NAMED_DAMAGE).length;
    return [
      ...damage,
      ...(unnamed > 0 ? [`${unnamed} more files could not be read in full; the list of files names them.`] : []),
      ...listing("Names that point outside their archive were read as if inside it", this.unsafeNames),
      ...listing("Links that lead to no file inside the input were not followed", this.deadLinks),
    ];
  }
}

function listing(what: string, paths: string[]): string[] {
  if (paths.length === 0) return [];
  const more = paths.length > NAMED_EXAMPLES ? ` and ${paths.length - NAMED_EXAMPLES} more` : "";
  return [`${what}: ${paths.toSorted().slice(0, NAMED_EXAMPLES).join(", ")}${more}.`];
}
