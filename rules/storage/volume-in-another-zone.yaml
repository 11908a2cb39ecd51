title: "{pod} fits no node that can reach its volume"
role: cause
area: storage
per: pod
when:
  any:
    - event:
        reason: FailedScheduling
        matches: 'volume node affinity conflict|match PersistentVolume''s node affinity|had no available volume zone'
    - object:
        kind: Pod
        where:
          - field: status.conditions[type=PodScheduled].message
            matches: 'volume node affinity conflict|match PersistentVolume''s node affinity|had no available volume zone'
lasting: 5m
confidence: likely
asserts: pod.pending
explains:
  - condition: pod.pending
    scope: pod
    within: 10m
    because: The volume ties the pod to a zone or node that cannot take it.
  - condition: rollout.stalled
    scope: cluster
    within: 15m
    because: A rollout waits for pods that cannot be placed.
explanation: >-
  A zonal disk or a local volume can be used only where it is. The nodes there are gone, full, cordoned or tainted (the
  rest of the message says which), or the volume was created before the pod was placed.
verify: >-
  Compare Node Affinity in `kubectl describe pv <volume>` with `kubectl get nodes -L topology.kubernetes.io/zone`.
fix: >-
  Add or free a node in that zone, or restore a snapshot in another. Give the StorageClass `volumeBindingMode:
  WaitForFirstConsumer` for the future. Warning: deleting the claim also frees the pod, but usually deletes its data.
references:
  - https://github.com/kubernetes/kubernetes/issues/81020
  - https://github.com/radondb/radondb-mysql-kubernetes/issues/395
  - https://github.com/yugabyte/yugabyte-db/pull/20349
samples:
  fires:
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48-x2k7p.failedscheduling, namespace: billing }
        involvedObject: { kind: Pod, name: ledger-6c9d7b5f48-x2k7p, namespace: billing }
        type: Warning
        reason: FailedScheduling
        message: "0/4 nodes are available: 4 node(s) had volume node affinity conflict."
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
    - note: newer wording
      objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48-x2k7p.failedscheduling, namespace: billing }
        involvedObject: { kind: Pod, name: ledger-6c9d7b5f48-x2k7p, namespace: billing }
        type: Warning
        reason: FailedScheduling
        message: "0/4 nodes are available: 4 node(s) didn't match PersistentVolume's node affinity."
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
  quiet:
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48-x2k7p.failedscheduling, namespace: billing }
        involvedObject: { kind: Pod, name: ledger-6c9d7b5f48-x2k7p, namespace: billing }
        type: Warning
        reason: FailedScheduling
        message: "0/4 nodes are available: 4 node(s) didn't match Pod's node affinity/selector."
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
