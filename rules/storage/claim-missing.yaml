title: Pods need the claim {claim}, which is missing, being deleted or has lost its volume
role: cause
area: storage
per: [claim]
when:
  any:
    - event:
        reason: FailedScheduling
        matches: 'persistentvolumeclaim "(?P<claim>[^"]+)" (?:not found|is being deleted|bound to non-existent)'
    - object:
        kind: Pod
        where:
          - field: status.conditions[type=PodScheduled].message
            matches: 'persistentvolumeclaim "(?P<claim>[^"]+)" (?:not found|is being deleted|bound to non-existent)'
lasting: 5m
asserts: pod.pending
explains:
  - condition: pod.pending
    scope: pod
    within: 10m
    because: A pod is not scheduled without its claims.
explanation: >-
  The claim is not in the pod's namespace, or was deleted while a pod used it and now waits for that pod to end, or its
  PersistentVolume was deleted under it.
verify: Run `kubectl -n {namespace} get pvc {claim}` and `kubectl get pv | grep {claim}`.
fix: >-
  Create the claim or correct its name; for a StatefulSet, delete the Pending pod so that both are made again. Warning:
  before a Terminating claim goes, set its volume's persistentVolumeReclaimPolicy to Retain if you need the data.
references:
  - https://github.com/kubernetes/kubernetes/issues/89910
  - https://github.com/mariadb-operator/mariadb-operator/issues/374
samples:
  fires:
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48-x2k7p.failedscheduling, namespace: billing }
        involvedObject: { kind: Pod, name: ledger-6c9d7b5f48-x2k7p, namespace: billing }
        type: Warning
        reason: FailedScheduling
        message: '0/3 nodes are available: persistentvolumeclaim "ledger-data" bound to non-existent persistentvolume "pvc-51d0c7a2".'
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
    - note: Kubernetes 1.17
      objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger-6c9d7b5f48-x2k7p.failedscheduling, namespace: billing }
        involvedObject: { kind: Pod, name: ledger-6c9d7b5f48-x2k7p, namespace: billing }
        type: Warning
        reason: FailedScheduling
        message: persistentvolumeclaim "ledger-data" not found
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
        message: "0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims."
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
