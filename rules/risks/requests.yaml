title: Requests against what nodes can give
role: risk
area: scheduler
each: { reading: requested-room }
warn:
  where: [{ field: percent, above: 89 }]
  says: "Pods request {percent}% of the {resource} that the nodes can give: {requested} of {allocatable}"
pass: "The pods in the input request at most {percent}% of what the nodes can give: {requested} of {allocatable} {resource}"
explanation: The scheduler goes by requests, not by use. A rollout needs room for new pods before the old ones stop.
fix: Add a node, or lower the requests that are well above what `{kubectl} top pods -A` shows in use.
collect: Run `{kubectl} describe nodes`.
references:
  - https://github.com/kubernetes/website/blob/004259f23cc6405621473080dc652be2555e2cf2/content/en/docs/concepts/configuration/manage-resources-containers.md
samples:
  fires:
    - gives: "warn: Pods request 95% of the cpu that the nodes can give: 3800m of 4"
      note: the room on a tainted node is of no use to ordinary pods
      objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: v1
            kind: Node
            metadata: { name: cp-1 }
            spec: { taints: [{ key: node-role.kubernetes.io/control-plane, effect: NoSchedule }] }
            status:
              conditions: [{ type: Ready, status: "True" }]
              allocatable: { cpu: 4, memory: 8Gi, pods: 110 }
          - apiVersion: v1
            kind: Node
            metadata: { name: node-a }
            status:
              conditions: [{ type: Ready, status: "True" }]
              allocatable: { cpu: 4, memory: 8Gi, pods: 110 }
          - apiVersion: v1
            kind: Pod
            metadata: { name: db-0, namespace: shop }
            spec: { nodeName: node-a, containers: [{ name: app, resources: { requests: { cpu: 3800m } } }] }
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
            kind: Pod
            metadata: { name: db-0, namespace: shop }
            spec: { nodeName: node-a, containers: [{ name: app, resources: { requests: { cpu: 3, memory: 1Gi } } }] }
            status: { phase: Running }
