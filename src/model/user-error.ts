/** A failure that the user can mend. Its message is one sentence that names the cause; no stack trace is shown. */
export class UserError extends Error {}
