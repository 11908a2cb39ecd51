title: Admission policy {policy} rejects the pods of a workload
role: cause
area: admission
per: [policy]
when:
  log:
    contains: [denied the request, denied request]
    matches: '(?:Error creating|failed error|failed with|Failed creating a mirror pod).*(?:admission webhook \\*"|ValidatingAdmissionPolicy '')(?P<policy>[^"''\\]+)'
lasting: 3m
harmful: true
asserts: admission.denied
explains:
  - condition: pod.not-created
    scope: cluster
    within: 10m
    because: The policy rejects each pod that the controller submits.
  - condition: rollout.stalled
    scope: cluster
    within: 15m
    because: A rollout waits for pods that are never created.
explanation: >-
  The policy engine works, and refuses this pod; its reason follows in the message. Running pods are not checked again,
  so a new or tightened policy shows only at the next rollout, drain or scale-up.
verify: >-
  Read the whole reason with `kubectl -n {namespace} get events --field-selector reason=FailedCreate`, and try a
  corrected pod with `kubectl create --dry-run=server -f pod.yaml`.
fix: >-
  Change the pod template to satisfy the rule, or have the policy's owner exempt the namespace or switch that one rule
  to audit.
references:
  - https://github.com/uoe-eidf-cluster-users/eidf-epcc-cluster/issues/26
samples:
  fires:
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48.failedcreate, namespace: billing }
        involvedObject: { kind: ReplicaSet, name: ledger-6c9d7b5f48, namespace: billing }
        type: Warning
        reason: FailedCreate
        message: 'Error creating: admission webhook "check.guard.example.org" denied the request: container ledger has no memory limit'
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
    - note: Kubernetes 1.30
      objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48.failedcreate, namespace: billing }
        involvedObject: { kind: ReplicaSet, name: ledger-6c9d7b5f48, namespace: billing }
        type: Warning
        reason: FailedCreate
        message: "Error creating: pods \"ledger-6c9d7b5f48-\" is forbidden: ValidatingAdmissionPolicy 'signed-images' with binding 'signed-images' denied request: image is not from the company registry"
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
  quiet:
    - note: one request by hand
      component: kubectl
      log: |
        Error from server (Forbidden): admission webhook "check.guard.example.org" denied the request: label team is required
