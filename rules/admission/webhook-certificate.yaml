title: The API server does not accept the certificate of webhook {webhook}
role: cause
area: admission
per: [webhook]
when:
  log:
    contains: [failed calling webhook, failed calling admission webhook]
    matches: '(?:Internal error occurred: |failing closed \S+ )failed calling (?:admission )?webhook \\*"(?P<webhook>[^"\\]+).*(?:x509: |unable to load root certificates)'
    excludes: 'x509: certificate has expired'
lasting: 2m
harmful: true
asserts: certificate.invalid
explains:
  - condition: webhook.failing
    scope: cluster
    within: 5m
    because: The API server abandons the call when it cannot verify the webhook.
  - condition: pod.not-created
    scope: cluster
    within: 5m
    because: The API server rejects every request that the webhook covers, new pods among them.
  - condition: rollout.stalled
    scope: cluster
    within: 5m
    because: A rollout cannot create or change the objects that the webhook covers.
explanation: >-
  The webhook serves a certificate that the caBundle in its configuration did not sign, or that lacks the Service's
  name among its SANs. This follows a reinstall or a rotation that replaced only one of the two, or a CA injector that
  is not running.
verify: >-
  Find its Service with `kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml | grep -B12
  'name: {webhook}'`. Decode its caBundle with `base64 -d > ca.crt`, take tls.crt from the webhook's Secret, and run
  `openssl verify -CAfile ca.crt tls.crt`.
fix: >-
  Have whatever owns the certificate issue both again: restart cert-manager's cainjector, or rerun the chart's
  certificate job. Then run `kubectl -n <namespace> rollout restart deployment <webhook>` so that it serves the new
  one.
references:
  - https://github.com/kyverno/kyverno/issues/3300
  - https://github.com/openkube-hub/KubeUser/issues/13
samples:
  fires:
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48.failedcreate, namespace: billing }
        involvedObject: { kind: ReplicaSet, name: ledger-6c9d7b5f48, namespace: billing }
        type: Warning
        reason: FailedCreate
        message: 'Error creating: Internal error occurred: failed calling webhook "check.guard.example.org": failed to call webhook: Post "https://guard.guard-system.svc:443/validate?timeout=10s": tls: failed to verify certificate: x509: certificate signed by unknown authority'
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
    - note: Kubernetes 1.19 and later
      objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48.failedcreate, namespace: billing }
        involvedObject: { kind: ReplicaSet, name: ledger-6c9d7b5f48, namespace: billing }
        type: Warning
        reason: FailedCreate
        message: 'Error creating: Internal error occurred: failed calling webhook "check.guard.example.org": failed to call webhook: Post "https://guard.guard-system.svc:443/validate?timeout=10s": x509: certificate relies on legacy Common Name field, use SANs instead'
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
  quiet:
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48.failedcreate, namespace: billing }
        involvedObject: { kind: ReplicaSet, name: ledger-6c9d7b5f48, namespace: billing }
        type: Warning
        reason: FailedCreate
        message: 'Error creating: Internal error occurred: failed calling webhook "check.guard.example.org": failed to call webhook: Post "https://guard.guard-system.svc:443/validate?timeout=10s": context deadline exceeded'
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
