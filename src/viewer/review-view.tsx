// The health review is part of the page that reads without scripts. Here it gets a tab of its own.
import type { JSX } from "preact";

const section = document.getElementById("review");
const copy = section?.cloneNode(true) as HTMLElement | undefined;
copy?.removeAttribute("id");
section?.classList.add("tabbed");
document.querySelector(".review-line a")?.setAttribute("href", "#view=review");

export const REVIEW_VIEWS = section
  ? [{ name: "review", title: "Health review", count: Number(section.dataset.atRisk) }]
  : [];

export function ReviewView(): JSX.Element {
  return (
    <div
      class="review-view"
      tabIndex={0}
      role="region"
      aria-label="Health review"
      ref={(holder) => void holder?.replaceChildren(copy!)}
    />
  );
}
