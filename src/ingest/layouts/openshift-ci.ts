import { defineLayout, log, logOf } from "./layout.ts";

/** The logs among OpenShift CI's artifacts. Its lists of objects need no layout. */
export const openshiftCi = defineLayout(
  "openshift-ci",
  /\/(?:pods\/[a-z0-9-]+_[a-z0-9.-]+_[a-z0-9-]+(?:_previous)?\.log|nodes\/[^/]+\/(?:journal|journal-previous|audit))$/,
  [
    [/^pods\/(?<namespace>[^_]+)_(?<pod>[^_]+)_(?<container>[^_]+)(?<previous>_previous)?\.log$/, log],
    [/^nodes\/(?<node>[^/]+)\/audit$/, logOf("auditd")],
    [/^nodes\/(?<node>[^/]+)\//, log],
  ],
);
