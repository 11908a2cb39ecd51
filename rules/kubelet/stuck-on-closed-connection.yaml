title: The kubelet on {node} keeps using a dead connection to the API server
role: cause
area: kubelet
component: kubelet
per: node
when:
  log: { component: kubelet, contains: use of closed network connection, matches: '(node status|lease).*write tcp' }
atLeast: 3
lasting: 1m
asserts: node.not-ready
explains:
  - condition: node.not-ready
    scope: node
    within: 5m
    because: None of the kubelet's heartbeats is sent.
  - condition: lease.failing
    scope: node
    within: 5m
    because: Its renewals go into the same dead connection.
explanation: >-
  Before 1.19.4 the kubelet's HTTP/2 client can keep a closed connection after a short network or load
  balancer interruption, and sends every request into it. The network is fine again, but the node stays
  NotReady until the kubelet restarts.
verify: >-
  The source port in these lines never changes, and `curl -k https://<api-server>/healthz` works from {node}.
fix: >-
  Run `systemctl restart kubelet` on {node}, and upgrade to a release whose client checks its connections.
references:
  - https://github.com/kubernetes/kubernetes/issues/87615
  - https://github.com/kubernetes/kubernetes/issues/92164
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] Error updating node status, will retry: error getting node "node-a": Get "https://192.0.2.10:6443/api/v1/nodes/node-a?timeout=10s": write tcp 192.0.2.21:40112->192.0.2.10:6443: use of closed network connection
        E0312 10:05:40.204518    1412 kubelet.go:1400] Error updating node status, will retry: error getting node "node-a": Get "https://192.0.2.10:6443/api/v1/nodes/node-a?timeout=10s": write tcp 192.0.2.21:40112->192.0.2.10:6443: use of closed network connection
        E0312 10:06:20.204518    1412 kubelet.go:1400] Error updating node status, will retry: error getting node "node-a": Get "https://192.0.2.10:6443/api/v1/nodes/node-a?timeout=10s": write tcp 192.0.2.21:40112->192.0.2.10:6443: use of closed network connection
  quiet:
    - note: the end of kubectl exec
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] Error on socket receive: read tcp 127.0.0.1:40112->127.0.0.1:40360: use of closed network connection
        E0312 10:05:40.204518    1412 kubelet.go:1400] Error on socket receive: read tcp 127.0.0.1:40112->127.0.0.1:40360: use of closed network connection
        E0312 10:06:20.204518    1412 kubelet.go:1400] Error on socket receive: read tcp 127.0.0.1:40112->127.0.0.1:40360: use of closed network connection
