title: "{node} cannot register with the API server"
role: symptom
area: kubelet
per: node
when:
  log: { contains: Unable to register node }
clearedBy:
  log: { contains: [Successfully registered node, Node was previously registered] }
confidence: possible
asserts: node.unregistered
explanation: The kubelet cannot create its Node, so the machine is not part of the cluster and gets no pods.
collect: >-
  The end of the quoted line says how the request failed. If nothing answered, collect the API server's log: `crictl
  logs $(crictl ps -a -q --name '^kube-apiserver' | head -1)` on each control-plane node.
references:
  - https://github.com/kubernetes/kubernetes/issues/118372
  - https://github.com/kubernetes/kubernetes/issues/77646
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:00:10.000000     901 kubelet_node_status.go:92] "Unable to register node with API server" err="Unauthorized" node="node-a"
    - component: kubelet
      log: |
        E0312 10:00:10.000000     901 kubelet_node_status.go:94] Unable to register node "node-a" with API server: Unauthorized
  quiet:
    - component: kubelet
      log: |
        I0312 10:00:10.000000     901 kubelet_node_status.go:70] "Attempting to register node" node="node-a"
