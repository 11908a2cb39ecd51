title: "{node} is cordoned"
role: symptom
area: operator
per: node
when:
  object:
    kind: Node
    where:
      - { field: spec.unschedulable, is: true }
confidence: possible
asserts: node.cordoned
explanation: Somebody, or an upgrade that has not finished, marked the node as unschedulable.
verify: Find out who cordoned it before you run `kubectl uncordon {node}`.
references:
  - https://man.archlinux.org/man/kubectl-cordon.1.en
samples:
  fires:
    - objects: |
        apiVersion: v1
        kind: Node
        metadata: { name: node-a }
        spec: { unschedulable: true }
  quiet:
    - objects: |
        apiVersion: v1
        kind: Node
        metadata: { name: node-a }
        spec: { podCIDR: 10.244.1.0/24 }
