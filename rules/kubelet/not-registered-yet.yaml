title: The kubelet could not find its own node before registering it
role: harmless
when:
  log:
    contains: [Error getting node, Error getting the current node from lister]
    matches: 'err="node \S+ not found'
briefly: 10m
explanation: >-
  A kubelet looks its Node up many times a second, and logs an error each time until it has registered. Here
  it stopped, so the registration succeeded.
references:
  - https://github.com/aws-samples/amazon-eks-custom-amis/pull/4
samples:
  fires:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Error getting node" err="node \"node-a\" not found"
        E0312 10:05:40.204518    1412 kubelet.go:1400] "Error getting node" err="node \"node-a\" not found"
        I0312 10:30:00.204518    1412 kubelet.go:2421] "SyncLoop ADD" source="api" pods=["default/web-1"]
  quiet:
    - note: never registers
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Error getting node" err="node \"node-a\" not found"
        E0312 10:05:40.204518    1412 kubelet.go:1400] "Error getting node" err="node \"node-a\" not found"
        E0312 10:06:20.204518    1412 kubelet.go:1400] "Error getting node" err="node \"node-a\" not found"
