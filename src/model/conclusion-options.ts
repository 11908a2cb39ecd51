export interface ConclusionOptions {
  /** Your own conclusion, shown above the diagnosis and marked as yours. */
  note?: string;
  /** The id of the finding that you hold to be the root cause, such as `F3`. */
  rootCause?: string;
}
