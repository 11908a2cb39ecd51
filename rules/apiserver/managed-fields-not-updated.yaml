title: The API server could not record who owns which field
role: harmless
when:
  log:
    contains: failed to update managedFields
    matches: SHOULD NOT HAPPEN
    excludes: webhook
explanation: >-
  Despite its wording, the request succeeded. Only the record that server-side apply uses was not brought up to date.
references:
  - https://github.com/kubernetes/kubernetes/pull/91690
  - https://github.com/kcp-dev/kcp/issues/3788
samples:
  fires:
    - component: kube-apiserver
      log: |
        E0312 10:05:00.204518    1412 fieldmanager.go:155] "[SHOULD NOT HAPPEN] failed to update managedFields" err="failed to convert new object to smd typed: duplicate entries for key"
  quiet:
    - component: kube-apiserver
      log: |
        E0312 10:05:00.204518    1412 fieldmanager.go:155] "[SHOULD NOT HAPPEN] failed to update managedFields" err="conversion webhook for example.org/v1, Kind=Ledger failed"
