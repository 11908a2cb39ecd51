title: "{pod} cannot be scheduled"
role: symptom
area: workload
per: pod
when:
  event: { reason: FailedScheduling }
confidence: possible
asserts: pod.pending
explanation: The scheduler is working and finds no node for the pod. The message says why each node was turned down.
collect: Compare `kubectl describe pod -n {namespace} {pod}` with `kubectl describe nodes`.
references:
  - https://github.com/IBM/ibm-spectrum-scale-csi/issues/147
samples:
  fires:
    - objects: |
        kind: Event
        apiVersion: v1
        metadata: { name: ledger-0.1, namespace: billing }
        involvedObject: { kind: Pod, name: ledger-0, namespace: billing }
        type: Warning
        reason: FailedScheduling
        message: "0/3 nodes are available: 3 node(s) were unschedulable."
  quiet:
    - objects: |
        kind: Event
        apiVersion: v1
        metadata: { name: ledger-0.1, namespace: billing }
        involvedObject: { kind: Pod, name: ledger-0, namespace: billing }
        type: Normal
        reason: Scheduled
        message: Successfully assigned billing/ledger-0 to node-a
