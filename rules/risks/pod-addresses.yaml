title: Room for more pods on each node
role: risk
area: cni
each: { reading: pod-addresses }
per: limit
warn:
  where: [{ field: percent, above: 89 }]
  says: Node {name} has {used} pods, and {limitedBy} allows {limit}
pass: "Each node has pod slots and addresses left: the fullest has {used} of {limit} in the input"
explanation: Past the kubelet's limit pods stay pending. Past the end of the node's range they are placed there and get no address.
fix: Add nodes, or raise `maxPods`. A node's range cannot grow, so a wider one means creating the node anew.
collect: Run `{kubectl} get nodes,pods -A -o yaml`.
references:
  - https://github.com/kubernetes/kubernetes/blob/0be333dd7d35eb6b38bd12beb7c7c4d41e27a95f/pkg/controller/nodeipam/ipam/cidrset/cidr_set.go
samples:
  fires:
    - gives: "warn: Node node-a has 1 pods, and its range 10.244.1.0/30 allows 1"
      objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: v1
            kind: Node
            metadata: { name: node-a }
            spec: { podCIDR: 10.244.1.0/30 }
            status:
              conditions: [{ type: Ready, status: "True" }]
              allocatable: { cpu: 4, memory: 8Gi, pods: 110 }
          - apiVersion: v1
            kind: Pod
            metadata: { name: db-0, namespace: shop }
            spec: { nodeName: node-a, containers: [{ name: app, resources: { requests: { cpu: 1 } } }] }
            status: { phase: Running, podIP: 10.244.1.2 }
  quiet:
    - note: the network plugin takes its addresses from elsewhere
      objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: v1
            kind: Node
            metadata: { name: node-a }
            spec: { podCIDR: 10.244.1.0/30 }
            status:
              conditions: [{ type: Ready, status: "True" }]
              allocatable: { cpu: 4, memory: 8Gi, pods: 110 }
          - apiVersion: v1
            kind: Pod
            metadata: { name: db-0, namespace: shop }
            spec: { nodeName: node-a, containers: [{ name: app, resources: { requests: { cpu: 1 } } }] }
            status: { phase: Running, podIP: 192.168.7.20 }
