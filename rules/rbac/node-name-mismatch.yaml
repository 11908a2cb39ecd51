title: The kubelet on {node} uses another node name than its credentials
role: cause
area: kubelet
component: kubelet
per: node
when:
  any:
    - log:
        contains: [cannot modify node, is not allowed to modify node]
        matches: 'node \\*"[^"]+" (?:cannot|is not allowed to) modify node'
    - log:
        contains: can only access node lease with the same name as the requesting node
lasting: 1m
harmful: true
asserts: node.misnamed
explains:
  - condition: node.unregistered
    scope: cluster
    within: 5m
    because: A kubelet may register only the node that its certificate names.
  - condition: node.not-ready
    scope: cluster
    within: 5m
    because: Nothing posts status for the node's old name any more.
  - condition: rbac.forbidden
    scope: node
    within: 5m
    because: The Node authorizer grants nothing to a node of another name.
  - condition: lease.failing
    scope: node
    within: 5m
    because: A kubelet may renew only the lease that has its own name.
  - condition: rollout.stalled
    scope: cluster
    within: 15m
    because: The node never joins.
explanation: >-
  The kubelet's certificate is for system:node:<one name>, but it now calls itself something else. The host name
  changed (DHCP, cloud-init, short name against FQDN), or a cloud provider imposes its own.
verify: >-
  On the node compare `hostname` with `openssl x509 -noout -subject -in
  /var/lib/kubelet/pki/kubelet-client-current.pem`.
fix: >-
  Restore the name with `hostnamectl set-hostname <name>`, or pin it with the kubelet's `--hostname-override`, and
  restart the kubelet. To keep the new name, drain and delete the old Node and join again. Warning: local volumes stay
  bound to the old name.
references:
  - https://github.com/kubernetes/kubernetes/issues/54482
  - https://github.com/canonical/microk8s/issues/3753
samples:
  fires:
    - note: Kubernetes 1.11
      component: kubelet
      log: |
        E0312 10:00:05.204518       1 kubelet_node_status.go:106] Unable to register node "node-a.example.org" with API server: nodes "node-a.example.org" is forbidden: node "node-a" cannot modify node "node-a.example.org"
        E0312 10:01:40.204518       1 kubelet_node_status.go:106] Unable to register node "node-a.example.org" with API server: nodes "node-a.example.org" is forbidden: node "node-a" cannot modify node "node-a.example.org"
        E0312 10:03:15.204518       1 kubelet_node_status.go:106] Unable to register node "node-a.example.org" with API server: nodes "node-a.example.org" is forbidden: node "node-a" cannot modify node "node-a.example.org"
        E0312 10:04:50.204518       1 kubelet_node_status.go:106] Unable to register node "node-a.example.org" with API server: nodes "node-a.example.org" is forbidden: node "node-a" cannot modify node "node-a.example.org"
    - component: kubelet
      log: |
        E0312 10:00:05.204518       1 controller.go:146] failed to ensure lease exists, will retry in 7s, error: leases.coordination.k8s.io "node-b" is forbidden: User "system:node:node-a" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-node-lease": can only access node lease with the same name as the requesting node
        E0312 10:01:40.204518       1 controller.go:146] failed to ensure lease exists, will retry in 7s, error: leases.coordination.k8s.io "node-b" is forbidden: User "system:node:node-a" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-node-lease": can only access node lease with the same name as the requesting node
        E0312 10:03:15.204518       1 controller.go:146] failed to ensure lease exists, will retry in 7s, error: leases.coordination.k8s.io "node-b" is forbidden: User "system:node:node-a" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-node-lease": can only access node lease with the same name as the requesting node
        E0312 10:04:50.204518       1 controller.go:146] failed to ensure lease exists, will retry in 7s, error: leases.coordination.k8s.io "node-b" is forbidden: User "system:node:node-a" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-node-lease": can only access node lease with the same name as the requesting node
  quiet:
    - component: kubelet
      log: |
        I0312 10:00:00.204518       1 kubelet_node_status.go:73] "Successfully registered node" node="node-a"
