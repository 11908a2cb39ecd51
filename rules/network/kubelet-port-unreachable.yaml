title: The API server cannot reach port 10250 of a node
role: symptom
area: network
when:
  log:
    contains: [error dialing backend, containerLogs]
    matches: 'dial tcp \S+:10250: (?:(?:connect|getsockopt): )?(?:i/o timeout|no route to host|connection timed out)'
unless:
  object:
    kind: Node
    where:
      - field: status.conditions[type=Ready].status
        is: Unknown
lasting: 2m
confidence: possible
asserts: connection.failing
explanation: >-
  Logs, exec and port-forward go from the API server to the kubelet, the opposite way to heartbeats, so the node can be
  Ready while they fail. A firewall is in the way, or the node reports an address that cannot be reached.
verify: >-
  Check the INTERNAL-IP in `kubectl get nodes -o wide`, and run `nc -vz <address> 10250` from a control-plane node.
fix: >-
  Open TCP 10250 from the control plane to the nodes, or set the kubelet's --node-ip to the right interface.
references:
  - https://github.com/kubernetes/kubernetes/issues/107186
  - https://github.com/kubernetes/kubernetes/issues/62511
samples:
  fires:
    - component: kubectl
      log: |
        Error from server: error dialing backend: dial tcp 192.0.2.21:10250: i/o timeout
  quiet:
    - component: kubectl
      log: |
        Error from server: error dialing backend: remote error: tls: internal error
