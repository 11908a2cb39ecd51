title: Pods name the PriorityClass {class}, which does not exist
role: cause
area: workload
per: [class]
when:
  log:
    contains: no PriorityClass with name
    matches: 'with name (?P<class>\S+) was found'
    excludes: 'with name system-(?:node|cluster)-critical'
lasting: 3m
harmful: true
asserts: admission.denied
explains:
  - condition: pod.not-created
    scope: cluster
    within: 10m
    because: Admission cannot work out the priority of such a pod, and rejects it.
  - condition: rollout.stalled
    scope: cluster
    within: 15m
    because: A rollout waits for pods that are never created.
explanation: >-
  PriorityClasses are cluster-wide, so they are easily missed when a namespace is restored or copied to another
  cluster. Pods that already run keep running; new ones are rejected.
verify: Run `kubectl get priorityclass {class}`.
fix: >-
  Create it with `kubectl create priorityclass {class} --value=<number>`, or remove `priorityClassName` from the pod
  template. Warning: a high value lets these pods preempt others.
references:
  - https://github.com/alphagov/gsp/pull/843
  - https://github.com/openshift/origin/pull/23352
samples:
  fires:
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48.failedcreate, namespace: billing }
        involvedObject: { kind: ReplicaSet, name: ledger-6c9d7b5f48, namespace: billing }
        type: Warning
        reason: FailedCreate
        message: 'Error creating: pods "ledger-6c9d7b5f48-" is forbidden: no PriorityClass with name business-critical was found'
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
  quiet:
    - note: the API server creates this one as it starts
      objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48.failedcreate, namespace: billing }
        involvedObject: { kind: ReplicaSet, name: ledger-6c9d7b5f48, namespace: billing }
        type: Warning
        reason: FailedCreate
        message: 'Error creating: pods "ledger-6c9d7b5f48-" is forbidden: no PriorityClass with name system-node-critical was found'
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
