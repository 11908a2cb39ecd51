title: "{node} is not ready"
role: symptom
area: kubelet
per: node
when:
  any:
    - object:
        kind: Node
        where:
          - { field: "status.conditions[type=Ready].message", exists: true }
          - { field: "status.conditions[type=Ready].status", is: ["False", Unknown] }
    - object:
        kind: Node
        where:
          - { field: "status.conditions[type=Ready].status", is: ["False", Unknown] }
    - event: { reason: NodeNotReady, kind: Node }
    - log: { contains: Node became not ready }
clearedBy:
  event: { reason: NodeReady, kind: Node }
confidence: possible
asserts: node.not-ready
explanation: >-
  The node's kubelet says that it cannot run pods, or has stopped reporting. After five minutes its pods are evicted.
collect: >-
  Read the Ready condition's message, `kubectl describe node {node}`, and collect `journalctl -u kubelet -u containerd
  -u crio --no-pager` and `journalctl -k --no-pager` on {node}.
references:
  - https://github.com/kubernetes/kubernetes/issues/34314
  - https://github.com/kubernetes/kubernetes/issues/92843
samples:
  fires:
    - objects: |
        kind: Node
        apiVersion: v1
        metadata: { name: node-a }
        status:
          conditions:
            - { type: Ready, status: Unknown, message: Kubelet stopped posting node status. }
  quiet:
    - objects: |
        kind: Node
        apiVersion: v1
        metadata: { name: node-a }
        status:
          conditions:
            - { type: MemoryPressure, status: "False" }
            - { type: Ready, status: "True" }
