title: No free PersistentVolume fits the claim of {pod}
role: cause
area: storage
per: pod
when:
  any:
    - event:
        reason: FailedScheduling
        matches: 'find available persistent volumes to bind'
        excludes: 'not-ready|unreachable|were unschedulable'
    - object:
        kind: Pod
        where:
          - field: status.conditions[type=PodScheduled].message
            matches: 'find available persistent volumes to bind'
            excludes: 'not-ready|unreachable|were unschedulable'
lasting: 5m
confidence: likely
asserts: pod.pending
explains:
  - condition: pod.pending
    scope: pod
    within: 10m
    because: A pod is scheduled only where its claims can be bound.
explanation: >-
  The claim's class does not create volumes, and no existing one has the class, size and access mode on a node that the
  pod may use. A volume whose claim was deleted stays Released and is not offered again.
verify: Compare `kubectl -n {namespace} get pvc` with `kubectl get pv`.
fix: >-
  Create a matching PersistentVolume, or remove `spec.claimRef` from a Released one. Warning: the new pod then sees the
  old data.
references:
  - https://github.com/kubernetes-sigs/sig-storage-local-static-provisioner/issues/424
samples:
  fires:
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48-x2k7p.failedscheduling, namespace: billing }
        involvedObject: { kind: Pod, name: ledger-6c9d7b5f48-x2k7p, namespace: billing }
        type: Warning
        reason: FailedScheduling
        message: "0/3 nodes are available: 3 node(s) didn't find available persistent volumes to bind."
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
  quiet:
    - note: the volume may be on the cordoned node
      objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48-x2k7p.failedscheduling, namespace: billing }
        involvedObject: { kind: Pod, name: ledger-6c9d7b5f48-x2k7p, namespace: billing }
        type: Warning
        reason: FailedScheduling
        message: "0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn't find available persistent volumes to bind."
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
