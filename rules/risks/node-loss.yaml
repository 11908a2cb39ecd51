title: Room for the loss of one node
role: risk
area: scheduler
each: { reading: node-loss }
unless: [{ field: others, is: 0 }]
per: lacking
warn:
  where: [{ field: stranded, above: 0 }]
  says: Without node {name}, {stranded} of its {moved} movable pods would stay pending for lack of {lacking}
pass: The pods in the input would fit on the other nodes if any one were lost
explanation: >-
  Pods of a node that is drained or lost must fit on the others, unless an autoscaler adds one. An upgrade takes every
  node away in turn.
fix: Add a node before the next drain, or lower the requests of {workloads}.
collect: Run `{kubectl} get nodes,pods -A -o yaml`.
references:
  - https://github.com/kubernetes/website/blob/004259f23cc6405621473080dc652be2555e2cf2/content/en/docs/concepts/configuration/manage-resources-containers.md
samples:
  fires:
    - gives: "warn: Without node node-a, 1 of its 1 movable pods would stay pending for lack of memory"
      note: the node that has the room is cordoned
      objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: v1
            kind: Node
            metadata: { name: node-a }
            status:
              conditions: [{ type: Ready, status: "True" }]
              allocatable: { cpu: 4, memory: 8Gi, pods: 110 }
          - apiVersion: v1
            kind: Node
            metadata: { name: node-b }
            spec: { unschedulable: true }
            status:
              conditions: [{ type: Ready, status: "True" }]
              allocatable: { cpu: 4, memory: 8Gi, pods: 110 }
          - apiVersion: v1
            kind: Node
            metadata: { name: node-c }
            status:
              conditions: [{ type: Ready, status: "True" }]
              allocatable: { cpu: 4, memory: 8Gi, pods: 110 }
          - apiVersion: v1
            kind: Pod
            metadata: { name: db-0, namespace: shop }
            spec: { nodeName: node-a, containers: [{ name: app, resources: { requests: { memory: 5Gi } } }] }
            status: { phase: Running }
          - apiVersion: v1
            kind: Pod
            metadata: { name: cache, namespace: shop }
            spec: { nodeName: node-c, containers: [{ name: app, resources: { requests: { memory: 4Gi } } }] }
            status: { phase: Running }
  quiet:
    - objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: v1
            kind: Node
            metadata: { name: node-a }
            status:
              conditions: [{ type: Ready, status: "True" }]
              allocatable: { cpu: 4, memory: 8Gi, pods: 110 }
          - apiVersion: v1
            kind: Node
            metadata: { name: node-b }
            status:
              conditions: [{ type: Ready, status: "True" }]
              allocatable: { cpu: 4, memory: 8Gi, pods: 110 }
          - apiVersion: v1
            kind: Pod
            metadata: { name: db-0, namespace: shop }
            spec: { nodeName: node-a, containers: [{ name: app, resources: { requests: { memory: 5Gi } } }] }
            status: { phase: Running }
          - apiVersion: v1
            kind: Pod
            metadata: { name: db-1, namespace: shop }
            spec: { nodeName: node-b, containers: [{ name: app, resources: { requests: { memory: 3Gi } } }] }
            status: { phase: Running }
