title: An OpenShift component skipped feature gates that are meant for others
role: harmless
when:
  log: { contains: unrecognized feature gate, matches: 'W\d{4} .*feature_gate\.go:\d+\] unrecognized' }
explanation: >-
  OpenShift hands one list of feature gates to all its components, and its builds warn about those that they
  do not know instead of exiting.
references:
  - https://github.com/okd-project/okd/issues/1793
  - https://github.com/openshift/cluster-kube-apiserver-operator/pull/1298
samples:
  fires:
    - component: kubelet
      log: |
        W0312 10:05:00.204518    1412 feature_gate.go:330] unrecognized feature gate: GatewayAPI
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 run.go:72] "command failed" err="failed to set feature gates from initial flags-based config: unrecognized feature gate: CSIMigration"
