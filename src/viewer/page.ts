/** Adds what scripts can to the part of the report that reads without them. */
export function enhancePage(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-needs-script]")) element.hidden = false;
  document.getElementById("theme")!.addEventListener("click", toggleTheme);
  for (const button of document.querySelectorAll<HTMLElement>("[data-copies]")) {
    const label = button.textContent;
    button.addEventListener("click", () => void copySummary(button, label));
  }
  followMasthead();
  openFoldsForPrint();
  addEventListener("hashchange", revealTarget);
  revealTarget();
}

/** The tabs wrap where they do not fit, and the viewer begins below them. */
function followMasthead(): void {
  const masthead = document.querySelector<HTMLElement>(".masthead")!;
  new ResizeObserver(() =>
    document.documentElement.style.setProperty("--masthead", `${masthead.offsetHeight}px`),
  ).observe(masthead);
}

/** Not every browser opens a fold for a link into it, and none does while the viewer covers it. */
function revealTarget(): void {
  const target = document.getElementById(location.hash.slice(1));
  if (target) reveal(target);
}

function toggleTheme(): void {
  const root = document.documentElement;
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  dispatchEvent(new Event("themechange"));
}

async function copySummary(button: HTMLElement, label: string): Promise<void> {
  const summary = document.getElementById(button.dataset.copies!)!;
  try {
    await navigator.clipboard.writeText(summary.textContent);
    button.textContent = "Copied";
  } catch {
    // A page served over plain HTTP or in a sandbox has no clipboard, so the text is left selected instead.
    location.hash = summary.id;
    reveal(summary);
    getSelection()?.selectAllChildren(summary);
    button.textContent = "Press Ctrl+C";
  }
  setTimeout(() => (button.textContent = label), 2500);
}

function reveal(element: HTMLElement): void {
  for (const fold of document.querySelectorAll("details")) if (fold.contains(element)) fold.open = true;
  element.scrollIntoView();
}

function openFoldsForPrint(): void {
  let opened: HTMLDetailsElement[] = [];
  addEventListener("beforeprint", () => {
    opened = [...document.querySelectorAll<HTMLDetailsElement>(".chain :is(.finding, .findings > .more):not([open])")];
    for (const fold of opened) fold.open = true;
  });
  addEventListener("afterprint", () => {
    for (const fold of opened) fold.open = false;
  });
}
