title: Pod ranges for more nodes
role: risk
area: cni
each: { reading: node-ranges }
warn:
  where: [{ field: percent, above: 89 }]
  says: The pod network {range} has ranges for {limit} nodes, and {used} are taken
pass: The pod network {range} has ranges for {limit} nodes, and {used} are taken
explanation: A new node that gets no range runs no pod that needs one, and an upgrade often adds a node before it removes one.
fix: Widen the controller manager's `--cluster-cidr`, together with the network plugin's and kube-proxy's.
references:
  - https://github.com/kubernetes/kubernetes/blob/0be333dd7d35eb6b38bd12beb7c7c4d41e27a95f/pkg/controller/nodeipam/ipam/cidrset/cidr_set.go
samples:
  fires:
    - gives: "warn: The pod network 10.244.0.0/23 has ranges for 2 nodes, and 2 are taken"
      objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: v1
            kind: Pod
            metadata: { name: kube-controller-manager-cp-1, namespace: kube-system }
            spec: { containers: [{ name: kube-controller-manager, command: [--cluster-cidr=10.244.0.0/23] }] }
            status: { phase: Running }
          - { apiVersion: v1, kind: Node, metadata: { name: cp-1 }, spec: { podCIDR: 10.244.0.0/24 } }
          - { apiVersion: v1, kind: Node, metadata: { name: node-a }, spec: { podCIDR: 10.244.1.0/24 } }
  quiet:
    - objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: v1
            kind: Pod
            metadata: { name: kube-controller-manager-cp-1, namespace: kube-system }
            spec: { containers: [{ name: kube-controller-manager, command: [--cluster-cidr=10.244.0.0/16] }] }
            status: { phase: Running }
          - { apiVersion: v1, kind: Node, metadata: { name: cp-1 }, spec: { podCIDR: 10.244.0.0/24 } }
          - { apiVersion: v1, kind: Node, metadata: { name: node-a }, spec: { podCIDR: 10.244.1.0/24 } }
