title: "{pod} watches the kind {kind}, whose CRD is missing or lacks that version"
role: cause
area: operator
per: pod
when:
  log:
    contains: it should be installed before calling Start
    matches: 'no matches for kind \\*"(?P<kind>\w+)'
    excludes: 'in version \\*"(?:extensions|apps|batch|policy|autoscaling|(?:networking|discovery|apiextensions|admissionregistration)\.k8s\.io)/v\dbeta|\b(?:route|apps|build|image|oauth|project|user)\.openshift\.io'
lasting: 1m
confidence: likely
asserts: operator.crd-missing
explains:
  - condition: container.crashing
    scope: pod
    within: 10m
    because: A controller gives up when one of its caches does not fill, by default after two minutes.
  - condition: probe.failing
    scope: pod
    within: 10m
    because: A controller gives up when one of its caches does not fill, by default after two minutes.
explanation: >-
  The controller's image is newer than its CRDs, or they were never installed. Helm does not upgrade what is in a
  chart's crds folder, so this often follows `helm upgrade`.
verify: Run `kubectl api-resources | grep -w {kind}` and compare the version with the one in the message.
fix: >-
  Apply the CRDs of the controller's own release with `kubectl apply --server-side -f <crds>`. Warning: never delete a
  CRD to replace it, which deletes all of its objects.
references:
  - https://github.com/nats-io/nack/issues/234
  - https://github.com/l7mp/stunner-gateway-operator/issues/39
  - https://github.com/kubernetes-sigs/controller-runtime/issues/2589
samples:
  fires:
    - component: manager
      log: |
        E0312 10:00:05.204518       1 kind.go:71] "if kind is a CRD, it should be installed before calling Start" err="no matches for kind \"Queue\" in version \"mq.example.org/v2\"" kind="Queue.mq.example.org"
        E0312 10:03:15.204518       1 kind.go:71] "if kind is a CRD, it should be installed before calling Start" err="no matches for kind \"Queue\" in version \"mq.example.org/v2\"" kind="Queue.mq.example.org"
    - note: as JSON
      component: manager
      log: |
        {"level":"error","ts":"2024-03-12T10:00:05Z","msg":"if kind is a CRD, it should be installed before calling Start","error":"no matches for kind \"Queue\" in version \"mq.example.org/v2\""}
  quiet:
    - note: a built-in API that was removed
      component: manager
      log: |
        E0312 10:00:05.204518       1 kind.go:71] "if kind is a CRD, it should be installed before calling Start" err="no matches for kind \"CronJob\" in version \"batch/v1beta1\""
        E0312 10:03:15.204518       1 kind.go:71] "if kind is a CRD, it should be installed before calling Start" err="no matches for kind \"CronJob\" in version \"batch/v1beta1\""
    - note: an aggregated API that is not up yet
      component: manager
      log: |
        E0312 10:00:05.204518       1 kind.go:71] "if kind is a CRD, it should be installed before calling Start" err="no matches for kind \"Route\" in group \"route.openshift.io\""
        E0312 10:03:15.204518       1 kind.go:71] "if kind is a CRD, it should be installed before calling Start" err="no matches for kind \"Route\" in group \"route.openshift.io\""
